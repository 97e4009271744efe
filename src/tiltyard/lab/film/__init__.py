"""A fight as the battle view draws it. Filming only looks, and knows no game by name."""
