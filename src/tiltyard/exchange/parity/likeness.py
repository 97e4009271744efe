"""When two values count as the same."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import isclose
from re import fullmatch
from typing import Any

from tiltyard.exchange.parity.verdicts import Mismatch

_RELATIVE_NOISE = 2e-7
_ABSOLUTE_NOISE = 5e-5
"""What a 32-bit float loses, and less than the finest unit that an event counts in."""


def is_close(theirs: float | Fraction, ours: float | Fraction, tolerance: float | None) -> bool:
    with suppress(OverflowError):
        if tolerance:
            # 0.3 - 0.2 is a hair away from 0.1, and should still be within it.
            return abs(float(theirs - ours)) <= tolerance * (1 + 1e-9)
        if tolerance is None and (theirs % 1 or ours % 1):
            return isclose(theirs, ours, rel_tol=_RELATIVE_NOISE, abs_tol=_ABSOLUTE_NOISE)
    return theirs == ours


def is_same(theirs: Any, ours: Any, tolerance: float | None) -> bool:
    """For an event's field, in which an empty value and no value are alike."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        return all(is_same(theirs.get(key), ours.get(key), tolerance) for key in theirs | ours)
    if isinstance(theirs, list | tuple) and isinstance(ours, list | tuple):
        pairs = zip(theirs, ours, strict=False)
        return len(theirs) == len(ours) and all(is_same(*pair, tolerance) for pair in pairs)
    theirs, ours = theirs or 0, ours or 0
    if isinstance(theirs, int | float) and isinstance(ours, int | float):
        return is_close(theirs, ours, tolerance)
    return bool(theirs == ours)


def mismatches_in(theirs: Any, ours: Any, tolerance: float | None, path: str) -> Iterator[Mismatch]:
    """For a case. Keys that theirs leaves out are not compared."""
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in [key for key in ours | theirs if key in theirs]:
            inner = f"{path}.{key}".removeprefix(".")
            yield from mismatches_in(theirs[key], ours.get(key), tolerance, inner)
    elif isinstance(theirs, list | tuple) and isinstance(ours, list | tuple):
        if len(theirs) != len(ours):
            yield Mismatch(f"the number of {path}", len(theirs), len(ours))
            return
        for position, (one, other) in enumerate(zip(theirs, ours, strict=True)):
            label = other.get("name", position) if isinstance(other, dict) else position
            yield from mismatches_in(one, other, tolerance, f"{path}[{label}]")
    elif theirs != ours:
        one, other = as_number(theirs), as_number(ours)
        # Text claims to be exact, and a JSON number does not.
        allowed = 0 if isinstance(theirs, str) else tolerance
        if one is None or other is None or not is_close(one, other, allowed):
            yield Mismatch(path, theirs, ours)


def as_number(value: Any) -> float | Fraction | None:
    if isinstance(value, str) and fullmatch(r"-?\d{1,999}(\.\d{1,999}|/[1-9]\d{0,999})?", value):
        return Fraction(value)
    return value if isinstance(value, int | float) else None
