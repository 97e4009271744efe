"""What a player can ask of its fighter. Each becomes ordinary commands, or none."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.lab.hands.bout import Bout
from tiltyard.lab.hands.pilot import Pilot

_Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Point = tuple[_Coordinate, _Coordinate]
MOST_COMMANDS = 20_000
_OPEN_TO_A_PLAYER = ("use", "move", "operate")


class _Order(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Use(_Order):
    key: str
    pointer: _Point | None = None


class Walk(_Order):
    point: _Point


class Head(_Order):
    way: _Point


class Hold(_Order):
    pass


class Attack(_Order):
    pass


class Select(_Order):
    """With no `unit`, the next enemy."""

    unit: str | None = None


class Auto(_Order):
    on: bool


class Command(_Order):
    """One of the engine's own, for the next step. Its `unit` is the player's."""

    command: dict[str, Any]


Order = Use | Walk | Head | Hold | Attack | Select | Auto | Command


def obey(bout: Bout, pilot: Pilot, order: Order) -> None:
    if len(bout.fight.commands) >= MOST_COMMANDS:
        raise InputError(f"a match takes at most {MOST_COMMANDS:,} commands")
    match order:
        case Use(key, pointer):
            bout.use(pilot, key, pointer)
        case Walk(point):
            pilot.walk_to(point)
        case Head((x, y)):
            pilot.head((round(x, 4), round(y, 4)))
        case Hold():
            pilot.hold()
            bout.end_turn(pilot)
        case Attack():
            pilot.attack()
        case Select(None):
            pilot.next_target()
        case Select(unit):
            pilot.select(unit)
        case Auto(on):
            pilot.set_auto(on)
            if on:
                bout.end_turn(pilot)
        case Command(command):
            if command.get("do") not in _OPEN_TO_A_PLAYER or command.keys() & {"unit", "id"}:
                kinds = ", ".join(_OPEN_TO_A_PLAYER)
                raise InputError(f"a player's command is one of {kinds}, with no `unit` or `id`")
            bout.fight.command(command, unit=pilot.name)
