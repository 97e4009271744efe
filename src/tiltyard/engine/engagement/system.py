"""Keeping a mind for each pursuer: starting it, updating it in each step, and wiping it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.chance import Stream
from tiltyard.engine.engagement.attacks import admit
from tiltyard.engine.engagement.cycle import AVAILABLE
from tiltyard.engine.engagement.minds import UNBORN, Mind
from tiltyard.engine.engagement.senses import forget
from tiltyard.engine.engagement.updates import Updater
from tiltyard.engine.journal import emit
from tiltyard.engine.space.bodies import NO_FOE
from tiltyard.engine.system import KEEPS_TIME, MOVES, REVIEWS, System
from tiltyard.engine.systems.steering import Steering
from tiltyard.engine.units import MANUAL, NOBODY, SCRIPTED, STANDING
from tiltyard.engine.vocabulary import NOTHING, PHASE, STAGE, Subject

if TYPE_CHECKING:
    from tiltyard.engine.abilities import Row
    from tiltyard.engine.engagement.conduct import Conduct
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


@final
class Engagement(System):
    """A stage ends on command or with a leg of a gauntlet: the field counts each in a cell."""

    def __init__(self, steering: Steering, phases: list[Subject], stages: i64, legs: i64) -> None:
        super().__init__(MOVES | REVIEWS | KEEPS_TIME)
        self.steering: Final = steering
        self.phases: Final = phases
        self.updater: Final = Updater(steering, phases)
        self.stages_cell: Final = stages
        self.legs_cell: Final = legs
        self.staggering: Final = Stream("stagger", 0)

    def due(self, world: World) -> i64:
        return world.now

    def review(self, world: World) -> None:
        """Whoever has fallen, left, changed or been taken over is cleaned up within the step."""
        for unit in world.fighters:
            mind = world.minds[unit.index]
            target = mind.evidence.target
            if mind.serial != UNBORN and not self._belongs(world, unit, mind):
                self._wipe(world, unit)
            elif target != NOBODY and world.units[target].state != STANDING:
                forget(unit, mind)
                mind.permit.revoke()
                self.steering.stand(unit)

    def move(self, world: World) -> None:
        was = world.journal.hush()
        world.claims.stale = True
        choosing = world.now % self.steering.every == 0
        for unit in world.fighters:
            conduct = unit.blueprint.tactics.conduct
            if conduct is not None and unit.state == STANDING and unit.manner == SCRIPTED:
                world.enter_upkeep(0)
                world.scope.source = unit
                if world.journal.recording:
                    world.journal.take_working()
                mind = self._mind_of(world, unit, conduct)
                self.updater.update(world, unit, mind, conduct, choosing=choosing)
        world.journal.unhush(was)

    def note_action(self, world: World, unit: Unit, row: Row, aim: Unit) -> None:
        """An action has begun and been paid for. Nothing else is ever a contribution."""
        conduct, subject = unit.blueprint.tactics.conduct, row.ability.subject
        if conduct is not None and aim.side != unit.side and unit.manner != MANUAL:
            melee = subject.has_any(conduct.melee)
            if melee or subject.has_any(conduct.ranged):
                attack = admit(world.now, unit, row.index, aim, melee=melee)
                self._mind_of(world, unit, conduct).attack = attack

    def note_fall(self, world: World, unit: Unit) -> None:
        """At once, since a hook may have it up again before the step is reviewed."""
        if world.minds[unit.index].serial != UNBORN:
            self._wipe(world, unit)

    def next_stage(self, world: World) -> None:
        field = world.field
        field.cells[self.stages_cell] += 1
        world.cause = emit(world, STAGE, field, field, NOTHING, self._stage(world) + 1)
        self.review(world)

    def _stage(self, world: World) -> i64:
        return world.field.cells[self.stages_cell] + world.field.cells[self.legs_cell]

    def _belongs(self, world: World, unit: Unit, mind: Mind) -> bool:
        same = mind.serial == unit.serial and mind.form == unit.form and unit.manner != MANUAL
        return same and unit.state == STANDING and mind.stage == self._stage(world)

    def _wipe(self, world: World, unit: Unit) -> Mind:
        old, mind = world.minds[unit.index], Mind()
        mind.life, mind.cycle.attempts, mind.last_serial = old.life, old.cycle.attempts, old.serial
        world.minds[unit.index] = mind
        if old.serial == unit.serial:
            unit.body.foe = NO_FOE
            self.steering.stand(unit)
            if old.cycle.phase != AVAILABLE and unit.state == STANDING:
                emit(world, PHASE, unit, unit, self.phases[AVAILABLE], 0)
        return mind

    def _mind_of(self, world: World, unit: Unit, conduct: Conduct) -> Mind:
        mind = world.minds[unit.index]
        if self._belongs(world, unit, mind):
            return mind
        if mind.serial != UNBORN:
            mind = self._wipe(world, unit)
        if mind.last_serial != unit.serial:
            mind.cycle.attempts = 0  # they were another summon's
        mind.life += 1
        mind.serial, mind.form, mind.stage = unit.serial, unit.form, self._stage(world)
        mind.cycle.since = mind.cycle.assess_at = world.now
        if conduct.stagger:
            mind.cycle.assess_at += self.staggering.roll(unit.luck, mind.life, conduct.stagger)
        return mind
