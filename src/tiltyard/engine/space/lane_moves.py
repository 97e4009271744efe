"""Moving between slots. A move is proposed with the other effects and lands late in the step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.casting import is_locked_in_place
from tiltyard.engine.effects import OTHER, Aim, Effect, Proposal
from tiltyard.engine.journal import emit, refuse
from tiltyard.engine.reasons import Reason
from tiltyard.engine.space.lanes import FORCED_AT, HOME, THREATENS, Lanes
from tiltyard.engine.units import CANNOT_BE_MOVED, CANNOT_MOVE, OFFSTAGE, STANDING
from tiltyard.engine.vocabulary import DISPLACE, SHIFT, EventKind

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

# Directions. Lane 1 is up, and each direction's opposite is its negative.
NOWHERE: Final = 0
DOWNWARD: Final = 1
UPWARD: Final = -1
REARWARD: Final = 2
FORWARD: Final = -2


class Move(Effect):
    def __init__(self, aim: Aim, lanes: Lanes) -> None:
        super().__init__(aim)
        self.lanes: Final = lanes

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        world.moves.add(world, self, OTHER, target, scope.aim.index)

    def land(self, world: World, proposal: Proposal) -> None:
        reason = self.attempt(world, proposal)
        if reason is not None:
            refuse(world, proposal.source, proposal.target, self.subject, reason)

    def attempt(self, world: World, proposal: Proposal) -> Reason | None:
        raise NotImplementedError

    @final
    def blocked(self, world: World, unit: Unit, direction: i64) -> Reason | None:
        lanes = self.lanes
        footprint = lanes.footprint(unit)
        if lanes.is_invading(unit) or footprint & self._edge(direction):
            return reasons.OUT_OF_GRID
        moved = _slide(footprint, self._offset(direction))
        for slot in range(2 * lanes.lanes):
            if (moved & ~footprint) >> slot & 1 and lanes.holder(
                world, unit.side, slot
            ) is not None:
                return reasons.OCCUPIED
        return None

    @final
    def step(self, world: World, proposal: Proposal, kind: EventKind, direction: i64) -> None:
        unit = proposal.target
        self.lanes.vacate(world, unit)
        slot = self.lanes.primary(unit) + self._offset(direction)
        self.put(world, kind, proposal.source, unit, unit.side, slot)

    @final
    def put(
        self, world: World, kind: EventKind, source: Unit, unit: Unit, board: i64, slot: i64
    ) -> None:
        lanes = self.lanes
        left, offset = lanes.spot_of(unit), slot - lanes.primary(unit)
        unit.cells[lanes.cell + THREATENS] = _slide(unit.cells[lanes.cell + THREATENS], offset)
        lanes.stand(world, unit, board, slot, _slide(lanes.footprint(unit), offset))
        emit(world, kind, source, unit, self.subject, slot if board == unit.side else -1 - slot)
        if world.journal.recording:
            world.journal.events[-1].amount = 0
            world.journal.detail("from", lanes.name_of(left))
            world.journal.detail("to", lanes.name_of(lanes.spot_of(unit)))
        world.change_board(unit)

    def _edge(self, direction: i64) -> i64:
        """The slots from which `direction` leads off the board."""
        lanes = self.lanes
        if abs(direction) == REARWARD:
            return lanes.front << lanes.lanes if direction > 0 else lanes.front
        first_lane = 1 | 1 << lanes.lanes
        return first_lane << (lanes.lanes - 1) if direction > 0 else first_lane

    def _offset(self, direction: i64) -> i64:
        return direction // REARWARD * self.lanes.lanes if abs(direction) == REARWARD else direction


def _slide(slots: i64, offset: i64) -> i64:
    return slots << offset if offset >= 0 else slots >> -offset


def _immobile(unit: Unit) -> Reason | None:
    if unit.state != STANDING:
        return reasons.DOWNED
    if unit.traits & CANNOT_MOVE:
        return reasons.ROOTED
    return reasons.CAST_LOCK if is_locked_in_place(unit) else None


@final
class Shift(Move):
    """To the empty slot in a direction or, with none given, to the first empty one nearby."""

    def __init__(self, aim: Aim, lanes: Lanes, direction: i64) -> None:
        super().__init__(aim, lanes)
        self.directions: Final = [direction] if direction else [FORWARD, UPWARD, DOWNWARD, REARWARD]

    def refusal(self, world: World, target: Unit) -> Reason | None:
        reason = _immobile(target)
        if reason is not None or self._open_direction(world, target) != NOWHERE:
            return reason
        if len(self.directions) == 1:
            return self.blocked(world, target, self.directions[0])
        return reasons.OCCUPIED

    def _open_direction(self, world: World, unit: Unit) -> i64:
        for direction in self.directions:
            if self.blocked(world, unit, direction) is None:
                return direction
        return NOWHERE

    def attempt(self, world: World, proposal: Proposal) -> Reason | None:
        reason = self.refusal(world, proposal.target)
        if reason is None:
            self.step(world, proposal, SHIFT, self._open_direction(world, proposal.target))
        return reason


@final
class Swap(Move):
    """The target trades slots with the source or, in a directive, with the unit aimed at."""

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        mover = _mover(scope)
        if mover is not target:
            world.moves.add(world, self, OTHER, target, mover.index)

    def refusal(self, world: World, target: Unit) -> Reason | None:
        mover = _mover(world.scope)
        return None if mover is target else self._obstacle(mover, target)

    def _obstacle(self, one: Unit, other: Unit) -> Reason | None:
        lanes = self.lanes
        for reason in (reasons.DOWNED, reasons.ROOTED, reasons.CAST_LOCK):
            if _immobile(one) is reason or _immobile(other) is reason:
                return reason
        if one.side != other.side or lanes.is_invading(one) or not lanes.are_adjacent(one, other):
            return reasons.NOT_ADJACENT
        single = _is_single(lanes, one) and _is_single(lanes, other)
        return None if single else reasons.OCCUPIED

    def attempt(self, world: World, proposal: Proposal) -> Reason | None:
        one, other = world.units[proposal.amount], proposal.target
        reason = self._obstacle(one, other)
        if reason is None:
            first, second = self.lanes.primary(one), self.lanes.primary(other)
            self.put(world, SHIFT, proposal.source, one, one.side, second)
            self.put(world, SHIFT, proposal.source, other, one.side, first)
        return reason


def _mover(scope: Scope) -> Unit:
    return scope.aim if scope.source.state == OFFSTAGE else scope.source


def _is_single(lanes: Lanes, unit: Unit) -> bool:
    return lanes.footprint(unit) == 1 << lanes.primary(unit)


@final
class Force(Move):
    """A push (`sense` 1) or a pull (-1): by a rank, or failing that by a lane.

    A unit with nowhere to go takes the `stagger` effect instead.
    """

    def __init__(
        self, aim: Aim, lanes: Lanes, sense: i64, sideways: i64, stagger: Effect | None
    ) -> None:
        super().__init__(aim, lanes)
        self.sense: Final = sense
        self.sideways: Final = sideways
        self.stagger: Final = stagger

    def land(self, world: World, proposal: Proposal) -> None:
        source, target = proposal.source, proposal.target
        reason = self._resistance(world, target) or self.attempt(world, proposal)
        if reason is None:
            return
        refuse(world, source, target, self.subject, reason)
        if self.stagger is not None and (
            reason is reasons.OCCUPIED or reason is reasons.OUT_OF_GRID
        ):
            world.cause = world.journal.count - 1
            world.scope.face(source, target)
            self.stagger.run(world, world.alone[target.index])

    def _resistance(self, world: World, unit: Unit) -> Reason | None:
        # A unit that has been forced once in a step counts as anchored for the rest of it.
        forced = unit.cells[self.lanes.cell + FORCED_AT] == world.now
        if unit.state == STANDING and (forced or unit.traits & CANNOT_BE_MOVED):
            return reasons.ANCHORED
        return _immobile(unit)

    def attempt(self, world: World, proposal: Proposal) -> Reason | None:
        lanes, source, target = self.lanes, proposal.source, proposal.target
        behind = lanes.board(source) == lanes.board(target) and lanes.footprint(source) != 0
        behind = behind and not lanes.is_front(source) and lanes.is_front(target)
        direction = (FORWARD if behind else REARWARD) * self.sense
        reason = self.blocked(world, target, direction)
        if reason is not None and self.sideways != NOWHERE:
            direction = self.sideways
            second = self.blocked(world, target, direction)
            reason = reason if second is reasons.OCCUPIED else second
        if reason is None:
            target.cells[lanes.cell + FORCED_AT] = world.now
            self.step(world, proposal, DISPLACE, direction)
        return reason


@final
class Invade(Move):
    """Into the other board's front slot in the lane aimed at, keeping the slot left behind."""

    def attempt(self, world: World, proposal: Proposal) -> Reason | None:
        lanes, unit = self.lanes, proposal.target
        if (reason := _immobile(unit)) is not None:
            return reason
        if lanes.is_invading(unit):
            return reasons.OUT_OF_GRID
        lane = lanes.primary(world.units[proposal.amount]) % lanes.lanes
        if not _is_single(lanes, unit) or lanes.holder(world, 1 - unit.side, lane) is not None:
            return reasons.OCCUPIED
        unit.cells[lanes.cell + HOME] = lanes.primary(unit)
        self.put(world, SHIFT, proposal.source, unit, 1 - unit.side, lane)
        return None


@final
class Return(Move):
    """An invader goes home. Only being down stops it, since its reason to stay has ended."""

    def attempt(self, world: World, proposal: Proposal) -> Reason | None:
        lanes, unit = self.lanes, proposal.target
        if not lanes.is_invading(unit):
            return None
        if unit.state != STANDING:
            return reasons.DOWNED
        lanes.vacate(world, unit)
        self.put(world, SHIFT, proposal.source, unit, unit.side, unit.cells[lanes.cell + HOME])
        return None
