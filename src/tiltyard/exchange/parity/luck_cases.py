"""Known answers for the random generator."""

from collections.abc import Iterator, Sequence
from typing import Any

from tiltyard.engine.chance import CERTAIN, GAMMA, MASK, Stream, fight_key, fold, key_of, mix
from tiltyard.play.fight import check_luck
from tiltyard.play.records import LARGEST_INDEX, LARGEST_SEED

Plain = dict[str, Any]

_AWKWARD_NAMES = ("", "épée/剣/1", "long" * 40)
"""Empty, beyond ASCII, and longer than a block of BLAKE2b."""
_SIDES = (1, 2, 6, 20, CERTAIN, CERTAIN + 1, 2**20, 2**20 + 1, 10**9, 2**40 + 1)
_IDENTITY, _STREAM = "blue/knight/1", "damage.dealt"


def word(value: int) -> str:
    return f"0x{value:016x}"


def key_case(name: str) -> Plain:
    return {"type": "key", "name": name, "key": word(key_of(name))}


def mix_case(value: int) -> Plain:
    return {"type": "mix", "input": word(value), "output": word(mix(value))}


def luck_case(seed: int, index: int, identity: str) -> Plain:
    check_luck(seed, index)
    luck = word(fold(fight_key(seed, index), key_of(identity)))
    return {"type": "luck", "seed": str(seed), "index": index, "identity": identity, "luck": luck}


def roll_case(luck: int, stream: str, number: int, sides: int) -> Plain:
    bits = mix(((luck ^ key_of(stream)) + number * GAMMA) & MASK)
    inputs = {"luck": word(luck), "stream": stream, "number": number, "sides": sides}
    roll = Stream(stream, 0).roll(luck, number, sides)
    return {"type": "roll", **inputs, "bits": word(bits), "roll": roll}


def luck_cases(seed: int, names: Sequence[str]) -> Iterator[Plain]:
    """In the order in which a port would be built. `names` are the game's own."""
    yield from map(key_case, dict.fromkeys([*_AWKWARD_NAMES, _IDENTITY, _STREAM, *names]))
    yield from map(mix_case, (0, 1, 2**32, 2**53 + 1, 2**63, GAMMA, MASK))
    fights = [(seed, 0), (seed, 1), (2**64 + 5, 2**32), (LARGEST_SEED, LARGEST_INDEX - 1)]
    lucks = [luck_case(*fight, _IDENTITY) for fight in fights]
    yield from lucks
    for luck, number in zip(lucks, (1, 2, 1_000, 2**32 + 1), strict=True):
        for sides in _SIDES:
            yield roll_case(int(luck["luck"], 16), _STREAM, number, sides)
