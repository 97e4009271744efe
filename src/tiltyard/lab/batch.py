"""Playing many fights, on one core or all, and what they add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, to_builtins

from tiltyard.engine.chance import MASK
from tiltyard.engine.vocabulary import DAMAGE_DEALT, HEALING_DONE, USES
from tiltyard.errors import InputError
from tiltyard.interpreted import is_compiled
from tiltyard.lab.faults import has_failed, raise_fault
from tiltyard.lab.measures import Measure, PoolUse, measures, pool_uses
from tiltyard.lab.precision import FIRST_LOOK, Precision
from tiltyard.lab.quantities import quantity
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.running.totals import Totals
from tiltyard.lab.running.work import Chunk, Setup, Trial
from tiltyard.lab.statistics import Interval, mean_and_margin, median_of, share_interval
from tiltyard.packs.format.players import Kind
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.players import kinds_of
from tiltyard.packs.linking.stage import Stage
from tiltyard.packs.pack import Pack
from tiltyard.play.events import Number, time_of
from tiltyard.play.fight import hexadecimal

USUAL_FIGHTS = 10_000
USUAL_SEARCHED_FIGHTS = 300
MOST_FOR_A_PRECISION = 10_000_000


class Example(Struct, frozen=True):
    """A fight to look at, with `fight --index`."""

    index: int
    duration_s: Number


class Source(Struct, frozen=True):
    """What one fighter's ability, status or passive did, per fight. Overkill does not count."""

    side: str
    unit: str
    source: str
    uses: float
    damage: float
    healing: float


class Batch(Struct, frozen=True):
    """Intervals are 95%. `hash` is the sum of the fights' hashes, so a batch of one has that
    fight's. If it is `in_rounds`, every duration counts rounds. `precise` says whether a
    precision that was asked for was reached. `players_idle` says that its careless or searching
    players had nothing to decide."""

    game: str
    scenario: str
    rules: str
    seed: str
    fights: int
    hash: str
    players: dict[str, Kind]
    players_idle: bool
    win_rate: dict[str, float]
    win_interval: dict[str, Interval]
    draw_rate: float
    draw_interval: Interval
    mean_duration_s: float
    duration_interval_s: Interval
    shortest: Example
    median: Example
    longest: Example
    in_rounds: bool
    metrics: dict[str, Measure]
    pools: list[PoolUse]
    sources: list[Source]
    precise: bool | None
    reused: int
    fights_per_second: float
    jobs: int
    compiled: bool

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = to_builtins(self)
        return data


class Run:
    """A batch in the making. With `keeps_rows`, its `chunks` have each fight's row."""

    def __init__(
        self,
        bench: Bench,
        pack: Pack,
        scenario: str | None,
        seed: int,
        first: int,
        *,
        keeps_rows: bool = False,
    ) -> None:
        self.bench, self.pack, self.first = bench, pack, first
        self.stage = pack.stage(scenario)
        self.setup = Setup(self.stage.name, {}, seed, None, keeps_rows, keeps_totals=True)
        self.totals = Totals()
        self.chunks: list[Chunk] = []
        self.hash = 0
        self.players_idle = True

    def play(
        self, fights: int | None, precision: str | None = None, metrics: Sequence[str] = ()
    ) -> Batch:
        """With a `precision`, `fights` is the most, and `metrics` are what must be that precise."""
        if precision is None:
            kinds = kinds_of(self.pack.game, self.stage.scenario).values()
            usual = USUAL_SEARCHED_FIGHTS if "searching" in kinds else USUAL_FIGHTS
            self._play_up_to(usual if fights is None else fights)
            return _summary(self, precise=None)
        stage, most = self.stage, MOST_FOR_A_PRECISION if fights is None else fights
        names = metrics or [f"win_rate({side})" for side in stage.rules.sides]
        wanted = Precision(
            precision, stage, [quantity(self.pack, stage.name, name) for name in names]
        )
        look: int | None = FIRST_LOOK
        while look is not None and (self.totals.fights < most or most < 1):
            self._play_up_to(min(look, most))
            look = wanted.next_look(self.totals)
        return _summary(self, precise=look is None)

    def _play_up_to(self, fights: int) -> None:
        if fights < 1:
            raise InputError("a batch needs at least one fight")
        played, failed = self.totals.fights, []
        for _, chunk in self.bench.stream(
            self.pack, [Trial(self.setup, fights - played, self.first + played)]
        ):
            if has_failed(chunk):
                failed.append(chunk)
                continue
            self.totals.add(Totals.from_plain(chunk.totals))
            self.hash = (self.hash + chunk.hash) & MASK
            self.players_idle &= chunk.players_idle
            if self.setup.keeps_rows:
                chunk.totals = []
                self.chunks.append(chunk)
        if failed:
            raise_fault(self.pack, self.setup, min(failed, key=lambda chunk: chunk.first))


def with_metrics(
    pack: Pack, scenario: str | None, metrics: Sequence[str]
) -> tuple[Pack, list[str]]:
    """The pack with those that are formulas declared as `metric_1` and so on, and their names."""
    scenario, names = pack.scenario_name(scenario), list(metrics)
    changes: dict[str, object] = {}
    for place, text in enumerate(metrics):
        if quantity(pack, scenario, text).formula and text not in pack.stage(scenario).metrics:
            names[place] = f"metric_{len(changes) + 1}"
            changes[f"scenarios.{scenario}.metrics.{names[place]}"] = {"value": text}
    if changes and not pack.game.scenarios[Name(scenario)].metrics:
        changes = {f"scenarios.{scenario}.metrics": {}, **changes}
    return pack.with_overrides(changes) if changes else pack, names


def _summary(runner: Run, *, precise: bool | None) -> Batch:
    totals, effort = runner.totals, runner.bench.effort()
    rules, fights = runner.stage.rules, totals.fights
    draws = totals.wins[len(rules.sides)]
    mean, margin = (
        steps * float(runner.stage.symbols.step / rules.round_steps)
        for steps in mean_and_margin(totals.lengths)
    )

    def example(steps: int) -> Example:
        return Example(totals.firsts[steps], time_of(rules, steps))

    return Batch(
        game=runner.pack.title,
        scenario=runner.stage.name,
        rules=runner.pack.fingerprint,
        seed=str(runner.setup.seed),
        fights=fights,
        hash=hexadecimal(runner.hash),
        players=kinds_of(runner.pack.game, runner.stage.scenario),
        players_idle=runner.players_idle,
        win_rate={side: totals.wins[i] / fights for i, side in enumerate(rules.sides)},
        win_interval={
            side: share_interval(totals.wins[i], fights) for i, side in enumerate(rules.sides)
        },
        draw_rate=draws / fights,
        draw_interval=share_interval(draws, fights),
        mean_duration_s=mean,
        duration_interval_s=(max(mean - margin, 0.0), mean + margin),
        shortest=example(min(totals.lengths)),
        median=example(median_of(totals.lengths)),
        longest=example(max(totals.lengths)),
        in_rounds=runner.stage.symbols.in_rounds,
        metrics=measures(runner.stage, totals),
        pools=pool_uses(runner.stage, totals),
        sources=_sources(runner.stage, totals),
        precise=precise,
        reused=effort.reused,
        fights_per_second=effort.fights_per_second,
        jobs=effort.jobs,
        compiled=is_compiled(),
    )


def _sources(stage: Stage, totals: Totals) -> list[Source]:
    rules = stage.rules
    points = totals.fights * rules.health_scale
    merged: dict[tuple[str, str, str], Counter[int]] = {}
    for (unit, name, column), amount in sorted(totals.tallies.items()):
        merged.setdefault((*stage.reported_as(unit), name), Counter())[column] += amount
    return [
        Source(
            side=side,
            unit=unit,
            source=name,
            uses=tally[USES] / totals.fights,
            damage=tally[DAMAGE_DEALT] / points,
            healing=tally[HEALING_DONE] / points,
        )
        for (side, unit, name), tally in merged.items()
    ]
