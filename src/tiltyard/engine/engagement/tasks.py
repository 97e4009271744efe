"""Giving a pursuer a task, and taking it away."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.engagement.permits import INSPECTING, SEARCHING
from tiltyard.engine.journal import refuse
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.units import NOBODY
from tiltyard.engine.vocabulary import Subject

if TYPE_CHECKING:
    from tiltyard.engine.engagement.conduct import Conduct
    from tiltyard.engine.engagement.minds import Mind
    from tiltyard.engine.engagement.permits import Grounds
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

ROUTE: Final = Subject("route", [], 0)
RUN_BITS: Final = 33


def grounds_of(world: World, mind: Mind) -> Grounds:
    """As they are now. It is scratch, good until the next call."""
    grounds = world.grounds
    grounds.actor, grounds.target = mind.life, mind.evidence.target
    grounds.run, grounds.stage = i64(world.luck >> RUN_BITS), mind.stage
    grounds.evidence, grounds.cycle = mind.evidence.revision, mind.cycle.number
    return grounds


def grant(world: World, mind: Mind, task: i64, steps: i64) -> None:
    """No task outlasts its phase, and no search its deadline or its evidence."""
    permit = mind.permit
    permit.revoke()
    permit.task, permit.began, permit.due = task, world.now, world.now + steps
    permit.grounds.copy(grounds_of(world, mind))
    permit.expires = min(permit.due, mind.cycle.deadline)
    if task in (SEARCHING, INSPECTING):
        permit.expires = min(permit.expires, min(mind.allowance.deadline, mind.evidence.expires))


def send(world: World, unit: Unit, mind: Mind, conduct: Conduct, task: i64, goal: i64) -> None:
    """Along the route just found. It has twice the time that the route should take."""
    detours, permit = world.detours, mind.permit
    grant(world, mind, task, 2 * detours.length // max(unit.body.pace, 1) + conduct.retry)
    permit.goal, permit.turn, permit.length = goal, detours.turn, detours.length
    mind.blocked = False
    mind.last_route.record(world.now, 0, detours.length)
    world.claims.note(world, unit)


def release(world: World, unit: Unit, mind: Mind) -> None:
    claimed = mind.permit.goal != NOWHERE
    mind.permit.revoke()
    if claimed:
        world.claims.note(world, unit)


def fail(world: World, unit: Unit, mind: Mind, conduct: Conduct) -> None:
    """It has no route, and rests before it asks again."""
    if not mind.blocked:
        target = mind.evidence.target
        foe = unit if target == NOBODY else world.units[target]
        refuse(world, unit, foe, ROUTE, reasons.NO_ROUTE)
    mind.blocked, mind.plan_at = True, world.now + conduct.retry
    mind.last_route.record(world.now, reasons.NO_ROUTE.code, 0)
