"""Commands as typed values. Each has the JSON form that replays store and packs write."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from msgspec import Struct, field, to_builtins

Point: TypeAlias = tuple[float, float]

_DECIMALS = 6  # finer than a plane measures, and few enough for a pack's numbers


class Command(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """It is obeyed `at` a time, on a `step`, or else next. A repeated `id` is refused."""

    at: str | None = None
    step: int | None = None
    id: str | None = None

    def to_json(self) -> dict[str, Any]:
        """Plain data, which `Fight.command` takes just as well."""
        data: dict[str, Any] = to_builtins(self, enc_hook=str)
        if "point" in data:
            data["point"] = [round(float(part), _DECIMALS) for part in data["point"]]
        return data


AnyCommand: TypeAlias = Command | Mapping[str, object]


class Use(Command, frozen=True, tag="use"):
    """`name` is an ability, or the key or slot that one is on, such as `q` or `scroll_1`."""

    unit: str
    name: str
    target: str | None = None
    point: Point | None = None


class Move(Command, frozen=True, tag="move"):
    unit: str
    point: Point


class Spawn(Command, frozen=True, tag="spawn"):
    """`position` is for a plane or tiles, and `slot` for lanes."""

    kind: str = field(name="name")
    side: str | None = None
    position: Point | None = field(default=None, name="point")
    slot: str | None = field(default=None, name="target")


class Hold(Command, frozen=True, tag="hold"):
    """It stands, and does only what it is told, until a `Resume`."""

    unit: str


class Manual(Command, frozen=True, tag="manual"):
    """It is a player's until a `Resume`: only its auto-attack needs no order."""

    unit: str


class Attack(Command, frozen=True, tag="attack"):
    """It stands, and follows its rows with `target` as its foe."""

    unit: str
    target: str


class Resume(Command, frozen=True, tag="resume"):
    unit: str


class Leave(Command, frozen=True, tag="leave"):
    unit: str


class SetLoadout(Command, frozen=True, tag="loadout"):
    """`name` is one of the scenario's `loadouts`, or `original`."""

    unit: str
    name: str


class Operate(Command, frozen=True, tag="operate"):
    unit: str
    name: str
    power: str | None = None
    throttle: float | str | None = None
    override: bool | None = None


class Directive(Command, frozen=True, tag="directive"):
    name: str
    target: str
    partner: str | None = None
    side: str | None = None


class StandingOrder(Command, frozen=True, tag="standing_order"):
    enabled: bool
    side: str | None = None


class Retreat(Command, frozen=True, tag="retreat"):
    side: str | None = None


class NextStage(Command, frozen=True, tag="stage"):
    pass
