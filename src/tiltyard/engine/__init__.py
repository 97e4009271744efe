"""The simulation: compiled by mypyc, free of I/O, and ignorant of any one game."""
