"""Starting actions, and completing the ones that take time."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from tiltyard.engine.abilities import HITS_GROUND, RETARGETS, Ability, Row
from tiltyard.engine.casting import fizzle, stop_casting
from tiltyard.engine.decisions import decide
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import NO_CAUSE, emit, emit_because
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.pool_effects import change_pool
from tiltyard.engine.pools import schedule
from tiltyard.engine.resolution import ACTION, BATCH, boundary, run_effects
from tiltyard.engine.targeting import NO_WORD, Selector, refuse_target
from tiltyard.engine.units import IDLE, STANDING
from tiltyard.engine.vocabulary import COMPLETE, ON_COMPLETE, PULSE, RETARGET, USE

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


def start_actions(world: World) -> None:
    """Let every ready unit act.

    In a batch they all read the same state, so if any formula could see another unit's fresh
    cast, cost or cooldown, everyone decides before anyone starts.
    """
    now, rules = world.now, world.rules
    in_passes = rules.commit_at == BATCH and rules.sees_actions
    world.action_due = NEVER
    due: i64 = NEVER
    decisions = world.decisions
    for unit in world.fighters:
        if unit.wake_at <= now and (row := decide(world, unit)) is not None:
            aim = world.scope.target
            if in_passes:
                decisions.append(Decision(world, unit, row, aim))
                continue
            _begin(world, unit, row, aim)
            if row.ability.delay == 0:
                _follow_through(world, unit, row.ability, aim)
            if rules.commit_at != BATCH:
                boundary(world, ACTION)
        due = min(due, unit.wake_at)
    world.action_due = min(world.action_due, due)
    if decisions:
        _start_together(world, decisions)


@final
@mypyc_attr(acyclic=True)
class Decision:
    def __init__(self, world: World, unit: Unit, row: Row, aim: Unit) -> None:
        self.unit: Final = unit
        self.row: Final = row
        self.aim: Final = aim
        self.working: Final = world.journal.take_working() if world.journal.recording else None


def _start_together(world: World, decisions: list[Decision]) -> None:
    for decision in decisions:
        if decision.working is not None:
            world.journal.working = decision.working
        _begin(world, decision.unit, decision.row, decision.aim)
    for decision in decisions:
        if decision.row.ability.delay == 0:
            _follow_through(world, decision.unit, decision.row.ability, decision.aim)
    decisions.clear()


def _begin(world: World, unit: Unit, row: Row, aim: Unit) -> None:
    """Reserve the target, pay, and start the cooldown."""
    now, rules, ability = world.now, world.rules, row.ability
    world.enter(NO_CAUSE, world.journal.count, 0)
    unit.cast_cause = world.cause = emit(world, USE, unit, aim, ability.subject, ability.delay)
    if world.journal.recording:
        world.journal.detail("row", row.index)
        if ability.delay and ability.area is not None:
            _detail_area(world, unit, aim, ability, ability.area)
    if row.selector.report != NO_WORD:
        _report_unreachable(world, unit, row)
    unit.waiting = False
    if ability.cooldown:
        unit.cells[ability.cell] = now + ability.cooldown
    if len(ability.costs):
        for cost in ability.costs:
            change_pool(world, unit, unit, cost.pool, -cost.amount)
    if rules.readiness is not None:
        rules.readiness.pool.change(unit, now, -rules.readiness.amount)
    if ability.delay:
        unit.casting = row.index
        unit.aim = aim.index
        unit.cast_began = now
        unit.cast_due = now + ability.delay
        world.cast_due = min(world.cast_due, unit.cast_due)
        if rules.space is not None:
            unit.aim_spot = rules.space.spot_of(aim)
    else:
        # One action a step at most, so that no list of instant abilities can loop.
        unit.free_at = now + max(ability.recovery, 1)
    schedule(world, unit)


def _detail_area(world: World, unit: Unit, aim: Unit, ability: Ability, area: Selector) -> None:
    """Say whom an action would reach if it landed now. Looking must change nothing."""
    scope, cells = world.scope, unit.cells
    unit.cells = cells[:]
    scope.face(unit, aim)
    scope.effect = ability.subject
    with suppress(RuleError):
        world.journal.detail("area", [other.blueprint.name for other in area.gather(scope)])
    unit.cells = cells
    world.journal.take_working()


def _report_unreachable(world: World, unit: Unit, row: Row) -> None:
    """Say why a unit that everyone was told to favour is no candidate for this action."""
    scope, selector = world.scope, row.selector
    scope.source = unit
    scope.effect = row.ability.subject
    for marked in selector.group.listed(scope):
        if marked.cells[selector.report] > 0 and marked.state == STANDING:
            reason = selector.rejection(scope, marked)
            if reason is not None:
                refuse_target(world, marked, row.ability.subject, reason)


def _follow_through(world: World, unit: Unit, ability: Ability, aim: Unit) -> None:
    world.enter(unit.cast_cause, unit.cast_cause, 0)
    notify(world, ON_COMPLETE, unit, aim, ability.subject, 0)
    _take_effect(world, unit, ability, aim, closing=True)


def _take_effect(world: World, unit: Unit, ability: Ability, aim: Unit, *, closing: bool) -> None:
    scope = world.scope
    scope.face(unit, aim)
    if ability.area is None:
        run_effects(world, ability.effects, world.alone[aim.index])
    else:
        scope.effect = ability.subject
        run_effects(world, ability.effects, ability.area.gather(scope))
    if closing and len(ability.closing):
        run_effects(world, ability.closing, world.alone[unit.index])


def complete_actions(world: World) -> None:
    """A unit standing at the start of a batch completes its action, whatever the batch does."""
    now = world.now
    for unit in world.fighters:
        if unit.cast_due <= now and unit.state == STANDING:
            _complete(world, unit)
            if world.rules.commit_at != BATCH:
                _continue_or_stop(world, unit)
                boundary(world, ACTION)
    due: i64 = NEVER
    for unit in world.fighters:
        _continue_or_stop(world, unit)
        due = min(due, unit.cast_due)
    world.cast_due = due


def _complete(world: World, unit: Unit) -> None:
    row = unit.blueprint.rows[unit.casting]
    ability, space = row.ability, world.rules.space
    if ability.lost_target == HITS_GROUND and space is not None:
        aim = space.mark(world, unit.aim_spot)
    elif (reason := secure_target(world, unit)) is not None:
        fizzle(world, unit, reason)
        return
    else:
        aim = world.units[unit.aim]
    last = world.now - unit.cast_began >= ability.length
    world.enter(unit.cast_cause, unit.cast_cause, 0)
    reserved = world.units[unit.aim]
    world.cause = emit(world, COMPLETE if last else PULSE, unit, reserved, ability.subject, 0)
    _take_effect(world, unit, ability, aim, closing=last)


def _continue_or_stop(world: World, unit: Unit) -> None:
    if unit.cast_due > world.now:
        return
    ability = unit.blueprint.rows[unit.casting].ability
    if world.now - unit.cast_began < ability.length:
        unit.cast_due = world.now + ability.every
    else:
        stop_casting(world, unit, ability.recovery)


def secure_target(world: World, unit: Unit) -> Reason | None:
    """Check a caster's target, finding another if it may. Returns why it is left without one."""
    scope, row = world.scope, unit.blueprint.rows[unit.casting]
    if world.journal.recording:
        world.journal.take_working()
    world.enter(unit.cast_cause, unit.cast_cause, 0)
    scope.source = unit
    scope.effect = row.ability.subject
    reason = row.legal.rejection(scope, world.units[unit.aim])
    if reason is None or row.ability.lost_target != RETARGETS:
        return reason
    replacement = row.selector.pick(scope)
    if replacement is None:
        return reason
    unit.aim = replacement.index
    emit_because(world, RETARGET, unit, replacement, row.ability.subject, reason)
    return None


def review_targets(world: World) -> None:
    """Retarget as soon as the board changes, so that no telegraph points at the wrong unit."""
    for unit in world.fighters:
        if (
            unit.casting != IDLE
            and unit.blueprint.rows[unit.casting].ability.lost_target == RETARGETS
        ):
            secure_target(world, unit)
