"""Nodes that calculate and compare. Nothing here rounds unless that is its job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.chance import CERTAIN, Stream
from tiltyard.engine.formula.core import Node, Test
from tiltyard.engine.numbers import Ratio, add, divide, excess, floored, multiply, times

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope

# A comparison is the set of orderings that make it true.
BELOW: Final = 1
EQUAL: Final = 2
ABOVE: Final = 4


@final
class Constant(Node):
    def __init__(self, numerator: int, denominator: int) -> None:
        self.numerator: Final = numerator
        self.denominator: Final = denominator

    def ratio(self, scope: Scope) -> Ratio:
        return self.numerator, self.denominator


class Unary(Node):
    def __init__(self, operand: Node) -> None:
        self.operand: Final = operand


class Binary(Node):
    def __init__(self, left: Node, right: Node) -> None:
        self.left: Final = left
        self.right: Final = right


@final
class Scaled(Node):
    """`(operand * factor + offset) / divisor`: any run of arithmetic with constants."""

    def __init__(self, operand: Node, factor: int, offset: int, divisor: int) -> None:
        self.operand: Final = operand
        self.factor: Final = factor
        self.offset: Final = offset
        self.divisor: Final = divisor

    def ratio(self, scope: Scope) -> Ratio:
        numerator, denominator = self.operand.ratio(scope)
        numerator = times(numerator, self.factor)
        if self.offset != 0:
            numerator += times(denominator, self.offset)
        return numerator, times(denominator, self.divisor)


@final
class Sum(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        return add(self.left.ratio(scope), self.right.ratio(scope))


@final
class Product(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        return multiply(self.left.ratio(scope), self.right.ratio(scope))


@final
class Quotient(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        return divide(self.left.ratio(scope), self.right.ratio(scope))


@final
class Remainder(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        dividend, divisor = self.left.ratio(scope), self.right.ratio(scope)
        return add(dividend, multiply(divisor, (-floored(divide(dividend, divisor), 1), 1)))


@final
class Power(Node):
    def __init__(self, base: Node, exponent: i64) -> None:
        self.base: Final = base
        self.exponent: Final = exponent

    def ratio(self, scope: Scope) -> Ratio:
        base = self.base.ratio(scope)
        result: Ratio = (1, 1)
        for _ in range(abs(self.exponent)):
            result = multiply(result, base)
        return result if self.exponent >= 0 else divide((1, 1), result)


@final
class Least(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        left, right = self.left.ratio(scope), self.right.ratio(scope)
        return left if excess(left, right) <= 0 else right


@final
class Most(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        left, right = self.left.ratio(scope), self.right.ratio(scope)
        return left if excess(left, right) >= 0 else right


@final
class Floor(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        numerator, denominator = self.operand.ratio(scope)
        return numerator // denominator, 1


@final
class Ceiling(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        numerator, denominator = self.operand.ratio(scope)
        return (numerator + denominator - 1) // denominator, 1


@final
class RoundHalfUp(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        numerator, denominator = self.operand.ratio(scope)
        return (numerator + numerator + denominator) // (denominator + denominator), 1


@final
class Absolute(Unary):
    def ratio(self, scope: Scope) -> Ratio:
        numerator, denominator = self.operand.ratio(scope)
        return abs(numerator), denominator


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
        gap = excess(left, right)
        ordering: i64 = BELOW if gap < 0 else ABOVE if gap > 0 else EQUAL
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
        numerator, denominator = self.probability.ratio(scope)
        chance = numerator if denominator == CERTAIN else floored((numerator, denominator), CERTAIN)
        roll = scope.roll(self.stream, CERTAIN)
        if scope.world.journal.explaining:
            needed = f"rolled {roll} of 0-{CERTAIN - 1}, needed under {chance}"
            scope.world.journal.working.note(f"draw from {self.stream.label}").verdict = needed
        return int(roll) < chance
