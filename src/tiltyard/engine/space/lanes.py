"""Two boards that face each other, each with a front and a rear rank of lanes.

A slot is `rank * lanes + lane`, so the front rank comes first. A unit's footprint is a bit mask
of slots. The field's cells say who holds each slot; a unit that is down, yet to arrive or away
on the other board still holds its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import emit
from tiltyard.engine.ratios import Ratio, in_units, multiply
from tiltyard.engine.statuses import is_immune
from tiltyard.engine.system import AT_THE_BACK, AT_THE_FRONT, NO_PLACE, REVIEWS, Space, System
from tiltyard.engine.units import CANNOT_PROTECT, DOWN, LOST, NOBODY, OFFSTAGE, STANDING
from tiltyard.engine.vocabulary import EXPOSE, INTERCEPT, NOTHING

if TYPE_CHECKING:
    from tiltyard.engine.health import Damage
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

MOST_LANES: Final = 16
SPOTS_PER_BOARD: Final = 2 * MOST_LANES

# A unit's cells, from the space's first.
BOARD: Final = 0
PRIMARY: Final = 1
FOOTPRINT: Final = 2
THREATENS: Final = 3
HOME: Final = 4  # the primary slot that an invader left
FORCED_AT: Final = 5
_PROTECTOR: Final = 6  # as of the last review
LANE_CELLS: Final = 7


@final
class Placement:
    def __init__(self, primary: i64, footprint: i64, threatens: i64, *, held: bool) -> None:
        self.held: Final = held  # false for a later wave, whose slots others use first
        self.primary: Final = primary
        self.footprint: Final = footprint
        self.threatens: Final = threatens


@final
class Lanes(Space):
    """`share` is the part of a hit that a protector takes; in it, `aim` is the protector."""

    def __init__(self, lanes: i64, cell: i64, grid: i64) -> None:
        super().__init__(REVIEWS)
        self.lanes: Final = lanes
        self.front: Final[i64] = (1 << lanes) - 1
        self.cell: Final = cell
        self.grid: Final = grid
        self.share: Formula | None = None

    def stand(self, world: World, unit: Unit, board: i64, primary: i64, footprint: i64) -> None:
        unit.cells[self.cell + BOARD] = board
        unit.cells[self.cell + PRIMARY] = primary
        unit.cells[self.cell + FOOTPRINT] = footprint
        unit.order = board * SPOTS_PER_BOARD + primary
        self._fill(world, board, footprint, unit.index + 1)

    def vacate(self, world: World, unit: Unit) -> None:
        self._fill(world, self.board(unit), self.footprint(unit), 0)

    def _fill(self, world: World, board: i64, footprint: i64, value: i64) -> None:
        for slot in range(2 * self.lanes):
            if footprint >> slot & 1:
                world.field.cells[self.grid + board * 2 * self.lanes + slot] = value

    def holder(self, world: World, board: i64, slot: i64) -> Unit | None:
        held = world.field.cells[self.grid + board * 2 * self.lanes + slot]
        return world.units[held - 1] if held else None

    def board(self, unit: Unit) -> i64:
        return unit.cells[self.cell + BOARD]

    def primary(self, unit: Unit) -> i64:
        return unit.cells[self.cell + PRIMARY]

    def footprint(self, unit: Unit) -> i64:
        return unit.cells[self.cell + FOOTPRINT]

    def lanes_of(self, footprint: i64) -> i64:
        return (footprint | footprint >> self.lanes) & self.front

    def is_front(self, unit: Unit) -> bool:
        return self.footprint(unit) & self.front != 0

    def is_invading(self, unit: Unit) -> bool:
        return self.footprint(unit) != 0 and self.board(unit) != unit.side

    def are_adjacent(self, unit: Unit, other: Unit) -> bool:
        if unit is other or self.board(unit) != self.board(other):
            return False
        front, rear = self.footprint(unit) & self.front, self.footprint(unit) >> self.lanes
        near_front = (front << 1 | front >> 1 | rear) & self.front
        near_rear = (rear << 1 | rear >> 1 | front) & self.front
        return (near_front | near_rear << self.lanes) & self.footprint(other) != 0

    def protector(self, world: World, unit: Unit) -> Unit | None:
        """Who stands in front of a rear unit. A wide one must be covered in every lane."""
        footprint = self.footprint(unit)
        if footprint & self.front or unit.state == OFFSTAGE:
            return None
        primary = self.primary(unit)
        protector = self._cover(world, unit, primary)
        if protector is None or footprint == 1 << primary:
            return protector
        other = primary + 1 if footprint >> primary > 1 else primary - 1
        return None if self._cover(world, unit, other) is None else protector

    def _cover(self, world: World, unit: Unit, slot: i64) -> Unit | None:
        ahead = self.holder(world, unit.side, slot - self.lanes)
        if ahead is None or ahead.side != unit.side or self.board(ahead) != unit.side:
            return None
        return ahead if ahead.state == STANDING and not ahead.traits & CANNOT_PROTECT else None

    def review(self, world: World) -> None:
        for unit in world.fighters:
            before = unit.cells[self.cell + _PROTECTOR]
            protector = self.protector(world, unit)
            unit.cells[self.cell + _PROTECTOR] = (
                i64(NOBODY) if protector is None else protector.index
            )
            lost = before != NOBODY and protector is None
            if lost and unit.state == STANDING and not self.is_front(unit):
                former = world.units[before]
                world.cause = max(former.changed_by, unit.changed_by)
                emit(world, EXPOSE, former, unit, NOTHING, self.primary(unit) - self.lanes + 1)

    def share_for(self, world: World, target: Unit) -> Ratio:
        """How much of the hit in `world.scope` the target's protector takes."""
        if self.share is None or (protector := self.protector(world, target)) is None:
            return 0, 1
        scope = world.scope
        aim = scope.aim
        scope.aim = protector
        share = self.share.ratio(scope)
        scope.aim = aim
        return share

    def intercept(self, world: World, hit: Damage, target: Unit, amount: i64) -> i64:
        scope = world.scope
        share = multiply(scope, self.share_for(world, target), (amount, 1))
        taken = min(in_units(scope, share, 1), amount)
        if taken <= 0 or (protector := self.protector(world, target)) is None:
            return 0
        # The working belongs to the hit on the target, which is proposed next.
        journal, cause = world.journal, world.cause
        working = journal.take_working() if journal.recording else journal.working
        world.cause = emit(world, INTERCEPT, scope.source, protector, hit.subject, taken)
        if world.journal.recording:
            journal.detail("for", target.name)
            working.details["intercepted"] = taken
        if not is_immune(protector, hit.subject):
            hit.inflict(world, protector, taken)
        journal.working, world.cause = working, cause
        return taken

    def spot_of(self, unit: Unit) -> i64:
        return self.board(unit) * SPOTS_PER_BOARD + self.primary(unit)

    def describe(self, world: World, unit: Unit) -> str:
        return self.name_of(self.spot_of(unit))

    def has_room(self, world: World, anchor: Unit) -> bool:
        return self._free_slot(world, anchor.side, AT_THE_FRONT) != NO_PLACE

    def _free_slot(self, world: World, side: i64, where: i64) -> i64:
        for step in range(2 * self.lanes):
            slot = 2 * self.lanes - 1 - step if where == AT_THE_BACK else step
            if self._is_free(world, side, slot):
                return slot
        return NO_PLACE

    def _is_free(self, world: World, side: i64, slot: i64) -> bool:
        """Whether it is empty, or has only a fallen summon in it."""
        holder = self.holder(world, side, slot)
        return holder is None or (holder.serial != 0 and holder.state & (DOWN | LOST) != 0)

    def enter(self, world: World, unit: Unit, anchor: Unit, where: i64) -> None:
        if unit.serial:
            self.spawn_at(world, unit, self._free_slot(world, unit.side, where))
        else:
            self.stand(world, unit, unit.side, self.primary(unit), self.footprint(unit))

    def find_place(self, world: World, banner: Unit, wanted: i64) -> i64:
        if wanted == NO_PLACE:
            return self._free_slot(world, banner.side, AT_THE_FRONT)
        return wanted if self._is_free(world, banner.side, wanted) else i64(NO_PLACE)

    def spawn_at(self, world: World, unit: Unit, place: i64) -> None:
        footprint = unit.cells[self.cell + THREATENS] = 1 << place
        if (fallen := self.holder(world, unit.side, place)) is not None:
            fallen.state = LOST
        unit.cells[self.cell + FORCED_AT] = -1
        unit.cells[self.cell + _PROTECTOR] = NOBODY
        self.stand(world, unit, unit.side, place, footprint)

    def leave(self, world: World, unit: Unit) -> None:
        for cell in range(self.grid, self.grid + 4 * self.lanes):
            if world.field.cells[cell] == unit.index + 1:
                world.field.cells[cell] = 0

    def name_of(self, spot: i64) -> str:
        board, slot = spot // SPOTS_PER_BOARD, spot % SPOTS_PER_BOARD
        rank = "F" if slot < self.lanes else "R"
        return f"{'E' if board else ''}{rank}{slot % self.lanes + 1}"

    def occupant(self, world: World, spot: i64) -> Unit | None:
        board = spot // SPOTS_PER_BOARD
        holder = self.holder(world, board, spot % SPOTS_PER_BOARD)
        return holder if holder is not None and self.board(holder) == board else None

    def mark(self, world: World, spot: i64) -> Unit:
        cells = world.field.cells
        cells[self.cell + BOARD] = spot // SPOTS_PER_BOARD
        cells[self.cell + PRIMARY] = spot % SPOTS_PER_BOARD
        cells[self.cell + FOOTPRINT] = 1 << (spot % SPOTS_PER_BOARD)
        return world.field


@final
class Formation(System):
    """Where a scenario's units start, in roster order."""

    def __init__(self, lanes: Lanes, placements: list[Placement]) -> None:
        super().__init__(0)
        self.lanes: Final = lanes
        self.placements: Final = placements

    def prepare(self, world: World) -> None:
        lanes = self.lanes
        # Later waves go first and give their slots up again, so that they displace no one.
        for unit in sorted(world.fighters, key=lambda unit: self.placements[unit.index].held):
            placement = self.placements[unit.index]
            unit.cells[lanes.cell + THREATENS] = placement.threatens
            unit.cells[lanes.cell + FORCED_AT] = -1
            unit.cells[lanes.cell + _PROTECTOR] = NOBODY
            lanes.stand(world, unit, unit.side, placement.primary, placement.footprint)
            if not placement.held:
                lanes.vacate(world, unit)
        lanes.review(world)
