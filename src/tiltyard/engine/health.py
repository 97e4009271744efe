"""Damage and healing, and how one batch of them is settled against a unit's HP.

Everything in a batch reads the state before it. Blocks take the largest hits, barriers soak the
rest, healing is capped by the HP that was missing and netted against damage, and whatever is
short is shared out in proportion, so no hit gains by being listed first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.admission import adjust
from tiltyard.engine.effects import HARM, MEND, Aim, Effect, Proposal
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import emit, refuse
from tiltyard.engine.numbers import LARGEST_STORED, NEVER, RuleError, portion
from tiltyard.engine.pipelines import Pipeline
from tiltyard.engine.pools import retune, schedule
from tiltyard.engine.recall import Recall
from tiltyard.engine.shields import assign_blocks, soak, spend_block
from tiltyard.engine.stats import bit_of, mark, refresh
from tiltyard.engine.statuses import barrier_of, is_immune
from tiltyard.engine.units import FALLING, HAS_BARRIER, HAS_BLOCK, HP, MAX_HP, STANDING
from tiltyard.engine.vocabulary import (
    BEFORE_DAMAGE,
    BEFORE_DAMAGED,
    BEFORE_HEAL,
    DAMAGE,
    HEAL,
    ON_HURT,
    OVERHEAL,
    Subject,
)

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

_LARGEST_TOTAL: Final = 1000 * LARGEST_STORED


@final
class Blow:
    """The largest hit of the batch that took a unit to 0 HP."""

    def __init__(self, proposal: Proposal, event: i64) -> None:
        self.source: Final = proposal.source
        self.subject: Final[Subject] = proposal.effect.subject
        self.amount: Final = proposal.amount
        self.action: Final = proposal.action
        self.depth: Final = proposal.depth
        self.event: Final = event


@final
class Damage(Effect):
    def __init__(self, aim: Aim, amount: Formula, steps: Pipeline, recall: Recall | None) -> None:
        super().__init__(aim)
        self.amount: Final = amount
        self.steps: Final = steps
        self.recall: Final = recall

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        if is_immune(target, self.subject):
            refuse(world, scope.source, target, self.subject, reasons.IMMUNE)
            return
        if self.recall is not None and _is_unheeded(world, scope, target):
            amount = self.recall.amount(scope, self.amount, self.steps)
        else:
            amount = self._work_out(world, scope, target)
        space = world.rules.space
        if space is not None:
            amount -= space.intercept(world, self, target, amount)
        self.inflict(world, target, amount)

    def _work_out(self, world: World, scope: Scope, target: Unit) -> i64:
        source, raw = scope.source, self.amount.ratio(scope)
        self.load_inputs(scope)
        if source.listens & BEFORE_DAMAGE:
            adjust(world, BEFORE_DAMAGE, source, target, self.subject, raw)
        if target.listens & BEFORE_DAMAGED:
            adjust(world, BEFORE_DAMAGED, target, source, self.subject, raw)
        return self.steps.run(scope, raw, self.amount)

    def inflict(self, world: World, target: Unit, amount: i64) -> None:
        world.batch.add(world, self, HARM, target, amount).extra = world.scope.raised
        target.harm = _total(target.harm, amount, self.amount)
        target.unsettled = True


@final
class Heal(Effect):
    def __init__(self, aim: Aim, amount: Formula, steps: Pipeline, reaches: i64) -> None:
        super().__init__(aim, reaches)
        self.amount: Final = amount
        self.steps: Final = steps

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        raw = self.amount.ratio(scope)
        self.load_inputs(scope)
        if scope.source.listens & BEFORE_HEAL:
            adjust(world, BEFORE_HEAL, scope.source, target, self.subject, raw)
        amount = self.steps.run(scope, raw, self.amount)
        world.batch.add(world, self, MEND, target, amount).extra = scope.raised
        target.mending = _total(target.mending, amount, self.amount)
        target.unsettled = True


def _is_unheeded(world: World, scope: Scope, target: Unit) -> bool:
    """Whether no hook, named value or journal has a part in working a hit out."""
    hooks = scope.source.listens & BEFORE_DAMAGE | target.listens & BEFORE_DAMAGED
    return hooks | scope.marks == 0 and not world.journal.recording


def _total(so_far: i64, amount: i64, formula: Formula) -> i64:
    if so_far > _LARGEST_TOTAL:
        raise RuleError(f"{formula.place}: overflow in the sum of `{formula.text}` on one unit")
    return so_far + amount


def land_on_health(world: World, proposal: Proposal) -> None:
    target = proposal.target
    if target.unsettled:
        _settle(world, target)
    proposal.resume(world)
    world.flags = proposal.extra
    if proposal.kind == MEND:
        _report_heal(world, proposal, target)
    elif proposal.blocker is not None:
        spend_block(world, proposal)
    else:
        _report_damage(world, proposal, target)
    world.flags = 0


def _settle(world: World, unit: Unit) -> None:
    """Apply a batch's totals to a unit. The proposals then take their shares of them."""
    unit.unsettled = False
    if unit.traits & HAS_BLOCK:
        assign_blocks(world, unit)
    if unit.traits & HAS_BARRIER:
        unit.soaked = min(unit.harm, barrier_of(unit))
    health = unit.cells[HP]
    unit.mended = min(unit.mending, unit.cells[MAX_HP] - health)
    unit.lost = min(unit.harm - unit.soaked, health + unit.mended)
    health += unit.mended - unit.lost
    if unit.listens & ON_HURT and unit.lost:
        unit.hurt = min(unit.hurt + unit.lost, _LARGEST_TOTAL)
        world.anyone_hurt = True
    if health == 0:
        unit.state = FALLING
        unit.wake_at = NEVER
        world.anyone_falling = True
    elif unit.state == FALLING:
        unit.state = STANDING
        unit.blow = None
        retune(world, unit)
    set_health(world, unit, health)


def set_health(world: World, unit: Unit, health: i64) -> None:
    unit.cells[HP] = health
    if unit.blueprint.graph.follows_health:
        mark(world, unit.blueprint.graph.health_readers)
        changes = refresh(world, unit) | bit_of(HP)
        if changes & world.rules.tuned_by or health == 0:
            retune(world, unit)
        else:
            schedule(world, unit)


def _report_heal(world: World, proposal: Proposal, target: Unit) -> None:
    amount = proposal.amount
    healed = portion(amount, target.mended, target.mending)
    target.mending -= amount
    target.mended -= healed
    subject = proposal.effect.subject
    event = emit(world, HEAL, proposal.source, target, subject, healed)
    if world.journal.recording:
        world.journal.detail("hp", target.cells[HP])
    if healed < amount:
        world.cause = event
        emit(world, OVERHEAL, proposal.source, target, subject, amount - healed)


def _report_damage(world: World, proposal: Proposal, target: Unit) -> None:
    amount = proposal.amount
    soaked = portion(amount, target.soaked, target.harm) if target.soaked else i64(0)
    lost = portion(amount - soaked, target.lost, target.harm - target.soaked)
    target.harm -= amount
    target.soaked -= soaked
    target.lost -= lost
    world.overkill = amount - soaked - lost
    event = emit(world, DAMAGE, proposal.source, target, proposal.effect.subject, lost)
    world.overkill = 0
    if world.journal.recording:
        world.journal.detail("absorbed", soaked)
        world.journal.detail("overkill", amount - soaked - lost)
        world.journal.detail("hp", target.cells[HP])
    if proposal.source is not target:
        world.scope.removed = min(world.scope.removed + lost, _LARGEST_TOTAL)
    if target.hurt and lost:
        target.hurt_by = event
    if target.state == FALLING and (target.blow is None or amount > target.blow.amount):
        target.blow = Blow(proposal, event)
    if soaked:
        world.cause = event
        soak(world, proposal.source, target, soaked)
