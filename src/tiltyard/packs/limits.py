"""The most that a pack may hold. Each limit is far above what a real game needs."""

from fractions import Fraction

FILE_BYTES = 4_000_000
FILES = 500
VALUES = 500_000
"""Keys, values and lists in all, counting an alias as a copy of what it names."""
CHARACTERS_IN_A_VALUE = 100
"""A copy of a longer text counts as several values."""
COPIES = 2_000_000
"""The values that `like` copies into one section, or that named effects add to a pack."""
TABLE_BYTES = 20_000_000
WORKBOOK_BYTES = 100_000_000
"""Once it is unpacked."""
CELLS = 2_000_000
"""In one file, counting the empty ones before the end of each row."""
COLUMNS = 1_000
ROWS = 1_048_576
"""Of a workbook's sheet, as in Excel."""
NESTING = 40
INHERITANCE = 20
"""The longest chain of `extend`, `include` or `like`."""

STATS = 10_000
SIDES = 16
UNITS_IN_A_FIGHT = 2_500
STEPS_IN_A_FIGHT = 10_000_000
STACKS = 1_000_000
COPIES_OF_A_STATUS = 1_000
CASCADE = 100
HIT_FLAGS = 60
STEPS_IN_A_HIT = 200

HULL_CELLS = 2_500
PART_SLOTS = 1_000
CATALOGUE_SEARCH = 500_000
"""The most links followed in looking for a bad chain among parts that no one wears yet."""
POWER_TIERS = 20
KELVIN = 10_000
EXPONENT = 20
PART_AMOUNT = 10**8
"""The most of a mass, a durability or a price."""

MAGNITUDE = 10**11
"""The largest number that may be written."""
DECIMALS = 16
DIGITS = 18
"""With these two, any written number fits a pair of machine words, even as a percentage."""
STEP_SECONDS = 3_600
SHORTEST_STEP_ON_A_PLANE = Fraction(1, 100)
FINEST_PRECISION = 10**6

FORMULA_CHARACTERS = 2_000
FORMULA_PARTS = 5_000
"""Once named formulas are written out in full."""
NAMED_FORMULA_PARTS = 2_000_000
"""What named formulas add to a whole pack, counting each use as a copy."""
FORMULA_DEPTH = 100
TILES = 256
"""The most columns or rows."""
OBSTACLES = 5_000
"""The walls and gaps of one scenario."""
