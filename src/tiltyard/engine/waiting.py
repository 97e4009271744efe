"""A unit with nothing to do sleeps until that could have changed.

The result is the same as asking it at every step: it is asked again when a timer ends or a pool
fills, after any event that could matter to it, and at every step if a row reads the clock.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.paying import affordable_at, groups_open_at, is_held_back
from tiltyard.engine.pools import schedule
from tiltyard.engine.space.bodies import NO_FOE
from tiltyard.engine.targeting import FOE
from tiltyard.engine.units import (
    FOR_A_TIMER,
    FOR_ANY_EVENT,
    FOR_THE_BOARD,
    HOLDING,
    IDLE,
    NOT_WAITING,
    STANDING,
    WAITED,
)
from tiltyard.engine.vocabulary import NOTHING, WAIT

if TYPE_CHECKING:
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


def wait(world: World, unit: Unit) -> None:
    if unit.manner == HOLDING and unit.ordered_row == IDLE:
        unit.wake_at = NEVER  # an order wakes it
        return
    now = world.now
    wake_at: i64 = NEVER if unit.blueprint.policy is None else now + 1
    between_actions = False
    waiting: i64 = FOR_A_TIMER
    for row in unit.blueprint.priority:
        ability = row.ability
        if is_held_back(unit, ability):
            between_actions = True  # the end of the status wakes it
            continue
        cooled, shared = unit.cells[ability.cell], groups_open_at(unit, ability)
        between_actions |= shared > now
        opens = max(cooled, shared)
        if opens <= now:
            if row.selector.group.side == FOE and not _has_a_foe(world, unit):
                continue  # taking a foe wakes it
            if row.place is not None and not _is_in_place(world, unit, row.place):
                waiting = max(waiting, FOR_THE_BOARD)
                continue
            waiting = FOR_ANY_EVENT
            opens = affordable_at(world, unit, ability)
        if opens > now or row.restless:
            wake_at = min(wake_at, max(opens, now + 1))
    unit.free_at = now + 1
    unit.wake_at = wake_at
    if len(unit.blueprint.priority) or unit.blueprint.policy is not None:
        unit.waiting = waiting
        world.anyone_waiting |= waiting == FOR_ANY_EVENT
        if unit.idle_since == NEVER and not between_actions:
            unit.idle_since = now
            world.enter(NO_CAUSE, NO_CAUSE, 0)
            emit(world, WAIT, unit, unit, NOTHING, 0)
    if world.journal.recording:
        world.journal.take_working()  # or the next event would inherit this choice


def timers_end_at(unit: Unit) -> i64:
    """The first step at which any row is off its cooldowns. Until then, asking is no use."""
    if unit.blueprint.policy is not None or len(unit.blueprint.priority) == 0:
        return 0
    step: i64 = NEVER
    for row in unit.blueprint.priority:
        step = min(step, max(unit.cells[row.ability.cell], groups_open_at(unit, row.ability)))
    return step


def _is_in_place(world: World, unit: Unit, test: Formula) -> bool:
    was = world.journal.hush()
    world.scope.source = unit
    holds = test.holds(world.scope)
    world.journal.unhush(was)
    return holds


def _has_a_foe(world: World, unit: Unit) -> bool:
    return unit.body.foe != NO_FOE and world.units[unit.body.foe].state == STANDING


def stop_waiting(world: World, unit: Unit) -> None:
    unit.waiting = NOT_WAITING
    if unit.idle_since != NEVER:
        unit.cells[WAITED] += world.now - unit.idle_since
        unit.idle_since = NEVER


def wake_the_waiting(world: World) -> None:
    world.anyone_waiting = False
    for unit in world.fighters:
        if unit.waiting == FOR_ANY_EVENT:
            schedule(world, unit)


def wake_the_misplaced(world: World) -> None:
    """Those that a change of the board has put in place for one of their rows."""
    for unit in world.fighters:
        if unit.waiting == FOR_THE_BOARD:
            for row in unit.blueprint.priority:
                if row.place is not None and _is_in_place(world, unit, row.place):
                    schedule(world, unit)
