"""What one attempt has spent on searching. Only a new attempt gets a new allowance."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.numbers import NEVER

if TYPE_CHECKING:
    from tiltyard.engine.engagement.conduct import SearchLimits
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.tape import Tape


@final
class Allowance:
    """Its `deadline` is set as its first search begins, whatever target that is for."""

    def __init__(self) -> None:
        self.travel: i64 = 0
        self.viewpoints: i64 = 0
        self.inspections: i64 = 0
        self.deadline: i64 = NEVER

    def exhaustion(self, limits: SearchLimits, now: i64) -> Reason | None:
        """Why it can start on no further viewpoint."""
        if self.travel >= limits.travel:
            return reasons.TRAVEL_SPENT
        if self.viewpoints >= limits.viewpoints:
            return reasons.VIEWPOINTS_SPENT
        if self.inspections >= limits.inspections:
            return reasons.INSPECTIONS_SPENT
        return reasons.SEARCH_DEADLINE if now >= self.deadline else None

    def transfer(self, tape: Tape, of: Allowance) -> None:
        self.travel = tape.number(of.travel)
        self.viewpoints = tape.number(of.viewpoints)
        self.inspections = tape.number(of.inspections)
        self.deadline = tape.number(of.deadline)
