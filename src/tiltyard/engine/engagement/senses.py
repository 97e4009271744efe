"""How a pursuer comes by evidence: its own sight, an ally's report, or being turned on someone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tiltyard.engine.engagement.claims import claim_of
from tiltyard.engine.journal import emit
from tiltyard.engine.space.bodies import NO_FOE
from tiltyard.engine.space.geometry import between
from tiltyard.engine.systems.steering import pick_foe, take_foe
from tiltyard.engine.units import CANNOT_ACT, NOBODY, STANDING
from tiltyard.engine.vocabulary import EVIDENCE, Subject

if TYPE_CHECKING:
    from tiltyard.engine.engagement.conduct import Conduct
    from tiltyard.engine.engagement.minds import Mind
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

SIGHTED: Final = Subject("sighted", [], 0)
OUT_OF_SIGHT: Final = Subject("lost", [], 0)
REPORTED: Final = Subject("reported", [], 0)
ALERTED: Final = Subject("alerted", [], 0)


def look(world: World, unit: Unit, mind: Mind, conduct: Conduct, *, choosing: bool) -> None:
    """Bring its foe and its evidence up to date. A foe that is out of sight stays its foe."""
    evidence, body, told_of = mind.evidence, unit.body, mind.told_of
    mind.told_of = NOBODY
    if choosing and not unit.traits & CANNOT_ACT:
        seen = pick_foe(world, unit)
        if seen != NO_FOE and seen != body.foe:
            take_foe(world, unit, seen)
    if body.foe == NO_FOE or world.units[body.foe].state != STANDING:
        forget(unit, mind)
        return
    foe = world.units[body.foe]
    if conduct.watch.rejection(world.scope, foe) is None:
        if not (evidence.in_sight and evidence.is_of(foe)):
            emit(world, EVIDENCE, unit, foe, SIGHTED, 0)
        evidence.sight(foe, body.spot(), world.now, conduct.memory)
    elif not evidence.is_of(foe) or (told_of == foe.index and _wants_news(world, mind, conduct)):
        _hear(world, unit, mind, conduct, foe, ALERTED)
    elif evidence.in_sight:
        evidence.in_sight = False
        evidence.revision += 1
        emit(world, EVIDENCE, unit, foe, OUT_OF_SIGHT, 0)


def forget(unit: Unit, mind: Mind) -> None:
    unit.body.foe = NO_FOE
    if mind.evidence.target != NOBODY:
        mind.evidence.drop()


def _wants_news(world: World, mind: Mind, conduct: Conduct) -> bool:
    """What it saw for itself comes first, for as long as there is a search in that."""
    evidence = mind.evidence
    if evidence.in_sight:
        return False
    return not evidence.personal or mind.search_stop(conduct.search, world.now) is not None


def listen(world: World, unit: Unit, mind: Mind, conduct: Conduct) -> None:
    """Take the word of the nearest pursuer in earshot that has its foe in sight."""
    if conduct.earshot and _wants_news(world, mind, conduct):
        witness = nearest_fellow(world, unit, conduct.earshot, witnesses=True)
        if witness is not None:
            foe = world.units[world.minds[witness.index].evidence.target]
            if unit.body.foe != foe.index:
                take_foe(world, unit, foe.index)
            _hear(world, unit, mind, conduct, foe, REPORTED)


def _hear(world: World, unit: Unit, mind: Mind, conduct: Conduct, foe: Unit, how: Subject) -> None:
    side, body = conduct.region, foe.body
    region = world.rules.layout.footing_near(
        body.x - body.x % side + side // 2, body.y - body.y % side + side // 2, unit.body.radius
    )
    mind.evidence.hear(foe, region, world.now, conduct.memory)
    emit(world, EVIDENCE, unit, foe, how, 0)


def nearest_fellow(world: World, unit: Unit, within: i64, *, witnesses: bool) -> Unit | None:
    """Another pursuer of its side. If they need not be `witnesses`, each is where it is bound."""
    best: Unit | None = None
    least, grid = within, world.grid
    for position in range(grid.find(unit.body.x, unit.body.y, within)):
        ally = world.units[grid.found[position]]
        if ally.side != unit.side or ally.state != STANDING or ally is unit:
            continue
        if witnesses and unit.body.squared_distance(ally.body) >= (least + 1) * (least + 1):
            continue
        if ally.blueprint.tactics.conduct is None or (witnesses and not _is_a_witness(world, ally)):
            continue
        far = between(unit.body.spot(), ally.body.spot() if witnesses else claim_of(world, ally))
        if far < least or (far == least and (best is None or ally.index < best.index)):
            best, least = ally, far
    return best


def _is_a_witness(world: World, unit: Unit) -> bool:
    evidence = world.minds[unit.index].evidence
    return (
        evidence.in_sight
        and evidence.taken_at + 1 >= world.now
        and world.units[evidence.target].state == STANDING
    )
