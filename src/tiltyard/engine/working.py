"""The record of a calculation, kept while it runs so that an explanation is the real thing."""

from typing import Final, final

from tiltyard.engine.ratios import Exact
from tiltyard.engine.reasons import Reason


@final
class Note:
    """One line of working: a formula or a value read, and the lines that led to it."""

    def __init__(self, label: str, text: str = "") -> None:
        self.label: Final = label
        self.text: Final = text
        self.value: Exact | None = None
        self.verdict = ""
        self.is_a_draw = False
        self.notes: Final[list[Note]] = []


@final
class Draw:
    def __init__(self, stream: str, number: int, roll: int, sides: int, needed: int | None) -> None:
        self.stream: Final = stream
        self.number: Final = number
        self.roll: Final = roll
        self.sides: Final = sides
        self.needed: Final = needed


@final
class Working:
    """What went into one event: its notes, its draws, and the priority rows passed over."""

    def __init__(self) -> None:
        self.root: Final = Note("")
        self.draws: Final[list[Draw]] = []
        self.passed: Final[list[tuple[str, Reason]]] = []
        self.rolled: Final[dict[str, Exact]] = {}
        self.details: Final[dict[str, object]] = {}
        self._open: Final[list[Note]] = [self.root]

    def is_blank(self) -> bool:
        return not (self.root.notes or self.draws or self.passed or self.rolled or self.details)

    def follow(self, prelude: "Working") -> None:
        """Start from what several effects share. Only the first to do so gets its draws."""
        self.root.notes.extend(prelude.root.notes)
        self.rolled.update(prelude.rolled)
        self.draws.extend(prelude.draws)
        prelude.draws.clear()

    def note(self, label: str, text: str = "") -> Note:
        note = Note(label, text)
        self._open[-1].notes.append(note)
        return note

    def open(self, label: str, text: str = "") -> None:
        """Start a note that holds all that follow, until `close`."""
        self._open.append(self.note(label, text))

    def close(self, verdict: str = "") -> Note:
        note = self._open.pop()
        note.verdict = verdict
        return note
