"""Several fights in a row for one side, with rests between them.

A gauntlet is one fight to the engine, so HP, pools and lasting changes carry over by simply not
being reset. Each later wave waits on the roster until its turn.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.casting import stop_casting
from tiltyard.engine.effects import Effect
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.opening import arm
from tiltyard.engine.pools import retune
from tiltyard.engine.reserves import dismiss
from tiltyard.engine.resolution import BATCH, boundary
from tiltyard.engine.statuses import drop
from tiltyard.engine.system import HERE, JUDGES, KEEPS_TIME, OPENS, System
from tiltyard.engine.systems.turns import Turns
from tiltyard.engine.units import DOWN, LOST, STANDING, WAITING
from tiltyard.engine.vocabulary import (
    CLEAR,
    NOTHING,
    ON_REST,
    ON_START,
    REMOVE,
    REST,
    WAVE,
    Subject,
)

if TYPE_CHECKING:
    from tiltyard.engine.world import World

# The field's cells, from the system's first.
CLEARED: Final = 0
_NEXT_WAVE_AT: Final = 1
GAUNTLET_CELLS: Final = 2


@final
class Rest:
    def __init__(self, subject: Subject, effects: list[Effect]) -> None:
        self.subject: Final = subject
        self.effects: Final = vec[Effect](effects)


@final
class Wave:
    """The rests that come before a fight, and the units that it brings."""

    def __init__(self, rests: list[Rest], units: list[int]) -> None:
        self.rests: Final = rests
        self.units: Final = vec[i64](units)


@final
class Gauntlet(System):
    def __init__(self, party: i64, waves: list[Wave], cell: i64, turns: Turns | None) -> None:
        super().__init__(OPENS | JUDGES | KEEPS_TIME)
        self.party: Final = party
        self.waves: Final = vec[Wave](waves)
        self.cell: Final = cell
        self.turns: Final = turns

    def prepare(self, world: World) -> None:
        world.field.cells[self.cell + _NEXT_WAVE_AT] = NEVER

    def due(self, world: World) -> i64:
        return world.field.cells[self.cell + _NEXT_WAVE_AT]

    def judge(self, world: World) -> None:
        if not world.reviewed or self.due(world) != NEVER:
            return
        if _stands(world, 1 - self.party) or not _stands(world, self.party):
            return
        cleared = min(world.field.cells[self.cell + CLEARED] + 1, len(self.waves))
        world.field.cells[self.cell + CLEARED] = cleared
        if cleared < len(self.waves):
            begins = world.now + 1
            if self.turns is not None and world.now != world.epoch():
                self.turns.call_off_round(world)
                begins = world.epoch() + world.rules.round_steps + 1
            world.field.cells[self.cell + _NEXT_WAVE_AT] = begins

    def open(self, world: World) -> None:
        if world.now < self.due(world):
            return
        world.field.cells[self.cell + _NEXT_WAVE_AT] = NEVER
        number = world.field.cells[self.cell + CLEARED]
        wave = self.waves[number]
        world.enter(NO_CAUSE, world.journal.count, 0)
        world.cause = emit(world, CLEAR, world.field, world.field, NOTHING, number)
        self._clear_the_field(world)
        for rest in wave.rests:
            self._rest(world, rest)
        world.enter(NO_CAUSE, world.journal.count, 0)
        world.cause = emit(world, WAVE, world.field, world.field, NOTHING, number + 1)
        for index in wave.units:
            unit = world.units[index]
            unit.state = STANDING
            if world.rules.space is not None:
                world.rules.space.enter(world, unit, unit, HERE)
            world.change_board(unit)
        for unit in world.fighters:
            if unit.state == STANDING:
                arm(world, unit)
                retune(world, unit)
                notify(world, ON_START, unit, unit, NOTHING, 0)

    def _clear_the_field(self, world: World) -> None:
        """The beaten and the summoned leave. Missiles, and the party's statuses and timers, end."""
        rules = world.rules
        world.missiles = []
        for unit in world.fighters:
            if unit.index >= rules.roster:
                dismiss(world, unit)
            elif unit.side == self.party:
                stop_casting(world, unit, 0)
                for held in unit.held:
                    if not held.status.persists:
                        drop(world, REMOVE, unit, unit, held)
                for cell in rules.timer_cells:
                    unit.cells[cell] = 0
            elif unit.state != WAITING:
                unit.state = LOST
                if rules.space is not None:
                    rules.space.leave(world, unit)
        if rules.rearranges:
            world.arrange()
        boundary(world, BATCH)

    def _rest(self, world: World, rest: Rest) -> None:
        """Each effect lands before the next, so that the revived can then be healed."""
        banner = world.banner(self.party)
        world.enter(NO_CAUSE, world.journal.count, 0)
        cause = emit(world, REST, banner, banner, rest.subject, 0)
        for effect in rest.effects:
            for unit in world.sides[self.party]:
                if unit.state & (STANDING | DOWN):
                    world.enter(cause, cause, 0)
                    world.scope.face(unit, unit)
                    effect.run(world, world.alone[unit.index])
            boundary(world, BATCH)
        world.enter(cause, cause, 0)
        for unit in world.sides[self.party]:
            notify(world, ON_REST, unit, unit, rest.subject, 0)
        boundary(world, BATCH)


def _stands(world: World, side: i64) -> bool:
    return any(unit.state == STANDING for unit in world.sides[side])
