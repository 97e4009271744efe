"""Who plays each side."""

from typing import Annotated as Doc
from typing import ClassVar, Literal

from tiltyard.packs.format.values import Between, Duration, Expression, Name, Number, Record

Kind = Literal["careless", "scripted", "searching"]
KINDS: tuple[Kind, ...] = ("careless", "scripted", "searching")
EVERY_SIDE = "all"


class Players(Record, kw_only=True):
    """Who plays each side. Any other key is a side. A scenario's keys go over the pack's."""

    shorthand: ClassVar[str] = EVERY_SIDE
    spill: ClassVar[str] = "sides"
    all: Doc[Kind | None, "For each side that is not named. `scripted` unless given."] = None
    sides: Doc[dict[Name, Kind], "By side."] = {}
    lapses: Doc[
        Number | None, "The share of a careless player's decisions that are random: 30%."
    ] = None
    rollouts: Doc[
        int | None, Between(1, 10_000), "The most futures that a searcher plays for one option: 8."
    ] = None
    horizon: Doc[Duration | None, "How far it looks ahead. To the end unless given."] = None
    goal: Doc[
        Expression | None, "What it wants most of, in place of winning with health to spare."
    ] = None
