"""Fights as episodes: what agents see, what they may do, and what they earn."""
