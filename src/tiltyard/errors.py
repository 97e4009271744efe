"""What Tiltyard raises, and the places that its messages point to."""

from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nsmallest
from typing import NamedTuple

MOST_PROBLEMS = 200
_MOST_NAMES_LISTED = 12
_MOST_NAMES_COMPARED = 200
_LONGEST_NAME = 80
_MOST_REPEATS = 1_000


class Place(NamedTuple):
    """Line and column count from 1. They are 0 for text that did not come from a file.

    In a table they are the row and the column, and `cell` is what a spreadsheet calls that.
    """

    file: str
    line: int = 0
    column: int = 0
    cell: str = ""

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return f"{where} ({self.cell})" if self.cell else where


class Problem(NamedTuple):
    place: Place
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" + (f"; {self.fix}" if self.fix else "")


class TiltyardError(Exception):
    """The base of every error that Tiltyard raises on purpose."""


class InputError(TiltyardError):
    """A name, option, command or file that cannot be used."""


class PackError(InputError):
    """Rules that are broken. `problems` has every one that was found."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class FightError(TiltyardError):
    """Rules that loaded, but asked for something impossible in one fight."""


class MismatchError(TiltyardError):
    """A replay or snapshot that does not belong to these rules."""


class Problems:
    """Collects problems so that they can all be reported at once.

    `mislaid` holds the names defined in a part that was reported and dropped. Their uses are
    not further mistakes. `blamed` holds the formulas along the chains of stats that were reported.
    """

    def __init__(self) -> None:
        self._found: dict[tuple[Place, str], Problem] = {}
        self._excused: set[Place] = set()
        self._repeats = 0
        self.mislaid: set[str] = set()
        self.blamed: set[Place] = set()

    def add(self, place: Place, cause: str, fix: str = "") -> None:
        cause = cause.replace("\n", " ")
        if (place, cause) in self._found or place in self._excused:
            # A template's mistake comes up again for each entry that is like it.
            self._repeats += 1
        else:
            self._found[place, cause] = Problem(place, cause, fix)
        if len(self._found) >= MOST_PROBLEMS or self._repeats >= _MOST_REPEATS:
            self.raise_any()

    def excuse(self, place: Place) -> None:
        """Say no more about the mapping here, which lacks a part that has been reported."""
        if place.line and self._found:
            self._excused.add(place)

    @property
    def are_none(self) -> bool:
        return not self._found

    def raise_any(self) -> None:
        if self._found:
            raise PackError(sorted(self._found.values()))


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is probably a misspelling of."""
    word = name[:_LONGEST_NAME].lower()
    by_lower_case = {other.lower(): other for other in sorted(known)}
    letters = set(word)
    # difflib is slow, so in a large pack it sees only the names with the most similar letters.
    likely = nsmallest(
        _MOST_NAMES_COMPARED,
        by_lower_case,
        key=lambda other: len(letters.symmetric_difference(other)) + abs(len(other) - len(word)),
    )
    return next((by_lower_case[close] for close in get_close_matches(word, likely, n=1)), None)


def suggest(name: str, known: Iterable[str]) -> str:
    """The likely fix for a name that is not among `known`."""
    names = sorted(set(known))
    if close := closest(name, names):
        return f"did you mean `{close}`?"
    if not names:
        return "none is defined"
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else ""
    return f"choose from {', '.join(names[:_MOST_NAMES_LISTED])}{more}"
