"""A refit as its player sees it: its slots, its figures, what could go where, and what moved."""

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.lab.stat_working import StatWorking
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.ratings import ratings_of
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.fittings import item_named, price_of, quality_of
from tiltyard.packs.linking.hulls import symbol_of
from tiltyard.packs.linking.words import has_percent
from tiltyard.play.events import Line, Number, number
from tiltyard.play.gauges import Gauges
from tiltyard.play.lineage import lot_named
from tiltyard.play.live_stats import LiveStats
from tiltyard.play.refits import Refit


class Reading(Struct, frozen=True):
    """A part's is named `slot.stat`."""

    name: str
    value: Number
    percent: bool = False
    about: str = ""


class Stock(Struct, frozen=True):
    """A lot, or an item from no lot."""

    name: str
    item: str
    maker: str | None
    quality: Number
    price: Number


class FittedSlot(Struct, frozen=True):
    """`worn` is its entry under `wears`, and only a consumable has `units`."""

    slot: str
    about: str
    symbol: str | None
    worn: dict[str, object]
    stock: Stock | None
    units: int | None
    roles: list[Reading]
    stats: list[Reading]


class FitSheet(Struct, frozen=True):
    """Stats are at rest and fully fed. `gauges` are of the first step, when it asks for most."""

    price: Number
    stats: list[Reading]
    slots: list[FittedSlot]
    gauges: Gauges


class Design(Struct, frozen=True):
    """`stocks` starts with the item itself."""

    item: str
    about: str
    slots: list[str]
    stocks: list[Stock]


class Move(Struct, frozen=True):
    """A figure that one of two fits lacks is None there."""

    name: str
    before: Number | None
    after: Number | None
    percent: bool


def stock_of(game: Game, name: str) -> Stock:
    lot = lot_named(game, name)
    quality, price = number(quality_of(game, lot)), number(price_of(game, lot))
    return Stock(str(name), str(lot.of), lot.maker and str(lot.maker), quality, price)


def catalogue(game: Game) -> list[Design]:
    stocks: dict[str, list[Stock]] = {}
    for name in (*game.items, *game.lots):
        stocks.setdefault(item_named(game, name), []).append(stock_of(game, name))
    return [
        Design(str(name), str(item.about or ""), [*map(str, item.slot)], stocks[name])
        for name, item in game.items.items()
    ]


def fit_sheet(refit: Refit) -> FitSheet:
    game, scales = refit.pack.game, refit.stats.stage.symbols.stats
    slots = [_fitted(refit, slot) for slot in (game.equipment.slots if game.equipment else ())]
    return FitSheet(
        price=sum(s.stock.price * (1 if s.units is None else s.units) for s in slots if s.stock),
        stats=[
            Reading(str(name), refit[name], scales[name].percent, str(stat.about or ""))
            for name, stat in game.stats.items()
            if name not in game.attributes
        ],
        slots=slots,
        gauges=refit.stats.first_step(),
    )


def _fitted(refit: Refit, slot: Name) -> FittedSlot:
    game, name = refit.pack.game, refit.wears.get(slot)
    assert game.equipment is not None
    roles, stats, units = [], [], None
    if fitting := refit.stats.fittings.get(slot):
        item = fitting.item
        roles = [Reading(f"{slot}.{role}", refit[f"{slot}.{role}"], True) for role in item.roles]
        stats = [
            Reading(f"{slot}.{stat}", refit[f"{slot}.{stat}"], has_percent(rating.max))
            for stat, rating in ratings_of(item)
        ]
        if item.durability:
            stats.append(Reading(f"{slot}.durability", refit[f"{slot}.durability"]))
        if item.consumable:
            units = 1 if fitting.worn.units is None else int(fitting.worn.units)
    symbol = symbol_of(game, slot)
    return FittedSlot(
        slot=str(slot),
        about=str(game.equipment.slots[slot].about or ""),
        symbol=symbol and str(symbol),
        worn=refit.worn_in(slot),
        stock=stock_of(game, name) if name else None,
        units=units,
        roles=roles,
        stats=stats,
    )


def moves(before: FitSheet, after: FitSheet) -> list[Move]:
    """Every figure that differs: the whole unit's, and then its parts'."""
    old, new = _readings(before), _readings(after)
    was, now = ({name: each.value for name, each in fit.items()} for fit in (old, new))
    found = (Move(k, was.get(k), now.get(k), each.percent) for k, each in (new | old).items())
    return [move for move in found if move.before != move.after]


def _readings(sheet: FitSheet) -> dict[str, Reading]:
    whole = [*sheet.stats, Reading("price in all", sheet.price)]
    if bus := sheet.gauges.bus:
        whole.append(Reading("power generated", round(bus.generated, 3)))
        whole.append(Reading("power asked for", round(bus.asked, 3)))
    parts = (each for slot in sheet.slots for each in (*slot.roles, *slot.stats))
    return {each.name: each for each in (*whole, *parts)}


def working(refit: Refit, stat: str) -> Line:
    if stat not in refit:
        raise InputError(f"unknown stat `{stat}`; {suggest(stat, refit)}")
    stats = LiveStats(refit.pack, refit.unit, explaining=True)
    return StatWorking(stats, stats.world.units[0]).line(stat)
