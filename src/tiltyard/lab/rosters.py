"""A side's fighters as plain data, for studies that edit who fights."""

from collections.abc import Mapping
from typing import Any

from tiltyard.errors import InputError, Problems
from tiltyard.lab.dimensions import Roster
from tiltyard.packs.files.tree import from_plain, overlay, to_plain
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.roster import Fighter, roster_of
from tiltyard.packs.pack import Pack
from tiltyard.play.loadouts import Loadout


def roster(pack: Pack, scenario: str) -> list[Fighter]:
    entry, symbols = pack.scenario(scenario), pack.symbols()
    symbols.use_parameters(entry.parameters)
    return roster_of(symbols, entry)


def playable(pack: Pack, scenario: str) -> list[str]:
    """The fighters of the player's side."""
    side = pack.scenario(scenario).player
    return [fighter.name for fighter in roster(pack, scenario) if fighter.side == side]


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def entry_data(pack: Pack, section: str, name: str) -> dict[str, Any]:
    """A copy, with its `like` written out."""
    entries: Any = pack.written[section]
    data: Any = to_plain(entries[name])
    return data or {}


def as_roster(entries: Any) -> Roster:
    return [
        dict(entry) if isinstance(entry, dict) else {"unit": entry} for entry in listed(entries)
    ]


def roster_data(pack: Pack, scenario: str, side: str) -> Roster:
    """A gauntlet's opponents are those of its first fight."""
    data = entry_data(pack, "scenarios", scenario)
    if side in data["sides"]:
        return as_roster(data["sides"][side])
    return as_roster(listed(data["gauntlet"]["legs"])[0]["fight"])


def place_in_roster(pack: Pack, scenario: str, fighter: Fighter) -> int:
    entries = list(pack.game.scenarios[Name(scenario)].sides.values())[fighter.side]
    return [id(entry) for entry in entries].index(id(fighter.instance))


def amended(pack: Pack, scenario: str, changes: Mapping[str, object]) -> Pack:
    """A copy with these laid over one scenario, which is all that is read again."""
    written = from_plain(entry_data(pack, "scenarios", scenario), scenario)
    return pack.with_scenario(scenario, overlay(written, from_plain(changes, scenario), Problems()))


def dressed(pack: Pack, scenario: str, fighter: Fighter, loadout: Loadout) -> Pack:
    """Any other copies of its entry keep their gear, their names and so their luck."""
    side = str(list(pack.scenario(scenario).sides)[fighter.side])
    if side not in entry_data(pack, "scenarios", scenario)["sides"]:
        raise InputError(f"`{side}` is a gauntlet's side, whose gear cannot be changed")
    entries, at = roster_data(pack, scenario, side), place_in_roster(pack, scenario, fighter)
    copies = [each.name for each in roster(pack, scenario) if each.instance is fighter.instance]
    one = {**entries[at], "count": 1}
    entries[at : at + 1] = [one | loadout.change if n == fighter.name else one for n in copies]
    return amended(pack, scenario, {"sides": {side: entries}})


def base_of(pack: Pack, fighter: Fighter, stat: str) -> str:
    """The formula of a fighter's stat before any modifier."""
    return str(fighter.stats.get(Name(stat), pack.game.stats[Name(stat)].default))


def set_stat(entry: dict[str, Any], stat: str, formula: str) -> None:
    if isinstance(entry.get(stat), str) and stat not in ("unit", "name", "count"):
        del entry[stat]
    entry["stats"] = {**(entry.get("stats") or {}), stat: formula}
