"""Whom each fighter is expected to attack first, judged from the opening state alone."""

from msgspec import Struct

from tiltyard.engine.abilities import Row
from tiltyard.engine.clock import settle_start
from tiltyard.engine.decisions import obstacle
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.targeting import ENEMIES
from tiltyard.engine.units import STANDING, Unit
from tiltyard.engine.world import World
from tiltyard.play.events import Line, Number, lines_of, number
from tiltyard.play.fight import Fight


class Prediction(Struct, frozen=True):
    """`targets` has more than one name when a draw will decide. `scores` has every candidate."""

    unit: str
    time_s: Number
    ability: str
    targets: list[str]
    scores: tuple[Line, ...]


def predict(fight: Fight) -> list[Prediction]:
    """Each fighter's first hostile choice, were nothing to change before it is ready."""
    world = fight.again(explain=True).world
    try:
        settle_start(world)
        ready = [u for u in world.fighters if u.state == STANDING and u.wake_at < NEVER]
        return [guess for unit in ready if (guess := _first_attack(world, unit))]
    except RuleError:
        return []  # the fight itself will say where, if it ever comes to that


def is_hostile(row: Row) -> bool:
    return row.selector.group.side == ENEMIES


def _first_attack(world: World, unit: Unit) -> Prediction | None:
    scope = world.scope
    world.now = unit.wake_at
    scope.source = unit
    for row in filter(is_hostile, unit.blueprint.priority):
        if obstacle(scope, unit, row, None) is None:
            world.journal.take_working()
            leaders = row.selector.leaders(scope, row.selector.group.listed(scope))
            return Prediction(
                unit=unit.blueprint.name,
                time_s=number(world.rules.seconds(world.now)),
                ability=row.ability.subject.name,
                targets=[leader.blueprint.name for leader in leaders],
                scores=lines_of(world.journal.take_working().root),
            )
    return None


def exposed_at_start(fight: Fight) -> list[str]:
    """The fighters that start in a rear slot with no one in front."""
    lanes, world = fight.stage.symbols.lanes, fight.again().world
    return [
        unit.blueprint.name
        for unit in world.fighters
        if lanes and unit.state == STANDING and not lanes.is_front(unit)
        if lanes.protector(world, unit) is None
    ]
