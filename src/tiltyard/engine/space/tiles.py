"""A plane cut into squares, with one standing body to a square and terrain on them.

Bodies keep the plane's coordinates, a metre to a tile, so reach, auras and missiles work here too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.space.bodies import NO_FOE, Body
from tiltyard.engine.space.geometry import METRE, spot_at, x_of, y_of
from tiltyard.engine.space.ground import FULL_COVER, NO_COVER, Ground, Patch, Terrain
from tiltyard.engine.space.plane import Plane
from tiltyard.engine.space.routes import NO_TILE, along, nearest_free
from tiltyard.engine.space.terrain import tend
from tiltyard.engine.system import AT_THE_BACK, NO_PLACE
from tiltyard.engine.units import FALLING, STANDING, Unit

if TYPE_CHECKING:
    from tiltyard.engine.tape import Tape
    from tiltyard.engine.world import World

NO_STAT: Final = -1


@final
class Tiles(Plane):
    """`most_laid` caps the patches that effects add. The rest is filled in as the pack is linked.

    The stat in the cell `screen` is the cover that a unit gives to an ally right behind it.
    """

    def __init__(self, most_laid: i64) -> None:
        super().__init__(1, 0)
        self.most_laid: Final = most_laid
        self.kinds = vec[Terrain]()
        self.map = vec[Patch]()
        self.screen: i64 = NO_STAT
        self.screen_scale: i64 = 1

    def set_kinds(self, kinds: list[Terrain]) -> None:
        self.kinds = vec[Terrain](kinds)

    def set_map(self, patches: list[Patch]) -> None:
        self.map = vec[Patch](patches)

    def prepare(self, world: World) -> None:
        for unit in world.units:
            unit.body.on_tiles = True
        patches = [Patch(patch.kind, patch.x, patch.y, 0) for patch in self.map]
        for patch in patches:
            patch.source = world.field.index
            patch.expires_at, patch.pulse_at = patch.kind.steps, patch.kind.every
        world.ground = Ground(self.width // METRE + 1, self.height // METRE + 1)
        world.ground.change(patches)

    def transfer(self, world: World, tape: Tape, of: World) -> None:
        world.ground.transfer(tape, of.ground, self.kinds)

    def tune(self, world: World, unit: Unit) -> None:
        if unit.state != STANDING:
            unit.body.foe = NO_FOE
        ground = world.ground
        if not ground.bodies_moved and unit.index < world.rules.fighters:
            noted = ground.taken.get(_tile_of(ground, unit)) == unit.index + 1
            ground.bodies_moved = noted != _takes_room(unit)

    def leave(self, world: World, unit: Unit) -> None:
        super().leave(world, unit)
        world.ground.bodies_moved = True

    def deploy(self, world: World) -> None:
        for index in range(len(self.posts)):
            post, unit = self.posts[index], world.units[index]
            x, y, reach = x_of(post.spot), y_of(post.spot), post.scatter // METRE
            if reach:
                x += (self.scattering.roll(unit.luck, 1, 2 * reach + 1) - reach) * METRE
                y += (self.scattering.roll(unit.luck, 2, 2 * reach + 1) - reach) * METRE
            self.put(world, unit.body, x, y)
        self.review(world)
        for index in range(len(self.posts)):
            self.start_from_here(world.units[index].body)

    def review(self, world: World) -> None:
        """One who gets up or comes in where there is no room takes the nearest free tile."""
        ground, crowded = world.ground, list[Unit]()
        ground.taken.wipe()
        for unit in world.fighters:
            if unit.state == STANDING:
                if ground.is_free(unit.body.column(), unit.body.row()):
                    set_down(world, unit)
                else:
                    crowded.append(unit)
        for unit in crowded:
            x, y = unit.body.column(), unit.body.row()
            self.stand(world, unit.body, nearest_free(ground, x, y, x, y))
            set_down(world, unit)
        ground.bodies_moved = True

    def stand(self, world: World, body: Body, tile: i64) -> None:
        if tile != NO_TILE:
            columns = world.ground.columns
            self.put(world, body, tile % columns * METRE, tile // columns * METRE)

    def due(self, world: World) -> i64:
        return world.ground.due()

    def move(self, world: World) -> None:
        if world.ground.due() <= world.now:
            tend(world)

    def describe(self, world: World, unit: Unit) -> str:
        return f"({unit.body.column()}, {unit.body.row()})"

    def has_room(self, world: World, anchor: Unit) -> bool:
        note_bodies(world)
        x, y = anchor.body.column(), anchor.body.row()
        return nearest_free(world.ground, x, y, x, y) != NO_TILE

    def enter(self, world: World, unit: Unit, anchor: Unit, where: i64) -> None:
        world.ground.bodies_moved = True
        if unit is anchor and not unit.serial:
            return
        beside, sense = anchor.body, i64(-1) if where == AT_THE_BACK else i64(1)
        x, y, whole = beside.column(), beside.row(), max(abs(beside.face_x), abs(beside.face_y))
        near_x = along(sense * beside.face_x, 1, whole)
        near_y = along(sense * beside.face_y, 1, whole)
        if unit is not anchor:
            unit.body.stand_on(x, y)
        note_bodies(world)
        self.stand(world, unit.body, nearest_free(world.ground, x, y, x + near_x, y + near_y))
        world.ground.bodies_moved = True
        unit.body.turn(beside.face_x, beside.face_y)
        unit.body.start = unit.body.last_seen = unit.body.spot()

    def find_place(self, world: World, banner: Unit, wanted: i64) -> i64:
        note_bodies(world)
        x, y, columns = x_of(wanted) // METRE, y_of(wanted) // METRE, world.ground.columns
        tile = nearest_free(world.ground, x, y, x, y)
        if tile == NO_TILE:
            return NO_PLACE
        return spot_at(tile % columns * METRE, tile // columns * METRE)

    def spawn_at(self, world: World, unit: Unit, place: i64) -> None:
        super().spawn_at(world, unit, place)
        world.ground.bodies_moved = True

    def cover(self, world: World, shooter: Unit, target: Unit) -> i64:
        """Full cover counts anywhere between the two. Low cover has to be beside the target."""
        x, y = target.body.column(), target.body.row()
        across, up = shooter.body.column() - x, shooter.body.row() - y
        steps, found = max(abs(across), abs(up)), i64(NO_COVER)
        # The line is drawn from the same end whoever shoots, so each sees the other or neither.
        backward = target.body.spot() > shooter.body.spot()
        for step in range(1, steps if world.ground.has_cover() else min(steps, 2)):
            at_x, at_y = x + along(across, step, steps), y + along(up, step, steps)
            if backward:
                at_x = x + across - along(across, steps - step, steps)
                at_y = y + up - along(up, steps - step, steps)
            cover = world.ground.cover_at(at_x, at_y)
            if step == 1:
                found = max(cover, self._screen_at(world, target, at_x, at_y))
            if max(cover, found) >= FULL_COVER:
                return FULL_COVER
        return found

    def _screen_at(self, world: World, target: Unit, x: i64, y: i64) -> i64:
        if self.screen == NO_STAT:
            return NO_COVER
        note_bodies(world)
        index = world.ground.taken.get(world.ground.tile(x, y)) - 1
        if index < 0 or world.units[index].side != target.side:
            return NO_COVER
        return max(world.units[index].cells[self.screen] // self.screen_scale, 0)


def _tile_of(ground: Ground, unit: Unit) -> i64:
    return ground.tile(unit.body.column(), unit.body.row())


def _takes_room(unit: Unit) -> bool:
    return unit.state & (STANDING | FALLING) != 0


def note_bodies(world: World) -> None:
    """Bring `taken` up to date. While two share a tile, it is worked out afresh each time."""
    ground = world.ground
    if not ground.bodies_moved:
        return
    ground.bodies_moved = False
    ground.taken.wipe()
    for unit in world.fighters:
        if _takes_room(unit):
            ground.bodies_moved |= ground.taken.get(_tile_of(ground, unit)) != 0
            ground.taken.put(_tile_of(ground, unit), unit.index + 1)


def lift(world: World, mover: Unit) -> None:
    """Free a unit's tile while it looks for another. `set_down` follows."""
    note_bodies(world)
    tile = _tile_of(world.ground, mover)
    if world.ground.taken.get(tile) == mover.index + 1:
        world.ground.taken.put(tile, 0)


def set_down(world: World, mover: Unit) -> None:
    ground = world.ground
    ground.bodies_moved |= ground.taken.get(_tile_of(ground, mover)) != 0
    ground.taken.put(_tile_of(ground, mover), mover.index + 1)
