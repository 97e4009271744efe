"""Choosing what to do: the first usable row of a priority list, or a player's order."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.abilities import Ability, Row
from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.statuses import is_silenced
from tiltyard.engine.targeting import refuse_target
from tiltyard.engine.units import HAS_SILENCE, IDLE, NOBODY
from tiltyard.engine.vocabulary import NOTHING, REVEAL, WAIT

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


def obstacle(scope: Scope, unit: Unit, row: Row, wanted: Unit | None) -> Reason | None:
    """Why a row is not usable. If it is, `scope.target` is left at its target."""
    ability, now = row.ability, scope.world.now
    if now < unit.cells[ability.cell]:
        return reasons.ON_COOLDOWN
    if unit.traits & HAS_SILENCE and is_silenced(unit, ability.subject):
        return reasons.SILENCED
    if len(ability.costs) and not _affords(unit, ability, now):
        return reasons.UNAFFORDABLE
    scope.effect = ability.subject
    if len(row.before) and not _all_hold(scope, row.before):
        return reasons.CONDITION
    if wanted is None:
        wanted = row.selector.pick(scope)
        if wanted is None:
            return reasons.NO_TARGET
    elif (reason := row.legal.rejection(scope, wanted)) is not None:
        return reason
    scope.target = wanted
    if len(row.after) and not _all_hold(scope, row.after):
        return reasons.CONDITION
    return None


def _affords(unit: Unit, ability: Ability, now: i64) -> bool:
    return all(cost.pool.level(unit, now) >= cost.amount for cost in ability.costs)


def _all_hold(scope: Scope, conditions: vec[Formula]) -> bool:
    return all(condition.holds(scope) for condition in conditions)


def first_usable(scope: Scope, unit: Unit) -> Row | None:
    journal = scope.world.journal
    scope.source = unit
    for row in unit.blueprint.priority:
        if journal.explaining:
            journal.working.open(f"row {row.index + 1}: {row.ability.subject.name}")
        reason = obstacle(scope, unit, row, None)
        if journal.explaining:
            journal.working.close("used" if reason is None else reason.name)
        if reason is None:
            return row
        if journal.recording:
            journal.working.passed.append((row.ability.subject.name, reason))
    return None


def decide(world: World, unit: Unit) -> Row | None:
    """A ready unit's row, with `world.scope.target` at its target. With none, it waits a step."""
    scope, journal = world.scope, world.journal
    if journal.recording:
        journal.take_working()
    row = _follow_order(world, unit) if unit.ordered_row != IDLE else None
    if row is None:
        row = first_usable(scope, unit)
    if row is None:
        _wait(world, unit)
    return row


def _follow_order(world: World, unit: Unit) -> Row | None:
    row = unit.blueprint.rows[unit.ordered_row]
    wanted = None if unit.ordered_aim == NOBODY else world.units[unit.ordered_aim]
    unit.ordered_row = IDLE
    world.scope.source = unit
    reason = obstacle(world.scope, unit, row, wanted)
    if reason is None:
        return row
    world.enter(NO_CAUSE, NO_CAUSE, 0)
    refuse_target(world, unit if wanted is None else wanted, row.ability.subject, reason)
    if world.journal.recording:
        world.journal.detail("command", True)
    return None


def _wait(world: World, unit: Unit) -> None:
    if len(unit.blueprint.priority) == 0:
        unit.wake_at = NEVER
        return
    unit.wake_at = world.now + 1
    if not unit.waiting:
        unit.waiting = True
        world.enter(NO_CAUSE, NO_CAUSE, 0)
        emit(world, WAIT, unit, unit, NOTHING, 0)


@final
class Reveal(Effect):
    """Tells what the target is doing, or would do now, without spending any of its luck."""

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        if target.casting != IDLE:
            subject = target.blueprint.rows[target.casting].ability.subject
            emit(world, REVEAL, target, world.units[target.aim], subject, 0)
            return
        source, aim, cells = scope.source, scope.aim, target.cells
        target.cells = cells[:]
        row = first_usable(scope, target)
        target.cells = cells
        if row is None:
            emit(world, REVEAL, target, target, NOTHING, 0)
        else:
            emit(world, REVEAL, target, scope.target, row.ability.subject, 0)
        scope.face(source, aim)
        scope.effect = self.subject
