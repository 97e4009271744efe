"""Keyed random numbers: SplitMix64, started afresh for each fight, unit and stream."""

from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64, u64

MASK: Final = 0xFFFFFFFFFFFFFFFF
GAMMA: Final = 0x9E3779B97F4A7C15
_FEW_SIDES: Final = 1 << 20
CERTAIN: Final = 10_000
"""Chances are whole hundredths of a percent."""


def mix(z: u64) -> u64:
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK
    return z ^ (z >> 31)


def fold(state: u64, word: u64) -> u64:
    return mix(((state ^ word) + GAMMA) & MASK)


def key_of(name: str) -> u64:
    """A name's identity, which no other name or its place in a file can shift."""
    return u64(int.from_bytes(blake2b(name.encode(), digest_size=8).digest(), "little"))


def fight_key(seed: int, index: i64) -> u64:
    return fold(fold(fold(0, u64(seed >> 64)), u64(seed & MASK)), u64(index))


@final
class Stream:
    """A labelled sequence of draws. Each unit counts its own draws in `cell`."""

    def __init__(self, label: str, cell: i64) -> None:
        self.label: Final = label
        self.key: Final = key_of(label)
        self.cell: Final = cell

    def roll(self, luck: u64, number: i64, sides: i64) -> i64:
        """Draw `number`, counted from 1, of the unit with this `luck`: 0 to `sides - 1`."""
        bits = mix(((luck ^ self.key) + u64(number) * GAMMA) & MASK)
        if sides > _FEW_SIDES:
            return i64(bits >> 1) % sides
        return i64(((bits >> 20) * u64(sides)) >> 44)
