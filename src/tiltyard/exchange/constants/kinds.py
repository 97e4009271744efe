"""The kinds of entry that get keys, and the entries that a game has of each."""

from collections.abc import Mapping
from typing import Any

from tiltyard.exchange.constants.model import Kind
from tiltyard.packs.format.equipment import Equipment, Gear
from tiltyard.packs.format.expansion import Pause
from tiltyard.packs.format.game import Game
from tiltyard.packs.linking.words import DISABLED

KINDS = (
    STAT := Kind("stat", "stats"),
    TAG := Kind("tag", "tags"),
    ATTRIBUTE := Kind("attribute", "attributes"),
    POOL := Kind("pool", "pools"),
    COOLDOWN := Kind("cooldown", "cooldowns"),
    STATUS := Kind("status", "statuses"),
    PASSIVE := Kind("passive", "passives"),
    REACTION := Kind("reaction", "reactions"),
    ABILITY := Kind("ability", "abilities"),
    PROPERTY := Kind("property", "properties"),
    SLOT := Kind("slot", "slots"),
    HOTKEY := Kind("hotkey", "hotkeys"),
    ITEM := Kind("item", "items"),
    SET := Kind("set", "sets"),
    LOT := Kind("lot", "lots"),
    STATION := Kind("station", "stations"),
    BRANCH := Kind("branch", "branches"),
    TALENT := Kind("talent", "talents"),
    UNIT := Kind("unit", "units"),
    TERRAIN := Kind("terrain", "terrains"),
    FORMATION := Kind("formation", "formations"),
    DIRECTIVE := Kind("directive", "directives"),
    REST := Kind("rest", "rests"),
    LOOKUP := Kind("lookup", "lookups"),
    PARAMETER := Kind("parameter", "parameters"),
    FORMULA := Kind("formula", "formulas"),
)

Entries = Mapping[Kind, Mapping[Any, Any]]


def entries_of(game: Game) -> Entries:
    """By name. A kind that the game has none of is left out."""
    equipment = game.equipment or Equipment(slots={})
    found: Entries = {
        STAT: {name: stat for name, stat in game.stats.items() if name not in game.attributes},
        TAG: dict.fromkeys(_tags(game)),
        ATTRIBUTE: game.attributes,
        POOL: game.pools,
        COOLDOWN: game.cooldowns,
        STATUS: game.statuses,
        PASSIVE: {
            name: passive
            for name, passive in game.passives.items()
            if not isinstance(passive, Gear) and name not in game.reactions
        },
        REACTION: game.reactions,
        ABILITY: {k: each for k, each in game.abilities.items() if not isinstance(each, Pause)},
        PROPERTY: equipment.properties,
        SLOT: equipment.slots,
        HOTKEY: dict.fromkeys(equipment.keys),
        ITEM: game.items,
        SET: equipment.sets,
        LOT: game.lots,
        STATION: game.stations,
        BRANCH: game.talents.branches if game.talents else {},
        TALENT: game.talents.by_name() if game.talents else {},
        UNIT: game.units,
        TERRAIN: game.tiles.terrain if game.tiles else {},
        FORMATION: game.formations,
        DIRECTIVE: game.directives.orders if game.directives else {},
        REST: game.rests,
        LOOKUP: game.tables,
        PARAMETER: game.parameters,
        FORMULA: game.formulas,
    }
    return {kind: entries for kind, entries in found.items() if entries}


def _tags(game: Game) -> list[str]:
    carried = (*game.statuses.values(), *game.passives.values())
    disables = any("acting" in each.prevents for each in carried)
    return [*game.tags, *[DISABLED] * disables]
