"""Where fighters and terrain are, in each sort of space."""

from collections.abc import Iterator
from math import atan2, degrees

from tiltyard.engine.space.geometry import METRE, x_of, y_of
from tiltyard.engine.space.ground import UNBREAKABLE
from tiltyard.engine.space.lanes import SPOTS_PER_BOARD, Lanes
from tiltyard.engine.space.line import Line
from tiltyard.engine.units import ON_THE_BOARD, STANDING, Unit
from tiltyard.engine.world import World
from tiltyard.lab.film.frames import Patch, Place

_CENTIMETRE = METRE // 100
_FACING_STEP = 5
"""Degrees. Finer turns do not show, and would each cost a row."""


def in_metres(length: int) -> float:
    return (length + _CENTIMETRE // 2) // _CENTIMETRE / 100


def places(world: World) -> Iterator[tuple[Unit, Place]]:
    """Of those on the board. A line closes ranks, so its fallen have no place."""
    space = world.rules.space
    on_the_board = STANDING if isinstance(space, Line) else ON_THE_BOARD
    for side in range(len(world.rules.sides)):
        present = [unit for unit in world.sides[side] if unit.state & on_the_board]
        for order, unit in enumerate(present):
            if world.rules.plane is not None:
                yield unit, _on_a_plane(unit)
            elif not isinstance(space, Lanes):
                yield unit, Place(order, len(present))
            elif footprint := space.footprint(unit):
                yield unit, _on_lanes(space, space.board(unit), footprint)


def place_of_spot(world: World, spot: int) -> Place | None:
    space = world.rules.space
    if isinstance(space, Lanes):
        board, slot = divmod(spot, SPOTS_PER_BOARD)
        return _on_lanes(space, board, 1 << slot)
    if world.rules.plane is None:
        return None
    return Place(in_metres(x_of(spot)), in_metres(y_of(spot)))


def _on_a_plane(unit: Unit) -> Place:
    body = unit.body
    across = in_metres(2 * body.radius)
    facing = round(degrees(atan2(body.face_y, body.face_x)) / _FACING_STEP) * _FACING_STEP
    return Place(in_metres(body.x), in_metres(body.y), across, across, facing)


def _on_lanes(space: Lanes, board: int, footprint: int) -> Place:
    across = int(space.lanes)
    slots = [divmod(slot, across) for slot in range(2 * across) if footprint >> slot & 1]
    ranks = {2 + rank if board else 1 - rank for rank, _ in slots}
    lanes = {lane for _, lane in slots}
    return Place(sum(ranks) / len(ranks), sum(lanes) / len(lanes), len(ranks), len(lanes))


def patches(world: World) -> list[Patch]:
    sides = len(world.rules.sides)
    return [
        Patch(
            name=patch.kind.subject.name,
            x=patch.x,
            y=patch.y,
            radius=patch.radius,
            sort="obstacle" if patch.kind.blocks else "cover" if patch.kind.cover else "zone",
            side=side if (side := world.units[patch.source].side) < sides else None,
            whole=1
            if patch.kind.hp == UNBREAKABLE
            else round(int(patch.hp) / int(patch.kind.hp), 2),
        )
        for patch in world.ground.patches
    ]
