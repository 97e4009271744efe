"""Boundaries: where proposals are committed, hooks run and falls are announced.

The pack picks a size of boundary for each of the three. Every larger boundary includes it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.admission import admit, present, turn_away
from tiltyard.engine.chance import CERTAIN
from tiltyard.engine.effects import HARM, MEND, OTHER, STATUS, TAKING, Batch, Effect
from tiltyard.engine.falls import announce_falls
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.health import land_on_health
from tiltyard.engine.hooks import DERIVED, ONE_HOOK, Reactions
from tiltyard.engine.journal import emit
from tiltyard.engine.units import Unit

if TYPE_CHECKING:
    from tiltyard.engine.world import World

EFFECT: Final = 0
ACTION: Final = 1
BATCH: Final = 2
STEP: Final = 3


def run_on(world: World, effects: list[Effect], unit: i64) -> None:
    """For plugins, which must not pass a `vec`."""
    run_effects(world, vec[Effect](effects), world.alone[unit])


def run_effects(world: World, effects: vec[Effect], targets: vec[Unit]) -> None:
    """The one effect executor. `world.scope` says who acts, and `world.cause` says why."""
    for effect in effects:
        effect.run(world, targets)
        if world.rules.commit_at == EFFECT:
            cause, action, depth = world.cause, world.action, world.depth
            commit(world)
            world.enter(cause, action, depth)


def commit(world: World) -> None:
    batch = world.batch
    if batch.kinds & (HARM | MEND):
        for position in range(batch.count):
            proposal = batch.proposals[position]
            if proposal.kind & (HARM | MEND):
                land_on_health(world, proposal)
    if batch.kinds & TAKING:
        _land(world, TAKING)
    if batch.kinds & STATUS:
        _sort_statuses(batch)
        _land(world, STATUS)
    if batch.kinds & OTHER:
        _land(world, OTHER)
    batch.clear()


def _land(world: World, kind: i64) -> None:
    batch = world.batch
    for position in range(batch.count):
        proposal = batch.proposals[position]
        if proposal.kind == kind:
            proposal.resume(world)
            proposal.effect.land(world, proposal)


def _sort_statuses(batch: Batch) -> None:
    """By their sources' identities, so that no place in a list decides whose refresh stands."""
    proposals = batch.proposals
    last: i64 = -1
    for position in range(batch.count):
        if proposals[position].kind != STATUS:
            continue
        proposal, slot, earlier = proposals[position], position, last
        while earlier >= 0 and proposals[earlier].source.key > proposal.source.key:
            proposals[slot] = proposals[earlier]
            slot = earlier
            earlier -= 1
            while earlier >= 0 and proposals[earlier].kind != STATUS:
                earlier -= 1
        if slot != position:
            proposals[slot] = proposal
        last = position


def boundary(world: World, size: i64) -> None:
    rules = world.rules
    if size < rules.commit_at:
        return
    commit(world)
    while True:
        if size >= rules.hooks_at and world.reactions.pending():
            _react(world)
        elif size >= rules.falls_at and world.anyone_falling:
            announce_falls(world)
        else:
            return


def _react(world: World) -> None:
    """Run one wave of hooks. What they set off is the next wave."""
    reactions = world.reactions
    first, end = reactions.done, reactions.count
    reactions.done = end
    if world.rules.hook_order is not None and end - first > 1:
        _put_in_order(world, world.rules.hook_order, first, end)
    for position in range(first, end):
        _fire(world, position)
        if world.rules.commit_at == ACTION:
            commit(world)
    commit(world)
    reactions.wave = end


def _put_in_order(world: World, order: Formula, first: i64, end: i64) -> None:
    """Highest first. An insertion sort, since waves are short and ties must keep their order."""
    queue = world.reactions.queue
    for position in range(first, end):
        reaction = queue[position]
        world.scope.source = reaction.carrier
        reaction.precedence = order.stored(world.scope, CERTAIN)
        slot = position
        while slot > first and queue[slot - 1].precedence < reaction.precedence:
            queue[slot] = queue[slot - 1]
            slot -= 1
        queue[slot] = reaction


def _has_happened(reactions: Reactions, position: i64) -> bool:
    """Two statuses that land together each find the other there, and only one may react."""
    reaction = reactions.queue[position]
    for earlier in reactions.queue[reactions.wave : position]:
        alike = earlier.held.status.subject.key == reaction.held.status.subject.key
        if alike and earlier.admitted and earlier.other is reaction.other:
            return True
    return False


def _fire(world: World, position: i64) -> None:
    reaction = world.reactions.queue[position]
    scope, moment, hook = world.scope, reaction.moment, reaction.hook
    if world.journal.recording:
        world.journal.take_working()
    world.enter(moment.cause, reaction.action, reaction.depth)
    present(scope, reaction, world.rules.in_natural_units(moment.amount, moment.measure))
    if hook.mutual and _has_happened(world.reactions, position):
        turn_away(world, reaction, reasons.ACTION_LIMIT)
        return
    reason = None if reaction.admitted else admit(scope, reaction)
    if reason is not None:
        turn_away(world, reaction, reason)
        return
    reaction.admitted = True
    if hook.event is not None:
        subject = reaction.held.status.subject
        world.cause = emit(world, hook.event, reaction.carrier, reaction.other, subject, 0)
    world.depth += ONE_HOOK
    if not hook.direct:
        world.depth |= DERIVED
    run_effects(world, hook.effects, world.alone[reaction.other.index])
