"""Writing what agents see as rows of floats.

Every formula is about one unit, so it is worked out once however many agents look at that unit.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.ratios import exact
from tiltyard.engine.space.geometry import METRE
from tiltyard.engine.units import OFFSTAGE, STANDING, Unit

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.world import World

UNSET: Final = -1


def value_of(scope: Scope, formula: Formula) -> float:
    value = formula.ratio(scope)
    if value[1] == 1:
        return float(value[0])
    if value[1]:
        return float(value[0]) / float(value[1])
    numerator, denominator = exact(scope, value)
    return numerator / denominator


@final
class Comparison:
    """A `feature` of others that is less the viewer's own if `relative`, over its reading `per`."""

    def __init__(self, feature: i64, per: i64, *, relative: bool) -> None:
        self.feature: Final = feature
        self.per: Final = per
        self.relative: Final = relative


@final
class Viewpoint:
    """One agent's. Its unit's readings are the features that others see, and then its `private`.

    `own` and `sight` are places among those readings.
    """

    def __init__(
        self,
        unit: i64,
        others: list[int],
        private: list[Formula],
        own: list[int],
        comparisons: list[Comparison],
        sight: i64,
    ) -> None:
        self.unit: Final = unit
        self.others: Final = vec[i64](others)
        self.private: Final = vec[Formula](private)
        self.own: Final = vec[i64](own)
        self.comparisons: Final = vec[Comparison](comparisons)
        self.sight: Final = sight


@final
class Observer:
    """`rows` has `width` floats for each lane and viewpoint: a block for each other, then own."""

    def __init__(
        self, features: list[Formula], views: list[Viewpoint], units: i64, lanes: i64
    ) -> None:
        block = len(features)
        self.features: Final = vec[Formula](features)
        self.views: Final = vec[Viewpoint](views)
        self.width: Final[i64] = max([block * len(v.others) + len(v.own) for v in views])
        self.rows: Final = vec[float]([0.0] * (lanes * len(views) * self.width))
        self._units: Final = units
        self._stride: Final[i64] = block + max([len(view.private) for view in views])
        self._readings: Final = vec[float]([0.0] * (units * self._stride))
        self._read_in: Final = vec[i64]([0] * units)  # the look in which each unit was last read
        self._looks: i64 = 0
        self._filled: Final = vec[bool]([False] * (lanes * len(views) * units))

    def look(self, world: World, lane: i64) -> None:
        self._looks += 1
        row = lane * len(self.views)
        for view in self.views:
            self._write(world, view, row)
            row += 1

    def _read(self, scope: Scope, unit: Unit, formulas: vec[Formula], first: i64) -> None:
        readings, at = self._readings, unit.index * self._stride + first
        scope.source = unit
        for formula in formulas:
            readings[at] = value_of(scope, formula)
            at += 1

    def _read_once(self, scope: Scope, unit: Unit) -> None:
        if self._read_in[unit.index] != self._looks:
            self._read_in[unit.index] = self._looks
            self._read(scope, unit, self.features, 0)

    def _write(self, world: World, view: Viewpoint, row: i64) -> None:
        rows, readings, filled, block = self.rows, self._readings, self._filled, len(self.features)
        unit, layout, comparisons = world.units[view.unit], world.rules.layout, view.comparisons
        awake, mine = unit.state & (STANDING | OFFSTAGE) != 0, unit.index * self._stride
        if unit.state == STANDING:
            self._read_once(world.scope, unit)
        if awake:
            self._read(world.scope, unit, view.private, block)
        far = 0.0 if view.sight == UNSET else max(readings[mine + view.sight], 0.0) * METRE
        at, flag = row * self.width, row * self._units
        for index in view.others:
            other = world.units[index]
            seen = awake and other.state == STANDING
            if seen and view.sight != UNSET:
                seen = float(unit.body.squared_distance(other.body)) < far * far and (
                    not layout.walled or layout.sees(unit.body, other.body)
                )
            if seen:
                self._read_once(world.scope, other)
                theirs = index * self._stride
                for feature in range(block):
                    rows[at + feature] = readings[theirs + feature]
                for each in comparisons:
                    value = readings[theirs + each.feature]
                    if each.relative:
                        value -= readings[mine + each.feature]
                    if each.per != UNSET:
                        per = readings[mine + each.per]
                        value = value / per if per != 0.0 else 0.0
                    rows[at + each.feature] = value
            elif filled[flag + index]:
                for feature in range(block):
                    rows[at + feature] = 0.0
            filled[flag + index] = seen
            at += block
        for reading in view.own:
            rows[at] = readings[mine + reading] if awake else 0.0
            at += 1
