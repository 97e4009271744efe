"""Dice and ranges."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.chance import CERTAIN, Stream
from tiltyard.engine.formula.core import Node
from tiltyard.engine.journal import A_DIE, ANY_ROLL
from tiltyard.engine.ratios import Ratio, add, in_units, multiply, negated

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope

MOST_DICE: Final = 1_000
MOST_SIDES: Final = 1_000_000_000
KEEP_ALL: Final = 0


@final
class Dice(Node):
    """The sum of the dice, or of the `keep` highest; a negative `keep` takes the lowest."""

    def __init__(self, count: Node, sides: Node, keep: i64, stream: Stream) -> None:
        self.count: Final = count
        self.sides: Final = sides
        self.keep: Final = keep
        self.stream: Final = stream

    def ratio(self, scope: Scope) -> Ratio:
        count = in_units(scope, self.count.ratio(scope), 1)
        sides = in_units(scope, self.sides.ratio(scope), 1)
        if count > MOST_DICE or sides > MOST_SIDES:
            raise OverflowError
        if count <= 0 or sides <= 0:
            return 0, 1
        if abs(self.keep) > 1:
            return self._keeping_several(scope, count, sides), 1
        kept = scope.roll(self.stream, sides, A_DIE) + 1
        for _ in range(count - 1):
            face = scope.roll(self.stream, sides, A_DIE) + 1
            if self.keep == KEEP_ALL:
                kept += face
            elif (face - kept) * self.keep > 0:
                kept = face
        return kept, 1

    def _keeping_several(self, scope: Scope, count: i64, sides: i64) -> i64:
        faces = sorted([int(scope.roll(self.stream, sides, A_DIE)) + 1 for _ in range(count)])
        return sum(faces[-self.keep :] if self.keep > 0 else faces[: -self.keep])


@final
class Uniform(Node):
    """Any of 10,001 even steps from `low` to `high`, both included."""

    def __init__(self, low: Node, high: Node, stream: Stream) -> None:
        self.low: Final = low
        self.high: Final = high
        self.stream: Final = stream

    def ratio(self, scope: Scope) -> Ratio:
        low = self.low.ratio(scope)
        width = add(scope, self.high.ratio(scope), negated(scope, low))
        share: Ratio = (scope.roll(self.stream, CERTAIN + 1, ANY_ROLL), CERTAIN)
        return add(scope, low, multiply(scope, width, share))


@final
class Between(Node):
    """A whole number from `low` to `high`, both included and rounded down."""

    def __init__(self, low: Node, high: Node, stream: Stream) -> None:
        self.low: Final = low
        self.high: Final = high
        self.stream: Final = stream

    def ratio(self, scope: Scope) -> Ratio:
        one = in_units(scope, self.low.ratio(scope), 1)
        other = in_units(scope, self.high.ratio(scope), 1)
        low, high = min(one, other), max(one, other)
        if high - low >= MOST_SIDES:
            raise OverflowError
        return low + scope.roll(self.stream, high - low + 1, ANY_ROLL), 1
