"""Lots and the stations that mint them."""

from fractions import Fraction
from graphlib import CycleError, TopologicalSorter

from tiltyard.packs import limits
from tiltyard.packs.format.parts import Station
from tiltyard.packs.formulas.algebra import constant
from tiltyard.packs.formulas.compiler import settled
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.fittings import check_share
from tiltyard.packs.linking.symbols import Symbols


def upgraded_quality(
    symbols: Symbols, station: Station, current: Fraction, inputs: Fraction
) -> Fraction:
    """`inputs` is the mean quality of what the upgrade uses up."""
    values = {"current": constant(current), "inputs": constant(inputs)}
    context = Context("a station", values=values, own=True)
    quality = settled(symbols, station.quality, context, "a station's `quality`")
    return min(max(quality, Fraction(0)), Fraction(1))


def check_lots(symbols: Symbols) -> None:
    game, report = symbols.game, symbols.problems.add
    for name, lot in game.lots.items():
        if name in game.items:
            report(name.place, f"`{name}` is already an item", "choose another name")
        if symbols.knows(lot.of, game.items, "item"):
            for role in lot.roles:
                symbols.knows(role, game.items[lot.of].roles, f"role of `{lot.of}`")
        for quality in (lot.quality, *lot.roles.values()):
            check_share(symbols, quality, "a quality")
        if lot.price and not 0 <= lot.price.value <= limits.PART_AMOUNT:
            report(lot.price.place, f"a `price` is 0 or more, and up to {limits.PART_AMOUNT:,}")
        for source in filter(None, (lot.parent, *lot.inputs)):
            symbols.knows_among(source, "lot", game.lots, game.items)
        if lot.station:
            symbols.knows(lot.station, game.stations, "station")
        parent = game.lots[lot.parent].of if lot.parent in game.lots else lot.parent
        if lot.parent and parent in game.items and parent != lot.of:
            report(lot.parent.place, f"`{name}` is of `{lot.of}`, but its parent is of `{parent}`")
    _check_ancestry(symbols)
    roles = {role for item in game.items.values() for role in item.roles}
    for station in game.stations.values():
        symbols.words(station.roles, roles, "role")
        symbols.words([*station.takes], game.items, "item")
        upgraded_quality(symbols, station, Fraction(1, 2), Fraction(2, 3))
        if station.fee.value < 0:
            report(station.fee.place, "a `fee` cannot be negative")


def _check_ancestry(symbols: Symbols) -> None:
    lots = symbols.game.lots
    sources = {name: [*filter(None, (lot.parent, *lot.inputs))] for name, lot in lots.items()}
    try:
        TopologicalSorter(sources).prepare()
    except CycleError as error:
        chain = error.args[1][::-1]
        symbols.problems.add(
            lots[chain[0]].place, f"a lot is made from itself: {' -> '.join(chain)}"
        )
