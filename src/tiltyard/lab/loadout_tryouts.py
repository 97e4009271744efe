"""Trying a loadout out: against so many of one opponent, or in a scenario of its pack."""

from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.errors import InputError, PackError, suggest
from tiltyard.lab.rosters import as_roster, entry_data, listed, roster
from tiltyard.lab.tryouts import Tryout, as_written, seated
from tiltyard.packs.files.tree import from_plain
from tiltyard.play.loadout_layout import Layout
from tiltyard.play.loadout_totals import blank_metrics
from tiltyard.play.loadouts import Loadout

MOST_OPPONENTS = 20
_SCENARIO, _WEARER = "tryout", "player"
_FIGHTERS_IN_ALL = 400


class Opposition(Struct, frozen=True, forbid_unknown_fields=True):
    """So many of a `unit`, or else a `scenario`, in which the build takes the player's place."""

    unit: str | None = None
    scenario: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_OPPONENTS)] = 1
    grade: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None


def tryout_of(loadout: Loadout, layout: Layout, against: Opposition) -> Tryout:
    pack, game = loadout.pack, loadout.pack.game
    graded = {} if against.grade is None else dict.fromkeys(map(str, layout.grade), against.grade)
    if against.scenario is not None:
        return _standing_in(loadout, pack.scenario_name(against.scenario), graded)
    if against.unit not in game.units:
        raise InputError(f"choose an opponent; {suggest(against.unit or '', game.units)}")
    stats = {name: value for name, value in graded.items() if name in game.stats}
    sides = {
        "home": [{**loadout.fighter, "name": _WEARER}],
        "away": [{"unit": against.unit, "count": against.count, "stats": stats}],
    }
    entry = from_plain({"sides": sides, "metrics": blank_metrics(pack)}, _SCENARIO)
    return as_written(pack.with_scenario(_SCENARIO, entry), _SCENARIO, _WEARER)


def fights_for(tryout: Tryout) -> int:
    """For a quick estimate: the more fighters, the fewer fights."""
    return max(1, _FIGHTERS_IN_ALL // len(roster(tryout.pack, tryout.scenario)))


def _standing_in(loadout: Loadout, name: str, graded: dict[str, int]) -> Tryout:
    """For one fighter only, though its entry may have many."""
    pack, scenario = loadout.pack, loadout.pack.scenario(name)
    entry = entry_data(pack, "scenarios", name)
    entry.pop("choices", None)  # they vary the fighter that leaves
    known = {*pack.game.parameters, *scenario.parameters}
    parameters = {key: value for key, value in graded.items() if key in known}
    entry["parameters"] = {**entry.get("parameters", {}), **parameters}

    leaver, *friends = (each for each in roster(pack, name) if each.side == scenario.player)
    side = str(list(scenario.sides)[scenario.player])
    first, *others = as_roster(entry["sides"][side])
    if copies := sum(each.instance is leaver.instance for each in friends):
        others.insert(0, {**first, "count": copies})
    entry["sides"][side] = [{**first, "count": 1}, *others]
    names = leaver.name, leaver.full_name  # its orders may be for abilities that the build lacks
    entry["commands"] = [c for c in listed(entry.get("commands")) if c.get("unit") not in names]

    vacated = pack.with_scenario(name, from_plain(entry, name))
    seat = next(each.name for each in roster(vacated, name) if each.side == scenario.player)
    try:
        return seated(vacated, name, seat, {**loadout.fighter, "name": _WEARER})
    except PackError:  # the scenario speaks of its own fighter by name
        return seated(vacated, name, seat, {**loadout.fighter, "name": seat.rpartition(".")[2]})
