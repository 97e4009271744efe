"""One scenario in the hands of careless, scripted and searching players, on the same luck."""

from collections import Counter

from msgspec import Struct

from tiltyard.engine.vocabulary import USES
from tiltyard.lab.arguments import Texts, listed
from tiltyard.lab.batch import USUAL_SEARCHED_FIGHTS
from tiltyard.lab.quantities import Quantity, check_fights, formulas_of, quantity, side_named
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.running.totals import Totals
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, play, shift_of
from tiltyard.lab.specimens import Specimen, most_changed, typical
from tiltyard.lab.statistics import Estimate, significant
from tiltyard.packs.format.players import EVERY_SIDE, KINDS, Kind
from tiltyard.packs.linking.stage import Stage
from tiltyard.packs.pack import Pack
from tiltyard.packs.seating import seating_in


class Change(Struct, frozen=True):
    """From the scripted player's figure. It has `moved` if luck cannot explain it."""

    estimate: Estimate
    moved: bool
    fight: Specimen


class Figure(Struct, frozen=True):
    """Each of its mappings is by kind of player."""

    name: str
    unit: str
    estimates: dict[Kind, Estimate]
    changes: dict[Kind, Change]
    fights: dict[Kind, Specimen]


class Habit(Struct, frozen=True):
    """What a searcher has a kind of fighter do, or the directive that it gives for a side.

    `instead_of` is the list's choice: the same ability on another target, another, or none.
    `uses` counts the ability's uses a fight by the side's fighters of that kind.
    """

    side: str
    unit: str | None
    order: str
    instead_of: str | None
    times_a_fight: float
    uses: dict[Kind, float]


class PlayerStudy(Struct, frozen=True):
    """`side` is the one whose player changes, or `all`. `orders` counts each kind's, a fight."""

    game: str
    scenario: str
    seed: str
    side: str
    fights: int
    figures: list[Figure]
    orders: dict[Kind, float]
    habits: list[Habit]
    effort: Effort


def players(
    bench: Bench,
    pack: Pack,
    scenario: str | None = None,
    *,
    side: str | None = None,
    metrics: Texts = (),
    fights: int = USUAL_SEARCHED_FIGHTS,
    seed: int = 0,
) -> PlayerStudy:
    """The player's side unless one is named. The others keep the players that the pack gives."""
    check_fights(fights)
    stage = pack.stage(scenario)
    seat = side_named(pack, stage.name, None if side == EVERY_SIDE else side)
    side = side or stage.rules.sides[seat]
    named = listed(metrics) or ["win_rate", "duration", *stage.metrics]
    measured = [quantity(pack, stage.name, text, seat) for text in named]
    seatings = (seating_in(stage.name, stage.scenario, {side: kind}) for kind in KINDS)
    setups = (
        Setup(stage.name, changes, seed, formulas_of(*measured), keeps_totals=True)
        for changes in seatings
    )
    played = play(bench, pack, [Trial(setup, fights) for setup in setups])
    samples = dict(zip(KINDS, played, strict=True))
    totals = {kind: _totals_of(sample) for kind, sample in samples.items()}
    orders = {kind: _orders_of(stage, side, each) for kind, each in totals.items()}
    return PlayerStudy(
        game=pack.title,
        scenario=stage.name,
        seed=str(seed),
        side=side,
        fights=fights,
        figures=_figures(measured, samples),
        orders={kind: each.total() / fights for kind, each in orders.items()},
        habits=[
            Habit(
                *who,
                name,
                instead_of or None,
                count / fights,
                {kind: _uses(stage, each, who, name) for kind, each in totals.items() if who[1]},
            )
            for (who, name, instead_of), count in sorted(
                orders["searching"].items(), key=lambda item: (-item[1], str(item[0]))
            )
        ],
        effort=bench.effort(),
    )


def _figures(measured: list[Quantity], samples: dict[Kind, Sample]) -> list[Figure]:
    usual = samples["scripted"]
    shifts = {
        (each, kind): shift_of(usual.of(each), sample.of(each))
        for each in measured
        for kind, sample in samples.items()
        if sample is not usual
    }
    verdicts = significant([chance for _, chance in shifts.values()])
    changes: dict[Quantity, dict[Kind, Change]] = {each: {} for each in measured}
    for ((each, kind), (shift, _)), moved in zip(shifts.items(), verdicts, strict=True):
        fight = most_changed(samples[kind], usual.of(each), samples[kind].of(each))
        changes[each][kind] = Change(shift, moved, fight)
    return [
        Figure(
            each.name,
            each.unit,
            {kind: sample.estimate(each) for kind, sample in samples.items()},
            own,
            {kind: typical(sample, sample.of(each)) for kind, sample in samples.items()},
        )
        for each, own in changes.items()
    ]


def _totals_of(sample: Sample) -> Totals:
    totals = Totals()
    for chunk in sample.chunks:
        totals.add(Totals.from_plain(chunk.totals))
    return totals


_Who = tuple[str, str | None]
"""A side, and a kind of fighter on it. With no kind, its commander."""


def _who(stage: Stage, unit: int) -> _Who:
    is_a_fighter = unit < len(stage.fighters)
    return stage.reported_as(unit)[0], str(stage.fighters[unit].kind_name) if is_a_fighter else None


def _orders_of(stage: Stage, side: str, totals: Totals) -> Counter[tuple[_Who, str, str]]:
    orders = Counter[tuple[_Who, str, str]]()
    for (unit, name, instead_of), count in totals.orders.items():
        who = _who(stage, unit)
        if side in (EVERY_SIDE, who[0]):
            orders[who, name, instead_of] += count
    return orders


def _uses(stage: Stage, totals: Totals, who: _Who, name: str) -> float:
    units = (unit for unit in range(len(stage.fighters)) if _who(stage, unit) == who)
    return sum(totals.tallies[unit, name, USES] for unit in units) / totals.fights
