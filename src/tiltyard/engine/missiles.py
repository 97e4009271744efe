"""Effects that are on their way, after the action that sent them has finished."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.effects import Aim, Effect
from tiltyard.engine.hooks import ONE_HOOK
from tiltyard.engine.journal import emit, refuse
from tiltyard.engine.numbers import RuleError
from tiltyard.engine.space.geometry import length, part
from tiltyard.engine.units import OFFSTAGE, ON_THE_BOARD
from tiltyard.engine.vocabulary import LAUNCH

if TYPE_CHECKING:
    from tiltyard.engine.abilities import Ability, Flight
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.space.bodies import Body
    from tiltyard.engine.tape import Tape
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


MOST_IN_FLIGHT: Final = 100_000


@final
class Missile:
    """It sets off at step `leaves_at` and, if it has a `pace`, then has to reach its aim."""

    def __init__(self) -> None:
        self.flight: i64 = 0
        self.source: i64 = 0
        self.aim: i64 = 0
        self.serial: i64 = 0  # of the aim, whose slot another summon may take
        self.aim_spot: i64 = 0
        self.cause: i64 = 0
        self.action: i64 = 0
        self.depth: i64 = 0
        self.leaves_at: i64 = 0
        self.pace: i64 = 0
        self.x: i64 = 0
        self.y: i64 = 0

    def closes_on(self, goal: Body) -> bool:
        """Fly for one step, and return whether that gets it there."""
        x, y = goal.x - self.x, goal.y - self.y
        left = length(x, y)
        if self.pace == 0 or left <= self.pace:
            return True
        self.x += part(x, self.pace, left)
        self.y += part(y, self.pace, left)
        return False

    def transfer(self, tape: Tape, of: Missile) -> None:
        self.flight = tape.number(of.flight)
        self.source = tape.number(of.source)
        self.aim = tape.number(of.aim)
        self.serial = tape.number(of.serial)
        self.aim_spot = tape.number(of.aim_spot)
        self.cause = tape.number(of.cause)
        self.action = tape.number(of.action)
        self.depth = tape.number(of.depth)
        self.leaves_at = tape.number(of.leaves_at)
        self.pace = tape.number(of.pace)
        self.x = tape.number(of.x)
        self.y = tape.number(of.y)


def launch(world: World, unit: Unit, ability: Ability, flight: Flight, aim: Unit) -> Missile:
    scope, space, missile = world.scope, world.rules.space, Missile()
    scope.face(unit, aim)
    scope.effect = ability.subject
    missile.flight = flight.index
    missile.source = unit.index
    missile.aim = aim.index
    missile.serial = aim.serial
    missile.aim_spot = i64(0) if space is None else space.spot_of(aim)
    missile.leaves_at = world.now + flight.delay.steps(scope)
    if flight.speed is not None:
        missile.pace = max(flight.speed.per_step(scope), 2)
        missile.leaves_at += 1
        missile.x, missile.y = unit.body.x, unit.body.y
    missile.action = world.action
    missile.cause = emit(world, LAUNCH, unit, aim, ability.subject, 0)
    world.missiles.append(missile)
    return missile


@final
class Invoke(Effect):
    """Sends an ability's effects at the target, for nothing. Each counts as a hook deeper."""

    def __init__(self, aim: Aim, ability: Ability, flight: Flight) -> None:
        super().__init__(aim, ON_THE_BOARD | OFFSTAGE)
        self.ability: Final = ability
        self.flight: Final = flight

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        source, aim, removed, earlier = (
            scope.source,
            scope.aim,
            scope.removed,
            scope.earlier_targets,
        )
        if world.depth > world.rules.cascade * ONE_HOOK:
            refuse(world, source, target, self.ability.subject, reasons.CASCADE_LIMIT)
            return
        if len(world.missiles) >= MOST_IN_FLIGHT:
            raise RuleError(
                f"more than {MOST_IN_FLIGHT:,} of {self.ability.subject.name} on their way"
            )
        launch(world, source, self.ability, self.flight, target).depth = world.depth + ONE_HOOK
        scope.aim, scope.removed, scope.earlier_targets = aim, removed, earlier
        scope.effect = self.subject
