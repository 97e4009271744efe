"""Changes to a pack's tables, by which to find out what depends on them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import count
from typing import TypeVar

from msgspec import structs

from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name, Number
from tiltyard.packs.limits import MAGNITUDE

_Key = TypeVar("_Key")
Nudge = Callable[[Fraction, int], Fraction]
"""From a value and its position to another. Were all moved alike, their ratios would not be."""

UP: tuple[Nudge, ...] = (
    lambda value, position: value + abs(value) // 2 + 1 + position % 3,
    lambda value, position: value + (abs(value) + 1 + position % 3) / 100,
)
DOWN: tuple[Nudge, ...] = (
    lambda value, position: value - abs(value) * (4 + position % 3) / 10,
    lambda value, position: value - (abs(value) + 1 + position % 3) / 100,
)
"""Each has a large one, and a small one for a table that will not bear that."""


def nudged(game: Game, nudges: Mapping[Name, Nudge]) -> Game:
    positions = count()

    def moved(values: Mapping[_Key, Number], nudge: Nudge) -> dict[_Key, Number]:
        return {key: one(value, nudge) for key, value in values.items()}

    def one(number: Number, nudge: Nudge) -> Number:
        value = min(max(float(nudge(number.value, next(positions))), -MAGNITUDE), MAGNITUDE)
        return Number(f"{value:.3f}", number.place)

    tables = dict(game.tables)
    for name, nudge in nudges.items():
        table = tables[name]
        tables[name] = structs.replace(
            table,
            keyed={key: moved(row, nudge) for key, row in table.keyed.items()},
            stepped=moved(table.stepped, nudge),
            interpolated=moved(table.interpolated, nudge),
            default=table.default and one(table.default, nudge),
        )
    return structs.replace(game, tables=tables)
