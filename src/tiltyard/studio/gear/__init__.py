"""What the loadout and crafting screens keep and show."""
