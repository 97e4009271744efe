"""The best legal build: many are tried briefly, the promising for longer, and the last afresh."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.lab.choices import Build, Space
from tiltyard.lab.faults import raise_fault
from tiltyard.lab.quantities import Quantity, formulas_of, quantity, side_named
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import FRESH, Sample, Values, play, shift_of
from tiltyard.lab.specimens import Specimen, typical
from tiltyard.lab.statistics import Estimate
from tiltyard.packs.pack import Pack

FINALISTS = 3
_GLIMPSE = 32
"""A build's first look is this many times shorter than a finalist's."""
_ALIKE_AFTER = 50
_GENERATIONS = 6
_PARENTS = 6
_HEALTH_LEAD = Quantity(
    "lead", formula="allies.hp / max(allies.max_hp, 1) - enemies.hp / max(enemies.max_hp, 1)"
)
_LEAD_WEIGHT = 0.05
"""Where builds all lose, or all win, the lead in health still tells them apart."""


class Finalist(Struct, frozen=True):
    """Measured on fights that the search never saw. `gain` is over the scenario as written."""

    choices: dict[str, str]
    changes: dict[str, Any]
    estimate: Estimate
    gain: Estimate
    fight: Specimen


class Optimum(Struct, frozen=True):
    """`complete` says that every build was tried. `clear` says that the best beat the next."""

    scenario: str
    side: str
    metric: str
    unit: str
    seed: str
    fights: int
    tried: int
    illegal: int
    complete: bool
    as_written: Estimate
    as_written_fight: Specimen
    finalists: list[Finalist]
    clear: bool
    effort: Effort


def optimise(
    bench: Bench,
    pack: Pack,
    scenario: str | None = None,
    *,
    side: str | None = None,
    metric: str | None = None,
    lowest: bool = False,
    builds: int = 300,
    fights: int = 2000,
    seed: int = 0,
) -> Optimum:
    """At most `builds` are tried, and each finalist gets `fights`."""
    scenario = pack.scenario_name(scenario)
    number = side_named(pack, scenario, side)
    space, measured = Space(pack, scenario, number), quantity(pack, scenario, metric, number)
    if not space.dimensions:
        raise InputError(f"`{space.side}` has nothing to choose in `{scenario}`; give it `choices`")
    race = _Race(bench, pack, space, Setup(scenario, seed=seed), measured, -1 if lowest else 1)
    complete = race.explore(builds, max(fights // _GLIMPSE, min(fights, 16)))
    tried, leaders = len(race.samples), race.narrow(fights)
    trials = [race.trial(build, fights, FRESH) for build in (space.as_written, *leaders)]
    baseline, *fresh = play(bench, pack, trials)
    ranked = sorted(zip(leaders, fresh, strict=True), key=lambda pair: -race.scores(pair[1]).mean())
    finalists = [
        Finalist(
            space.describe(build),
            space.changes(build),
            s.estimate(measured),
            shift_of(baseline.of(measured), s.of(measured))[0],
            typical(s, s.of(measured)),
        )
        for build, s in ranked
    ]
    return Optimum(
        scenario=scenario,
        side=space.side,
        metric=measured.name,
        unit=measured.unit,
        seed=str(seed),
        fights=fights,
        tried=tried,
        illegal=race.illegal,
        complete=complete,
        as_written=baseline.estimate(measured),
        as_written_fight=typical(baseline, baseline.of(measured)),
        finalists=finalists,
        clear=len(ranked) < 2 or shift_of(*(s.of(measured) for _, s in ranked[:2]))[1] < 0.05,
        effort=bench.effort(),
    )


class _Race:
    def __init__(
        self, bench: Bench, pack: Pack, space: Space, setup: Setup, measured: Quantity, sign: int
    ) -> None:
        self._bench, self._pack, self._space, self._setup = bench, pack, space, setup
        self._measured, self._sign = measured, sign
        self._luck = Random(setup.seed)
        player = pack.stage(setup.scenario).commands.player
        wins = measured.side is not None and measured.side >= 0
        self._lead = (_LEAD_WEIGHT if measured.side == player else -_LEAD_WEIGHT) * wins
        self.samples: dict[Build, Sample] = {}
        self.illegal = 0

    def trial(self, build: Build, count: int, first: int = 0) -> Trial:
        metrics = formulas_of(self._measured, *[_HEALTH_LEAD] * bool(self._lead))
        return Trial(
            Setup(self._setup.scenario, self._space.changes(build), self._setup.seed, metrics),
            count,
            first,
        )

    def scores(self, sample: Sample) -> Values:
        return self._sign * sample.of(self._measured)

    def _promise(self, build: Build) -> float:
        sample = self.samples[build]
        lead = self._lead * self._sign * sample.of(_HEALTH_LEAD).mean() if self._lead else 0
        return float(self.scores(sample).mean() + lead)

    def _ranked(self) -> list[Build]:
        return sorted(self.samples, key=lambda build: -self._promise(build))

    def _meet(self, builds: list[Build], count: int) -> None:
        trials = [self.trial(build, count) for build in builds]
        for build, sample in zip(
            builds, play(self._bench, self._pack, trials, tolerant=True), strict=True
        ):
            if sample.fault is None:
                self.samples[build] = sample
            elif sample.fault.refused is None or build == self._space.as_written:
                raise_fault(self._pack, sample.setup, sample.fault)
            else:
                self.illegal += 1

    def explore(self, most: int, count: int) -> bool:
        """Try every build if there are few enough. If not, breed from the best of a random few."""
        space, luck = self._space, self._luck
        builds, complete = space.some(most, luck)
        if complete:
            self._meet(builds, count)
            if not self.samples:
                raise InputError(f"none of the {len(builds):,} builds of `{space.side}` is legal")
            return True
        seen, brood = set[str](), max(most * 2 // 3 // _GENERATIONS, 1)
        self._meet(
            list(space.distinct(iter([space.as_written, *builds[: most // 3]]), seen)), count
        )
        for _ in range(_GENERATIONS):
            self._meet(
                list(islice(space.distinct(self._offspring(20 * brood), seen), brood)), count
            )
        return False

    def _offspring(self, most: int) -> Iterator[Build]:
        parents = self._ranked()[:_PARENTS]
        for _ in range(most):
            yield self._space.vary(
                self._luck.choice(parents), self._luck.choice(parents), self._luck
            )

    def _unlike(self, builds: list[Build]) -> list[Build]:
        """The first of those that fight alike, once enough fights have been seen to say so."""
        if len(self.samples[builds[0]]) < _ALIKE_AFTER:
            return builds
        firsts: dict[bytes, Build] = {}
        for build in builds:
            firsts.setdefault(self.samples[build].hashes.tobytes(), build)
        return list(firsts.values())

    def narrow(self, fights: int) -> list[Build]:
        """Drop the worse half and any that are surely behind; double the fights; repeat."""
        while True:
            ranked = self._unlike(self._ranked())
            leader, played = self.scores(self.samples[ranked[0]]), len(self.samples[ranked[0]])
            kept = ranked[: max(len(ranked) // 2, FINALISTS)]
            kept = [
                b
                for b in kept
                if b in ranked[:FINALISTS]
                or shift_of(self.scores(self.samples[b]), leader)[1] > 0.001
            ]
            if len(kept) <= FINALISTS or played >= fights:
                return kept[:FINALISTS]
            more = [self.trial(build, min(played, fights - played), played) for build in kept]
            later = play(self._bench, self._pack, more)
            self.samples = {b: self.samples[b] + s for b, s in zip(kept, later, strict=True)}
