"""Each side stands in one line, which closes ranks over its fallen.

A unit's place is its `rank` in its side's list. Every pack has those lists, so the readings here
work without a line too; a line adds a cap, and summons that appear in place.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.effects import Aim, Effect, Proposal
from tiltyard.engine.formula.core import Node, Test
from tiltyard.engine.journal import emit, refuse
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.system import AT_THE_BACK, HERE, Space
from tiltyard.engine.units import CANNOT_BE_MOVED, CANNOT_MOVE, STANDING, WAITING
from tiltyard.engine.vocabulary import SHIFT

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

APART: Final = 1_000_000
"""The gap between units of different sides."""


def position(world: World, unit: Unit) -> i64:
    """From 1 at the front. A fallen unit has the position that it would get up in."""
    ahead: i64 = 0
    for other in world.sides[unit.side]:
        if other is unit:
            break
        if other.state == STANDING:
            ahead += 1
    return ahead + 1


@final
class Line(Space):
    def __init__(self, cap: i64) -> None:
        super().__init__(0)
        self.cap: Final = cap
        self.counted: i64 = STANDING | WAITING  # a gauntlet's later waves take no room

    def describe(self, world: World, unit: Unit) -> str:
        return str(position(world, unit)) if unit.state == STANDING else ""

    def has_room(self, world: World, anchor: Unit) -> bool:
        standing: i64 = 0
        for unit in world.sides[anchor.side]:
            if unit.state & self.counted:
                standing += 1
        return standing < self.cap

    def has_kept_a_place(self, world: World, unit: Unit) -> bool:
        return self.has_room(world, unit)

    def enter(self, world: World, unit: Unit, anchor: Unit, where: i64) -> None:
        """Just ahead of the anchor, or at one end."""
        line = world.sides[unit.side]
        if len(line) == 0 or (unit is anchor and where == HERE):
            return
        rank = anchor.rank if where == HERE else line[0].rank
        if where == AT_THE_BACK:
            rank = line[len(line) - 1].rank + 1
        for other in line:
            if other.rank >= rank:
                other.rank += 1
                other.order = other.rank
        unit.rank = unit.order = rank


@final
class GoToEnd(Effect):
    """Moves the target to the front or the back of its line."""

    def __init__(self, aim: Aim, line: Line, where: i64) -> None:
        super().__init__(aim)
        self.line: Final = line
        self.where: Final = where

    def land(self, world: World, proposal: Proposal) -> None:
        unit = proposal.target
        if unit.state != STANDING:
            return
        forced = proposal.source is not unit and unit.traits & CANNOT_BE_MOVED != 0
        if forced or unit.traits & CANNOT_MOVE:
            reason = reasons.ANCHORED if forced else reasons.ROOTED
            refuse(world, proposal.source, unit, self.subject, reason)
            return
        before = position(world, unit)
        self.line.enter(world, unit, unit, self.where)
        world.arrange()
        after = position(world, unit)
        if after != before:
            emit(world, SHIFT, proposal.source, unit, self.subject, after)
            if world.journal.recording:
                world.journal.events[-1].amount = 0
                world.journal.detail("from", str(before))
                world.journal.detail("to", str(after))
            world.change_board(unit)


@final
class Position(Node):
    def __init__(self, who: i64) -> None:
        self.who: Final = who

    def ratio(self, scope: Scope) -> Ratio:
        return position(scope.world, scope.unit(self.who)), 1


@final
class AtTheEnd(Test):
    """Whether no one stands ahead of a unit (`sense` -1) or behind it (1)."""

    def __init__(self, who: i64, sense: i64) -> None:
        self.who: Final = who
        self.sense: Final = sense

    def holds(self, scope: Scope) -> bool:
        unit = scope.unit(self.who)
        for other in scope.world.sides[unit.side]:
            if other.state == STANDING and (other.rank - unit.rank) * self.sense > 0:
                return False
        return True


@final
class Gap(Node):
    """How many places one unit is behind another: 1 for just behind, -1 for just ahead."""

    def __init__(self, who: i64, other: i64) -> None:
        self.who: Final = who
        self.other: Final = other

    def ratio(self, scope: Scope) -> Ratio:
        unit, other = scope.unit(self.who), scope.unit(self.other)
        if unit.side != other.side:
            return APART, 1
        if unit is other:
            return 0, 1
        low, high = min(unit.rank, other.rank), max(unit.rank, other.rank)
        places: i64 = 1
        for between in scope.world.sides[unit.side]:
            if low < between.rank < high and between.state == STANDING:
                places += 1
        return places if unit.rank > other.rank else -places, 1
