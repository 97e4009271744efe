"""What commands can bring into a fight: the kinds that spawn, and the loadouts to change into."""

from dataclasses import dataclass
from typing import NamedTuple

from tiltyard.engine.abilities import Row
from tiltyard.engine.units import Blueprint
from tiltyard.packs.format.scenarios import Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.content import Cast
from tiltyard.packs.linking.effects import ORIGINAL
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.roster import Fighter, changed_into, lone_fighter
from tiltyard.packs.linking.symbols import Symbols

USUAL_ROOM = 32
"""For spawns on each side, where no line or lanes bound them."""
FEWEST_SPARES = 8
"""Slots beyond a side's room, for fallen summons whose effects still act."""


class Changed(NamedTuple):
    """A fighter, or a kind that spawns, in the loadout that has this name."""

    name: str
    fighter: Fighter


@dataclass(frozen=True)
class Forms:
    """`kinds` gives each kind's form. `loadouts` gives those of a fighter's or kind's identity."""

    cast: Cast
    kinds: dict[str, int]
    spawns: list[str]
    loadouts: dict[str, dict[str, int]]

    @classmethod
    def of(
        cls, kinds: list[Name], cast: Cast, spawns: list[str], changes: list[Changed]
    ) -> "Forms":
        loadouts: dict[str, dict[str, int]] = {}
        for form, (name, fighter) in enumerate(changes, len(cast.forms) - len(changes)):
            loadouts.setdefault(fighter.identity, {})[name] = form
        return cls(cast, {str(kind): form for form, kind in enumerate(kinds)}, spawns, loadouts)

    def orders(self, plan: Blueprint) -> dict[str, Row]:
        """What it can be told to use, by ability and by key."""
        rows = {row.ability.subject.name: row for row in list(plan.rows)[len(plan.priority) :]}
        keys = self.cast.keys[plan].items()
        return rows | {key: rows[offer.use] for key, offer in keys if offer and offer.use in rows}


def link_spawns(parts: Parts, scenario: Scenario) -> list[str]:
    kinds = scenario.spawns or (list(parts.symbols.game.units) if scenario.open else [])
    return [str(kind) for kind in sorted(kinds) if parts.form(kind) is not None]


def changes_of(
    symbols: Symbols, scenario: Scenario, fighters: list[Fighter], spawns: list[str]
) -> list[Changed]:
    sides, changes = [str(side) for side in scenario.sides], []
    for who, loadouts in sorted(scenario.loadouts.items()):
        wearers = [fighter for fighter in fighters if who in fighter.goes_by(sides)]
        if who in spawns:
            wearers.append(lone_fighter(symbols, who, scenario.stats))
        if not wearers:
            symbols.knows(who, [*(fighter.name for fighter in fighters), *spawns], "fighter")
        for name, change in sorted(loadouts.items()):
            if name == ORIGINAL:
                cause = f"`{ORIGINAL}` is the loadout that a fighter starts in"
                symbols.problems.add(name.place, cause, "choose another name")
            changes += [Changed(str(name), changed_into(symbols, one, change)) for one in wearers]
    return changes
