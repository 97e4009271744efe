"""What is wrong with a part, a lot or a station, whoever wears it."""

import re
from collections import Counter

from tiltyard.engine.machinery.amounts import WHOLE
from tiltyard.errors import suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text, place_of
from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.parts import Band, Rating
from tiltyard.packs.format.ratings import TERM_SOURCES, TOTALS, ratings_of, sources_of
from tiltyard.packs.format.values import DIGITS, Name, Number
from tiltyard.packs.linking.fittings import check_share, tier_number
from tiltyard.packs.linking.hulls import MOST_CONDUCTION, PLATING, SPACE, drawn_cells
from tiltyard.packs.linking.part_stats import starting_temperature
from tiltyard.packs.linking.symbols import Symbols

_SYSTEMS_OWN = (
    *("output", "storage", "draw", "capacitor", "recharge", "heating", "use_heat"),
    *("pump", "floor", "emissivity", "burn", "use_burn"),
)


def check_machinery(symbols: Symbols) -> None:
    game, report = symbols.game, symbols.problems.add
    parts = {name: item for name, item in game.items.items() if item.is_a_part}
    if game.turns:
        for entry in filter(None, (game.power, game.heat, *parts.values())):
            report(
                entry.place, "parts, `power` and `heat` need real time, and this game has `turns`"
            )
    if game.power:
        tiers = game.power.tiers
        named = all(tier.isidentifier() for tier in tiers) and len(set(tiers)) == len(tiers)
        if not (named and 1 <= len(tiers) <= limits.POWER_TIERS):
            cause = f"`tiers` are 1 to {limits.POWER_TIERS} different names"
            report(game.power.place, cause, "use letters, digits and `_`")
    if heat := game.heat:
        check_share(symbols, heat.cutoff, "`cutoff`")
        check_share(symbols, heat.radiation, "`radiation`")
        if not 0 <= heat.conduction.value <= MOST_CONDUCTION:
            report(heat.conduction.place, "`conduction` goes from 0% to 20%")
        if not 0 <= starting_temperature(symbols) <= limits.KELVIN:
            report(heat.start.place, f"a temperature is from 0 to {limits.KELVIN:,} kelvin")
    if game.equipment:
        check_share(symbols, game.equipment.quality, "a quality")
        _check_slots(symbols, {slot for item in parts.values() for slot in item.slot})
    for name, item in parts.items():
        check_design(symbols, name, item)


def _check_slots(symbols: Symbols, of_parts: set[Name]) -> None:
    report, slots = (
        symbols.problems.add,
        symbols.game.equipment.slots if symbols.game.equipment else {},
    )
    if len(of_parts) > limits.PART_SLOTS:
        report(min(of_parts).place, f"parts fit more than {limits.PART_SLOTS:,} slots")
        symbols.problems.raise_any()
    for name, slot in slots.items():
        if name in of_parts and (name == TOTALS or not name.isidentifier()):
            fix = f"use letters, digits and `_`, and not `{TOTALS}`"
            report(name.place, f"a formula could not name the slot `{name}`", fix)
        if slot.symbol is not None and (len(slot.symbol) != 1 or slot.symbol in (PLATING, SPACE)):
            report(
                slot.symbol.place, f"a `symbol` is one character, other than {PLATING} and {SPACE}"
            )


def check_design(symbols: Symbols, name: Name, item: Item) -> None:
    game, report = symbols.game, symbols.problems.add
    counts = Counter(symbols.part_names(name))
    for own in (*item.roles, *item.stats):
        if counts[own] > 1 or own in TERM_SOURCES or own in _SYSTEMS_OWN or not own.isidentifier():
            fix = "that name is taken" if own.isidentifier() else "use letters, digits and `_`"
            report(own.place, f"`{own}` cannot name a role or a stat of `{name}`", fix)
    for stat, rating in ratings_of(item):
        _check_terms(symbols, name, item, stat, rating)
    for key in ("power", "heat"):
        if (entry := getattr(item, key)) and getattr(game, key) is None:
            report(entry.place, f"`{name}` needs the pack's `{key}`", f"add `{key}: {{}}` to it")
    _check_wiring(symbols, name, item)
    _check_thermal(symbols, item)
    _check_fuel(symbols, name, item)
    _check_amount(symbols, item.durability, "`durability`", above_zero=True)
    _check_amount(symbols, item.price, "a `price`")
    if item.wear and not item.durability:
        report(item.wear.place, f"`{name}` has no `durability` to wear down")
    for word, changes in item.tunes.items():
        _check_tunes(symbols, word, [*changes])
        for change in changes.values():
            if change.scale is None and change.constant is None:
                report(change.place, "this does not say how", "give a `scale` or a `constant`")


def _check_amount(
    symbols: Symbols, number: Number | None, what: str, *, above_zero: bool = False
) -> None:
    if number is None:
        return
    if not (0 <= number.value <= limits.PART_AMOUNT and (number.value or not above_zero)):
        least = "above 0" if above_zero else "0 or more"
        symbols.problems.add(number.place, f"{what} is {least}, and up to {limits.PART_AMOUNT:,}")
    elif above_zero and number.value * WHOLE < 1:
        symbols.problems.add(number.place, f"{what} is at least 0.000001")


def _check_terms(symbols: Symbols, name: Name, item: Item, stat: Name, rating: Rating) -> None:
    report, lacks = symbols.problems.add, sources_of(item)
    if rating.min is not None and not rating.terms:
        report(rating.min.place, f"`{stat}` of `{name}` has no `terms`, so it is always its `max`")
    for source, exponent in rating.terms.items():
        if lacks.get(source):
            cause = f"`{stat}` of `{name}` has a `{source}` term, which needs {lacks[source]}"
            report(source.place, cause)
        elif source not in lacks:
            cause = f"`{stat}` names the role `{source}`, which `{name}` lacks"
            report(source.place, cause, suggest(source, lacks))
        if not 0 <= exponent.value <= limits.EXPONENT:
            report(exponent.place, f"an exponent goes from 0 to {limits.EXPONENT}")


def _check_wiring(symbols: Symbols, name: Name, item: Item) -> None:
    report, wiring = symbols.problems.add, item.power
    per_use = (
        wiring and wiring.capacitor,
        item.heat and item.heat.use_heat,
        item.fuel and item.fuel.use_burn,
    )
    for rating in filter(None, per_use) if item.action is None else ():
        report(rating.place, f"`{name}` is never used", "give it an `action`")
    if wiring is None:
        return
    tier_number(symbols, wiring.tier)
    for key in ("output", "storage", "draw", "capacitor", "recharge"):
        rating = getattr(wiring, key)
        for text in (rating.min, rating.max) if rating else ():
            if text and re.fullmatch(rf"-\s*{DIGITS}\w*", text):
                report(text.place, f"`{key}` cannot be negative")
    if bool(wiring.capacitor) != bool(wiring.recharge):
        report(wiring.place, f"`{name}` needs both `capacitor` and `recharge`, or neither")
    if wiring.capacitor and wiring.storage:
        fix = "a `capacitor` never feeds the bus, so make the `storage` an item of its own"
        report(wiring.place, f"`{name}` has both `capacitor` and `storage`", fix)


def _check_thermal(symbols: Symbols, item: Item) -> None:
    if item.heat is None:
        return
    _check_amount(symbols, item.heat.mass, "a `mass`")
    _check_amount(symbols, item.heat.conductivity, "`conductivity`")
    if item.heat.radiator:
        _check_amount(symbols, item.heat.radiator.mass, "a `mass`", above_zero=True)
    if (band := item.heat.band) and (cause := _fault_of(band)):
        symbols.problems.add(band.place, cause)
    if item.heat.grid is not None:
        _check_grid(symbols, item.heat.grid)


def _fault_of(band: Band) -> str | None:
    low, high, half = band.coldest.value, band.hottest.value, band.plateau.value / 2
    if not 0 <= low < high <= limits.KELVIN:
        return f"`coldest` must be below `hottest`, and both from 0 to {limits.KELVIN:,} kelvin"
    if half < 0:
        return "a `plateau` cannot be negative"
    if not low <= band.optimum.value - half <= band.optimum.value + half <= high:
        return "the `optimum` and its `plateau` must lie between `coldest` and `hottest`"
    return None


def _check_grid(symbols: Symbols, grid: Text) -> None:
    slots = symbols.game.equipment.slots.values() if symbols.game.equipment else ()
    known = [PLATING, SPACE, *sorted({slot.symbol for slot in slots if slot.symbol})]
    cells, place = drawn_cells(grid), place_of(grid)
    if grid.folded:
        symbols.problems.add(
            place, "YAML has joined the lines of this `grid`", "write it after `|`"
        )
    if not 1 <= len(cells) <= limits.HULL_CELLS:
        symbols.problems.add(place, f"a `grid` has 1 to {limits.HULL_CELLS:,} cells")
    for symbol in sorted({*cells.values()} - {*known}):
        fix = f"the grid may use {' '.join(known)}"
        symbols.problems.add(place, f"no slot has the symbol `{symbol}`", fix)


def _check_fuel(symbols: Symbols, name: Name, item: Item) -> None:
    if item.consumable:
        _check_amount(symbols, item.consumable.holds, "`holds`", above_zero=True)
    if (fuel := item.fuel) is None:
        return
    if fuel.source:
        symbols.knows(fuel.source, symbols.part_index.consumables, "consumable")
    elif not item.consumable:
        fix = "say what it burns `from`, or make it `consumable`"
        symbols.problems.add(fuel.place, f"`{name}` has nothing to burn", fix)
    if not (fuel.burn or fuel.use_burn):
        symbols.problems.add(fuel.place, "`fuel` needs a `burn` or a `use_burn`")


def _check_tunes(symbols: Symbols, word: Name, stats: list[Name]) -> None:
    rated = symbols.part_index.rated
    if symbols.knows(word, rated, "slot, part or tag of parts"):
        for stat in stats:
            symbols.knows(stat, rated[word], f"stat of `{word}`")
