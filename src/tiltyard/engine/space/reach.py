"""The part of a selector that is a shape on the plane."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.reasons import Reason
from tiltyard.engine.space.bodies import Body
from tiltyard.engine.space.geometry import COSINE_SCALE, FARTHEST, METRE, is_in_arc
from tiltyard.engine.space.grid import FEW
from tiltyard.engine.units import Unit

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.targeting import Group, Selector
    from tiltyard.engine.world import World

_FEW_ON_TILES: Final = 100
ALL_ROUND: Final = -COSINE_SCALE


def metres(scope: Scope, formula: Formula | None, otherwise: i64) -> i64:
    if formula is None:
        return otherwise
    return max(min(formula.stored(scope, METRE), 2 * FARTHEST), 0)


@final
class Reach:
    """From `beyond` to `within` of the unit `around`, centre to centre, both ends included.

    `cosine` is that of half the arc ahead of it. Walls cut it short unless it is `piercing`.
    """

    def __init__(
        self,
        around: i64,
        beyond: Formula | None,
        within: Formula | None,
        cosine: i64,
        *,
        piercing: bool = False,
    ) -> None:
        self.around: Final = around
        self.beyond: Final = beyond
        self.within: Final = within
        self.cosine: Final = cosine
        self.piercing: Final = piercing

    def rejection(self, scope: Scope, unit: Unit) -> Reason | None:
        near, far = metres(scope, self.beyond, 0), metres(scope, self.within, 2 * FARTHEST)
        return self._misses(scope.world, scope.unit(self.around).body, near, far, unit.body)

    def _misses(self, world: World, centre: Body, near: i64, far: i64, body: Body) -> Reason | None:
        squared = centre.squared_distance(body)
        if squared > far * far:
            return reasons.OUT_OF_RANGE
        if squared < near * near:
            return reasons.TOO_CLOSE
        if self.cosine != ALL_ROUND and not is_in_arc(
            centre.face_x, centre.face_y, body.x - centre.x, body.y - centre.y, self.cosine
        ):
            return reasons.OUT_OF_ARC
        layout = world.rules.layout
        if layout.walled and not self.piercing and not layout.sees(centre, body):
            return reasons.OUT_OF_SIGHT
        return None

    def _explain_miss(self, world: World, centre: Body, near: i64, far: i64, unit: Unit) -> None:
        if (reason := self._misses(world, centre, near, far, unit.body)) is not None:
            world.journal.working.note(unit.name).verdict = reason.name

    def _is_worth_indexing(self, world: World, count: i64, centre: Body) -> bool:
        """On tiles someone has nearly always just moved, and the index would be made afresh."""
        least: i64 = _FEW_ON_TILES if centre.on_tiles else FEW
        return count > least and self.within is not None and not world.journal.explaining

    def nearest(self, scope: Scope, selector: Selector, listed: vec[Unit]) -> vec[Unit]:
        """The candidates that tie for nearest. No filter is asked of one that is further off."""
        world, centre, states = scope.world, scope.unit(self.around).body, selector.group.states
        near, far = metres(scope, self.beyond, 0), metres(scope, self.within, 2 * FARTHEST)
        best, count, tied = far * far, i64(0), scope.nearest
        for unit in listed:
            if unit.state & states and (squared := centre.squared_distance(unit.body)) <= best:
                if self._misses(world, centre, near, far, unit.body) or not selector.admits(
                    scope, unit
                ):
                    continue
                if squared < best:
                    best, count = squared, 0
                tied[count] = unit.index
                count += 1
        return _units_at(world, tied, count)

    def covered(self, scope: Scope, group: Group) -> vec[Unit]:
        """Those of the group that are inside, in listed order."""
        listed, world = group.listed(scope), scope.world
        if len(listed) == 0:
            return listed
        near, far = metres(scope, self.beyond, 0), metres(scope, self.within, 2 * FARTHEST)
        centre = scope.unit(self.around).body
        if self._is_worth_indexing(world, len(listed), centre):
            listed = _nearby(scope, group, centre, far)
        inside, found = world.grid.found, i64(0)
        explaining, states = world.journal.explaining, group.states
        only_distance = near == 0 and self.cosine == ALL_ROUND and not world.rules.layout.walled
        for position in range(len(listed)):
            if not listed[position].state & states:
                continue
            body = listed[position].body
            within = centre.squared_distance(body) <= far * far
            if within and (only_distance or self._misses(world, centre, near, far, body) is None):
                inside[found] = listed[position].index
                found += 1
            elif explaining:
                self._explain_miss(world, centre, near, far, listed[position])
        return listed if found == len(listed) else _units_at(world, inside, found)


def _units_at(world: World, indexes: vec[i64], count: i64) -> vec[Unit]:
    if count == 0:
        return world.nobody
    if count == 1:
        return world.alone[indexes[0]]
    units = vec[Unit](capacity=count)
    for position in range(count):
        units = append(units, world.units[indexes[position]])
    return units


def _nearby(scope: Scope, group: Group, centre: Body, far: i64) -> vec[Unit]:
    world, near = scope.world, vec[Unit]()
    for position in range(world.grid.find(centre.x, centre.y, far)):
        unit = world.units[world.grid.found[position]]
        if (
            unit.state & group.states
            and centre.squared_distance(unit.body) <= far * far
            and group.covers(scope.source, unit)
        ):
            slot = len(near)
            near = append(near, unit)
            while slot > 0 and _is_listed_after(near[slot - 1], unit):
                near[slot] = near[slot - 1]
                slot -= 1
            near[slot] = unit
    return near


def _is_listed_after(unit: Unit, other: Unit) -> bool:
    return unit.rank > other.rank if unit.side == other.side else unit.side > other.side
