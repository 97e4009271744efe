"""The one fight that stands for a figure, so that the figure can be watched."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct, structs

from tiltyard.lab.faults import fight_of
from tiltyard.lab.running.work import Setup
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight

if TYPE_CHECKING:
    from tiltyard.lab.samples import Sample, Values


class Specimen(Struct, frozen=True, omit_defaults=True):
    """Fight `index` of `seed`, with `changes` to the pack: to the `old` one, of two compared."""

    scenario: str
    seed: str
    index: int
    changes: dict[str, Any] = {}
    old: bool = False

    @classmethod
    def of(cls, setup: Setup, index: int) -> Self:
        return cls(setup.scenario, str(setup.seed), index, setup.changes)

    def numbered(self, index: int, *, old: bool = False) -> Self:
        return structs.replace(self, index=index, old=old)

    def on_top_of(self, changes: Mapping[str, Any]) -> Self:
        """For a pack that these changes make into the one that was studied."""
        earlier = {path: value for path, value in changes.items() if path not in self.changes}
        return structs.replace(self, changes=earlier | self.changes)

    def fight(self, pack: Pack) -> Fight:
        return fight_of(pack, Setup(self.scenario, self.changes, int(self.seed)), self.index)


def typical(sample: "Sample", values: "Values", figure: float | None = None) -> Specimen:
    """The first fight nearest to the figure, or the mean. For a rate, it has the usual outcome."""
    gaps = abs(values - (values.mean() if figure is None else figure))
    return Specimen.of(sample.setup, sample.first + int(gaps.argmin()))


def most_changed(sample: "Sample", before: "Values", after: "Values") -> Specimen:
    """The fight that goes furthest the way that the mean went. `after` is of this sample."""
    changes = after - before
    if not changes.any():
        return typical(sample, after)
    place = changes.argmin() if changes.mean() < 0 else changes.argmax()
    return Specimen.of(sample.setup, sample.first + int(place))
