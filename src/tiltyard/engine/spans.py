"""Lengths of time that may be formulas, and the clocks that they run on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.units import TURNS

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

TURN_CLOCK: Final = 1 << 50
"""A deadline this late is on its unit's own clock, which counts the turns that it has begun."""


@final
class Span:
    """A number of steps or, if negative, of its unit's turns. `fixed` holds unless it `varies`."""

    def __init__(
        self, fixed: i64, formula: Formula | None, *, varies: bool, in_turns: bool
    ) -> None:
        self.fixed: Final = fixed
        self.formula: Final = formula
        self.varies: Final = varies
        self.in_turns: Final = in_turns

    def steps(self, scope: Scope) -> i64:
        if not self.varies or self.formula is None:
            return self.fixed
        steps = self.formula.steps(scope)
        return -(steps // scope.world.rules.round_steps) if self.in_turns else steps

    def at_least_one(self, scope: Scope) -> i64:
        steps = self.steps(scope)
        if steps != 0:
            return steps
        return i64(-1) if self.in_turns else scope.world.rules.round_steps


def deadline(world: World, unit: Unit, span: i64) -> i64:
    """When a span that starts now runs out."""
    if span < 0:
        return turn_clock(unit) - span
    return min(world.epoch() + span, NEVER)


def turn_clock(unit: Unit) -> i64:
    return TURN_CLOCK + unit.cells[TURNS]


def steps_until(world: World, unit: Unit, when: i64) -> i64:
    """The time left to a deadline, with a turn counted as a round. 0 if there is no end."""
    if when >= NEVER:
        return 0
    if when >= TURN_CLOCK:
        return (when - turn_clock(unit)) * world.rules.round_steps
    return when - world.now
