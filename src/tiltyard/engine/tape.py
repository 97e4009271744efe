"""The one description of state.

Whatever changes in a fight passes through a tape in its owner's `transfer` method, as
`self.x = tape.number(of.x)`. To save or load, `of` is `self`. To copy, it is the like object of
another world, and the tape hands each value straight back. Reset, clone, snapshot and the state
hash are all made of those three runs.
"""

from typing import Final, cast, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, u64

from tiltyard.engine.chance import MASK, fold

SAVING: Final = 0
LOADING: Final = 1
COPYING: Final = 2

_LOW_HALF: Final = 0xFFFFFFFF


@final
class Tape:
    def __init__(self, values: vec[i64], mode: i64) -> None:
        self.values = values
        self.mode: Final = mode
        self.position: i64 = 0

    def number(self, value: i64) -> i64:
        return value if self.mode == COPYING else self._wind(value)

    def _wind(self, value: i64) -> i64:
        if self.mode == LOADING:
            self.position += 1
            return self.values[self.position - 1]
        self.values = append(self.values, value)
        return value

    def flag(self, value: bool) -> bool:
        return self.number(1 if value else 0) == 1

    def word(self, value: u64) -> u64:
        high = u64(self.number(i64(value >> 32)))
        return (high << 32) | u64(self.number(i64(value & _LOW_HALF)))

    def cells(self, cells: vec[i64]) -> vec[i64]:
        if self.mode == COPYING:
            return cells[:]
        if self.mode == LOADING:
            self.position += len(cells)
            return self.values[self.position - len(cells) : self.position]
        self.values = extend(self.values, cells)
        return cells


def received(values: object) -> vec[i64]:
    """mypyc never frees a `vec` that Python passes as one, so a state comes in as an object."""
    return cast(vec[i64], values)


def digest(values: object) -> u64:
    state: u64 = 0
    for value in received(values):
        state = fold(state, u64(value) & MASK)
    return state
