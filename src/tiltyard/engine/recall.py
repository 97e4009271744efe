"""What a hit came to before, for hits that depend on nothing but a few stats and their luck."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u64

from tiltyard.engine.chance import GAMMA, MASK
from tiltyard.engine.formula.arithmetic import Chance
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.pipelines import Pipeline

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit

MOST_CELLS: Final = 3
"""Of the source, and as many of the target."""
MOST_CHANCES: Final = 4
_KEY_BITS: Final = 60
_FEWEST_PLACES: Final = 32
_MOST_PLACES: Final = 4096


@final
@mypyc_attr(acyclic=True)
class Known:
    def __init__(self, source: i64, target: i64, luck: i64, amount: i64, raised: i64) -> None:
        self.source: Final = source
        self.target: Final = target
        self.luck: Final = luck
        self.amount: Final = amount
        self.raised: Final = raised

    def is_of(self, source: i64, target: i64, luck: i64) -> bool:
        return self.source == source and self.target == target and self.luck == luck


_NOTHING_YET: Final = Known(-1, -1, -1, 0, 0)


@final
class Cells:
    """Some cells of a unit, side by side in one number."""

    def __init__(self, cells: list[int]) -> None:
        self._cells: Final = vec[i64](cells)
        self._limit: Final[i64] = 1 << _KEY_BITS // max(len(cells), 1)

    def key(self, unit: Unit) -> i64:
        """-1 if one does not fit."""
        key: i64 = 0
        for cell in self._cells:
            value = unit.cells[cell]
            if not 0 <= value < self._limit:
                return -1
            key = key * self._limit + value
        return key


@final
class Recall:
    """It is looked up by all that the formulas read, so nothing in it can go stale.

    `chances` are those that every hit draws, in order.
    """

    def __init__(self, source: list[int], target: list[int], chances: list[Chance]) -> None:
        self._source: Final = Cells(source)
        self._target: Final = Cells(target)
        self._chances: Final = vec[Chance](chances)
        self._places = vec[Known]([_NOTHING_YET])
        self._room: i64 = 0

    def amount(self, scope: Scope, formula: Formula, steps: Pipeline) -> i64:
        """What the steps make of the formula, with the same draws taken."""
        source, target = self._source.key(scope.source), self._target.key(scope.target)
        luck: i64 = 0
        for chance in self._chances:
            luck = 2 * luck + i64(chance.holds(scope))
        places = self._places
        known = places[_place_of(places, source, target, luck)]
        if known.luck >= 0:
            scope.raised = known.raised
            return known.amount
        for chance in self._chances:
            scope.source.cells[chance.stream.cell] -= 1  # the steps will draw it again
        amount = steps.run(scope, formula.ratio(scope), formula)
        if source >= 0 and target >= 0:
            self._keep(Known(source, target, luck, amount, scope.raised))
        return amount

    def _keep(self, known: Known) -> None:
        """A table that fills up is dropped for a larger, empty one."""
        if self._room <= 0:
            size = min(max(4 * len(self._places), _FEWEST_PLACES), _MOST_PLACES)
            self._places, self._room = vec[Known]([_NOTHING_YET] * size), size // 4
        self._room -= 1
        places = self._places
        places[_place_of(places, known.source, known.target, known.luck)] = known


def _place_of(places: vec[Known], source: i64, target: i64, luck: i64) -> i64:
    """Where this is, or else the empty place where it would go."""
    mixed = (u64(source + 1) * GAMMA + u64(target + 1)) & MASK
    place = i64(((mixed * GAMMA) & MASK) >> 40) + luck
    while True:
        place &= len(places) - 1
        known = places[place]
        if known.is_of(source, target, luck) or known.luck < 0:
            return place
        place += 1
