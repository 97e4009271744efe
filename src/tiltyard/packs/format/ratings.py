"""The stats that a part has: those written for it, those that follow, and its conditions."""

from collections.abc import Iterator
from functools import cache, lru_cache

from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.parts import Band, Rating
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.values import Expression, Name, Number, Record, composed

TOTALS = "totals"
"""What a formula calls a unit's machinery as a whole, as if it were a slot."""
SUPPLY = "supply"

TERM_SOURCES = {
    "heat": "item.performance",
    "durability": "(item.durability / item.max_durability)",
    SUPPLY: "item.supply",
    "progress": "clamp(item.effectiveness, 0, 1)",
    "quality": "item.quality",
}

_ENERGY = ("generated", "used", "stored", "discarded")
_COSTS = ("wear", "repairs", "supplies", "cost")
_ON_THE_BUS = ("tier", "throttle", SUPPLY, "charge")
_ON_THE_GRID = ("temperature", "swing", "override")


def totals_of(game: Game) -> list[str]:
    tiers = game.power.tiers if game.power else []
    by_tier = (f"{tier}_{what}" for tier in tiers for what in ("asked", "fed"))
    return [*(_ENERGY if tiers else ()), *by_tier, *_COSTS, *["signature"] * bool(game.heat)]


def conditions_of(game: Game, item: Item) -> list[str]:
    """The stats that read nothing, and that a fight or a player sets."""
    return [
        "running",
        "quality",
        *map(str, item.roles),
        *(_ON_THE_BUS if item.power else ()),
        *(_ON_THE_GRID if game.heat else ()),
        *["coolant"] * bool(item.heat and item.heat.radiator),
        *["durability"] * bool(item.durability),
        *["left"] * bool(item.consumable),
    ]


def ratings_of(item: Item) -> Iterator[tuple[Name, Rating]]:
    """Every stat written for it, under `stats` or as a key of one of its systems."""
    radiator = item.heat.radiator if item.heat else None
    for record in filter(None, (item.power, item.heat, radiator, item.fuel)):
        for key, attribute in _rated_keys(type(record)):
            if (rating := getattr(record, attribute)) is not None:
                yield Name(key, rating.place), rating
    yield from item.stats.items()


@cache
def _rated_keys(system: type[Record]) -> list[tuple[str, str]]:
    fields = fields_of(system).items()
    return [(key, field.attribute) for key, field in fields if field.shape.kind is Rating]


def sources_of(item: Item) -> dict[str, str]:
    """What each of its terms may be, and what the item lacks for that, if anything."""
    draws = item.power and (item.power.draw or item.power.capacitor)
    return {
        **dict.fromkeys((*item.roles, "quality"), ""),
        "heat": "" if item.heat and item.heat.band else "a `band` under `heat`",
        "durability": "" if item.durability else "`durability`",
        SUPPLY: "" if draws else "a `draw` or a `capacitor`",
        "progress": "" if item.consumable else "`consumable`",
    }


def derived_of(game: Game, item: Item) -> dict[str, Expression]:
    """The stats that follow from its conditions."""
    derived = {}
    if game.heat:
        band = item.heat.band if item.heat else None
        derived["performance"] = composed(_trapezoid(band) if band else "1", item.place)
    if item.durability and game.equipment:
        derived["max_durability"] = composed(item.durability, item.durability.place)
        derived["wear"] = item.wear or game.equipment.wear
    if item.consumable:
        holds = item.consumable.holds
        gone = f"-item.left / {holds} % 1" if holds.value else "0"
        derived["progress"] = composed(gone, holds.place)
        derived["effectiveness"] = item.consumable.effectiveness
    return derived


def names_of(game: Game, item: Item) -> list[str]:
    rated = (str(name) for name, _ in ratings_of(item))
    return [*conditions_of(game, item), *derived_of(game, item), *rated]


def _trapezoid(band: Band) -> str:
    return _slopes(band.coldest, band.hottest, band.optimum, band.plateau)


@lru_cache(maxsize=256)
def _slopes(coldest: Number, hottest: Number, optimum: Number, plateau: Number) -> str:
    half = plateau.value / 2
    sides = {
        f"item.temperature - {coldest}": optimum.value - half - coldest.value,
        f"{hottest} - item.temperature": hottest.value - half - optimum.value,
    }
    slopes = [
        f"({room}) / {float(width):.10g}" if width > 0 else f"({room} > 0)"
        for room, width in sides.items()
    ]
    return f"clamp(min({', '.join(slopes)}), 0, 1)"
