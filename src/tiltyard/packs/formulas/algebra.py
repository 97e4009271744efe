"""Making nodes, with constants folded at load so that a fight does the least arithmetic."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import gcd

from tiltyard.engine.formula import arithmetic
from tiltyard.engine.formula.arithmetic import Constant, Scaled, WideConstant
from tiltyard.engine.formula.core import Node, Test
from tiltyard.engine.formula.readings import Cell
from tiltyard.engine.opening import bodiless
from tiltyard.engine.ratios import SMALL, WIDEST_BITS, WORD, Ratio, exact
from tiltyard.engine.scope import Scope
from tiltyard.engine.units import Unit
from tiltyard.packs.format.values import REMEMBERED

_NOBODY = Unit(bodiless("", "", 0), 0, 0)


def _fits(bound: int, *numbers: Fraction | int) -> bool:
    return all(abs(n.numerator) < bound and n.denominator < bound for n in numbers)


def constant(value: Fraction | int) -> Node:
    return _constant(*value.as_integer_ratio())  # a Fraction is slow to hash


@lru_cache(maxsize=REMEMBERED)
def _constant(numerator: int, denominator: int) -> Node:
    size = max(abs(numerator), denominator)
    if size >= 1 << WIDEST_BITS:
        raise OverflowError
    return (Constant if size < WORD else WideConstant)(numerator, denominator)


def value_of(node: Node) -> Fraction | None:
    return _value_of_constant(node) if isinstance(node, (Constant, WideConstant)) else None


@lru_cache(maxsize=REMEMBERED)
def _value_of_constant(node: Constant | WideConstant) -> Fraction:
    return Fraction(int(node.numerator), int(node.denominator))


def folded(make: Callable[..., Node], *operands: Node) -> Node:
    """The node or, if every operand is constant, what the engine says that it comes to."""
    node = make(*operands)
    if all(isinstance(operand, (Constant, WideConstant)) for operand in operands):
        scope = Scope(_NOBODY, 0, 0, [])
        return constant(Fraction(*exact(scope, node.ratio(scope))))
    return node


def scaled(node: Node, factor: Fraction | int, offset: Fraction | int = 0) -> Node:
    """`node * factor + offset`, merged into the node where it is already of that form."""
    value = value_of(node)
    if value is not None:
        value = value if factor == 1 else value * factor
        return constant(value + offset if offset else value)
    if isinstance(node, Cell):
        terms = _scaled_terms(node, factor, offset)
        if max(map(abs, terms)) < SMALL:
            return Cell(node.who, node.cell, *terms)
    if isinstance(node, Scaled):
        offset = Fraction(*node.offset) * factor + offset
        factor = Fraction(*node.factor) * factor
        node = node.operand
    if not _fits(WORD, factor, offset):
        return arithmetic.Sum(arithmetic.Product(node, constant(factor)), constant(offset))
    if (factor, offset) == (1, 0):
        return node
    return Scaled(node, factor.as_integer_ratio(), offset.as_integer_ratio())


def _scaled_terms(cell: Cell, factor: Fraction | int, offset: Fraction | int) -> list[int]:
    """The factor, offset and divisor of `cell * factor + offset`, in lowest terms."""
    (times, over), (more, under) = factor.as_integer_ratio(), offset.as_integer_ratio()
    slope, start, divisor = int(cell.factor), int(cell.offset), int(cell.divisor) * over
    terms = slope * times * under, start * times * under + more * divisor, divisor * under
    common = gcd(*terms)
    return [term // common for term in terms]


def plus(left: Node, right: Node) -> Node:
    if (value := value_of(right)) is not None:
        return scaled(left, 1, value)
    if (value := value_of(left)) is not None:
        return scaled(right, 1, value)
    return arithmetic.Sum(left, right)


def minus(left: Node, right: Node) -> Node:
    return plus(left, scaled(right, -1))


def product(left: Node, right: Node) -> Node:
    if (value := value_of(right)) is not None:
        return scaled(left, value)
    if (value := value_of(left)) is not None:
        return scaled(right, value)
    return arithmetic.Product(left, right)


def quotient(left: Node, right: Node) -> Node:
    if (value := value_of(right)) is not None:
        return scaled(left, 1 / value)
    if (
        isinstance(left, Scaled)
        and left.factor[0]
        and not left.offset[0]
        and isinstance(right, Cell)
    ):
        # `amount * 100 / (100 + armour)`: the stat's node can carry the 100 for nothing.
        return arithmetic.Quotient(left.operand, scaled(right, 1 / Fraction(*left.factor)))
    return arithmetic.Quotient(left, right)


def floor_quotient(left: Node, right: Node) -> Node:
    return folded(arithmetic.Floor, quotient(left, right))


def remainder(left: Node, right: Node) -> Node:
    return folded(arithmetic.Remainder, left, right)


def choice(condition: Node, then: Node, otherwise: Node) -> Node:
    if (truth := value_of(condition)) is not None:
        return then if truth else otherwise
    if isinstance(then, Constant) and isinstance(otherwise, Constant):
        return arithmetic.Switch(condition, _parts(then), _parts(otherwise))
    return arithmetic.Choice(condition, then, otherwise)


def clamped(node: Node, low: Node, high: Node) -> Node:
    """The caller has refused constant bounds that are the wrong way round."""
    if isinstance(low, Constant) and isinstance(high, Constant):
        return folded(lambda value: arithmetic.Bounded(value, _parts(low), _parts(high)), node)
    return most(least(node, high), low)


def least(left: Node, right: Node) -> Node:
    return folded(arithmetic.Least, left, right)


def most(left: Node, right: Node) -> Node:
    bound, other = (left, right) if isinstance(left, Constant) else (right, left)
    if isinstance(bound, Constant):
        return folded(lambda value: arithmetic.AtLeast(value, _parts(bound)), other)
    return folded(arithmetic.Most, left, right)


def both(left: Node, right: Node) -> Node:
    truth = value_of(left)
    if truth is not None and (not truth or isinstance(right, Test)):
        return right if truth else constant(0)
    return folded(arithmetic.Both, left, right)


def either(left: Node, right: Node) -> Node:
    truth = value_of(left)
    if truth is not None and (truth or isinstance(right, Test)):
        return constant(1) if truth else right
    return folded(arithmetic.Either, left, right)


def _parts(node: Constant) -> Ratio:
    return node.numerator, node.denominator
