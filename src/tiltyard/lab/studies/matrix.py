"""Everyone against everyone or, where teams are too many, a sample and what each unit adds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, islice
from random import Random
from typing import Any

import numpy as np
from msgspec import Struct

from tiltyard.engine.abilities import ROWS_TOLD_APART
from tiltyard.errors import InputError, suggest
from tiltyard.lab import tournaments
from tiltyard.lab.arguments import Texts, listed
from tiltyard.lab.bouts import Bout, Ring
from tiltyard.lab.dimensions import Roster
from tiltyard.lab.faults import raise_fault
from tiltyard.lab.quantities import Quantity, quantity
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.samples import Values
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.statistics import Z95, Estimate, estimate_of, p_value, significant, z_for
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.roster import lone_fighter
from tiltyard.packs.pack import Pack

MOST_TEAMS_LISTED = 24
MOST_UNITS_LISTED = 200

Team = tuple[str, ...]


class Standing(Struct, frozen=True):
    """`rating` is Elo for wins, or the mean lead in a metric. `mix` is its equilibrium share."""

    name: str
    rating: float
    mix: float
    dominated_by: list[str]


class Addition(Struct, frozen=True):
    """What a unit adds over an average one, or a pair over its two parts."""

    units: tuple[str, ...]
    adds: Estimate
    clear: bool
    fight: Specimen


class Unused(Struct, frozen=True):
    """A priority row that never fired. `whole_ability` says that none of its ability's rows did."""

    unit: str
    row: int
    ability: str
    whole_ability: bool


class Matrix(Struct, frozen=True, kw_only=True):
    """A full table has `scores`, by row against column. A sample has `units` and `pairs`.

    Each score has one of the `specimens`. `stalled` are the pairings whose fights mostly ran
    out of time.
    """

    metric: str
    unit: str
    seed: str
    fights: int
    team_size: int
    bouts: int
    illegal: int
    standings: list[Standing] = []
    scores: list[list[Estimate]] = []
    specimens: list[list[Specimen | None]] = []
    cycles: list[list[str]] = []
    units: list[Addition] = []
    pairs: list[Addition] = []
    stalled: list[str]
    unused: list[Unused]
    effort: Effort


def matrix(
    bench: Bench,
    pack: Pack,
    scenario: str | None = None,
    *,
    units: Texts = (),
    team_size: int = 1,
    repeats: bool = True,
    metric: str | None = None,
    bouts: int = 400,
    fights: int | None = None,
    seed: int = 0,
) -> Matrix:
    """`units` are kinds, or tags of kinds. A `scenario` lends its settings and its metrics."""
    scenario = scenario and pack.scenario_name(scenario)
    kinds, measured = kinds_of(pack, listed(units)), _measured(pack, scenario, metric)
    choose = combinations_with_replacement if repeats else combinations
    most = MOST_UNITS_LISTED if team_size == 1 else MOST_TEAMS_LISTED
    teams: list[Team] = (
        list(islice(choose(kinds, team_size), most + 1)) if 0 < team_size <= 500 else []
    )
    if len(teams) < 2:
        raise InputError(
            f"there are not two teams of {team_size} to be made of {', '.join(kinds) or 'no units'}"
        )
    all_meet = len(teams) <= most
    pairs = (
        list(combinations(teams, 2))
        if all_meet
        else list(_drawn(kinds, team_size, repeats, bouts, Random(seed)))
    )
    fights = fights or (1000 if all_meet else 200)
    fought = Ring(bench, pack, scenario, seed, measured).fight(
        [(_roster(a), _roster(b)) for a, b in pairs], fights
    )
    for failed in (bout.failed for bout in fought):
        if (
            failed
            and failed.fault
            and (all_meet or failed.fault.refused is None or all(b.failed for b in fought))
        ):
            raise_fault(pack, failed.setup, failed.fault)
    results = {pair: bout for pair, bout in zip(pairs, fought, strict=True) if not bout.failed}
    even = 0.0 if measured else 0.5
    findings = (
        _table(teams, results, even, fights) if all_meet else _additions(kinds, results, even)
    )
    return Matrix(
        metric=measured.name if measured else "score",
        unit=measured.unit if measured else "%",
        seed=str(seed),
        fights=fights,
        team_size=team_size,
        bouts=len(results),
        illegal=len(pairs) - len(results),
        stalled=[" v ".join(map(" + ".join, pair)) for pair, b in results.items() if b.stalls],
        unused=list(_unused(pack, results)),
        effort=bench.effort(),
        **findings,
    )


def kinds_of(pack: Pack, wanted: Sequence[str] = ()) -> list[str]:
    """Those with these names or tags or, with none, all that can act."""
    game = pack.game
    for name in wanted:
        if name not in game.units and not any(name in kind.tags for kind in game.units.values()):
            raise InputError(
                f"no unit is called or tagged `{name}`; {suggest(name, [*game.units, *game.tags])}"
            )
    if wanted:
        return [str(name) for name, kind in game.units.items() if {name, *kind.tags} & {*wanted}]
    return [
        str(name)
        for name, kind in game.units.items()
        if kind.priority or kind.fallback or kind.policy
    ]


def _measured(pack: Pack, scenario: str | None, metric: str | None) -> Quantity | None:
    if metric is None or metric.startswith("win_rate"):
        return None
    if metric in ("duration", "rounds", "draw_rate"):
        raise InputError(f"both sides of a fight have the same {metric}, so it cannot rank them")
    if scenario is None and metric in pack.game.metrics:
        declared = pack.game.metrics[Name(metric)]
        return Quantity(metric, "%" if declared.percent else "", formula=str(declared.value))
    if scenario is None and not metric.isidentifier():
        return Quantity(metric, formula=metric)
    return quantity(pack, pack.scenario_name(scenario), metric)


def _roster(team: Team) -> Roster:
    return [{"unit": name} for name in team]


def _drawn(
    kinds: list[str], size: int, repeats: bool, count: int, luck: Random
) -> Iterator[tuple[Team, Team]]:
    def team() -> Team:
        return tuple(luck.choices(kinds, k=size) if repeats else luck.sample(kinds, size))

    yield from dict.fromkeys((team(), team()) for _ in range(count))


def _table(
    teams: list[Team], results: dict[tuple[Team, Team], Bout], even: float, fights: int
) -> dict[str, Any]:
    size = len(teams)
    lead, errors = np.zeros((size, size)), np.zeros((size, size))
    specimens: dict[tuple[int, int], Specimen] = {}
    for (one, other), bout in results.items():
        i, j, scores = teams.index(one), teams.index(other), bout.scores
        specimens[i, j], specimens[j, i] = bout.specimen(0), bout.specimen(1)
        lead[i, j], lead[j, i] = scores.mean() - even, even - scores.mean()
        errors[i, j] = errors[j, i] = scores.std(ddof=min(1, len(scores) - 1)) / len(scores) ** 0.5
    z = z_for(0.05 / len(results))
    beats = lead > z * errors
    ratings = (
        tournaments.elo_ratings(lead + even, fights) if even else lead.sum(axis=1) / (size - 1)
    )
    # A lead that luck could explain would otherwise decide the whole mix.
    mix = tournaments.equilibrium(np.where(beats | beats.T, lead, 0))
    worse = tournaments.dominated(lead, errors, beats, Z95)
    names, order = (
        [" + ".join(team) for team in teams],
        np.argsort(-ratings, kind="stable").tolist(),
    )
    return {
        "standings": [
            Standing(
                names[i],
                float(ratings[i]),
                round(float(mix[i]), 4),
                [names[j] for j in worse.get(i, ())],
            )
            for i in order
        ],
        "scores": [
            [estimate_of(float(lead[i, j] + even), float(Z95 * errors[i, j])) for j in order]
            for i in order
        ],
        "specimens": [[specimens.get((i, j)) for j in order] for i in order],
        "cycles": [[names[i] for i in ring] for ring in tournaments.cycles(beats)],
    }


def _additions(
    kinds: list[str], results: dict[tuple[Team, Team], Bout], even: float
) -> dict[str, Any]:
    """Least squares on who was on each side. A pair is then fitted to what that leaves over."""
    bouts = list(results.values())
    leads = np.array([bout.scores.mean() - even for bout in bouts])

    def column(together: Team) -> Values:
        wanted = Counter(together)
        if len(together) == 1:
            return np.array(
                [a.count(together[0]) - b.count(together[0]) for a, b in results], float
            )
        return np.array(
            [(wanted <= Counter(a)) - (wanted <= Counter(b)) for a, b in results], float
        )

    design = np.column_stack([column((kind,)) for kind in kinds])
    # Every team is one size, so only differences are known. The pseudo-inverse centres them.
    inverse = np.linalg.pinv(design)
    rest = leads - design @ (inverse @ leads)
    noise = float(np.sqrt(rest @ rest / max(len(leads) - len(kinds), 1))) or 1e-12
    fits: dict[Team, tuple[float, float]] = {
        (kind,): (float(row @ leads), noise * float(np.linalg.norm(row)))
        for kind, row in zip(kinds, inverse, strict=True)
        if row.any()
    }
    for pair in {
        pair for teams in results for team in teams for pair in combinations(sorted(team), 2)
    }:
        apart = (both := column(pair)) - design @ (inverse @ both)
        if (weight := float(apart @ apart)) > 1e-6:
            fits[pair] = float(apart @ rest) / weight, noise / weight**0.5

    def specimen(together: Team, adds: float) -> Specimen:
        """From the pairing that speaks most for what they add, or take away."""
        has = column(together)
        place = int(np.argmax(np.where(has, has * leads * np.sign(adds), -np.inf)))
        return bouts[place].specimen(int(has[place] < 0))

    found: dict[str, Any] = {}
    for title, size in (("units", 1), ("pairs", 2)):
        own = sorted(((-v, name, e) for name, (v, e) in fits.items() if len(name) == size))
        clear = significant([p_value(value / error) for value, _, error in own])
        found[title] = [
            Addition(name, estimate_of(-v, Z95 * e), c, specimen(name, -v))
            for (v, name, e), c in zip(own, clear, strict=True)
        ]
    return found


def _unused(pack: Pack, results: dict[tuple[Team, Team], Bout]) -> Iterator[Unused]:
    used: dict[str, int] = {}
    for (one, other), bout in results.items():
        for seated, sample in zip((one + other, other + one), bout.samples, strict=True):
            for chunk in sample.chunks:
                for kind, bits in zip(seated, chunk.rows_used, strict=True):
                    used[kind] = used.get(kind, 0) | bits
    for kind, bits in used.items():
        rows = [str(row.use) for row in lone_fighter(pack.symbols(), Name(kind), {}).priority]
        fired = [bool(bits >> min(place, ROWS_TOLD_APART) & 1) for place in range(len(rows))]
        for place, ability in enumerate(rows):
            if not fired[place]:
                yield Unused(
                    kind, place + 1, ability, (ability, True) not in zip(rows, fired, strict=True)
                )
