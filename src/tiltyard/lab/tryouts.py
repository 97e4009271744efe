"""Trying out one fighter: putting it in another's place in a scenario, and seeing how it does."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.lab.batch import Run
from tiltyard.lab.rosters import as_roster, entry_data, place_in_roster, set_stat
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.statistics import Estimate
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.linking.roster import Fighter, roster_of
from tiltyard.packs.pack import Pack

_OF_THE_FIGHTER = ("talents", "talent_plan")
_OF_ITS_KIND = ("wears", "picks", "equip", "priority")


class Seat(Struct, frozen=True):
    """A fighter whose place can be taken."""

    name: str
    unit: str
    side: str


class Tryout(NamedTuple):
    """In `pack`, the scenario has the newcomer, which is called `fighter`."""

    pack: Pack
    scenario: str
    fighter: str
    side: str


class Showing(Struct, frozen=True):
    """Per fight. `wins` is its side's rate, and `sources` has the damage of each thing it uses."""

    fights: int
    wins: Estimate
    duration: float
    in_rounds: bool
    damage: float
    healing: float
    sources: dict[str, float]


def _first_of_each_entry(pack: Pack, scenario: str) -> list[Fighter]:
    """A gauntlet's foes are left out, since they are of no side as written."""
    entry, symbols = pack.scenario(scenario), pack.symbols()
    symbols.use_parameters(entry.parameters)
    firsts: dict[int, Fighter] = {}
    for fighter in roster_of(symbols, entry):
        if not (entry.gauntlet and fighter.side):
            firsts.setdefault(id(fighter.instance), fighter)
    return [*firsts.values()]


def seats(pack: Pack, scenario: str, suits: Callable[[Fighter], object]) -> list[Seat]:
    """Those that suit or, if none does, the player's side."""
    entry, fighters = pack.scenario(scenario), _first_of_each_entry(pack, scenario)
    chosen = [*filter(suits, fighters)] or [f for f in fighters if f.side == entry.player]
    return [Seat(f.name, str(f.kind_name), str([*entry.sides][f.side])) for f in chosen]


def as_written(pack: Pack, scenario: str, seat: str) -> Tryout:
    fighter = _fighter_in(pack, scenario, seat)
    return Tryout(pack, scenario, seat, str([*pack.scenario(scenario).sides][fighter.side]))


def seated(pack: Pack, scenario: str, seat: str, newcomer: Mapping[str, object]) -> Tryout:
    """It keeps the place's name, position, passives and stats, except those that it brings."""
    leaver, side = _fighter_in(pack, scenario, seat), as_written(pack, scenario, seat).side
    data, at = entry_data(pack, "scenarios", scenario), place_in_roster(pack, scenario, leaver)
    roster = data["sides"][side] = as_roster(data["sides"][side])
    gone = _OF_THE_FIGHTER + _OF_ITS_KIND * (newcomer["unit"] != leaver.kind_name)
    entry = {key: value for key, value in roster[at].items() if key not in gone}
    entry |= {key: value for key, value in newcomer.items() if key != "stats"}
    if isinstance(stats := newcomer.get("stats"), Mapping):
        for stat, value in stats.items():
            set_stat(entry, stat, str(value))
    roster[at] = entry
    changed = pack.with_scenario(scenario, from_plain(data, f"{scenario}, with your fighter:"))
    fighter = next(
        each
        for each in changed.stage(scenario).fighters
        if each.side == leaver.side and place_in_roster(changed, scenario, each) == at
    )
    return Tryout(changed, scenario, fighter.name, side)


def _fighter_in(pack: Pack, scenario: str, seat: str) -> Fighter:
    fighters = {each.name: each for each in _first_of_each_entry(pack, scenario)}
    if seat not in fighters:
        raise InputError(f"`{scenario}` has no fighter `{seat}`; {suggest(seat, fighters)}")
    return fighters[seat]


def showing(tryout: Tryout, fights: int) -> Showing:
    """Always the first fights of seed 0, so that two showings differ only by what was changed."""
    with Bench(jobs=1) as bench:
        run = Run(bench, tryout.pack, tryout.scenario, seed=0, first=0)
        batch = run.play(fights)
    who = run.stage.reported_as(run.stage.commands.fighter(tryout.fighter))
    own = [source for source in batch.sources if (source.side, source.unit) == who]
    return Showing(
        fights=batch.fights,
        wins=Estimate(batch.win_rate[tryout.side], *batch.win_interval[tryout.side]),
        duration=batch.mean_duration_s,
        in_rounds=batch.in_rounds,
        damage=sum(source.damage for source in own),
        healing=sum(source.healing for source in own),
        sources={s.source: s.damage for s in sorted(own, key=lambda s: -s.damage) if s.damage},
    )
