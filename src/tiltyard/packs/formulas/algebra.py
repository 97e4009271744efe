"""Making nodes, with constants folded at load so that a fight does the least arithmetic."""

from collections.abc import Callable
from fractions import Fraction
from math import lcm

from tiltyard.engine.formula import arithmetic
from tiltyard.engine.formula.arithmetic import Constant, Scaled
from tiltyard.engine.formula.core import Node
from tiltyard.engine.formula.readings import Cell
from tiltyard.engine.numbers import WIDEST_PRODUCT_BITS
from tiltyard.engine.opening import bodiless
from tiltyard.engine.scope import Scope
from tiltyard.engine.units import Unit

_EMPTY_SCOPE = Scope(Unit(bodiless("", 0), 0, 0), 0)


def constant(value: Fraction | int) -> Constant:
    if max(abs(value.numerator), value.denominator).bit_length() > WIDEST_PRODUCT_BITS:
        raise OverflowError
    return Constant(value.numerator, value.denominator)


def value_of(node: Node) -> Fraction | None:
    return Fraction(node.numerator, node.denominator) if isinstance(node, Constant) else None


def folded(make: Callable[..., Node], *operands: Node) -> Node:
    """The node or, if every operand is constant, what the engine says that it comes to."""
    node = make(*operands)
    if all(isinstance(operand, Constant) for operand in operands):
        return constant(Fraction(*node.ratio(_EMPTY_SCOPE)))
    return node


def scaled(node: Node, factor: Fraction | int, offset: Fraction | int = 0) -> Node:
    """`node * factor + offset`, merged into the node where it is already of that form."""
    value = value_of(node)
    if value is not None:
        return constant(value * factor + offset)
    if isinstance(node, Cell | Scaled):
        offset = Fraction(node.offset, node.divisor) * factor + offset
        factor = Fraction(node.factor, node.divisor) * factor
    divisor = lcm(factor.denominator, offset.denominator)
    terms = int(factor * divisor), int(offset * divisor), divisor
    if max(map(abs, terms)).bit_length() > WIDEST_PRODUCT_BITS:
        raise OverflowError
    if isinstance(node, Cell):
        return Cell(node.who, node.cell, *terms)
    operand = node.operand if isinstance(node, Scaled) else node
    return operand if terms == (1, 0, 1) else Scaled(operand, *terms)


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
    if isinstance(left, Scaled) and left.factor and not left.offset and isinstance(right, Cell):
        # `amount * 100 / (100 + armour)`: the stat's node can carry the 100 for nothing.
        return arithmetic.Quotient(left.operand, scaled(right, Fraction(left.divisor, left.factor)))
    return arithmetic.Quotient(left, right)


def floor_quotient(left: Node, right: Node) -> Node:
    return folded(arithmetic.Floor, quotient(left, right))


def remainder(left: Node, right: Node) -> Node:
    return folded(arithmetic.Remainder, left, right)
