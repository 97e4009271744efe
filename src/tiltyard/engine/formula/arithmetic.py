"""Nodes that calculate and compare. Nothing here rounds unless that is its job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.chance import CERTAIN, Stream
from tiltyard.engine.formula.core import Node, Test
from tiltyard.engine.ratios import (
    Ratio,
    add,
    ceiling,
    divide,
    excess,
    floor,
    in_units,
    multiply,
    negated,
    ratio_of,
)

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope

# A comparison is the set of orderings that make it true.
BELOW: Final = 1
EQUAL: Final = 2
ABOVE: Final = 4


@final
class Constant(Node):
    def __init__(self, numerator: i64, denominator: i64) -> None:
        self.numerator: Final = numerator
        self.denominator: Final = denominator

    def ratio(self, scope: Scope) -> Ratio:
        return self.numerator, self.denominator


@final
class WideConstant(Node):
    def __init__(self, numerator: int, denominator: int) -> None:
        self.numerator: Final = numerator
        self.denominator: Final = denominator

    def ratio(self, scope: Scope) -> Ratio:
        return ratio_of(scope, self.numerator, self.denominator)


class Unary(Node):
    def __init__(self, operand: Node) -> None:
        self.operand: Final = operand


class Binary(Node):
    def __init__(self, left: Node, right: Node) -> None:
        self.left: Final = left
        self.right: Final = right


@final
class Scaled(Node):
    """`operand * factor + offset`: any run of arithmetic with constants."""

    def __init__(self, operand: Node, factor: Ratio, offset: Ratio) -> None:
        self.operand: Final = operand
        self.factor: Final = factor
        self.offset: Final = offset

    def ratio(self, scope: Scope) -> Ratio:
        return add(scope, multiply(scope, self.operand.ratio(scope), self.factor), self.offset)


@final
class Sum(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        return add(scope, self.left.ratio(scope), self.right.ratio(scope))


@final
class Product(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        return multiply(scope, self.left.ratio(scope), self.right.ratio(scope))


@final
class Quotient(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        return divide(scope, self.left.ratio(scope), self.right.ratio(scope))


@final
class Remainder(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        dividend, divisor = self.left.ratio(scope), self.right.ratio(scope)
        taken = multiply(scope, divisor, floor(scope, divide(scope, dividend, divisor)))
        return add(scope, dividend, negated(scope, taken))


@final
class Least(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        left, right = self.left.ratio(scope), self.right.ratio(scope)
        return left if excess(scope, left, right) <= 0 else right


@final
class Most(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        left, right = self.left.ratio(scope), self.right.ratio(scope)
        return left if excess(scope, left, right) >= 0 else right


@final
class AtLeast(Node):
    """`max` with a constant."""

    def __init__(self, operand: Node, low: Ratio) -> None:
        self.operand: Final = operand
        self.low: Final = low

    def ratio(self, scope: Scope) -> Ratio:
        value = self.operand.ratio(scope)
        return self.low if excess(scope, value, self.low) < 0 else value


@final
class Bounded(Node):
    """`clamp` between two constants."""

    def __init__(self, operand: Node, low: Ratio, high: Ratio) -> None:
        self.operand: Final = operand
        self.low: Final = low
        self.high: Final = high

    def ratio(self, scope: Scope) -> Ratio:
        value = self.operand.ratio(scope)
        if excess(scope, value, self.low) < 0:
            return self.low
        return self.high if excess(scope, value, self.high) > 0 else value


@final
class Floor(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        return floor(scope, self.operand.ratio(scope))


@final
class Ceiling(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        return ceiling(scope, self.operand.ratio(scope))


@final
class RoundHalfUp(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        return floor(scope, add(scope, self.operand.ratio(scope), (1, 2)))


@final
class Absolute(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        value = self.operand.ratio(scope)
        return value if excess(scope, value, (0, 1)) >= 0 else negated(scope, value)


@final
class Choice(Node):
    def __init__(self, condition: Node, then: Node, otherwise: Node) -> None:
        self.condition: Final = condition
        self.then: Final = then
        self.otherwise: Final = otherwise

    def ratio(self, scope: Scope) -> Ratio:
        if self.condition.holds(scope):
            return self.then.ratio(scope)
        return self.otherwise.ratio(scope)


@final
class Switch(Node):
    """A choice between two constants."""

    def __init__(self, condition: Node, then: Ratio, otherwise: Ratio) -> None:
        self.condition: Final = condition
        self.then: Final = then
        self.otherwise: Final = otherwise

    def ratio(self, scope: Scope) -> Ratio:
        return self.then if self.condition.holds(scope) else self.otherwise


@final
class Comparison(Test):
    """`a < b <= c`: each operand runs at most once, as in Python."""

    def __init__(self, left: Node, orderings: i64, right: Node, rest: Comparison | None) -> None:
        self.left: Final = left
        self.orderings: Final = orderings
        self.right: Final = right
        self.rest: Final = rest

    def holds(self, scope: Scope) -> bool:
        return self._holds_from(self.left.ratio(scope), scope)

    def _holds_from(self, left: Ratio, scope: Scope) -> bool:
        right = self.right.ratio(scope)
        gap = excess(scope, left, right)
        ordering: i64 = EQUAL
        if gap != 0:
            ordering = BELOW if gap < 0 else ABOVE
        if not self.orderings & ordering:
            return False
        rest = self.rest
        return rest is None or rest._holds_from(right, scope)


@final
class Both(Test):
    def __init__(self, left: Node, right: Node) -> None:
        self.left: Final = left
        self.right: Final = right

    def holds(self, scope: Scope) -> bool:
        return self.left.holds(scope) and self.right.holds(scope)


@final
class Either(Test):
    def __init__(self, left: Node, right: Node) -> None:
        self.left: Final = left
        self.right: Final = right

    def holds(self, scope: Scope) -> bool:
        return self.left.holds(scope) or self.right.holds(scope)


@final
class Not(Test):
    def __init__(self, operand: Node) -> None:
        self.operand: Final = operand

    def holds(self, scope: Scope) -> bool:
        return not self.operand.holds(scope)


@final
class Chance(Test):
    """Always takes one draw, even at 0% or 100%, so that a changed chance shifts no later luck."""

    def __init__(self, probability: Node, stream: Stream) -> None:
        self.probability: Final = probability
        self.stream: Final = stream

    def holds(self, scope: Scope) -> bool:
        chance = in_units(scope, self.probability.ratio(scope), CERTAIN)
        return scope.roll(self.stream, CERTAIN, chance) < chance
