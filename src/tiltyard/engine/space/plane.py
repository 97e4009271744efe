"""A rectangle on which bodies walk, drift and leap, and then give way to one another.

Everything here happens late in a step, so its actions all saw the places from before it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.chance import Stream
from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import emit
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.pools import retune
from tiltyard.engine.resolution import BATCH, boundary, run_effects
from tiltyard.engine.space.bodies import NO_FOE, NOWHERE, Body
from tiltyard.engine.space.geometry import FARTHEST, METRE, length, part, x_of, y_of
from tiltyard.engine.space.reach import metres
from tiltyard.engine.system import AT_THE_BACK, KEEPS_TIME, MOVES, REVIEWS, Space
from tiltyard.engine.units import CANNOT_ACT, CANNOT_MOVE, IDLE, STANDING, Unit
from tiltyard.engine.vocabulary import EDGE, NOTHING

if TYPE_CHECKING:
    from tiltyard.engine.tape import Tape
    from tiltyard.engine.world import World


@final
class Post:
    """Where a fighter starts, give or take `scatter` on each axis, and the spots it patrols."""

    def __init__(self, spot: i64, scatter: i64, route: list[int]) -> None:
        self.spot: Final = spot
        self.scatter: Final = scatter
        self.route: Final = vec[i64](route)


class Plane(Space):
    """`friction` is what a drift loses in a step. `settle` is in steps.

    Its size, formulas, edge and posts are filled in as the pack is linked.
    """

    def __init__(self, friction: i64, settle: i64) -> None:
        super().__init__(MOVES | REVIEWS | KEEPS_TIME)
        self.width: i64 = 0
        self.height: i64 = 0
        self.friction: Final = friction
        self.settle: Final = settle
        self.scattering: Final = Stream("scatter", 0)
        self.speed: Formula | None = None
        self.radius: Formula | None = None
        self.edge = vec[Effect]()
        self.posts = vec[Post]()

    def set_edge(self, effects: list[Effect]) -> None:
        self.edge = vec[Effect](effects)

    def set_posts(self, posts: list[Post]) -> None:
        self.posts = vec[Post](posts)

    def tune(self, world: World, unit: Unit) -> None:
        """Take up the pace and size that a unit's stats now give it."""
        body, scope = unit.body, world.own
        if unit.state != STANDING:
            if body.leap_to != NOWHERE:
                self.put(world, body, body.x, body.y)  # it may be over a gap
            body.halt()
            body.foe = NO_FOE
        if self.speed is not None:
            body.set_pace(self.speed.per_step(scope))
        radius = min(metres(scope, self.radius, 0), FARTHEST // 2)
        if radius != body.radius:
            body.radius = radius
            world.grid.stale = world.astir = True
            if not world.rules.layout.bare:
                world.rules.layout.stand(body)

    def deploy(self, world: World) -> None:
        """Stand everyone at their posts, by this fight's luck, facing the middle."""
        for index in range(len(self.posts)):
            post, unit = self.posts[index], world.units[index]
            body = unit.body
            self.put(world, body, x_of(post.spot), y_of(post.spot))
            if post.scatter:
                x = self.scattering.roll(unit.luck, 1, 2 * post.scatter + 1) - post.scatter
                y = self.scattering.roll(unit.luck, 2, 2 * post.scatter + 1) - post.scatter
                self._put_beside(world, body, body.x, body.y, x, y)
        world.astir = self._give_way(world)
        for index in range(len(self.posts)):
            self.start_from_here(world.units[index].body)

    @final
    def start_from_here(self, body: Body) -> None:
        body.start = body.last_seen = body.spot()
        body.turn(self.width // 2 - body.x, self.height // 2 - body.y)

    def transfer(self, world: World, tape: Tape, of: World) -> None:
        """Pass on whatever it keeps apart from the bodies."""

    @final
    def put(self, world: World, body: Body, x: i64, y: i64) -> None:
        body.x = max(min(x, self.width), 0)
        body.y = max(min(y, self.height), 0)
        if not world.rules.layout.bare:
            world.rules.layout.stand(body)
        world.grid.stale = world.astir = True

    def _put_beside(self, world: World, body: Body, x: i64, y: i64, by_x: i64, by_y: i64) -> None:
        """As far from a point as the walls and gaps let it go."""
        layout = world.rules.layout
        if layout.bare:
            self.put(world, body, x + by_x, y + by_y)
            return
        self.put(world, body, x, y)
        x, y = body.x, body.y
        body.x, body.y = x + by_x, y + by_y
        layout.slide(body, x, y)
        self.put(world, body, body.x, body.y)

    def due(self, world: World) -> i64:
        return world.now if world.astir else i64(NEVER)

    def review(self, world: World) -> None:
        world.astir = True  # someone may have got up, or come in, on top of another

    def move(self, world: World) -> None:
        if not world.astir:
            return
        astir, events = False, world.journal.count
        fighters, bare = world.fighters, world.rules.layout.bare
        for place in range(len(fighters)):
            if fighters[place].state == STANDING and fighters[place].body.is_under_way():
                astir |= self._carry(world, fighters[place], bare=bare)
        if world.journal.count != events:
            boundary(world, BATCH)
            astir = True
        world.grid.stale = True
        world.astir = self._give_way(world) or astir

    def _carry(self, world: World, unit: Unit, *, bare: bool) -> bool:
        """Move one unit by itself, and return whether it has further to go."""
        body = unit.body
        x, y = body.x, body.y
        leaping = body.leap_to != NOWHERE
        if leaping:
            _leap(body)
        elif body.to_walk and can_walk(unit):
            body.walk()
        if not bare:
            self._keep_clear(world, body, x, y, leaping=leaping)
        elif body.drift_x or body.drift_y:
            self._drift(body)
        inside = 0 < body.x < self.width and 0 < body.y < self.height
        if not inside and (body.x != x or body.y != y):
            self._meet_the_edge(world, unit)
        return body.is_under_way()

    def _keep_clear(self, world: World, body: Body, x: i64, y: i64, *, leaping: bool) -> None:
        """Among walls and gaps, a drift waits until a leap is over."""
        if leaping:
            return
        if body.drift_x or body.drift_y:
            self._drift(body)
        if body.x != x or body.y != y:
            world.rules.layout.slide(body, x, y)

    def _drift(self, body: Body) -> None:
        body.x += body.drift_x
        body.y += body.drift_y
        speed = length(body.drift_x, body.drift_y)
        slower = max(speed - self.friction, 0)
        body.drift_x = part(body.drift_x, slower, speed)
        body.drift_y = part(body.drift_y, slower, speed)

    def _meet_the_edge(self, world: World, unit: Unit) -> None:
        self.put(world, unit.body, unit.body.x, unit.body.y)
        unit.body.drift_x = unit.body.drift_y = 0
        if len(self.edge):
            if world.journal.recording:
                world.journal.take_working()
            world.enter_upkeep(0)
            world.cause = emit(world, EDGE, unit, unit, NOTHING, 0)
            world.scope.face(world.field, unit)
            run_effects(world, self.edge, world.alone[unit.index])

    def _give_way(self, world: World) -> bool:
        if not world.overlaps.press():
            return False
        for unit in world.fighters:
            body = unit.body
            if body.push_x or body.push_y:
                x, y = body.x, body.y
                body.x = max(min(x + body.push_x, self.width), 0)
                body.y = max(min(y + body.push_y, self.height), 0)
                if not world.rules.layout.bare:
                    world.rules.layout.slide(body, x, y)
                body.push_x = body.push_y = 0
        world.grid.stale = world.astir = True
        return True

    def spot_of(self, unit: Unit) -> i64:
        return unit.body.spot()

    def describe(self, world: World, unit: Unit) -> str:
        return name_of(unit.body.spot())

    def has_room(self, world: World, anchor: Unit) -> bool:
        return True

    def enter(self, world: World, unit: Unit, anchor: Unit, where: i64) -> None:
        """A summon appears touching its anchor: ahead of it, or behind."""
        if unit is anchor and not unit.serial:
            world.astir = True
            return
        retune(world, unit)
        body, beside = unit.body, anchor.body
        gap = i64(0) if unit is anchor else body.radius + beside.radius
        whole = length(beside.face_x, beside.face_y)
        x, y = part(beside.face_x, gap, whole), part(beside.face_y, gap, whole)
        sense: i64 = -1 if where == AT_THE_BACK else 1
        self._put_beside(world, body, beside.x, beside.y, sense * x, sense * y)
        body.turn(beside.face_x, beside.face_y)
        body.start = body.spot()
        body.sent_to = NOWHERE
        body.unsettled_until = 0

    def find_place(self, world: World, banner: Unit, wanted: i64) -> i64:
        return wanted

    def spawn_at(self, world: World, unit: Unit, place: i64) -> None:
        body = unit.body
        retune(world, unit)
        self.put(world, body, x_of(place), y_of(place))
        self.start_from_here(body)
        body.sent_to = NOWHERE
        body.unsettled_until = 0

    def leave(self, world: World, unit: Unit) -> None:
        unit.body.halt()
        for other in world.fighters:
            if other is unit or other.body.foe == unit.index:
                other.body.foe = NO_FOE

    def mark(self, world: World, spot: i64) -> Unit:
        world.field.body.x = x_of(spot)
        world.field.body.y = y_of(spot)
        return world.field


def can_walk(unit: Unit) -> bool:
    grounded = unit.casting == IDLE and unit.body.leap_to == NOWHERE
    return grounded and not unit.traits & (CANNOT_MOVE | CANNOT_ACT)


def _leap(body: Body) -> None:
    x, y = x_of(body.leap_to) - body.x, y_of(body.leap_to) - body.y
    left = length(x, y)
    if left <= body.leap_pace:
        body.leap_to = NOWHERE
    else:
        x, y = part(x, body.leap_pace, left), part(y, body.leap_pace, left)
    body.x += x
    body.y += y


def name_of(spot: i64) -> str:
    return f"({int(x_of(spot)) / METRE:.2f}, {int(y_of(spot)) / METRE:.2f})"
