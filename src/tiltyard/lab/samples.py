"""Each fight's result, as arrays. Two samples of one seed are paired, fight by fight."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tiltyard.engine.series import METRIC_SCALE
from tiltyard.lab.batch import Run
from tiltyard.lab.faults import has_failed, raise_fault
from tiltyard.lab.quantities import Quantity
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.running.work import FIXED_COLUMNS, Chunk, Setup, Trial
from tiltyard.lab.statistics import Z95, Estimate, estimate_of, p_value, share_interval
from tiltyard.packs.pack import Pack

Values = NDArray[np.float64]
FRESH = 2**40
"""The first of the fights that a search never plays, so that they can confirm what it finds."""


class Sample:
    """With a `fault`, it has no fights."""

    def __init__(self, setup: Setup, chunks: list[Chunk], metrics: int) -> None:
        self.setup = setup
        self.chunks = sorted(chunks, key=lambda chunk: chunk.first)
        self.fault = next(filter(has_failed, self.chunks), None)
        data = b"" if self.fault else b"".join(chunk.rows for chunk in self.chunks)
        self._metrics = metrics
        self.rows = np.frombuffer(data, np.int64).reshape(-1, FIXED_COLUMNS + metrics)

    def __len__(self) -> int:
        return len(self.rows)

    def __add__(self, later: "Sample") -> "Sample":
        return Sample(self.setup, self.chunks + later.chunks, self._metrics)

    @property
    def first(self) -> int:
        return self.chunks[0].first

    @property
    def winners(self) -> NDArray[np.int64]:
        return self.rows[:, 0]

    @property
    def durations(self) -> Values:
        return np.multiply(self.rows[:, 1], self.chunks[0].step_length, dtype=np.float64)

    @property
    def timed_out(self) -> NDArray[np.bool_]:
        return self.rows[:, 1] >= self.chunks[0].time_limit

    @property
    def hashes(self) -> NDArray[np.uint64]:
        halves = self.rows[:, 2:4].astype(np.uint64)
        return halves[:, 0] << np.uint64(32) | halves[:, 1]

    @property
    def players_idle(self) -> bool:
        return all(chunk.players_idle for chunk in self.chunks)

    def metric(self, number: int) -> Values:
        return self.rows[:, FIXED_COLUMNS + number] / METRIC_SCALE

    def of(self, quantity: Quantity) -> Values:
        if quantity.side is not None:
            return np.where(self.winners == quantity.side, 1.0, 0.0)
        if quantity.formula is None:
            return self.durations
        return self.metric((self.setup.metrics or ()).index(quantity.formula))

    def estimate(self, quantity: Quantity, z: float = Z95) -> Estimate:
        values = self.of(quantity)
        if quantity.is_a_share:
            return Estimate(
                float(values.mean()), *share_interval(int(values.sum()), len(values), z)
            )
        return mean_of(values, z)

    def plays_as(self, other: "Sample") -> bool:
        """Whether every fight had the very same events."""
        return bool(np.array_equal(self.rows[:, 2:4], other.rows[:, 2:4]))


def first_wins(run: Run) -> dict[str | None, int]:
    """Of a batch that keeps its rows: the first fight that each side won, and the first draw."""
    sample, sides = Sample(run.setup, run.chunks, len(run.stage.metrics)), run.stage.rules.sides
    winners, places = np.unique(sample.winners, return_index=True)
    return {
        sides[winner] if winner >= 0 else None: sample.first + place
        for winner, place in zip(winners.tolist(), places.tolist(), strict=True)
    }


def is_yes_or_no(values: Values) -> bool:
    """Then their mean is a share."""
    return bool(np.isin(values, (0, 1)).all())


def mean_of(values: Values, z: float = Z95) -> Estimate:
    spread = float(values.std(ddof=1)) if len(values) > 1 else 0.0
    return estimate_of(float(values.mean()), z * spread / len(values) ** 0.5)


def shift_of(before: Values, after: Values) -> tuple[Estimate, float]:
    """The mean change on paired fights, and the chance of so large a one by luck alone.

    The variance has one more fight of the largest change in it, which keeps a handful of changed
    fights from looking like a certainty.
    """
    changes = after - before
    if not changes.any():
        return Estimate(0.0, 0.0, 0.0), 1.0
    mean, size = float(changes.mean()), len(changes)
    error = float(np.sqrt((changes.var() + np.abs(changes).max() ** 2 / size) / size))
    shift = estimate_of(mean, Z95 * error)
    if is_yes_or_no(before) and is_yes_or_no(after):  # a share cannot move by more than the whole
        shift = Estimate(mean, max(shift.low, -1.0), min(shift.high, 1.0))
    return shift, p_value(mean / error)


def play(
    bench: Bench, pack: Pack, trials: Sequence[Trial], *, tolerant: bool = False
) -> list[Sample]:
    """A sample for each trial. Unless `tolerant`, the first that fails is an error."""
    chunks: list[list[Chunk]] = [[] for _ in trials]
    for number, chunk in bench.stream(pack, trials):
        chunks[number].append(chunk)
    samples = [
        Sample(t.setup, own, len(t.setup.metrics or ()))
        for t, own in zip(trials, chunks, strict=True)
    ]
    for sample in () if tolerant else samples:
        if sample.fault is not None:
            raise_fault(pack, sample.setup, sample.fault)
    return samples
