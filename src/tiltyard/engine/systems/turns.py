"""Turns and rounds.

A round is `round_steps` steps long. Each turn takes one of them, from the first; the last ends the
round; the rest are skipped. Timers in rounds count from the start of the round, so they all run
out at the end of one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.actions import act
from tiltyard.engine.decisions import choose
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.resolution import BATCH, boundary
from tiltyard.engine.spans import TURN_CLOCK, turn_clock
from tiltyard.engine.system import KEEPS_TIME, OPENS, System
from tiltyard.engine.units import CANNOT_ACT, STANDING, TURNS, Unit
from tiltyard.engine.upkeep import expire, pulse
from tiltyard.engine.vocabulary import (
    INITIATIVE,
    NOTHING,
    ON_ROUND_END,
    ON_ROUND_START,
    ON_TURN_END,
    ROUND,
    SKIP,
    TURN,
    WAIT,
)

if TYPE_CHECKING:
    from tiltyard.engine.world import World

ROUND_STEPS: Final = 4096
MOST_ACTIONS: Final = 100
ORDER_SCALE: Final = 10_000

# A unit's cells, from the system's first. They are cleared with its timers.
_PLACE: Final = 0
_HAS_PLACE: Final = 1
_YET_TO_ACT: Final = 2
TURN_CELLS: Final = 3


@final
class Budget:
    """One kind of action, and how many of it a turn brings."""

    def __init__(self, cell: i64, amount: Formula) -> None:
        self.cell: Final = cell
        self.amount: Final = amount


@final
class Turns(System):
    """`cell`, on the field, is the step at which it next has something to do."""

    def __init__(self, cell: i64, order: Formula, budgets: list[Budget], *, rerolls: bool) -> None:
        super().__init__(OPENS | KEEPS_TIME)
        self.cell: Final = cell
        self.order: Final = order
        self.budgets: Final = vec[Budget](budgets)
        self.rerolls: Final = rerolls

    def prepare(self, world: World) -> None:
        world.field.cells[self.cell] = 1

    def due(self, world: World) -> i64:
        return world.field.cells[self.cell]

    def open(self, world: World) -> None:
        now = world.now
        if now < self.due(world):
            return
        due = now + 1
        if now == world.epoch():
            world.enter_upkeep(0)
            _tell_everyone(world, ON_ROUND_END)
        else:
            if now == world.epoch() + 1:
                self._begin_round(world)
            if not self._play_next_turn(world):
                due = world.epoch() + ROUND_STEPS
        world.field.cells[self.cell] = due

    def call_off_round(self, world: World) -> None:
        for unit in world.fighters:
            unit.cells[self.cell + _YET_TO_ACT] = 0

    def _begin_round(self, world: World) -> None:
        """Whoever is standing now has a turn in this round."""
        scope, field = world.scope, world.field
        world.enter(NO_CAUSE, world.journal.count, 0)
        world.cause = emit(world, ROUND, field, field, NOTHING, world.now // ROUND_STEPS + 1)
        for unit in world.fighters:
            standing = unit.state == STANDING
            unit.cells[self.cell + _YET_TO_ACT] = i64(1) if standing else i64(0)
            if standing and (self.rerolls or not unit.cells[self.cell + _HAS_PLACE]):
                if world.journal.recording:
                    world.journal.take_working()
                scope.source = unit
                place = self.order.stored(scope, ORDER_SCALE)
                if (
                    place != unit.cells[self.cell + _PLACE]
                    or not unit.cells[self.cell + _HAS_PLACE]
                ):
                    unit.cells[self.cell + _PLACE] = place
                    unit.cells[self.cell + _HAS_PLACE] = 1
                    emit(world, INITIATIVE, unit, unit, NOTHING, place)
        if world.rules.triggers & ON_ROUND_START:
            _tell_everyone(world, ON_ROUND_START)
            boundary(world, BATCH)

    def _play_next_turn(self, world: World) -> bool:
        """Returns whether anyone is left to act after it. The first listed wins a tie."""
        actor: Unit | None = None
        left: i64 = 0
        for unit in world.fighters:
            if unit.state == STANDING and unit.cells[self.cell + _YET_TO_ACT]:
                left += 1
                if (
                    actor is None
                    or unit.cells[self.cell + _PLACE] > actor.cells[self.cell + _PLACE]
                ):
                    actor = unit
        if actor is not None:
            actor.cells[self.cell + _YET_TO_ACT] = 0
            self._play_turn(world, actor)
        return left > 1

    def _play_turn(self, world: World, unit: Unit) -> None:
        unit.cells[TURNS] += 1
        world.enter(NO_CAUSE, world.journal.count, 0)
        turn = emit(world, TURN, unit, unit, NOTHING, 0)
        if world.reactions.pending():
            boundary(world, BATCH)
        for held in unit.held:
            if TURN_CLOCK <= held.pulse_at <= turn_clock(unit):
                pulse(world, unit, held)
                boundary(world, BATCH)
        if unit.state == STANDING:
            self._spend_budgets(world, unit, turn)
        if unit.listens & ON_TURN_END:
            world.enter(turn, turn, 0)
            notify(world, ON_TURN_END, unit, unit, NOTHING, 0)
            boundary(world, BATCH)
        for held in unit.held:
            if TURN_CLOCK <= held.expires_at <= turn_clock(unit):
                expire(world, unit, held)

    def _spend_budgets(self, world: World, unit: Unit, turn: i64) -> None:
        if unit.traits & CANNOT_ACT:
            world.enter(turn, turn, 0)
            emit(world, SKIP, unit, unit, NOTHING, 0)
            return
        world.own.source = unit
        left: i64 = 0
        for budget in self.budgets:
            amount = max(min(budget.amount.stored(world.own, 1), MOST_ACTIONS), 0)
            unit.cells[budget.cell] = amount
            left += amount
        granted = left
        while left > 0 and unit.state == STANDING and not unit.traits & CANNOT_ACT:
            row = choose(world, unit)
            if row is None:
                if left == granted and len(unit.blueprint.priority):
                    world.enter(turn, turn, 0)
                    emit(world, WAIT, unit, unit, NOTHING, 0)
                elif world.journal.recording:
                    world.journal.take_working()  # or the next event would inherit this choice
                return
            act(world, unit, row, world.scope.target)
            boundary(world, BATCH)
            left -= 1


def _tell_everyone(world: World, trigger: i64) -> None:
    if world.rules.triggers & trigger:
        for unit in world.fighters:
            notify(world, trigger, unit, unit, NOTHING, 0)
