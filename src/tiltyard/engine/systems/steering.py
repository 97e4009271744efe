"""How units on a plane choose a foe and a course. It is the one writer of where they walk."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.commands import Command, Stamp
from tiltyard.engine.effects import Effect, Proposal
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import NO_CAUSE, emit, refuse
from tiltyard.engine.pools import schedule
from tiltyard.engine.space.bodies import NO_FOE, NOWHERE, Body
from tiltyard.engine.space.geometry import FARTHEST, between, length, spot_at, x_of, y_of
from tiltyard.engine.space.plane import Plane
from tiltyard.engine.space.reach import metres
from tiltyard.engine.system import KEEPS_TIME, OPENS, System
from tiltyard.engine.targeting import Selector
from tiltyard.engine.units import CANNOT_ACT, CANNOT_DECIDE, MANUAL, SCRIPTED, STANDING, Unit
from tiltyard.engine.vocabulary import ENGAGE, NOTHING, Subject

if TYPE_CHECKING:
    from tiltyard.engine.engagement.conduct import Conduct
    from tiltyard.engine.world import World

# Where a course leads.
STAYING: Final = 0
TOWARD: Final = 1
AWAY: Final = 2
TO_THE_START: Final = 3
TO_THE_OPPOSITE: Final = 4
ON_PATROL: Final = 5

_ARRIVED: Final = 100  # within a centimetre
_ANY_LENGTH: Final = 4 * FARTHEST
MOVE_ORDER: Final = Subject("move", [], 0)


@final
class Course:
    """One row of a unit's movement. It applies if `when` holds and it has somewhere to lead."""

    def __init__(
        self, goal: i64, whom: Selector | None, until: Formula | None, when: Formula | None
    ) -> None:
        self.goal: Final = goal
        self.whom: Final = whom
        self.until: Final = until
        self.when: Final = when


@final
class Tactics:
    """The first of `engage` to find someone gives the foe; the first course that applies is set.

    A unit with a `conduct` is a pursuer: the engagement system says when it does either.
    """

    def __init__(
        self, engage: list[Selector], courses: list[Course], conduct: Conduct | None = None
    ) -> None:
        self.conduct: Final = conduct
        self.engage: Final = vec[Selector](engage)
        self.courses: Final = vec[Course](courses)


@final
class Steering(System):
    """Everyone decides at each `every`th step. With `compass`, they walk along the axes only."""

    def __init__(self, plane: Plane, every: i64, cell: i64, *, compass: bool) -> None:
        super().__init__(OPENS | KEEPS_TIME)
        self.plane: Final = plane
        self.every: Final = every
        self.cell: Final = cell
        self.compass: Final = compass

    def due(self, world: World) -> i64:
        return world.field.cells[self.cell]

    def open(self, world: World) -> None:
        if world.now < self.due(world):
            return
        world.field.cells[self.cell] = world.now + self.every
        for unit in world.fighters:
            able = unit.state == STANDING and not unit.traits & (CANNOT_ACT | CANNOT_DECIDE)
            if unit.manner != SCRIPTED and (unit.manner != MANUAL or unit.is_manual()):
                if able and unit.is_manual():
                    world.scope.source = unit
                    _choose_foe(world, unit)
                if able and unit.body.sent_to != NOWHERE:
                    self.choose_course(world, unit)
            elif able and unit.blueprint.tactics.conduct is None:
                world.scope.source = unit
                _choose_foe(world, unit)
                self.choose_course(world, unit)
        if world.journal.recording:
            world.journal.take_working()

    def stand(self, unit: Unit) -> None:
        unit.body.to_walk = 0

    def stride(self, world: World, unit: Unit, spot: i64, most: i64) -> None:
        """Straight for a spot, but no further than `most`."""
        body = unit.body
        x, y = x_of(spot) - body.x, y_of(spot) - body.y
        body.to_walk = 0
        if x or y:
            self._head(world, body, x, y, 0, stops=True)
            body.to_walk = min(body.to_walk, most)

    def choose_course(self, world: World, unit: Unit) -> None:
        body, scope = unit.body, world.scope
        body.to_walk = 0
        if body.sent_to != NOWHERE:
            self._send(world, unit)
            return
        for course in unit.blueprint.tactics.courses:
            goal = self._goal(world, unit, course) if course.whom is not None else i64(0)
            if goal == NOWHERE or (course.when is not None and not course.when.holds(scope)):
                continue
            if course.goal == STAYING:
                return
            if course.whom is None and (goal := self._place(unit, course)) == NOWHERE:
                continue
            x, y, until = x_of(goal) - body.x, y_of(goal) - body.y, course.until
            if course.goal != AWAY:
                self._make_for(world, body, goal, metres(scope, until, 0), stops=until is not None)
            elif (short := metres(scope, until, FARTHEST) - length(x, y)) > 0:
                self._set_off(world, body, -x if x or y else i64(1), -y, short)
            return

    def _goal(self, world: World, unit: Unit, course: Course) -> i64:
        """Where the unit that a course follows seems to be. It is left as the scope's target."""
        other = None if course.whom is None else course.whom.pick(world.scope)
        if other is None:
            return NOWHERE
        world.scope.target = other
        fooled = world.now < other.body.unsettled_until and other.side != unit.side
        return other.body.last_seen if fooled else other.body.spot()

    def _place(self, unit: Unit, course: Course) -> i64:
        body, plane = unit.body, self.plane
        if course.goal == TO_THE_START:
            return body.start
        if course.goal == TO_THE_OPPOSITE:
            return spot_at(plane.width - x_of(body.start), plane.height - y_of(body.start))
        if unit.index >= len(plane.posts) or len(plane.posts[unit.index].route) == 0:
            return NOWHERE
        route = plane.posts[unit.index].route
        if self._has_reached(body, route[body.waypoint]):
            body.waypoint = (body.waypoint + 1) % len(route)
        return route[body.waypoint]

    def _has_reached(self, body: Body, spot: i64) -> bool:
        """Near enough that another body on the spot, or a fixed stride, cannot hold it there."""
        slack = 2 * body.radius + (body.pace * self.every if self.compass else i64(_ARRIVED))
        return length(x_of(spot) - body.x, y_of(spot) - body.y) <= slack

    def _send(self, world: World, unit: Unit) -> None:
        """An order ends on arrival, or when there is no way there. A leap has to land first."""
        body, layout = unit.body, world.rules.layout
        spot = body.sent_to
        if not layout.bare:
            spot = layout.footing_near(x_of(spot), y_of(spot), body.radius)
        if between(body.spot(), spot) <= _ARRIVED:
            body.sent_to = NOWHERE
        elif layout.bare or has_a_way(world, body, body.sent_to):
            self._make_for(world, body, spot, 0, stops=True)
        else:
            body.sent_to = NOWHERE
            world.enter(NO_CAUSE, NO_CAUSE, 0)
            refuse(world, unit, unit, MOVE_ORDER, reasons.NO_ROUTE)
            if world.journal.recording:
                world.journal.detail("command", True)

    def _make_for(self, world: World, body: Body, goal: i64, until: i64, *, stops: bool) -> None:
        """Round whatever is in the way. Behind a wall, no place is near enough."""
        layout, x, y = world.rules.layout, x_of(goal), y_of(goal)
        if not layout.bare and not (
            between(body.spot(), goal) <= until and layout.is_in_view(body.x, body.y, x, y)
        ):
            footing, detours = layout.footing_near(x, y, body.radius), world.detours
            if detours.find(body, footing, _ANY_LENGTH) and detours.turn != footing:
                x, y, until, stops = x_of(detours.turn), y_of(detours.turn), 0, True
        self._head(world, body, x - body.x, y - body.y, until, stops=stops)

    def _head(self, world: World, body: Body, x: i64, y: i64, until: i64, *, stops: bool) -> None:
        """Along the compass, a unit that has no reason to stop walks on until its next choice."""
        if x * x + y * y <= until * until:
            body.turn(x, y)
        elif not self.compass:
            self._set_off(world, body, x, y, length(x, y) - until)
        elif stops:
            self._set_off(world, body, x, y, min(max(abs(x), abs(y)), length(x, y) - until))
        else:
            self._set_off(world, body, x, y, FARTHEST)

    def _set_off(self, world: World, body: Body, x: i64, y: i64, distance: i64) -> None:
        if self.compass:
            # Ties go north, east, south, west.
            north_or_south = y >= abs(x) or (-y > x and -y >= -x)
            x, y = (i64(0), y) if north_or_south else (x, i64(0))
        body.set_course(x, y, distance)
        world.astir = True


def has_a_way(world: World, body: Body, goal: i64) -> bool:
    """Whether an order to walk there, among walls and gaps, would be taken."""
    spot = world.rules.layout.footing_near(x_of(goal), y_of(goal), body.radius)
    if between(body.spot(), spot) <= _ARRIVED or body.leap_to != NOWHERE:
        return True
    return world.detours.find(body, spot, _ANY_LENGTH)


def _choose_foe(world: World, unit: Unit) -> None:
    if len(unit.blueprint.tactics.engage) == 0:
        return
    if world.journal.recording:
        world.journal.take_working()
    foe = pick_foe(world, unit)
    if foe != unit.body.foe:
        world.enter(NO_CAUSE, NO_CAUSE, 0)
        take_foe(world, unit, foe)


def pick_foe(world: World, unit: Unit) -> i64:
    for selector in unit.blueprint.tactics.engage:
        found = selector.pick(world.scope)
        if found is not None:
            return found.index
    return NO_FOE


def take_foe(world: World, unit: Unit, foe: i64) -> None:
    unit.body.foe = foe
    if foe != NO_FOE:
        emit(world, ENGAGE, unit, world.units[foe], NOTHING, 0)
        if unit.waiting:
            schedule(world, unit)


@final
class Engage(Effect):
    """The source takes the target as its foe, until its own rows say otherwise."""

    def land(self, world: World, proposal: Proposal) -> None:
        source, target = proposal.source, proposal.target
        able = source.state == STANDING and target.state == STANDING
        if not able or source.side == target.side:
            return
        if source.blueprint.tactics.conduct is not None:
            world.minds[source.index].told_of = target.index
        if source.body.foe != target.index:
            take_foe(world, source, target.index)


@final
class WalkTo(Command):
    """Takes the place of a unit's movement rows until it arrives, or has no route."""

    def __init__(self, stamp: Stamp, spot: i64) -> None:
        super().__init__(stamp)
        self.spot: Final = spot

    def obey(self, world: World, actor: Unit) -> None:
        if actor.state == STANDING:
            actor.body.sent_to = self.spot
        else:
            self.reject(world, actor, reasons.DOWNED)
