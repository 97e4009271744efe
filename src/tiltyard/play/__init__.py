"""One fight as people and programs hold it: stepping, commands, events, snapshots, replays."""
