"""Formulas as trees of small nodes that return exact ratios."""
