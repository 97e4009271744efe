"""Spending blocks and barriers, which are statuses: a block's stacks, a barrier's magnitude."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tiltyard.engine.effects import HARM, Proposal
from tiltyard.engine.journal import emit
from tiltyard.engine.scope import EFFECT_AMOUNT
from tiltyard.engine.statuses import drop, reassess, set_stacks
from tiltyard.engine.units import HAS_BARRIER, HAS_BLOCK
from tiltyard.engine.vocabulary import ABSORB, BLOCK, BREAK, REMOVE

if TYPE_CHECKING:
    from tiltyard.engine.formula.core import Formula
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


def assign_blocks(world: World, unit: Unit) -> None:
    """Give each of a unit's charges the largest hit of the batch that it is able to stop."""
    for held in unit.held:
        eligible = held.status.blocks
        if eligible is None or held.dormant:
            continue
        for _ in range(held.stacks):
            hit = _largest_hit(world, unit, eligible)
            if hit is None:
                break
            hit.blocker = held
            unit.harm -= hit.amount


def _largest_hit(world: World, unit: Unit, eligible: Formula) -> Proposal | None:
    scope = world.own
    largest: Proposal | None = None
    for position in range(world.batch.count):
        hit = world.batch.proposals[position]
        if hit.target is not unit or hit.kind != HARM or hit.blocker is not None:
            continue
        if hit.amount > 0 and (largest is None or hit.amount > largest.amount):
            scope.face(hit.source, unit)
            scope.effect = hit.effect.subject
            scope.put(EFFECT_AMOUNT, (hit.amount, world.rules.health_scale))
            if eligible.holds(scope):
                largest = hit
    return largest


def spend_block(world: World, hit: Proposal) -> None:
    held = hit.blocker
    assert held is not None
    hit.blocker = None
    world.cause = emit(world, BLOCK, hit.source, hit.target, hit.effect.subject, hit.amount)
    if world.journal.recording:
        world.journal.detail("credit", world.units[held.source].name or None)
    if held.stacks > 1:
        set_stacks(hit.target, held, held.stacks - 1)
        reassess(world, hit.target, held.status)
        return
    if not _has_another(hit.target, HAS_BLOCK):
        emit(world, BREAK, hit.source, hit.target, held.status.subject, 0)
    drop(world, REMOVE, hit.source, hit.target, held)


def soak(world: World, attacker: Unit, unit: Unit, amount: i64) -> None:
    """Take `amount` off a unit's barriers, oldest first."""
    for held in unit.held:
        if amount == 0:
            return
        if held.status.traits & HAS_BARRIER:
            taken = min(amount, held.magnitude)
            amount -= taken
            held.magnitude -= taken
            emit(world, ABSORB, attacker, unit, held.status.subject, taken)
            if world.journal.recording:
                world.journal.detail("credit", world.units[held.source].name or None)
            if held.magnitude == 0:
                if not _has_another(unit, HAS_BARRIER):
                    emit(world, BREAK, attacker, unit, held.status.subject, 0)
                drop(world, REMOVE, attacker, unit, held)


def _has_another(unit: Unit, trait: i64) -> bool:
    count: i64 = 0
    for held in unit.held:
        if held.status.traits & trait:
            count += 1
    return count > 1
