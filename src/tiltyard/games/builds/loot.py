"""The packs that roam a region, and what their monsters leave."""

from typing import NamedTuple

from tiltyard.games.builds.economy import TOP_TIER, Drops, Monster
from tiltyard.games.builds.realm import Realm
from tiltyard.games.builds.refusals import RefusedError, one_of
from tiltyard.games.builds.sheets import Bag, Good, scroll_of
from tiltyard.games.luck import Luck
from tiltyard.packs.format.values import Name


class Quarry(NamedTuple):
    """A pack of one kind. Every monster of an elite pack has all of its `modifiers`."""

    kind: str
    size: int
    danger: int
    modifiers: tuple[str, ...] = ()


def find_quarry(realm: Realm, luck: Luck, region: str, kind: str | None = None) -> Quarry:
    """A boss is met only by those who name it."""
    economy, elites = realm.economy, realm.economy.elites
    land = economy.regions[one_of(region, economy.regions, "a region")]
    if kind is None:
        roaming = sorted(name for name in land.monsters if not economy.monsters[name].boss)
        if not roaming:
            raise RefusedError(f"nothing roams {region}")
        kind = luck.choice(roaming)
    monster = economy.monsters[one_of(kind, land.monsters, f"a monster of {region}")]
    size, modifiers = luck.within(monster.pack), []
    if not monster.boss and land.danger >= elites.from_danger and luck.chance(elites.chance.value):
        pool = sorted(str(name) for name, p in realm.game.passives.items() if elites.tag in p.tags)
        modifiers = luck.sample(pool, luck.within(elites.modifiers))
    return Quarry(str(kind), size, land.danger, tuple(sorted(modifiers)))


def _best_material(realm: Realm, monster: Monster, danger: int) -> Good | None:
    goods = (Good(str(name), realm.tiers[name]) for name in monster.materials)
    return max((good for good in goods if good.tier <= danger), key=lambda g: g.tier, default=None)


def _usual_grade(table: Drops, danger: int) -> int:
    return min(TOP_TIER, danger + table.better_by)


def best_drops(realm: Realm, kind: str, danger: int) -> set[Good]:
    """The best goods that a monster leaves at a danger, unless it is elite."""
    monster, tables = realm.economy.monsters[Name(kind)], realm.economy.loot
    table = tables.boss if monster.boss else tables.common
    grade = table.grades.max if table.grades else _usual_grade(table, danger)
    material = _best_material(realm, monster, danger)
    return {Good(str(name), grade) for name in monster.components} | set(filter(None, [material]))


def drops_of(realm: Realm, luck: Luck, quarry: Quarry) -> Bag:
    """What one monster of the pack leaves, which is never finished gear."""
    monster, tables, bag = realm.economy.monsters[Name(quarry.kind)], realm.economy.loot, Bag()
    table = tables.boss if monster.boss else tables.elite if quarry.modifiers else tables.common
    if material := _best_material(realm, monster, quarry.danger):
        bag.add(material, luck.within(table.materials))
    for _ in range(luck.within(table.components) if monster.components else 0):
        grade = luck.within(table.grades) if table.grades else _usual_grade(table, quarry.danger)
        bag.add(Good(str(luck.choice(monster.components)), grade), 1)
    designs = realm.boss_designs if monster.boss else realm.common_designs
    unlearnt = [name for name in designs if name not in realm.economy.designs.known]
    if unlearnt and luck.chance(table.design.value):
        bag.add(Good(scroll_of(luck.choice(unlearnt)), 1), 1)
    return bag
