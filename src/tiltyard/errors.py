"""What Tiltyard raises, and the places that its messages point to."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

MOST_PROBLEMS = 200
_MOST_NAMES_LISTED = 12
_MOST_NAMES_COMPARED = 2000


class Place(NamedTuple):
    """Line and column count from 1. They are 0 for text that did not come from a file."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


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
    """Collects problems so that they can all be reported at once."""

    def __init__(self) -> None:
        self._found: dict[tuple[Place, str], Problem] = {}

    def add(self, place: Place, cause: str, fix: str = "") -> None:
        self._found.setdefault((place, cause), Problem(place, cause, fix))
        if len(self._found) >= MOST_PROBLEMS:
            self.raise_any()

    def raise_any(self) -> None:
        if self._found:
            raise PackError(sorted(self._found.values()))


def suggest(name: str, known: Iterable[str]) -> str:
    """The likely fix for a name that is not among `known`."""
    by_lower_case = {other.lower(): other for other in islice(known, _MOST_NAMES_COMPARED)}
    for close in get_close_matches(name.lower(), by_lower_case, n=1):
        return f"did you mean `{by_lower_case[close]}`?"
    if not by_lower_case:
        return "none is defined"
    names = sorted(by_lower_case.values())
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else ""
    return f"choose from {', '.join(names[:_MOST_NAMES_LISTED])}{more}"
