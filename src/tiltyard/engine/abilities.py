"""What a unit can do, and the rows of its priority list."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.pools import Cost
from tiltyard.engine.targeting import Selector
from tiltyard.engine.vocabulary import Subject

# What happens when the reserved target is no longer legal.
FIZZLES: Final = 0
RETARGETS: Final = 1
HITS_GROUND: Final = 2


@final
class Ability:
    """Times are steps, counted from the step of use.

    The effects first land after `delay`, then `every` steps until `length`; `closing` effects
    land once, at the end. `cell` is where a unit keeps the step at which the cooldown ends.
    """

    def __init__(
        self,
        *,
        subject: Subject,
        cell: i64,
        cooldown: i64,
        first_use: i64,
        delay: i64,
        every: i64,
        length: i64,
        recovery: i64,
        interruptible_after: i64,
        locks_in_place: bool,
        costs: list[Cost],
        lost_target: i64,
        cooldown_refund: i64,
        cost_refunds: list[Cost],
        area: Selector | None,
        effects: list[Effect],
        closing: list[Effect],
    ) -> None:
        self.subject: Final = subject
        self.cell: Final = cell
        self.cooldown: Final = cooldown
        self.first_use: Final = first_use
        self.delay: Final = delay
        self.every: Final = every
        self.length: Final = length
        self.recovery: Final = recovery
        self.interruptible_after: Final = interruptible_after
        self.locks_in_place: Final = locks_in_place
        self.costs: Final = vec[Cost](costs)
        self.lost_target: Final = lost_target
        self.cooldown_refund: Final = cooldown_refund
        self.cost_refunds: Final = vec[Cost](cost_refunds)
        self.area: Final = area
        self.effects: Final = vec[Effect](effects)
        self.closing: Final = vec[Effect](closing)


@final
class Row:
    """`before` conditions do not read the target, so they are checked without finding one.

    `selector` is the row's target policy; `legal` is the ability's own, which the target must
    still satisfy when the action completes.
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
    ) -> None:
        self.index: Final = index
        self.ability: Final = ability
        self.selector: Final = selector
        self.legal: Final = legal
        self.before: Final = vec[Formula](before)
        self.after: Final = vec[Formula](after)
