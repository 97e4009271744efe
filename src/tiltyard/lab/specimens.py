"""The one fight that stands for a figure, so that the figure can be watched."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct, structs

from tiltyard.lab.running.work import Setup
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight

if TYPE_CHECKING:
    from tiltyard.lab.samples import Sample, Values


class Specimen(Struct, frozen=True, omit_defaults=True):
    """Fight `index` of `seed`, with `changes` to the pack: to the `old` one, of two compared.

    A campaign's battle has an `entry` of its own in the scenario's place, and `commands`.
    """

    scenario: str
    seed: str
    index: int
    changes: dict[str, Any] = {}
    old: bool = False
    entry: dict[str, Any] = {}
    commands: list[dict[str, int | str | bool]] = []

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
        pack = pack.with_overrides(self.changes) if self.changes else pack
        if self.entry:
            pack = pack.with_scenario(self.scenario, from_plain(self.entry, self.scenario))
        fight = Fight(pack, self.scenario, int(self.seed), self.index)
        for command in self.commands:
            fight.command(command)
        return fight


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
