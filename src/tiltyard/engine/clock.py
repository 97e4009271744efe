"""The order of one step, and jumping from one busy step to the next."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.actions import start_actions
from tiltyard.engine.commands import Command
from tiltyard.engine.completions import complete_actions, review_targets
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import NO_CAUSE
from tiltyard.engine.numbers import RuleError
from tiltyard.engine.opening import announce_start
from tiltyard.engine.resolution import BATCH, STEP, boundary
from tiltyard.engine.units import MANUAL, NOBODY
from tiltyard.engine.upkeep import expire_statuses, pulse_statuses
from tiltyard.engine.vocabulary import NOTHING, ON_HURT
from tiltyard.engine.waiting import wake_the_misplaced, wake_the_waiting
from tiltyard.engine.world import World

MOST_FREE_ACTIONS: Final = 100
UNIT_STEPS_AT_A_TIME: Final = 50_000


def advance(world: World, until: i64, *, jump: bool = True) -> None:
    """Play towards `until`, which is not played. Skipping idle steps changes nothing.

    It returns early after a bounded amount of work, so that its caller can notice Ctrl-C.
    """
    rules = world.rules
    stop = min(until, rules.first_unplayed)
    # Nothing at all can happen between turns.
    jump = (jump and not rules.restless) or rules.round_steps > 1
    steps_left = max(UNIT_STEPS_AT_A_TIME // max(rules.fighters, 1), 1)
    players = None if world.imagined else rules.players
    if players is not None:
        steps_left = 1  # one step may hold a whole search
    while not world.over and steps_left > 0:
        steps_left -= 1
        if jump and world.now < stop:
            world.now = max(world.now, min(next_due(world), stop))
        if world.now >= stop:
            if world.now >= rules.first_unplayed:
                world.now = rules.time_limit
                world.finish(rules.winner_at_limit, reasons.TIME_LIMIT)
            return
        _play_step(world, None if players is None else players.decide(world))
        if not world.over:
            world.now += 1


def next_due(world: World) -> i64:
    due = min(min(world.action_due, world.cast_due), min(world.status_due, world.command_due))
    for system in world.rules.timekeepers:
        if due <= world.now:
            break
        due = min(due, system.due(world))
    return due


def _play_step(world: World, orders: list[Command] | None) -> None:
    now = world.now
    if now == 0:
        settle_start(world)
    if world.command_due <= now:
        _obey_commands(world)
    if orders is not None:
        for command in orders:
            obey(world, command)
    if len(world.rules.openers):
        for system in world.rules.openers:
            system.open(world)
            _settle_orders(world)
    if world.status_due <= now:
        pulse_statuses(world)
        boundary(world, BATCH)
        expire_statuses(world)
        boundary(world, BATCH)
    if world.cast_due <= now:
        complete_actions(world)
        boundary(world, BATCH)
    if world.anyone_waiting and world.journal.count != world.last_asked:
        wake_the_waiting(world)
    if (world.board_changed or world.anyone_falling) and world.rules.rearranges:
        wake_the_misplaced(world)
    if world.action_due <= now:
        _let_the_ready_act(world)
    if len(world.rules.movers):
        for system in world.rules.movers:
            system.move(world)
    _close_step(world)
    if world.anyone_waiting and world.journal.count != world.last_asked:
        world.action_due = min(world.action_due, now + 1)


def _let_the_ready_act(world: World) -> None:
    """A free action is followed by another batch, in which its user acts again."""
    world.last_asked = world.journal.count
    for _ in range(MOST_FREE_ACTIONS):
        world.acts_again = NOBODY
        start_actions(world)
        boundary(world, BATCH)
        if world.acts_again == NOBODY:
            return
    unit = world.units[world.acts_again]
    names = sorted({row.ability.subject.name for row in unit.blueprint.rows if row.ability.free})
    raise RuleError(
        f"{unit.name} took {MOST_FREE_ACTIONS} free actions in a step, of {' -> '.join(names)}"
    )


def settle_start(world: World) -> None:
    """The first thing in step 0: the start is announced and its hooks have their say."""
    announce_start(world)
    boundary(world, BATCH)


def _obey_commands(world: World) -> None:
    while world.command_due <= world.now:
        command = world.commands[world.commands_obeyed - world.commands_dropped]
        world.commands_obeyed += 1
        world.give_commands(world.commands)
        obey(world, command)


def obey(world: World, command: Command) -> None:
    actor = world.unit_meant(command.stamp.actor, command.stamp.newcomer)
    world.enter(NO_CAUSE, world.journal.count, 0)
    if actor is None:
        command.reject(world, world.units[command.stamp.actor], reasons.ABSENT)
    elif command.stamp.repeats:
        command.reject(world, actor, reasons.DUPLICATE)
    elif not (command.stamp.yields and actor.manner == MANUAL):
        command.obey(world, actor)
    _settle_orders(world)


def _settle_orders(world: World) -> None:
    """An order that was accepted takes effect at once, before anything can make it illegal."""
    if world.batch.count or world.moves.count or world.reactions.pending():
        boundary(world, BATCH)
        _move(world)


def _move(world: World) -> None:
    moves = world.moves
    if moves.count == 0:
        return
    for position in range(moves.count):
        proposal = moves.proposals[position]
        proposal.resume(world)
        proposal.effect.land(world, proposal)
    moves.clear()
    boundary(world, BATCH)


def _close_step(world: World) -> None:
    """Moves, falls and what they set off, until all is quiet; then the verdict."""
    rounds: i64 = 0
    while (
        world.moves.count
        or world.reactions.pending()
        or world.anyone_falling
        or world.anyone_hurt
        or world.board_changed
    ):
        _move(world)
        boundary(world, STEP)
        if world.anyone_hurt:
            _tell_the_hurt(world, rounds)
        if world.board_changed:
            world.board_changed = False
            for system in world.rules.reviewers:
                world.enter_upkeep(rounds)
                system.review(world)
            review_targets(world)
            if world.rules.rearranges:
                wake_the_misplaced(world)
            world.reviewed = True
        rounds += 1
    world.reactions.count = world.reactions.done = world.reactions.wave = 0
    if world.firings.crowded:
        world.firings.forget_finished(world)
    for system in world.rules.judges:
        if not world.over:
            system.judge(world)
    world.reviewed = False
    world.hooks_fired = 0
    if world.wide:
        world.wide.clear()


def _tell_the_hurt(world: World, rounds: i64) -> None:
    world.anyone_hurt = False
    world.enter_upkeep(rounds)
    for unit in world.fighters:
        if unit.hurt:
            world.cause = unit.hurt_by
            notify(world, ON_HURT, unit, unit, NOTHING, unit.hurt)
            unit.hurt = unit.hurt_by = 0
