"""A copy of a pack in which some fighters wait for a player.

The change is all data, so a replay holds it. Each such fighter has the tag `by_hand`. Its rows and
courses apply only under the status `on_autopilot`, which two abilities switch on and off.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tiltyard.errors import InputError, Problems, suggest
from tiltyard.lab.rosters import place_in_roster
from tiltyard.packs.files.tree import Entries, Tree, from_plain, overlay, to_plain
from tiltyard.packs.format.game import Game
from tiltyard.packs.linking.roster import Fighter, roster_of
from tiltyard.packs.pack import Pack
from tiltyard.play.loadouts import Loadout

BY_HAND, ON_AUTOPILOT = "by_hand", "on_autopilot"
SWITCH_ON, SWITCH_OFF = "autopilot_on", "autopilot_off"
AUTO_ATTACK = "auto"
"""An ability with this tag needs no order. Nor does a kind's `fallback`."""

Data = dict[str, Any]


def roster(pack: Pack, scenario: str) -> list[Fighter]:
    entry, symbols = pack.scenario(scenario), pack.symbols()
    symbols.use_parameters(entry.parameters)
    return roster_of(symbols, entry)


def playable(pack: Pack, scenario: str) -> list[str]:
    """The fighters of the player's side."""
    side = pack.scenario(scenario).player
    return [fighter.name for fighter in roster(pack, scenario) if fighter.side == side]


def by_hand(
    pack: Pack,
    scenario: str,
    players: Sequence[str],
    changes: Mapping[str, object] | None = None,
    wearing: Loadout | None = None,
) -> Pack:
    """The scenario's own orders to the `players` are dropped. `changes` are laid over it, and
    they start in the loadout that they are `wearing`, if there is one."""
    game, everyone = pack.game, roster(pack, scenario)
    taken = {*game.tags, *game.statuses, *game.abilities}
    for word in sorted(taken & {BY_HAND, ON_AUTOPILOT, SWITCH_ON, SWITCH_OFF}):
        raise InputError(f"playing by hand needs the name `{word}`, which this game uses")
    played = [_named(everyone, name) for name in players]
    written = _written(pack, "scenarios", scenario)
    # Every side is written again, or one that is inherited would lose its place.
    sides: Data = dict(written["sides"])
    for side, (name, instances) in enumerate(pack.scenario(scenario).sides.items()):
        if any(fighter.side == side for fighter in played):
            if name not in written["sides"]:
                raise InputError(f"`{name}` is a gauntlet's side, which cannot be played")
            entries = zip(instances, _listed(written["sides"][name], "unit"), strict=True)
            sides[str(name)] = [
                part
                for instance, entry in entries
                for part in _split(
                    pack, entry, [f for f in everyone if f.instance is instance], played, wearing
                )
            ]
    names = {name for fighter in played for name in (fighter.name, fighter.full_name)}
    commands = [
        command
        for command in _listed(written.get("commands"), "do")
        if command["do"] not in ("use", "move") or command.get("unit") not in names
    ]
    additions = {
        **_autopilot(game),
        "tags": [*map(str, game.tags), BY_HAND],
        "units": {name: kind for f in played for name, kind in _kinds(pack, f).items()},
        "scenarios": {scenario: {"sides": sides, "commands": commands, **(changes or {})}},
    }
    tree = overlay(pack.tree, from_plain(additions, "by hand:"), Problems())
    assert isinstance(tree, Entries)
    # The pack was sound, and linking the scenario checks all that has been added.
    return Pack(tree, pack.origin, plugins=pack.plugins, checked=True, base=pack.base)


def _named(fighters: list[Fighter], name: str) -> Fighter:
    for fighter in fighters:
        if name in (fighter.name, fighter.full_name):
            return fighter
    raise InputError(f"no fighter is called `{name}`; {suggest(name, (f.name for f in fighters))}")


def _written(pack: Pack, section: str, name: str) -> Data:
    entries = pack.written[section]
    assert isinstance(entries, Entries)
    tree: Tree = entries[name]
    plain = to_plain(tree)
    return plain if isinstance(plain, dict) else {}


def _listed(written: object, shorthand: str) -> list[Data]:
    """A list of mappings, however briefly it was written."""
    entries = written if isinstance(written, list) else [written] if written else []
    return [entry if isinstance(entry, dict) else {shorthand: entry} for entry in entries]


def _only_if(entry: Data, condition: str, own: str | None) -> Data:
    return {**entry, "when": f"({condition}) and ({own})" if own else condition}


def _split(
    pack: Pack, entry: Data, copies: list[Fighter], played: list[Fighter], wearing: Loadout | None
) -> list[Data]:
    """An entry for each copy if any is played. They keep their names, and so their luck."""
    names = {fighter.name for fighter in played}
    if names.isdisjoint(copy.name for copy in copies):
        return [entry]
    one = {**entry, "count": 1}
    return [_instance(pack, one, copy, wearing) if copy.name in names else one for copy in copies]


def _instance(pack: Pack, entry: Data, fighter: Fighter, wearing: Loadout | None) -> Data:
    if wearing is not None:
        fighter, entry = replace(fighter, outfit=wearing.outfit), {**entry, **wearing.change}
    changed = {
        **entry,
        "tags": [*map(str, fighter.instance.tags), BY_HAND],
        "priority": _rows(pack, entry, fighter),
    }
    if _has_a_mind(fighter):
        name = str(fighter.instance.name or fighter.kind_name)
        changed |= {"unit": f"{fighter.kind_name}_{BY_HAND}", "name": name}
    return changed


def as_a_change(pack: Pack, scenario: str, player: str, loadout: Loadout) -> Data:
    """For a scenario's `loadouts`. A key's row takes its condition from what is worn."""
    fighter = _named(roster(pack, scenario), player)
    side = list(_written(pack, "scenarios", scenario)["sides"].values())[fighter.side]
    entry = _listed(side, "unit")[place_in_roster(pack, scenario, fighter)]
    rows = _rows(pack, entry, replace(fighter, outfit=loadout.outfit))
    return {**loadout.change, "priority": rows}


def _rows(pack: Pack, entry: Data, fighter: Fighter) -> list[Data]:
    rows = entry.get("priority")
    if rows is None:
        rows = _written(pack, "units", fighter.kind_name).get("priority")
    return [_row(pack.game, fighter, row) for row in _listed(rows, "use")]


def _row(game: Game, fighter: Fighter, row: Data) -> Data:
    offer = fighter.outfit.keys.get(row.get("use", ""))
    ability = game.abilities.get(offer.use if offer else row.get("use", ""))
    if ability and AUTO_ATTACK in ability.tags:
        return row
    own = row.get("when") or (offer.when if offer else None)
    return _only_if(row, f"source.has({ON_AUTOPILOT})", own)


def _has_a_mind(fighter: Fighter) -> bool:
    """No condition can hold these back, so such a fighter needs a kind without them."""
    return bool(fighter.kind.policy or fighter.kind.engagement)


def _kinds(pack: Pack, fighter: Fighter) -> Data:
    """Courses are a kind's, so the condition lets others of that kind go on as before."""
    name, free = str(fighter.kind_name), f"source.has({ON_AUTOPILOT}) or not source.has({BY_HAND})"
    kind: Data = {"abilities": [*map(str, fighter.kind.abilities), SWITCH_ON, SWITCH_OFF]}
    if courses := _listed(_written(pack, "units", name).get("movement"), "go"):
        kind["movement"] = [_only_if(course, free, course.get("when")) for course in courses]
    if _has_a_mind(fighter):
        return {f"{name}_{BY_HAND}": {"like": name, "policy": None, "engagement": None, **kind}}
    return {name: kind}


def _autopilot(game: Game) -> Data:
    """In turns it is an extra action and lasts for that turn, so switching never costs a turn."""
    status: Data = {"about": "It acts by its own list.", "duration": "forever", "persists": True}
    switch: Data = {"target": "self", "free": True, "cooldown": "1ms"}
    turns: Data = {}
    if game.turns:
        status["hooks"] = [
            {"trigger": "on_turn_end", "effects": [{"remove": ON_AUTOPILOT, "to": "self"}]}
        ]
        switch = {"target": "self", "takes": "autopilot"}
        actions = {str(name): str(amount) for name, amount in game.turns.actions.items()}
        order = {"order": str(game.turns.order), "roll": game.turns.roll}
        turns = {"turns": {**order, "actions": {**actions, "autopilot": 1}}}
    abilities = {
        SWITCH_ON: {**switch, "effects": [{"apply": ON_AUTOPILOT}]},
        SWITCH_OFF: {**switch, "effects": [{"remove": ON_AUTOPILOT}]},
    }
    return {"statuses": {ON_AUTOPILOT: status}, "abilities": abilities, **turns}
