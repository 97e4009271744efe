"""The ways in which an action in progress ends without taking effect."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.effects import Effect, Proposal
from tiltyard.engine.journal import emit, refuse
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.pool_effects import change_pool
from tiltyard.engine.pools import schedule
from tiltyard.engine.units import IDLE, NOBODY, STANDING
from tiltyard.engine.vocabulary import FIZZLE, INTERRUPT

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


def stop_casting(world: World, unit: Unit, recovery: i64) -> None:
    unit.casting = IDLE
    unit.aim = NOBODY
    unit.cast_due = NEVER
    unit.free_at = world.now + recovery
    schedule(world, unit)


def interrupt(world: World, source: Unit, target: Unit, *, lasting: bool) -> bool:
    """Cancel the target's action if it can be cancelled. Nothing is refunded.

    A `lasting` cause, such as a stun, also stops a wind-up that leads into such an action.
    """
    if target.casting == IDLE:
        return False
    ability = target.blueprint.rows[target.casting].ability
    elapsed = ability.length if lasting else world.now - target.cast_began
    if elapsed < ability.interruptible_after:
        return False
    emit(world, INTERRUPT, source, target, ability.subject, 0)
    stop_casting(world, target, ability.recovery)
    return True


def fizzle(world: World, unit: Unit, reason: Reason) -> None:
    ability = unit.blueprint.rows[unit.casting].ability
    refund = ability.cooldown_refund
    world.cause = emit(world, FIZZLE, unit, world.units[unit.aim], ability.subject, refund)
    if world.journal.recording:
        world.journal.events[-1].reason = reason
    if refund:
        unit.cells[ability.cell] -= refund
    for cost in ability.cost_refunds:
        change_pool(world, unit, unit, cost.pool, cost.amount)
    stop_casting(world, unit, ability.recovery)


def is_locked_in_place(unit: Unit) -> bool:
    return unit.casting != IDLE and unit.blueprint.rows[unit.casting].ability.locks_in_place


@final
class Interrupt(Effect):
    def land(self, world: World, proposal: Proposal) -> None:
        source, target = proposal.source, proposal.target
        if target.state == STANDING and not interrupt(world, source, target, lasting=False):
            refuse(world, source, target, self.subject, reasons.NOT_INTERRUPTIBLE)
