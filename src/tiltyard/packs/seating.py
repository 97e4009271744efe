"""From words such as `searching` or `blue=careless` to the changes to a pack that seat them."""

from collections.abc import Collection, Iterable

from tiltyard.errors import InputError, suggest
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.players import EVERY_SIDE, KINDS, Players
from tiltyard.packs.format.scenarios import Scenario


def read_seats(texts: Iterable[str], sides: Collection[str]) -> dict[str, str]:
    """Kinds of player by side. A bare kind is for every side that is not named."""
    seats: dict[str, str] = {}
    for part in (part for text in texts for part in text.split(",")):
        side, _, kind = (word.strip() for word in part.rpartition("="))
        if kind not in KINDS:
            raise InputError(f"unknown kind of player `{kind}`; {suggest(kind, KINDS)}")
        if side not in ("", EVERY_SIDE, *sides):
            raise InputError(f"unknown side `{side}`; {suggest(side, sides)}")
        seats[side or EVERY_SIDE] = kind
    return seats


def seating_in(name: str, scenario: Scenario, seats: dict[str, str]) -> dict[str, str]:
    """For one scenario."""
    own = {side: kind for side, kind in seats.items() if side in (EVERY_SIDE, *scenario.sides)}
    return _changes(f"scenarios.{name}.players", scenario.players, own)


def seating(game: Game, seats: dict[str, str]) -> dict[str, str]:
    """For every scenario, those that a study makes up included."""
    changes = _changes("players", game.players, seats)
    for name, scenario in game.scenarios.items():
        if scenario.players.all or scenario.players.sides:
            changes |= seating_in(name, scenario, seats)
    return changes


def _changes(path: str, written: Players, seats: dict[str, str]) -> dict[str, str]:
    if EVERY_SIDE in seats:
        seats = dict.fromkeys(map(str, written.sides), seats[EVERY_SIDE]) | seats
    return {f"{path}.{side}": kind for side, kind in seats.items()}
