"""The stats of the parts that one unit wears, as formulas and edges for its graph."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import reduce

from tiltyard.engine.formula.core import Formula, Node, Noted
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.parts import Rating, Tuning
from tiltyard.packs.format.ratings import (
    TERM_SOURCES,
    conditions_of,
    derived_of,
    ratings_of,
    sources_of,
)
from tiltyard.packs.format.values import Name, composed
from tiltyard.packs.formulas import algebra
from tiltyard.packs.formulas.compiler import compile_formula, settled
from tiltyard.packs.formulas.context import Context, Fitted
from tiltyard.packs.linking.fittings import Fitting, quality_of, tier_number
from tiltyard.packs.linking.stat_graphs import Edge, PartStat, edges_of
from tiltyard.packs.linking.symbols import Symbols

RUNNING = "item.running"


def context_of(fitting: Fitting) -> Context:
    fitted, numbers = Fitted(fitting.slot, fitting.name), fitting.item.numbers
    return Context(fitting.name, numbers=numbers, own=True, of_a_stat=True, item=fitted)


def can_stop(symbols: Symbols, context: Context) -> bool:
    return context.item is not None and symbols.game.items[Name(context.item.name)].can_stop


def while_running(symbols: Symbols, text: Text, context: Context, idle: int) -> Text:
    """A part that has stopped changes nothing."""
    if not can_stop(symbols, context):
        return text
    return composed(f"({text}) if {RUNNING} else {idle}", text.place)


def part_stats(symbols: Symbols, fittings: Sequence[Fitting]) -> dict[str, PartStat]:
    """By `slot.stat`."""
    stats = {
        f"{fitting.slot}.{name}": stat
        for fitting in fittings
        for name, stat in own_stats(symbols, fitting)
    }
    for fitting in fittings:
        tuners = [
            other
            for other in fittings
            if other is not fitting and any(map(fitting.answers_to, other.item.tunes))
        ]
        for name in dict.fromkeys(f"{fitting.slot}.{stat}" for stat, _ in ratings_of(fitting.item)):
            stats[name] = _tuned(symbols, stats[name], fitting, name, tuners)
    return stats


def own_stats(symbols: Symbols, fitting: Fitting) -> Iterator[tuple[str, PartStat]]:
    """As they are before any other item tunes them."""
    game, item = symbols.game, fitting.item

    def stat(name: str, formula: Formula, edges: list[Edge]) -> tuple[str, PartStat]:
        cell = symbols.part_cell(fitting.slot, name)
        return name, PartStat(cell, formula, edges, f"`{name}` of {fitting.title}")

    for name in conditions_of(game, item):
        start = _start_of(symbols, fitting, name)
        yield stat(name, Formula(algebra.constant(start), str(start), str(item.place)), [])
    for name, formula, edges in formulas_of(symbols, fitting):
        yield stat(name, formula, edges)


def formulas_of(symbols: Symbols, fitting: Fitting) -> Iterator[tuple[str, Formula, list[Edge]]]:
    """Those of its own stats that can read others."""
    item, context = fitting.item, context_of(fitting)
    texts: dict[str, Text] = {**derived_of(symbols.game, item)}
    texts |= {str(name): _interpolation(item, rating) for name, rating in ratings_of(item)}
    for name, text in texts.items():
        formula, reads = compile_formula(symbols, text, context, "base")
        yield name, formula, edges_of(f"{fitting.slot}.{name}", reads, text.place)


def tunings(
    symbols: Symbols, tuner: Fitting, target: Fitting, stat: str
) -> Iterator[tuple[str, Formula, list[Edge]]]:
    """What one part does to a stat of another: `scale` or `constant`, and by how much."""
    for word, changes in sorted(tuner.item.tunes.items()):
        if target.answers_to(word) and (change := changes.get(Name(stat))):
            yield from tuning(symbols, tuner, change, f"{target.slot}.{stat}")


def tuning(
    symbols: Symbols, tuner: Fitting, change: Tuning, stat: str
) -> Iterator[tuple[str, Formula, list[Edge]]]:
    context = context_of(tuner)
    for kind, text, idle in (("scale", change.scale, 1), ("constant", change.constant, 0)):
        if text is not None:
            label = f"{tuner.name} in {tuner.slot} {'scales by' if idle else 'adds'}"
            live = while_running(symbols, text, context, idle)
            formula, reads = compile_formula(symbols, live, context, label)
            yield kind, formula, edges_of(stat, reads, text.place)


def _tuned(
    symbols: Symbols, stat: PartStat, fitting: Fitting, name: str, tuners: list[Fitting]
) -> PartStat:
    found: dict[str, list[Node]] = {"scale": [], "constant": []}
    edges = list(stat.edges)
    for tuner in tuners:
        for kind, formula, more in tunings(symbols, tuner, fitting, name.partition(".")[2]):
            found[kind].append(formula.root)
            edges += more
    if not any(found.values()):
        return stat
    root = reduce(algebra.product, found["scale"], stat.formula.root)
    root = reduce(algebra.plus, found["constant"], root)
    if symbols.explaining:
        root = Noted(root, "tuned", "base * scales + constants")
    return stat._replace(formula=Formula(root, stat.formula.text, stat.formula.place), edges=edges)


def _interpolation(item: Item, rating: Rating) -> Text:
    lacks = sources_of(item)
    factors = [
        TERM_SOURCES.get(source, f"item.{source}") + f" ** {exponent}" * (exponent.value != 1)
        for source, exponent in sorted(rating.terms.items())
        if lacks.get(source) == ""  # any other has been reported
    ]
    if not factors:
        return rating.max
    low, high = _bracketed(rating.min or ""), _bracketed(rating.max)
    span = f"{low} + ({high} - {low})" if low else high
    return composed(f"{span} * {' * '.join(factors)}", rating.place)


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\w.]*%?", text) else f"({text})"


def _start_of(symbols: Symbols, fitting: Fitting, condition: str) -> Fraction | int:
    game, item, worn = symbols.game, fitting.item, fitting.worn
    match condition:
        case "running" | "supply":
            return 1
        case "charge" | "swing":
            return 0
        case "tier":
            return tier_number(symbols, worn.power or (item.power.tier if item.power else None))
        case "throttle":
            return worn.throttle.value if worn.throttle else 1
        case "override":
            return int(worn.override)
        case "temperature" | "coolant":
            return starting_temperature(symbols)
        case "durability" if item.durability:
            return item.durability.value * (worn.condition.value if worn.condition else 1)
        case "left" if item.consumable:
            return item.consumable.holds.value * (1 if worn.units is None else worn.units)
    return quality_of(game, fitting.lot, condition)


def starting_temperature(symbols: Symbols) -> Fraction:
    heat = symbols.game.heat
    if heat is None:
        return Fraction(0)
    return settled(symbols, heat.start, Context("start", own=True), "the `start` of `heat`")
