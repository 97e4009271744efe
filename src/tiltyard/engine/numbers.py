"""Exact ratios, and the bounds that keep stored integers from wrapping when compiled."""

from typing import Final

from mypy_extensions import i64

Ratio = tuple[int, int]
"""A numerator and a positive denominator, not always in lowest terms."""

NEVER: Final = 1 << 60
"""A step that no fight reaches."""

LARGEST_STORED: Final = 10**15
"""The most that one stored value may hold, in units of its precision."""

WIDEST_PRODUCT_BITS: Final = 4096
_HALF_WORD: Final = 1 << 30
_WORD: Final = 1 << 61


class RuleError(Exception):
    """The rules asked for something impossible in mid-fight, such as a division by zero."""


def times(a: int, b: int) -> int:
    """Multiply exactly. mypyc's own `*` allocates for any operand that is negative or large."""
    if 0 <= a < _HALF_WORD and 0 <= b < _HALF_WORD:
        return a * b
    return _times_wide(a, b)


def _times_wide(a: int, b: int) -> int:
    if -_WORD < a < _WORD and -_WORD < b < _WORD and abs(float(a) * float(b)) < 4e18:
        return int(i64(a) * i64(b))
    product = a * b
    if product.bit_length() > WIDEST_PRODUCT_BITS:
        raise OverflowError
    return product


def add(a: Ratio, b: Ratio) -> Ratio:
    if a[1] == b[1]:
        return a[0] + b[0], a[1]
    if b[0] == 0:
        return a
    return times(a[0], b[1]) + times(b[0], a[1]), times(a[1], b[1])


def multiply(a: Ratio, b: Ratio) -> Ratio:
    if b[0] == b[1]:
        return a
    if a[0] == a[1]:
        return b
    return times(a[0], b[0]), times(a[1], b[1])


def divide(a: Ratio, b: Ratio) -> Ratio:
    if b[0] > 0:
        return times(a[0], b[1]), times(a[1], b[0])
    if b[0] == 0:
        raise ZeroDivisionError
    return -times(a[0], b[1]), times(a[1], -b[0])


def excess(a: Ratio, b: Ratio) -> int:
    """A number with the sign of `a - b`."""
    if a[1] == b[1]:
        return a[0] - b[0]
    return times(a[0], b[1]) - times(b[0], a[1])


def floored(value: Ratio, scale: int) -> int:
    """How many whole `1 / scale` parts fit in `value`."""
    scaled = times(value[0], scale)
    return scaled if value[1] == 1 else scaled // value[1]


def whole_steps(seconds: Ratio, step: Ratio) -> i64:
    """A duration rounded up to whole steps, from zero to far beyond any time limit."""
    steps = -(-times(seconds[0], step[1]) // times(seconds[1], step[0]))
    return i64(max(0, min(steps, LARGEST_STORED)))


def portion(amount: i64, available: i64, claimed: i64) -> i64:
    """The part of `available` that goes to `amount`, out of `claimed` in all.

    Taking each part off both totals before asking for the next makes the parts sum exactly.
    """
    if available == claimed:
        return amount
    return i64(times(int(amount), int(available)) // int(claimed))
