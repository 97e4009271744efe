"""What Tiltyard raises, and the places that its messages point to."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

MOST_PROBLEMS = 200
_MOST_NAMES_LISTED = 12
_MOST_NAMES_COMPARED = 200
_LEAST_LIKENESS = 0.6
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

    def to_plain(self) -> dict[str, object]:
        return {**self.place._asdict(), "cause": self.cause, "fix": self.fix}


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

    @property
    def found(self) -> list[Problem]:
        return sorted(self._found.values())

    def raise_any(self) -> None:
        if self._found:
            raise PackError(self.found)


class _Lexicon:
    """Known names, sorted and measured once for all the misspellings that are held against them."""

    def __init__(self, known: frozenset[str]) -> None:
        self.names = sorted(map(str, known))
        self._by_lower_case = {name.lower(): name for name in self.names}
        self._words = list(self._by_lower_case)
        self._bits = {letter: 1 << n for n, letter in enumerate(set("".join(self._words)))}
        self._outlines = [(self._letters_of(word), len(word)) for word in self._words]

    def closest(self, name: str) -> str | None:
        word = name[:_LONGEST_NAME].lower()
        matcher, best = SequenceMatcher(b=word), (_LEAST_LIKENESS, "")
        for other in self._likely(word):
            matcher.set_seq1(other)
            # Each quick ratio is a ceiling on the next.
            if matcher.real_quick_ratio() >= best[0] and (matcher.quick_ratio(), other) > best:
                best = max(best, (matcher.ratio(), other))
        return self._by_lower_case[best[1]] if best[1] else None

    def _likely(self, word: str) -> list[str]:
        """difflib is slow, so in a large pack it sees only the names with the nearest letters."""
        letters, length = self._letters_of(word), len(word)
        gaps = [(letters ^ its).bit_count() + abs(size - length) for its, size in self._outlines]
        nearest = sorted(range(len(gaps)), key=gaps.__getitem__)[:_MOST_NAMES_COMPARED]
        return [self._words[position] for position in nearest]

    def _letters_of(self, word: str) -> int:
        return sum(self._bits.get(letter, 0) for letter in set(word))


_lexicon_of = lru_cache(maxsize=8)(_Lexicon)


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is probably a misspelling of."""
    return _lexicon_of(frozenset(known)).closest(name)


def suggest(name: str, known: Iterable[str]) -> str:
    """The likely fix for a name that is not among `known`."""
    lexicon = _lexicon_of(frozenset(known))
    if close := lexicon.closest(name):
        return f"did you mean `{close}`?"
    if not lexicon.names:
        return "none is defined"
    more = ", ..." if len(lexicon.names) > _MOST_NAMES_LISTED else ""
    return f"choose from {', '.join(lexicon.names[:_MOST_NAMES_LISTED])}{more}"
