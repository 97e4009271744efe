"""The four phases of one pursuer, and its clocks. It knows nothing of places."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.numbers import NEVER
from tiltyard.engine.units import NOBODY

if TYPE_CHECKING:
    from tiltyard.engine.tape import Tape

AVAILABLE: Final = 0
PURSUE: Final = 1
FIGHT: Final = 2
BREAKOFF: Final = 3
PHASES: Final = ("available", "pursue", "fight", "breakoff")


@final
class Timers:
    """In steps."""

    def __init__(self, pursue: i64, confirm: i64, breakoff: i64, assess_every: i64) -> None:
        self.pursue: Final = pursue
        self.confirm: Final = confirm
        self.breakoff: Final = breakoff
        self.assess_every: Final = assess_every


@final
class Cycle:
    """`number` counts changes of phase, and `attempts` the pursuits among them.

    `streak` is the unbroken time for which it has been shooting at `streak_on`.
    """

    def __init__(self) -> None:
        self.phase: i64 = AVAILABLE
        self.number: i64 = 0
        self.attempts: i64 = 0
        self.since: i64 = 0
        self.deadline: i64 = NEVER
        self.assess_at: i64 = 0
        self.updated_at: i64 = -1
        self.streak: i64 = 0
        self.streak_on: i64 = NOBODY
        self.confirmed = False

    def update(self, timers: Timers, now: i64, shooting_at: i64, *, in_melee: bool) -> None:
        """Expiry is tested first, and a Breakoff runs in full from the update that sees it."""
        if shooting_at == self.streak_on != NOBODY and now == self.updated_at + 1:
            self.streak += 1
        self.note_contact(shooting_at)
        self.updated_at = now
        self.confirmed = in_melee or (shooting_at != NOBODY and self.streak >= timers.confirm)
        if self.phase == BREAKOFF:
            if now >= self.deadline:
                self.enter(FIGHT if self.confirmed else AVAILABLE, now, NEVER)
        elif now >= self.deadline:
            self.enter(BREAKOFF, now, now + timers.breakoff)
        elif self.confirmed and self.phase != FIGHT:
            self.enter(FIGHT, now, NEVER)
        elif self.phase == FIGHT and not self.confirmed:
            self.begin_attempt(timers, now)

    def note_contact(self, shooting_at: i64) -> None:
        """A gap or another target ends a streak, even in a stall."""
        if shooting_at != self.streak_on:
            self.streak, self.streak_on = 0, shooting_at

    def is_time_to_assess(self, timers: Timers, now: i64) -> bool:
        """Its clock runs on through every phase, and a stall does not shift the beat."""
        if now < self.assess_at:
            return False
        self.assess_at = now + timers.assess_every - (now - self.assess_at) % timers.assess_every
        return True

    def begin_attempt(self, timers: Timers, now: i64) -> None:
        self.attempts += 1
        self.enter(PURSUE, now, now + timers.pursue)

    def enter(self, phase: i64, now: i64, deadline: i64) -> None:
        self.phase, self.since, self.deadline = phase, now, deadline
        self.number += 1

    def transfer(self, tape: Tape, of: Cycle) -> None:
        self.phase = tape.number(of.phase)
        self.number = tape.number(of.number)
        self.attempts = tape.number(of.attempts)
        self.since = tape.number(of.since)
        self.deadline = tape.number(of.deadline)
        self.assess_at = tape.number(of.assess_at)
        self.updated_at = tape.number(of.updated_at)
        self.streak = tape.number(of.streak)
        self.streak_on = tape.number(of.streak_on)
        self.confirmed = tape.flag(of.confirmed)
