"""What formulas can ask about lanes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.formula.core import Node, Test
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.scope import SOURCE
from tiltyard.engine.space.lanes import THREATENS, Lanes

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope


class LaneNumber(Node):
    def __init__(self, lanes: Lanes, who: i64, other: i64) -> None:
        self.lanes: Final = lanes
        self.who: Final = who
        self.other: Final = other


class LaneTest(Test):
    def __init__(self, lanes: Lanes, who: i64, other: i64) -> None:
        self.lanes: Final = lanes
        self.who: Final = who
        self.other: Final = other


@final
class Lane(LaneNumber):
    def ratio(self, scope: Scope) -> Ratio:
        return self.lanes.primary(scope.unit(self.who)) % self.lanes.lanes + 1, 1


@final
class LaneDistance(LaneNumber):
    """Between the nearest lanes of two units. A large source reaches from those it threatens."""

    def ratio(self, scope: Scope) -> Ratio:
        reach, goal = self._lanes(scope, self.who), self._lanes(scope, self.other)
        distance: i64 = 0
        while not reach & goal and distance < self.lanes.lanes:
            reach |= reach << 1 | reach >> 1
            distance += 1
        return distance, 1

    def _lanes(self, scope: Scope, who: i64) -> i64:
        unit, lanes = scope.unit(who), self.lanes
        slots = unit.cells[lanes.cell + THREATENS] if who == SOURCE else lanes.footprint(unit)
        return lanes.lanes_of(slots)


@final
class RankDistance(LaneNumber):
    def ratio(self, scope: Scope) -> Ratio:
        lanes = self.lanes
        one, other = lanes.footprint(scope.unit(self.who)), lanes.footprint(scope.unit(self.other))
        shared = (one & lanes.front and other & lanes.front) or (
            one >> lanes.lanes and other >> lanes.lanes
        )
        distance: i64 = 0 if shared else 1
        return distance, 1


@final
class InFront(LaneTest):
    def holds(self, scope: Scope) -> bool:
        return self.lanes.is_front(scope.unit(self.who))


@final
class InRear(LaneTest):
    def holds(self, scope: Scope) -> bool:
        return self.lanes.footprint(scope.unit(self.who)) > self.lanes.front


@final
class Protected(LaneTest):
    def holds(self, scope: Scope) -> bool:
        return self.lanes.protector(scope.world, scope.unit(self.who)) is not None


@final
class Exposed(LaneTest):
    def holds(self, scope: Scope) -> bool:
        unit = scope.unit(self.who)
        return not self.lanes.is_front(unit) and self.lanes.protector(scope.world, unit) is None


@final
class Invading(LaneTest):
    def holds(self, scope: Scope) -> bool:
        return self.lanes.is_invading(scope.unit(self.who))


@final
class Protects(LaneTest):
    def holds(self, scope: Scope) -> bool:
        return self.lanes.protector(scope.world, scope.unit(self.other)) is scope.unit(self.who)


@final
class Adjacent(LaneTest):
    def holds(self, scope: Scope) -> bool:
        return self.lanes.are_adjacent(scope.unit(self.who), scope.unit(self.other))


@final
class Overlaps(LaneTest):
    def holds(self, scope: Scope) -> bool:
        lanes, one, other = self.lanes, scope.unit(self.who), scope.unit(self.other)
        same_board = lanes.board(one) == lanes.board(other)
        return same_board and lanes.footprint(one) & lanes.footprint(other) != 0
