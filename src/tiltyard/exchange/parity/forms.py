"""The lines that vectors and traces are made of. Any line with no `type` is an event."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tiltyard.play.events import Number
from tiltyard.play.records import Index, Seed, Step

FORMAT = 1
CLOCKS = ("step", "time_s", "time_ms")
NAMES = ("source", "target", "subject")
FIELDS = (*NAMES, "amount", "reason", "flags", "details", "draws")

Count = Annotated[int, Meta(ge=0)]
Time = Annotated[float, Meta(ge=-1e15, le=1e15)]
Word = Annotated[str, Meta(pattern=r"^(0x)?[0-9a-fA-F]{1,16}$")]
"""64 bits, as hexadecimal text, since most JSON readers would round them as a number."""


class Setting(Struct, kw_only=True):
    """Which fight is meant. What a line leaves out comes from the header."""

    scenario: str | None = None
    seed: Seed | Count | None = None
    index: Index | None = None
    commands: list[dict[str, Any]] | None = None


class Header(Setting, kw_only=True):
    format: int = FORMAT
    game: str = ""
    rules: str | None = None
    step_s: str | None = None
    hp_unit: str | None = None
    left_out: list[str] = []
    fights: Count | None = None
    cases: Count | None = None
    kinds: list[str] | None = None
    fields: list[str] | dict[str, list[str]] | None = None
    ignore: list[str] = []
    order: Literal["any", "exact"] = "any"
    tolerance: Annotated[float, Meta(ge=0, le=1e15)] | None = None


class FightLine(Setting, kw_only=True):
    fighters: list[dict[str, Any]] | None = None


class LoggedDraw(Struct, forbid_unknown_fields=True, omit_defaults=True):
    roll: int
    stream: str | None = None
    number: int | None = None
    sides: int | None = None
    needed: int | None = None


class LoggedEvent(Struct):
    """`number`, `cause` and `working` are Tiltyard's bookkeeping, and are never compared."""

    kind: str
    step: Time | None = None
    time_s: Time | None = None
    time_ms: Time | None = None
    source: str | None = None
    target: str | None = None
    subject: str | None = None
    amount: Number | None = None
    reason: str | None = None
    flags: list[str] | None = None
    details: dict[str, Any] | None = None
    draws: list[LoggedDraw | int] | None = None
    number: Any = None
    cause: Any = None
    working: Any = None


class KeyCase(Struct):
    name: str
    key: Word


class MixCase(Struct):
    input: Word
    output: Word


class LuckCase(Struct):
    seed: Seed | Count
    index: Index
    identity: str
    luck: Word


class RollCase(Struct):
    luck: Word
    stream: str
    number: Index
    sides: Annotated[int, Meta(ge=1, le=2**62)]
    roll: int
    bits: Word | None = None


class StatCase(Setting, kw_only=True):
    step: Step
    unit: str
    stat: str
    value: str | Number
    steps: list[dict[str, Any]] | None = None


class PipelineCase(Setting, kw_only=True):
    step: Step
    event: Count
    result: str | Number
    pipeline: str | None = None
    source: str | None = None
    target: str | None = None
    subject: str | None = None
    amount: str | Number | None = None
    draws: list[dict[str, Any]] | None = None
    steps: list[dict[str, Any]] | None = None


Case = KeyCase | MixCase | LuckCase | RollCase | StatCase | PipelineCase
Line = Header | FightLine | LoggedEvent | Case
TYPES: dict[str, type[Line]] = {
    "header": Header,
    "fight": FightLine,
    "event": LoggedEvent,
    "key": KeyCase,
    "mix": MixCase,
    "luck": LuckCase,
    "roll": RollCase,
    "stat": StatCase,
    "pipeline": PipelineCase,
}
