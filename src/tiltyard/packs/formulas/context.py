"""What a formula may see where it is written, and what it turned out to read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from tiltyard.engine.formula.core import Node
from tiltyard.engine.formula.readings import Named
from tiltyard.engine.scope import AIM, GIVER, SOURCE, TARGET
from tiltyard.packs.format.values import Expression

BOTH = {"source": SOURCE, "target": TARGET}
WITH_AIM = {**BOTH, "aim": AIM}
IN_A_PULSE = {**WITH_AIM, "carrier": AIM, "giver": SOURCE}
IN_A_HOOK = {**WITH_AIM, "other": AIM, "carrier": SOURCE, "giver": GIVER}


@cache
def named(slot: int) -> Node:
    """Always the same node, so that formulas which read it are seen to be alike."""
    return Named(slot)


class Fitted(NamedTuple):
    """The part that a formula calls `item`."""

    slot: str
    name: str


class Context(Struct, frozen=True):
    """`owner` labels the draws made here, unless a `stream` does.

    An `own` formula names one unit's stats bare, and may read nothing that changes without
    that unit's knowledge; a `bare` one names them so too. `attributes` are those
    of the ability at hand. `hit` says whose tags `hit.has` tests, and `inputs` whether `hit.NAME`
    reads the pack's inputs. `hit_words` are the hit's name and tags, where they are always
    the same; an explanation still `shows_words` if asked. `numbers` are the named formulas of the
    entry at hand. One that is `choosing` may be asked any number of times, so it changes nothing.
    """

    owner: str
    units: Mapping[str, int] = {}
    values: Mapping[str, Node] = {}
    numbers: Mapping[Any, Expression] = {}
    sides: Mapping[str, int] = {}
    own: bool = False
    of_a_stat: bool = False
    bare: bool = False
    parameters_first: bool = False
    stream: str = ""
    attributes: Mapping[str, str] | None = None
    hit: Literal["effect", "event"] | None = None
    hit_words: frozenset[str] | None = None
    shows_words: bool = False
    inputs: bool = False
    defines_reach: bool = False
    choosing: bool = False
    item: Fitted | None = None

    def knowing(self, **values: Node) -> Self:
        return replace(self, values={**self.values, **values})

    def kind_of_place(self) -> object:
        """All that a formula's meaning rests on, but for its names, part and hit words."""
        attributes = None if self.attributes is None else tuple(self.attributes.items())
        sees = (self.own, self.of_a_stat, self.bare, self.parameters_first, self.hit, self.inputs)
        asks = (self.shows_words, self.defines_reach, self.choosing)
        return tuple(self.units.items()), attributes, sees, asks


@dataclass
class Reads:
    stats: set[str] = field(default_factory=set)
    parts: set[str] = field(default_factory=set)
    """The stats of worn parts, as `slot.stat`."""
    carried: set[str] = field(default_factory=set)
    """The statuses and tags that it asks whether a unit has."""
    hit_words: set[str] = field(default_factory=set)
    health: bool = False
    statuses: bool = False
    target: bool = False
    inputs: bool = False
    units: set[str] = field(default_factory=set)
    rolls: bool = False
    counts_targets: bool = False
    names: set[str] = field(default_factory=set)
    """Every bare name in it, whatever it turned out to be."""
    particular: bool = False
    """Whether it can mean something else in a place of the same kind."""
    draws: bool = False
    """Any luck at all: a chance, or one of the `rolls`."""
    readings: int = 0
    places: int = 0
    """How many of its readings are of a place in a line."""
    actions: bool = False
    """Casts, cooldowns or pools: what another unit's action changes before the commit."""
    clock: bool = False
    """Something that can differ between two steps in which nothing happens."""
