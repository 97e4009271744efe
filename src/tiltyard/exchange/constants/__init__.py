"""Constant tables for game engines: one model, its numeric keys, and a renderer for each form."""
