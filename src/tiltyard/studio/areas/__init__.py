"""The calls that the page can make, a module for each area of it."""
