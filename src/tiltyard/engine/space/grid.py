"""The spatial index: square cells over wherever the fighters are, rebuilt when asked after a move.

It holds no state of the fight. Whatever it is asked, it answers as a look at every pair would.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.space.geometry import FARTHEST
from tiltyard.engine.units import Unit

END: Final = -1
FEW: Final = 32
"""Up to this many units, looking at each is quicker than keeping cells."""


@final
class Grid:
    """`first` and `following` chain the indexes of each cell's units, lowest first."""

    def __init__(self, units: vec[Unit], fighters: i64) -> None:
        self.units: Final = units
        self.fighters: Final = fighters
        self.stale = True
        self.found: Final = vec[i64]([0] * fighters)
        self._first: Final = vec[i64]([END] * (fighters + 1))
        self._following: Final = vec[i64]([END] * fighters)
        self._left: i64 = 0
        self._bottom: i64 = 0
        self._shift: i64 = 0
        self._columns: i64 = 1
        self._rows: i64 = 1
        self._widest: i64 = 0

    def _rebuild(self) -> None:
        self.stale = False
        self._fit()
        first, following = self._first, self._following
        for cell in range(self._columns * self._rows):
            first[cell] = END
        for index in range(self.fighters - 1, -1, -1):
            body = self.units[index].body
            cell = self._row(body.y) * self._columns + self._column(body.x)
            following[index] = first[cell]
            first[cell] = index

    def _fit(self) -> None:
        """The finest cells of which there are no more than fighters."""
        left: i64 = FARTHEST
        bottom: i64 = FARTHEST
        right: i64 = 0
        top: i64 = 0
        widest: i64 = 0
        for index in range(self.fighters):
            body = self.units[index].body
            left, right = min(left, body.x), max(right, body.x)
            bottom, top = min(bottom, body.y), max(top, body.y)
            widest = max(widest, body.radius)
        shift: i64 = 12
        while (((right - left) >> shift) + 1) * (((top - bottom) >> shift) + 1) > self.fighters:
            shift += 1
        self._left, self._bottom, self._shift, self._widest = left, bottom, shift, widest
        self._columns, self._rows = ((right - left) >> shift) + 1, ((top - bottom) >> shift) + 1

    def _column(self, x: i64) -> i64:
        return min(max(x - self._left, 0) >> self._shift, self._columns - 1)

    def _row(self, y: i64) -> i64:
        return min(max(y - self._bottom, 0) >> self._shift, self._rows - 1)

    def find(self, x: i64, y: i64, reach: i64) -> i64:
        """Put in `found` the indexes that may be in reach, and return how many."""
        if self.stale:
            self._rebuild()
        count: i64 = 0
        left, right = self._column(x - reach), self._column(x + reach)
        for row in range(self._row(y - reach), self._row(y + reach) + 1):
            for cell in range(row * self._columns + left, row * self._columns + right + 1):
                index = self._first[cell]
                while index != END:
                    self.found[count] = index
                    count += 1
                    index = self._following[index]
        return count

    def widest(self) -> i64:
        """The radius of the largest body."""
        if self.stale:
            self._rebuild()
        return self._widest
