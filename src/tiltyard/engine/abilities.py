"""What a unit can do, and the rows of its priority list."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.effects import Effect, Value
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.pools import Cost
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.spans import Span
from tiltyard.engine.targeting import ENEMIES, FOE, Selector
from tiltyard.engine.units import BLANK
from tiltyard.engine.vocabulary import Subject

# What happens when the reserved target is no longer legal.
FIZZLES: Final = 0
RETARGETS: Final = 1
HITS_GROUND: Final = 2

# When an action can be interrupted.
AT_NO_POINT: Final = 0
ONCE_WOUND_UP: Final = 1
THROUGHOUT: Final = 2

ROWS_TOLD_APART: Final = 60

# An ability's cells, from its first, which holds the step at which it is next usable.
ALL_CHARGED_AT: Final = 1
RECHARGE: Final = 2
COOLDOWN_CELLS: Final = 3


@final
class CooldownGroup:
    """A timer that any of its abilities starts and all of them wait for."""

    def __init__(self, cell: i64, length: Span) -> None:
        self.cell: Final = cell
        self.length: Final = length


@final
class Cast:
    """The time that an action takes. Its effects land after the wind-up and the cast or, if it
    has a channel, at each interval of that."""

    def __init__(
        self, windup: Span, cast: Span, channel: Span, every: Span | None, interruptible: i64
    ) -> None:
        self.windup: Final = windup
        self.cast: Final = cast
        self.channel: Final = channel
        self.every: Final = every
        self.interruptible: Final = interruptible


@final
class Flight:
    """Its effects land after a `delay` and then, with a `speed`, a chase after the aim."""

    def __init__(self, index: i64, delay: Span, speed: Formula | None) -> None:
        self.index: Final = index
        self.delay: Final = delay
        self.speed: Final = speed


@final
class Ability:
    """`closing` effects land once, at the end. `budget` is the cell of the turn's actions that it
    takes one of. A `free` ability leaves its user able to act again in the same step. A
    `defiant` one can be used under a status that prevents acting. That of a worn part has the
    cell of its `slot`."""

    def __init__(
        self,
        *,
        subject: Subject,
        cell: i64,
        cooldown: Span,
        charges: i64,
        groups: list[CooldownGroup],
        first_use: i64,
        cast: Cast | None,
        recovery: Span,
        free: bool,
        defiant: bool,
        budget: i64,
        slot: i64,
        locks_in_place: bool,
        costs: list[Cost],
        lost_target: i64,
        cooldown_refund: Ratio,
        cost_refund: Ratio,
        reaches: i64,
        flight: Flight | None,
        area: Selector | None,
        values: list[Value],
        effects: list[Effect],
        closing: list[Effect],
    ) -> None:
        self.subject: Final = subject
        self.cell: Final = cell
        self.cooldown: Final = cooldown
        self.charges: Final = charges
        self.groups: Final = vec[CooldownGroup](groups)
        self.first_use: Final = first_use
        self.cast: Final = cast
        self.recovery: Final = recovery
        self.free: Final = free
        self.defiant: Final = defiant
        self.budget: Final = budget
        self.slot: Final = slot
        self.locks_in_place: Final = locks_in_place
        self.costs: Final = vec[Cost](costs)
        self.lost_target: Final = lost_target
        self.cooldown_refund: Final = cooldown_refund
        self.cost_refund: Final = cost_refund
        self.reaches: Final = reaches
        self.flight: Final = flight
        self.area: Final = area
        self.values: Final = vec[Value](values)
        self.effects: Final = vec[Effect](effects)
        self.closing: Final = vec[Effect](closing)
        self.gated: Final = len(groups) + len(costs) > 0 or budget != BLANK or slot != BLANK
        self.varies: Final = cooldown.varies or recovery.varies or len(groups) > 0
        self.plain: Final = area is None and flight is None and len(values) + len(closing) == 0


@final
class Row:
    """`before` conditions do not read the target, so they are checked without finding one.

    `selector` is the row's target policy; `legal` is the ability's own, which the target must
    still satisfy when the action completes. A `restless` row can become usable by time alone.
    `place` is a condition that reads only where its user stands in line. An `automatic` row is
    followed even under manual control.
    """

    def __init__(
        self,
        *,
        index: i64,
        ability: Ability,
        selector: Selector,
        legal: Selector,
        before: list[Formula],
        after: list[Formula],
        place: Formula | None,
        weight: Formula | None,
        restless: bool,
        automatic: bool,
    ) -> None:
        self.index: Final = index
        self.bit: Final[i64] = 1 << min(int(index), ROWS_TOLD_APART)
        self.ability: Final = ability
        self.selector: Final = selector
        self.legal: Final = legal
        self.hostile: Final = selector.group.side in (ENEMIES, FOE)
        self.before: Final = vec[Formula](before)
        self.after: Final = vec[Formula](after)
        self.place: Final = place
        self.weight: Final = weight
        self.restless: Final = restless
        self.automatic: Final = automatic
