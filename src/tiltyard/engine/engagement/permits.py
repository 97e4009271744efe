"""Leave to do one bounded task. It captures what it was given under, and dies with any of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.units import NOBODY

if TYPE_CHECKING:
    from tiltyard.engine.tape import Tape

# Tasks. Those from OBSERVING on are done standing still.
NO_TASK: Final = 0
PRESSING: Final = 1
CHASING: Final = 2
CLEARING: Final = 3
REGROUPING: Final = 4
SEARCHING: Final = 5
OBSERVING: Final = 6
INSPECTING: Final = 7


@final
class Grounds:
    """The lifetimes that a task rests on."""

    def __init__(self) -> None:
        self.actor: i64 = 0
        self.target: i64 = NOBODY
        self.run: i64 = 0
        self.stage: i64 = 0
        self.evidence: i64 = 0
        self.cycle: i64 = 0

    def copy(self, other: Grounds) -> None:
        self.actor, self.target, self.run = other.actor, other.target, other.run
        self.stage, self.evidence, self.cycle = other.stage, other.evidence, other.cycle

    def matches(self, other: Grounds) -> bool:
        return (
            self.actor == other.actor
            and self.target == other.target
            and self.run == other.run
            and self.stage == other.stage
            and self.evidence == other.evidence
            and self.cycle == other.cycle
        )

    def transfer(self, tape: Tape, of: Grounds) -> None:
        self.actor = tape.number(of.actor)
        self.target = tape.number(of.target)
        self.run = tape.number(of.run)
        self.stage = tape.number(of.stage)
        self.evidence = tape.number(of.evidence)
        self.cycle = tape.number(of.cycle)


@final
class Permit:
    """A task that walks claims its `goal`, and has `turn` as the end of the leg that it is on.

    It should be done by `due`, and `expires` then or with an enclosing deadline.
    """

    def __init__(self) -> None:
        self.task: i64 = NO_TASK
        self.grounds: Final = Grounds()
        self.began: i64 = 0
        self.due: i64 = 0
        self.expires: i64 = 0
        self.goal: i64 = NOWHERE
        self.turn: i64 = NOWHERE
        self.length: i64 = 0

    def holds(self, grounds: Grounds, now: i64) -> bool:
        return self.task != NO_TASK and now < self.expires and self.grounds.matches(grounds)

    def revoke(self) -> None:
        """For good: nothing turns a revoked permit back on."""
        self.task = NO_TASK
        self.goal = self.turn = NOWHERE

    def transfer(self, tape: Tape, of: Permit) -> None:
        self.task = tape.number(of.task)
        self.grounds.transfer(tape, of.grounds)
        self.began = tape.number(of.began)
        self.due = tape.number(of.due)
        self.expires = tape.number(of.expires)
        self.goal = tape.number(of.goal)
        self.turn = tape.number(of.turn)
        self.length = tape.number(of.length)
