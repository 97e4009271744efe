"""The bounds that keep machine integers from wrapping when compiled, and sums that respect them."""

from typing import Final

from mypy_extensions import i64

NEVER: Final = 1 << 60
"""A step that no fight reaches."""

LONGEST: Final = 10**8
"""The most steps that a duration counts. It is beyond any time limit."""

LARGEST_STORED: Final = 10**15
"""The most that one stored value may hold, in units of its precision."""


class RuleError(Exception):
    """The rules asked for something impossible in mid-fight, such as a division by zero."""


class UndefinedError(Exception):
    """A formula met something that has no value. The argument says what."""


def times(a: i64, b: i64) -> i64:
    """The product of two amounts of 0 or more, stopping at NEVER."""
    return a * b if (a | b) >> 30 == 0 else rescaled(a, b, 1)


def rescaled(amount: i64, above: i64, below: i64) -> i64:
    """`amount * above // below` for amounts of 0 or more, however large the product."""
    if (amount | above) >> 31 == 0:
        return amount * above // below
    return i64(min(int(amount) * int(above) // int(below), NEVER))


def portion(amount: i64, available: i64, claimed: i64) -> i64:
    """The part of `available` that goes to `amount`, out of `claimed` in all.

    Taking each part off both totals before asking for the next makes the parts sum exactly.
    """
    return amount if available == claimed else rescaled(amount, available, claimed)
