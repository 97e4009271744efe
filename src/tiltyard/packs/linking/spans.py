"""Linking lengths of time, which may be formulas."""

from tiltyard.engine.spans import Span
from tiltyard.packs.format.values import Expression, unitless
from tiltyard.packs.formulas.compiler import compile_formula, constant_value
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.symbols import Symbols

INSTANT = Span(0, None, varies=False, in_turns=False)


def link_span(
    symbols: Symbols,
    text: Expression | None,
    context: Context,
    label: str,
    *,
    carried: bool = False,
) -> Span:
    """A constant must say its unit. Only what a unit has `carried` can count that unit's turns."""
    if text is None:
        return INSTANT
    formula, reads = compile_formula(symbols, text, context, label)
    value, in_turns = constant_value(formula), carried and "turn" in reads.units
    if value is None:
        return Span(0, formula, varies=True, in_turns=in_turns)
    if not reads.units:
        symbols.problems.add(text.place, *unitless(text, in_rounds=symbols.in_rounds))
    elif value < 0 or (carried and value == 0):
        symbols.problems.add(text.place, f"`{label}` cannot be `{text}`", "give it at least a step")
    steps = max(symbols.steps_in(value), 0)
    fixed = -steps // symbols.round_steps if in_turns else steps
    return Span(fixed, formula, varies=False, in_turns=in_turns)
