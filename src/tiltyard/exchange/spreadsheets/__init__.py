"""A pack as sheets, and an edited sheet as changes to its pack."""
