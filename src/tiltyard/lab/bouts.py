"""Two rosters against each other, each taking both seats in turn so that neither gains by one."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tiltyard.lab.dimensions import Roster
from tiltyard.lab.quantities import Quantity, formulas_of
from tiltyard.lab.rosters import entry_data
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, Values, play
from tiltyard.lab.specimens import Specimen, typical
from tiltyard.packs.pack import Pack

BOUT = "lab-bout"
_SETTINGS = ("stats", "parameters", "time_limit", "map", "timeline", "deception", "players")


def settings_of(pack: Pack, scenario: str | None) -> dict[str, Any]:
    """What a made-up fight keeps of a scenario: its conditions, not its fighters or its goal."""
    data = entry_data(pack, "scenarios", scenario) if scenario else {}
    return {"deception": "Any.", **{key: data[key] for key in _SETTINGS if key in data}}


def points_of(sample: Sample, seat: int) -> Values:
    return np.where(sample.winners < 0, 0.5, sample.winners == seat)


class Bout:
    """`samples` has the first roster in the first seat, and then in the second."""

    def __init__(self, samples: Sequence[Sample], measured: Quantity | None) -> None:
        self.samples = samples
        self._measured = measured
        self.failed = next((sample for sample in samples if sample.fault), None)

    @property
    def stalls(self) -> bool:
        return all(sample.timed_out.mean() > 0.5 for sample in self.samples)

    @property
    def scores(self) -> Values:
        """The first roster's share of the wins, a draw being half; or its lead in the metric."""
        first, second = self.samples
        if self._measured is not None:
            return first.of(self._measured) - second.of(self._measured)
        return (points_of(first, 0) + points_of(second, 1)) / 2

    def specimen(self, roster: int) -> Specimen:
        """A usual fight, with the first roster (0) or the second (1) in the first seat."""
        sample = self.samples[roster]
        if self._measured is not None:
            return typical(sample, sample.of(self._measured))
        share = float(self.scores.mean())
        return typical(sample, points_of(sample, 0), 1 - share if roster else share)


class Ring:
    """A metric is measured from the first seat."""

    def __init__(
        self,
        bench: Bench,
        pack: Pack,
        scenario: str | None,
        seed: int,
        measured: Quantity | None = None,
    ) -> None:
        self._bench, self._pack, self._seed, self._measured = bench, pack, seed, measured
        self._settings = settings_of(pack, scenario)
        self._sides = pack.stage(scenario).rules.sides[:2] if scenario else ["first", "second"]

    def setup(self, *rosters: Roster) -> Setup:
        seated = [[_unplaced(entry) for entry in roster] for roster in rosters]
        bout = {**self._settings, "sides": dict(zip(self._sides, seated, strict=True))}
        metrics = formulas_of(self._measured) if self._measured else ()
        return Setup(BOUT, {f"scenarios.{BOUT}": bout}, self._seed, metrics)

    def fight(
        self, pairs: Sequence[tuple[Roster, Roster]], fights: int, first: int = 0
    ) -> list[Bout]:
        count = max(fights // 2, 1)
        trials = [
            Trial(self.setup(*seats), count, first)
            for pair in pairs
            for seats in (pair, pair[::-1])
        ]
        samples = play(self._bench, self._pack, trials, tolerant=True)
        return [Bout(samples[i : i + 2], self._measured) for i in range(0, len(samples), 2)]


def _unplaced(entry: dict[str, Any]) -> dict[str, Any]:
    """On a plane, a position suits one seat only."""
    return {key: value for key, value in entry.items() if key not in ("position", "patrol")}
