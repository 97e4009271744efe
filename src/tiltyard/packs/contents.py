"""A game's entries by kind, as its designer thinks of them."""

from collections.abc import Mapping
from typing import Any

from tiltyard.packs.format.expansion import Operation
from tiltyard.packs.format.game import Game


def sections_of(game: Game) -> dict[str, Mapping[Any, object]]:
    sets = game.equipment.sets if game.equipment else {}
    listed_apart = {*game.items, *sets, *game.reactions}
    return {
        "stats": game.stats,
        "pools": game.pools,
        "statuses": game.statuses,
        "passives": {k: v for k, v in game.passives.items() if k not in listed_apart},
        "items": game.items,
        "lots": game.lots,
        "stations": game.stations,
        "sets": sets,
        "reactions": game.reactions,
        "terrain": game.tiles.terrain if game.tiles else {},
        "abilities": {k: v for k, v in game.abilities.items() if not isinstance(v, Operation)},
        "units": game.units,
        "talents": game.talents.by_name() if game.talents else {},
        "directives": game.directives.orders if game.directives else {},
        "scenarios": game.scenarios,
        "gates": game.gates,
    }


def counts_of(game: Game) -> dict[str, int]:
    return {kind: len(entries) for kind, entries in sections_of(game).items()}
