"""The one emit path. Every event feeds the hash, the tallies, the hooks and, if asked, a log."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from tiltyard.engine.chance import GAMMA, MASK, Stream, mix
from tiltyard.engine.hooks import announce
from tiltyard.engine.vocabulary import REFUSE, TALLY_COLUMNS, USES, EventKind, Subject
from tiltyard.engine.working import Draw, Working

if TYPE_CHECKING:
    from tiltyard.engine.players.orders import Order
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

NO_CAUSE: Final = -1
ANY_ROLL: Final = -(1 << 62)
A_DIE: Final = ANY_ROLL + 1
_TALLY_CARRY: Final = 1 << 62
_NO_WORKING: Final = Working()
"""Shared by the many events that have none, and never written to."""


@final
class Event:
    def __init__(
        self, world: World, kind: EventKind, source: Unit, target: Unit, subject: Subject
    ) -> None:
        self.number: int = world.journal.count
        self.step: Final[int] = world.now
        self.cause: Final[int] = world.cause
        self.kind: Final = kind
        self.source: Final[int] = source.index
        self.target: Final[int] = target.index
        self.source_name: Final = source.name
        self.target_name: Final = target.name
        self.subject: Final = subject
        self.amount: int = 0
        self.flags: int = world.flags
        self.reason: Reason | None = None
        blank = world.journal.working.is_blank()
        self.working: Final = _NO_WORKING if blank else world.journal.take_working()
        self.details: Final[dict[str, object]] = {} if blank else self.working.details


@final
class Journal:
    """`recording` keeps the events; `explaining` keeps their working and the asides too.

    An aside is something that did not happen and changed nothing, such as a hook whose
    condition was false. It has no number of its own and stays out of the hash.
    """

    def __init__(self, units: i64, rows: i64) -> None:
        self.hash: u64 = 0
        self.count: i64 = 0
        self.recording = False
        self.explaining = False
        self.events: list[Event] = []
        self.asides: list[Event] = []
        self.orders: list[Order] = []  # of careless and searching players, recording or not
        self.players_had_a_choice = False  # in any fight that this journal saw
        self.working = Working()
        self.prelude: Working | None = None
        # For each unit, a bit for each row that it has used in any fight that this journal saw.
        self.rows_used: Final = vec[i64]([0] * units)
        self._rows: Final = rows
        self._tallies: Final = vec[i64]([0] * (units * rows * TALLY_COLUMNS))
        self._carried: Final[dict[int, int]] = {}

    def start_over(self, recording: bool, explaining: bool) -> None:
        """Keep nothing of what has been recorded."""
        if self.events or self.asides or self.recording:
            self.events, self.asides, self.working = [], [], Working()
        if self.orders:
            self.orders = []
        self.recording, self.explaining = recording, explaining

    def hush(self) -> bool:
        """Stop explaining, for formulas that are no part of whatever is being explained.

        Give the result to `unhush` afterwards. A context manager would be slow when compiled.
        """
        was = self.explaining
        self.explaining = False
        return was

    def unhush(self, was: bool) -> None:
        self.explaining = was

    def take_working(self) -> Working:
        taken = self.working
        self.working = Working()
        return taken

    def start_working(self) -> None:
        """Begin an effect's working, from the named values that it can see."""
        if not self.working.is_blank():
            self.working = Working()
        if self.prelude is not None:
            self.working.follow(self.prelude)

    def note_draw(self, stream: Stream, number: i64, roll: i64, sides: i64, needed: i64) -> None:
        under = None if needed <= A_DIE else int(needed)
        self.working.draws.append(Draw(stream.label, number, roll, sides, under))
        if self.explaining:
            wanted = "" if under is None else f", needed under {needed}"
            told = f"rolled {roll} of 0-{sides - 1}{wanted}"
            if needed == A_DIE:
                told = f"rolled {roll + 1} on a d{sides}"
            note = self.working.note(f"draw from {stream.label}")
            note.verdict, note.is_a_draw = told, True

    def detail(self, name: str, value: object) -> None:
        """Say more about the event just emitted. Only call this while recording."""
        self.events[-1].details[name] = value

    def add_to_tally(self, unit: i64, row: i64, column: i64, amount: i64) -> None:
        cell = (unit * self._rows + row) * TALLY_COLUMNS + column
        total = self._tallies[cell] + amount
        self._tallies[cell] = total
        if total > _TALLY_CARRY:
            self._carry(cell)

    def _carry(self, cell: i64) -> None:
        self._carried[cell] = self._carried.get(cell, 0) + int(self._tallies[cell])
        self._tallies[cell] = 0

    def tallies(self) -> dict[tuple[int, int, int], int]:
        """Totals by unit, row and column, over every fight that this journal has seen."""
        totals: dict[tuple[int, int, int], int] = {}
        for cell in range(len(self._tallies)):
            if self._tallies[cell] or cell in self._carried:
                unit, row = divmod(int(cell // TALLY_COLUMNS), int(self._rows))
                total = int(self._tallies[cell]) + self._carried.get(cell, 0)
                totals[unit, row, cell % TALLY_COLUMNS] = total
        return totals


def emit(
    world: World, kind: EventKind, source: Unit, target: Unit, subject: Subject, amount: i64
) -> i64:
    """Record that something happened because of `world.cause`, and return its number."""
    journal = world.journal
    what = kind.key + subject.key + u64(world.now) * GAMMA + u64(amount) * 0xD1B54A32D192ED03
    # A sum, so that the order in which one step's events are listed does not matter.
    journal.hash = (journal.hash + mix((what + source.key + target.key * 3) & MASK)) & MASK
    if kind.column >= 0:
        counted = i64(1) if kind.column == USES else amount
        journal.add_to_tally(source.index, subject.row, kind.column, counted)
    if journal.recording or kind.bit & world.rules.heeded:
        _tell(world, kind, source, target, subject, amount)
    journal.count += 1
    return journal.count - 1


def _tell(
    world: World, kind: EventKind, source: Unit, target: Unit, subject: Subject, amount: i64
) -> None:
    journal = world.journal
    if journal.recording:
        event = Event(world, kind, source, target, subject)
        event.amount = amount
        journal.events.append(event)
    if kind.bit & world.rules.counted:
        for counter in world.rules.counters[kind.code]:
            counter.count(world.now, source, target, subject, amount)
    if kind.triggers & world.rules.triggers:
        announce(world, kind, source, target, subject, amount)


def emit_because(
    world: World, kind: EventKind, source: Unit, target: Unit, subject: Subject, reason: Reason
) -> i64:
    """Emit an event that has a reason in place of an amount."""
    number = emit(world, kind, source, target, subject, reason.code)
    if world.journal.recording:
        event = world.journal.events[-1]
        event.amount = 0
        event.reason = reason
    return number


def refuse(world: World, source: Unit, target: Unit, subject: Subject, reason: Reason) -> None:
    emit_because(world, REFUSE, source, target, subject, reason)


def aside(world: World, source: Unit, target: Unit, subject: Subject, reason: Reason) -> None:
    journal = world.journal
    if journal.recording:
        event = Event(world, REFUSE, source, target, subject)
        event.reason = reason
        if journal.explaining or event.working.draws:
            journal.asides.append(event)
