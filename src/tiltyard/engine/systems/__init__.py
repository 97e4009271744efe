"""Optional rules. Each keeps its state in cells, so a system that is off costs nothing."""
