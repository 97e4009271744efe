"""Choosing what to do: the first usable row of a priority list, or a player's order."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.abilities import Row
from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.paying import gate, is_held_back
from tiltyard.engine.statuses import is_silenced
from tiltyard.engine.targeting import WEIGHT_SCALE, draw_by_weight, refuse_target
from tiltyard.engine.units import CANNOT_ACT, HAS_SILENCE, HOLDING, IDLE, NOBODY
from tiltyard.engine.vocabulary import NOTHING, REVEAL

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
    if unit.traits & (HAS_SILENCE | CANNOT_ACT):
        if is_held_back(unit, ability):
            return reasons.DISABLED
        if unit.traits & HAS_SILENCE and is_silenced(unit, ability.subject):
            return reasons.SILENCED
    if ability.gated and (reason := gate(scope.world, unit, ability)) is not None:
        return reason
    scope.effect = ability.subject
    if len(row.before) and not _all_hold(scope, row.before):
        return reasons.CONDITION
    if wanted is None:
        wanted = row.selector.pick(scope)
        if wanted is None:
            return reasons.NO_TARGET
    elif (reason := _illegal(scope, row, wanted)) is not None:
        return reason
    scope.turn_to(wanted)
    if len(row.after) and not _all_hold(scope, row.after):
        return reasons.CONDITION
    return None


def _illegal(scope: Scope, row: Row, wanted: Unit) -> Reason | None:
    """The field stands for the place that an order named, which need only be in reach."""
    plane, reach = scope.world.rules.plane, row.legal.reach
    if wanted is not scope.world.field or plane is None:
        return row.legal.rejection(scope, wanted)
    plane.mark(scope.world, scope.source.body.placing)
    return None if reach is None else reach.rejection(scope, wanted)


def _all_hold(scope: Scope, conditions: vec[Formula]) -> bool:
    return all(condition.holds(scope) for condition in conditions)


def awaits_an_order(unit: Unit, row: Row) -> bool:
    return unit.is_manual() and not row.automatic


def _try(scope: Scope, unit: Unit, row: Row, wanted: Unit | None) -> bool:
    journal = scope.world.journal
    if not journal.recording:
        return not awaits_an_order(unit, row) and obstacle(scope, unit, row, wanted) is None
    if journal.explaining:
        label = f"row {row.index + 1}" if row.index < len(unit.blueprint.priority) else "policy"
        journal.working.open(f"{label}: {row.ability.subject.name}")
    awaits = awaits_an_order(unit, row)
    reason = reasons.NOT_ORDERED if awaits else obstacle(scope, unit, row, wanted)
    if journal.explaining:
        journal.working.close("usable" if reason is None else reason.name)
    if reason is not None:
        journal.working.passed.append((row.ability.subject.name, reason))
    return reason is None


def first_usable(scope: Scope, unit: Unit) -> Row | None:
    """With `scope.target` left at its target. Weighted rows that follow on count as one."""
    scope.source = unit
    rows = unit.blueprint.priority
    position: i64 = 0
    while position < len(rows):
        row = rows[position]
        position += 1
        if row.weight is None:
            if _try(scope, unit, row, None):
                return row
            continue
        while position < len(rows) and rows[position].weight is not None:
            position += 1
        drawn = _draw_row(scope, unit, row.index, position)
        if drawn is not None:
            return drawn
    return None


def _draw_row(scope: Scope, unit: Unit, first: i64, end: i64) -> Row | None:
    """One of the usable rows in this range, by weight."""
    world, rows = scope.world, unit.blueprint.priority
    weights, aims = world.row_weights, world.row_aims
    total: i64 = 0
    for position in range(first, end):
        row = rows[position]
        weight: i64 = 0
        if row.weight is not None and _try(scope, unit, row, None):
            aims[position] = scope.target.index
            weight = max(row.weight.stored(scope, WEIGHT_SCALE), 0)
        weights[position] = weight
        total += weight
    if total == 0:
        return None
    drawn = draw_by_weight(scope, world.rules.row_stream, weights, first, total)
    if world.journal.recording:
        for position in range(first, end):
            if weights[position] and position != drawn:
                world.journal.working.passed.append(
                    (rows[position].ability.subject.name, reasons.NOT_DRAWN)
                )
    scope.target = world.units[aims[drawn]]
    return rows[drawn]


def choose(world: World, unit: Unit) -> Row | None:
    """What a ready unit does, with `world.scope.target` at its target."""
    if world.journal.recording:
        world.journal.take_working()
    row: Row | None = None
    if unit.ordered_row != IDLE:
        if not is_held_back(unit, unit.blueprint.rows[unit.ordered_row].ability):
            row = _follow_order(world, unit)
    elif unit.manner == HOLDING:
        if world.onlooker is not None:
            world.onlooker(unit)
    elif unit.blueprint.policy is not None and not unit.is_manual():
        row = _ask_policy(world.scope, unit, unit.blueprint.policy)
    return first_usable(world.scope, unit) if row is None and unit.manner != HOLDING else row


def _ask_policy(scope: Scope, unit: Unit, policy: Callable[[Scope], None]) -> Row | None:
    scope.face(unit, unit)
    policy(scope)
    if unit.ordered_row == IDLE:
        return None
    row, wanted = _take_order(scope.world, unit)
    return row if _try(scope, unit, row, wanted) else None


def _take_order(world: World, unit: Unit) -> tuple[Row, Unit | None]:
    row = unit.blueprint.rows[unit.ordered_row]
    unit.ordered_row = IDLE
    return row, None if unit.ordered_aim == NOBODY else world.units[unit.ordered_aim]


def _follow_order(world: World, unit: Unit) -> Row | None:
    row, wanted = _take_order(world, unit)
    world.scope.source = unit
    reason = obstacle(world.scope, unit, row, wanted)
    if reason is None:
        if world.journal.explaining:
            note = world.journal.working.note(f"command: {row.ability.subject.name}")
            note.verdict = "ahead of the priority list"
        return row
    world.enter(NO_CAUSE, NO_CAUSE, 0)
    refuse_target(world, unit if wanted is None else wanted, row.ability.subject, reason)
    if world.journal.recording:
        world.journal.detail("command", True)
    return None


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
