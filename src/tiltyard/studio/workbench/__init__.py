"""Editing the open game: its drafts, what is wrong with them, and the saves made so far."""
