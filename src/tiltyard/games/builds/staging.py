"""Putting characters in a fight, with no more supplies than they carry."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tiltyard.errors import Problems
from tiltyard.games.builds.characters import Character
from tiltyard.games.builds.loot import Quarry
from tiltyard.games.builds.realm import Realm
from tiltyard.games.builds.sheets import Good, House
from tiltyard.games.builds.wardrobe import loadout_of
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Entries, from_plain, overlay
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.equipment import offers_of
from tiltyard.packs.pack import Pack

SCENARIO = "encounter"
WEAPON_SLOT = "main_hand"
_ARTLESS = "made_without_its_art"

Side = Sequence[Character] | Quarry


class Supplies(NamedTuple):
    """What a fight can use up: by the pool that it fills, by the ability that takes it, or food."""

    pools: dict[str, Good]
    abilities: dict[str, Good]
    eaten: list[Good]


def supplies_of(character: Character) -> Supplies:
    realm, wears, found = character.realm, loadout_of(character).wears, Supplies({}, {}, [])
    tables = {"reagents": realm.economy.reagents, "ammunition": realm.economy.ammunition}
    for pool, table in tables.items():
        if WEAPON_SLOT in wears and (name := realm.by_tag(table, wears[WEAPON_SLOT].item)):
            found.pools[pool] = Good(str(name), 1)
    for slot, good in character.sheet.readied.items():
        if slot in wears and good.name in realm.craftable:
            offers = list(offers_of(realm.game.items[Name(good.name)]))
            found.abilities.update({str(offer.use): good for offer in offers})
            if not offers:
                found.eaten.append(good)
    return found


def stage(realm: Realm, sides: Mapping[str, Side]) -> Pack:
    """The realm's pack with one more scenario. It is whole, so the fight's replay stands alone."""
    staging = _Staging(realm)
    entries = {name: staging.side(side) for name, side in sides.items()}
    added = {**staging.rules, "scenarios": {SCENARIO: {"sides": entries}}}
    pack, problems = realm.pack, Problems()
    tree = overlay(pack.tree, from_plain(added, SCENARIO), problems)
    assert isinstance(tree, Entries)
    return Pack(
        tree, pack.origin, problems=problems, plugins=pack.plugins, checked=True, base=pack.base
    )


class _Staging:
    """`rules` are the sections to lay over the pack for these fighters."""

    def __init__(self, realm: Realm) -> None:
        self._game = realm.game
        self._houses: dict[House | None, int] = {None: 0}
        self.rules: dict[str, dict[str, object]] = {}

    def side(self, side: Side) -> list[dict[str, Any]]:
        if isinstance(side, Quarry):
            kind, size, danger, modifiers = side
            return [{"unit": kind, "count": size, "danger": danger, "passives": list(modifiers)}]
        return [self._fighter(character) for character in side]

    def _fighter(self, character: Character) -> dict[str, Any]:
        entry: dict[str, Any] = {**loadout_of(character).fighter, "name": character.name}
        stats, supplies = entry["stats"], supplies_of(character)
        stats["house"] = self._houses.setdefault(character.sheet.house, len(self._houses))
        if character.is_lord:
            entry["tags"] = ["lord"]
        if any(piece.artless for piece in character.worn.values()):
            self._add("passives", _ARTLESS, {"silences": ["e"]})
            entry["passives"] = [_ARTLESS]
        for name, good in (supplies.pools | supplies.abilities).items():
            stat = f"carried_for_{name}"
            stats[stat] = min(character.carried.count(*good), limits.STACKS)
            self._add("stats", stat, limits.STACKS)
            if name in supplies.pools:
                full = self._game.pools[Name(name)].max
                self._add("pools", name, {"max": str(full), "start": f"min({full}, {stat})"})
            else:
                usual = self._game.abilities[Name(name)].when or 1
                left = f"source.uses({name}) < source.{stat}"
                self._add("abilities", name, {"when": f"({usual}) and {left}"})
        return entry

    def _add(self, section: str, name: str, value: object) -> None:
        self.rules.setdefault(section, {})[name] = value
