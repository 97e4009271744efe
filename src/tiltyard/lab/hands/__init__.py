"""Playing a fighter by hand. All that a player does reaches the fight as ordinary commands."""
