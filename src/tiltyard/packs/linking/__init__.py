"""Resolving a pack's names and building what one scenario needs of it."""
