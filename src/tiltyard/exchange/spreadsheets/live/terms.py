"""Pieces of an Excel formula, put together with only the brackets that they need.

The engine's numbers are exact and a spreadsheet's are not, so whatever floors or compares
first rounds away the noise. Only functions that every spreadsheet has are used.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate
from typing import NamedTuple

TEST, SUM, PRODUCT, ATOM = range(4)
_RANKS = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT}
_LONGEST, _DEEPEST = 8_191, 64
_SURE_DECIMALS, _SURE_DECIMALS_OF_A_UNIT = 9, 6
_LARGEST_PLAIN_DIVISOR = 1000


class UntranslatableError(Exception):
    """No formula can say it. The argument says why."""


class Term(NamedTuple):
    """`rank` is how tightly it binds. One that is `live` depends on a lookup."""

    text: str
    rank: int = ATOM
    live: bool = False


@lru_cache(maxsize=4096)
def number(value: Fraction | int) -> Term:
    text = f"{float(value):.15G}"
    if Fraction(text) != value and value.denominator <= _LARGEST_PLAIN_DIVISOR:
        return Term(str(value), SUM if value < 0 else PRODUCT)
    return Term(text, SUM if value < 0 else ATOM)


ZERO, ONE = number(0), number(1)
TRUE, FALSE, NO_VALUE = Term("TRUE()", TEST), Term("FALSE()", TEST), Term("NA()")


def call(function: str, *arguments: Term) -> Term:
    listed = ",".join(argument.text for argument in arguments)
    return Term(f"{function}({listed})", ATOM, any(argument.live for argument in arguments))


def array(values: Iterable[Fraction | int]) -> Term:
    return Term(f"{{{','.join(f'{float(value):.15G}' for value in values)}}}")


def operation(left: Term, sign: str, right: Term) -> Term:
    idle, commutes = ZERO if sign in "+-" else ONE, sign in "+*"
    if right == idle:
        return left
    if left == idle and commutes:
        return right
    rank = _RANKS[sign]
    # `a+-1` is legal, but reads badly.
    encloses = right.rank < rank + (not commutes) or right.text[0] == "-"
    first = f"({left.text})" if left.rank < rank else left.text
    second = f"({right.text})" if encloses else right.text
    return Term(first + sign + second, rank, left.live or right.live)


def total(terms: Iterable[Term]) -> Term:
    """Six pieces that add the same are written once, times six."""
    counted = (operation(number(n), "*", t) for t, n in Counter(terms).items() if t != ZERO)
    return reduce(lambda left, right: operation(left, "+", right), counted, ZERO)


def settled(term: Term) -> Term:
    return call("ROUND", term, number(_SURE_DECIMALS))


def floor(term: Term) -> Term:
    return call("INT", settled(term))


def stored(term: Term, scale: int) -> Term:
    """Floored to whole units of `1 / scale`."""
    units = call("ROUND", operation(term, "*", number(scale)), number(_SURE_DECIMALS_OF_A_UNIT))
    return operation(call("INT", units), "/", number(scale))


def comparison(left: Term, sign: str, right: Term) -> Term:
    difference = settled(operation(left, "-", right))
    return Term(f"{difference.text}{sign}0", TEST, difference.live)


def as_test(term: Term) -> Term:
    if term in (ZERO, ONE):
        return TRUE if term == ONE else FALSE
    return term if term.rank == TEST else comparison(term, "<>", ZERO)


def as_number(term: Term) -> Term:
    return call("IF", term, ONE, ZERO) if term.rank == TEST else term


def both(left: Term, right: Term) -> Term:
    """Unlike `AND`, it is not spoilt by an error on the side that does not count."""
    return call("IF", as_test(left), as_test(right), FALSE)._replace(rank=TEST)


def either(left: Term, right: Term) -> Term:
    return call("IF", as_test(left), TRUE, as_test(right))._replace(rank=TEST)


def formula_of(term: Term) -> str:
    text = as_number(term).text
    depths = accumulate((sign == "(") - (sign == ")") for sign in text)
    if len(text) > _LONGEST or max(depths) > _DEEPEST:
        raise UntranslatableError("a formula would be too large for Excel")
    return text
