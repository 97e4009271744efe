"""Powers. Whole exponents are exact; the rest use `decimal`, which is the same on any machine."""

from __future__ import annotations

from decimal import Context, Decimal
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.formula.arithmetic import Binary
from tiltyard.engine.numbers import UndefinedError
from tiltyard.engine.ratios import Ratio, divide, exact, excess, floor, in_units, multiply, ratio_of

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope

ROOT_SCALE: Final = 10**9
"""A power that is not whole is floored to billionths."""
_WORKING: Final = Context(prec=50, Emax=1000)
_SETTLED: Final = Context(prec=40, Emax=1000)


@final
class Power(Binary):
    def ratio(self, scope: Scope) -> Ratio:
        base, exponent = self.left.ratio(scope), self.right.ratio(scope)
        if excess(scope, floor(scope, exponent), exponent) != 0:
            return _fractional(scope, base, exponent)
        whole = in_units(scope, exponent, 1)
        result = _repeated(scope, base, max(whole, -whole))
        return result if whole >= 0 else divide(scope, (1, 1), result)


def _repeated(scope: Scope, base: Ratio, times: i64) -> Ratio:
    result: Ratio = (1, 1)
    while times:
        if times & 1:
            result = multiply(scope, result, base)
        times >>= 1
        if times:
            base = multiply(scope, base, base)
    return result


def _fractional(scope: Scope, base: Ratio, exponent: Ratio) -> Ratio:
    if excess(scope, base, (0, 1)) < 0:
        raise UndefinedError("a root of a negative number")
    if base[0] == 0 and excess(scope, exponent, (0, 1)) < 0:
        raise ZeroDivisionError
    power = _WORKING.power(_decimal(scope, base), _decimal(scope, exponent))
    # Rounding off the last digits first lets an exact root, such as 8 ** (1 / 3), come out whole.
    return ratio_of(scope, int(_SETTLED.multiply(power, ROOT_SCALE)), ROOT_SCALE)


def _decimal(scope: Scope, value: Ratio) -> Decimal:
    numerator, denominator = exact(scope, value)
    return _WORKING.divide(numerator, denominator)
