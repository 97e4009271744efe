"""Many fights in a row, boiled down to totals whose size does not grow with their number."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, u64

from tiltyard.engine.chance import MASK
from tiltyard.engine.clock import advance
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.world import World


@final
class Length:
    """How many fights lasted one number of steps, and the first that did."""

    def __init__(self, first: i64) -> None:
        self.first: Final = first
        self.fights: i64 = 0


@final
class Series:
    """`wins` has one count per side, then the draws. `index` is the fight being played."""

    def __init__(self, world: World, seed: int) -> None:
        self.world: Final = world
        self.seed: Final = seed
        self.index: i64 = 0
        self.hash: u64 = 0
        self.wins: Final[list[int]] = [0] * (len(world.rules.sides) + 1)
        self.lengths: Final[dict[int, Length]] = {}

    def play(self, first: i64, count: i64) -> None:
        world = self.world
        for index in range(first, first + count):
            self.index = index
            world.reset(self.seed, index)
            advance(world, NEVER)
            # A sum, so that the hash does not depend on how the fights were shared out.
            self.hash = (self.hash + world.hash()) & MASK
            self.wins[world.winner] += 1
            length = self.lengths.get(world.now)
            if length is None:
                length = self.lengths[world.now] = Length(index)
            length.fights += 1
