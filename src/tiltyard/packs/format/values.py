"""The scalars of the format, and the base of its records."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Struct

from tiltyard.errors import Place
from tiltyard.packs import limits
from tiltyard.packs.files.tree import NOWHERE, Null, Text, Tree
from tiltyard.packs.files.yaml_faults import NO_COMMAS

DIGITS = r"(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"
SECONDS_IN = {
    "ms": Fraction(1, 1000),
    "s": Fraction(1),
    "min": Fraction(60),
    "round": Fraction(1),
    "turn": Fraction(1),
}
"""A game of turns counts its time in rounds, as if each were a second."""
IN_ROUNDS = {"round", "turn"}
UNITS = r"ms|min|s|rounds?|turns?"
_GAP = r"[\s\xa0\u202f]*"
_NUMBER = re.compile(rf"([-+]?{DIGITS}){_GAP}(%?)", re.ASCII)
_DURATION = re.compile(rf"({DIGITS}){_GAP}({UNITS})", re.ASCII | re.IGNORECASE)
_LONGEST_NUMBER = 40
REMEMBERED = 2**14
"""How many numbers a cache holds: enough for the values that recur down a long table."""


class Name(Text):
    """The name of something that the pack defines."""


class Expression(Text):
    """A number or a formula."""


def composed(text: str, place: Place) -> Expression:
    """A formula of our own making, whose columns are not the file's."""
    made = Expression(text, place)
    made.spans_lines = True
    return made


class Time(Expression):
    """A duration, or a formula for one."""


class Quantity(Text):
    """Text that must be a constant. `value` raises ValueError with the cause and a fix."""

    @property
    def value(self) -> Fraction:
        raise NotImplementedError


class Number(Quantity):
    @property
    def value(self) -> Fraction:
        return number_in(self)


@lru_cache(maxsize=REMEMBERED)
def number_in(text: str) -> Fraction:
    match = _NUMBER.fullmatch(text)
    if match is None:
        raise ValueError(f"`{text}` is not a number", _advice(text, "12, 0.5 or 30%"))
    return exact(match[1]) / 100 if match[2] else exact(match[1])


class Duration(Quantity):
    """Its value is in seconds, or rounds."""

    @property
    def unit(self) -> str:
        match = _DURATION.fullmatch(self)
        return unit_named(match[2]) if match else ""

    @property
    def value(self) -> Fraction:
        match = _DURATION.fullmatch(self)
        if match is not None:
            return exact(match[1]) * SECONDS_IN[unit_named(match[2])]
        if re.fullmatch(DIGITS, self):
            raise ValueError(*unitless(self))
        raise ValueError(f"`{self}` is not a duration", _advice(self, "800ms, 1.5s or 2min"))


def _advice(text: str, examples: str) -> str:
    return NO_COMMAS if re.search(r"\d,\d", text) else f"write one such as {examples}"


def unit_named(word: str) -> str:
    word = word.lower()
    return word if word in SECONDS_IN else word.removesuffix("s")


def unitless(text: str, *, in_rounds: bool = False) -> tuple[str, str]:
    if not _NUMBER.fullmatch(text):
        fix = f"write `({text}) * {'1 round' if in_rounds else '1s'}`"
    elif in_rounds:
        fix = f"write `{text} rounds` or `{text} turns`"
    else:
        fix = f"write `{text}s` or `{text}ms`"
    return f"the duration `{text}` has no unit", fix


@lru_cache(maxsize=REMEMBERED)
def exact(digits: str) -> Fraction:
    if len(digits) <= _LONGEST_NUMBER and digits.isdecimal() and int(digits) <= limits.MAGNITUDE:
        return Fraction(int(digits))
    if len(digits) <= _LONGEST_NUMBER:
        value = Fraction(digits.replace("_", ""))
        short = (
            abs(value.numerator) < 10**limits.DIGITS and value.denominator <= 10**limits.DECIMALS
        )
        if short and abs(value) <= limits.MAGNITUDE:
            return value
    raise ValueError(
        f"`{digits[:_LONGEST_NUMBER]}` is out of range",
        f"numbers go up to {limits.MAGNITUDE:,}, with at most {limits.DECIMALS} decimals "
        f"and {limits.DIGITS} digits",
    )


class Fragment:
    """Part of a pack that is read only once its blanks are filled."""

    def __init__(self, tree: Tree | None = None) -> None:
        self.tree = Null() if tree is None else tree


class Between(NamedTuple):
    least: int
    most: int


class OneOrNamed(NamedTuple):
    """Marks a mapping that may be given as a single value, which then gets this name."""

    name: str


Count = Annotated[int, Between(1, limits.STACKS)]
Whole = Annotated[int, Between(0, limits.STACKS)]


class Record(Struct, kw_only=True):
    """A mapping with known keys. The text in each field's annotation documents it.

    A record with a `shorthand` may be written as just the value of that key. One with a
    `spill` puts the keys that it does not know into that mapping.
    """

    shorthand: ClassVar[str] = ""
    spill: ClassVar[str] = ""
    place: Place = NOWHERE
