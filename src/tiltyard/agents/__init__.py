"""Faces for programs that play or study a game."""
