"""Tiny battles under Guild's rules, with none of its content.

    battle([unit("hero")], [unit("foe")], act(5, "hero", "foe", hit(50)))

A unit has 400 HP and no defence, and does nothing unless it has a priority list or a part in the
script. One with a part is always ready, so that it acts on the very tick given.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import tiltyard

RULES = Path(tiltyard.__file__).parent / "games" / "guild" / "rules.yaml"

SEED_FOR_ROLL = {
    "critical": {0: 2621, 1109: 2364, 1110: 7188, 5999: 1072, 6000: 8188},
    "status_apply": {
        999: 3424,
        1000: 14849,
        6624: 5756,
        6625: 21663,
        9499: 10789,
        9500: 2785,
        9999: 12204,
    },
}
"""Seeds under which the first draw of the company's `hero` from a stream is a given roll."""

_REFILL = [{"gain": {"readiness": 150}, "to": "self"}]
_ALWAYS_READY = {"hooks": [{"trigger": t, "effects": _REFILL} for t in ("on_start", "before_cast")]}
_OF_A_KIND = {"tags", "priority", "fallback", "passives", "kit", "equip", "responses", "failure"}
_OF_AN_INSTANCE = {"threatens", "arrives"}


class Unit(NamedTuple):
    name: str
    kind: dict
    instance: dict


class Act(NamedTuple):
    ticks: list
    who: str
    whom: str | None
    name: str | None
    ability: dict


def unit(name, at=None, **fields):
    """Any field that is not a key of a unit is a stat. `max_hp=None` leaves that to the rules."""
    kind = {key: fields.pop(key) for key in _OF_A_KIND & set(fields)}
    instance = {key: fields.pop(key) for key in _OF_AN_INSTANCE & set(fields)}
    stats = {key: value for key, value in {"max_hp": 400, **fields}.items() if value is not None}
    return Unit(name, {**kind, "stats": stats}, {**instance, **({"at": at} if at else {})})


def act(ticks, who, whom, *effects, name=None, **ability):
    """`who` uses an ability with these effects on a tick, or on each of several."""
    ticks = [ticks] if isinstance(ticks, int) else list(ticks)
    return Act(ticks, who, whom, name, {"effects": list(effects), **ability})


def hit(amount, *tags, **inputs):
    """Damage that cannot crit. It meets Guard unless a tag says otherwise."""
    return {"damage": amount, "tags": ["noncritical", *tags], "with": inputs}


def heal(amount):
    return {"heal": amount}


def put(status, duration=None, **fields):
    """A status that is sure to land."""
    timed = {"duration": duration} if duration else {}
    return {"apply": status, "tags": ["guaranteed"], **timed, **fields}


def move(how, toward=None, **fields):
    return {"move": how, **({"toward": toward} if toward else {}), **fields}


def directive(tick, name, target, partner=None, **fields):
    second = {"partner": partner} if partner else {}
    return {"do": "directive", "step": tick, "name": name, "target": target, **second, **fields}


def commander(*prepared, **fields):
    return {"company": {"prepared": list(prepared or ("focus", "brace")), **fields}}


INTERRUPT = {"interrupt": "action"}
LETHAL = hit(9999)
ATTACKS = {
    "slash": {"like": "melee", "windup": "500ms", "effects": [hit(10)]},
    "shoot": {"like": "ranged", "windup": "500ms", "effects": [hit(10)]},
}


@cache
def _rules():
    return tiltyard.load(RULES).pack.data


def game(company, enemy, *script, abilities=(), statuses=(), passives=(), **scenario):
    """A game of one encounter. The script holds acts and commands."""
    sides = {"company": company, "enemy": enemy}
    side_of = {member.name: side for side, members in sides.items() for member in members}
    kinds = {member.name: dict(member.kind) for member in (*company, *enemy)}
    abilities, commands = {**ATTACKS, **dict(abilities)}, []
    for number, entry in enumerate(script):
        if not isinstance(entry, Act):
            commands.append(entry)
            continue
        name, ability, kind = entry.name or f"act_{number}", entry.ability, kinds[entry.who]
        if not {"like", "target"} & set(ability):
            allied = side_of[entry.who] == side_of[entry.whom]
            ability = {"target": "ally" if allied else "enemy", **ability}
        abilities[name] = {key: value for key, value in ability.items() if value != []}
        if "abilities" not in kind:
            kind["passives"] = [*kind.get("passives", []), "always_ready"]
        kind["abilities"] = [*kind.get("abilities", []), name]
        order = {"do": "use", "unit": entry.who, "name": name}
        aimed = {"target": entry.whom} if entry.whom else {}
        commands += [{**order, **aimed, "step": tick} for tick in entry.ticks]
    roster = {
        side: [{"unit": member.name, **member.instance} for member in members]
        for side, members in sides.items()
    }
    encounter = {"like": "encounter", "sides": roster, "commands": commands, **scenario}
    return tiltyard.load(
        {
            **_rules(),
            "statuses": {**_rules()["statuses"], **dict(statuses)},
            "passives": {"always_ready": _ALWAYS_READY, **dict(passives)},
            "abilities": abilities,
            "units": kinds,
            "scenarios": {"trial": {key: v for key, v in encounter.items() if v is not None}},
        }
    )


def battle(company, enemy, *script, seed=0, explain=False, **more):
    """A fight at tick 0."""
    return game(company, enemy, *script, **more).fight(seed=seed, explain=explain)


def duel(*script, hero=(), foe=(), **more):
    """A fight between `hero` and `foe`, who face each other. Each takes the fields of `unit`."""
    return battle([unit("hero", **dict(hero))], [unit("foe", **dict(foe))], *script, **more)


def after(fight, tick, name):
    """A unit once this tick has been played."""
    return fight.run(tick + 1).unit(name)


def ticks_with(fight, name, status, until):
    """The ticks before `until` at whose end a unit has a status."""
    return [t for t in range(fight.now, until) if status in after(fight, t, name).statuses]


def worked(lines, label):
    """The value of the first line of working that has this label, at any depth."""
    for line in lines:
        if line.label == label:
            return line.value
        if (value := worked(line.lines, label)) is not None:
            return value
    return None


def scores(lines, *names):
    return [worked(lines, name) for name in names]
