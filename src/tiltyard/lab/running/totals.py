"""What a run of fights adds up to, in a form that adds to another run's."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Any, Self

from tiltyard.engine.series import Series


@dataclass
class Totals:
    """`lengths` counts fights by steps, and `firsts` names the first fight of each length."""

    wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    tallies: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    metric_sums: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By metric and power: the sum of its values, and of their squares."""
    metric_values: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Fights, by metric and value."""
    pools: Counter[int] = field(default_factory=Counter)
    orders: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    """What players ordered: by unit or banner, name, and the ability that it displaced."""
    firsts: dict[int, int] = field(default_factory=dict)

    @property
    def fights(self) -> int:
        return self.wins.total()

    @classmethod
    def of(cls, series: Series) -> Self:
        totals, names = cls(), series.world.rules.row_names
        totals.wins.update(dict(enumerate(series.wins)))
        for steps, length in series.lengths.bins.items():
            totals.lengths[steps], totals.firsts[steps] = length.fights, length.first
        for (unit, row, column), amount in series.world.journal.tallies().items():
            totals.tallies[unit, names[row], column] = amount
        for metric, spread in enumerate(series.metrics):
            totals.metric_sums.update({(metric, 1): spread.total, (metric, 2): spread.squares})
            for value, seen in spread.histogram.bins.items():
                totals.metric_values[metric, value] = seen.fights
        totals.pools.update(dict(enumerate(series.pool_totals())))
        for order in series.world.journal.orders:
            stamp = order.command.stamp
            totals.orders[stamp.actor, stamp.subject.name, order.instead_of] += 1
        return totals

    def add(self, other: "Totals") -> None:
        for name, counts in vars(other).items():
            if isinstance(counts, Counter):
                getattr(self, name).update(counts)
        for steps, first in other.firsts.items():
            self.firsts[steps] = min(first, self.firsts.get(steps, first))

    def to_plain(self) -> list[list[Any]]:
        return [list(getattr(self, each.name).items()) for each in fields(self)]

    @classmethod
    def from_plain(cls, plain: list[list[Any]]) -> Self:
        totals = cls()
        for each, pairs in zip(fields(cls), plain, strict=True):
            counts = getattr(totals, each.name)
            for key, value in pairs:
                counts[tuple(key) if isinstance(key, list) else key] = value
        return totals
