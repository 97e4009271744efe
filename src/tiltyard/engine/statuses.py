"""The one status list: buffs, afflictions, barriers, blocks and passives are all rows of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.hooks import Hook, notify_own
from tiltyard.engine.journal import emit
from tiltyard.engine.numbers import NEVER, rescaled
from tiltyard.engine.pools import retune, schedule
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.spans import TURN_CLOCK, Span, deadline, steps_until
from tiltyard.engine.stats import STATUSES_BIT, Modifier, mark, mark_cell, refresh
from tiltyard.engine.status_details import detail_health, detail_leftovers
from tiltyard.engine.units import (
    BLANK,
    CHANGES_BOARD,
    HAS_BARRIER,
    HAS_IMMUNITY,
    HP,
    MAX_HP,
    Held,
)
from tiltyard.engine.vocabulary import APPLY, REMOVE, EventKind, Subject

if TYPE_CHECKING:
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

# What a second application does.
REFRESH: Final = 0
STACK: Final = 1
REPLACE: Final = 2
LONGER: Final = 3
INDEPENDENT: Final = 4
STRONGEST: Final = 5


class Governor:
    """A system's say in how long a family of statuses lasts, such as diminishing returns."""

    def duration(self, world: World, target: Unit, seconds: Ratio) -> i64:
        """Steps that an application proposed now should last; 0 refuses it."""
        raise NotImplementedError

    def landed(self, world: World, source: Unit, target: Unit, held: Held, steps: i64) -> None:
        raise NotImplementedError

    def ended(self, world: World, target: Unit) -> None:
        raise NotImplementedError


@final
class Quota:
    """A unit holds at most this many different statuses with a word."""

    def __init__(self, word: i64, most: i64) -> None:
        self.word: Final = word
        self.most: Final = most


@final
class Status:
    """The fields that can lead back to a status are filled in after it exists."""

    def __init__(
        self,
        *,
        subject: Subject,
        index: i64,
        passive: bool,
        stacking: i64,
        max_stacks: i64,
        carry_over: Ratio,
        magnitude_scale: i64,
        traits: i64,
        immune: list[int],
        silences: list[int],
        persists: bool,
        quotas: list[Quota],
    ) -> None:
        self.subject: Final = subject
        self.word: Final[i64] = subject.words[0] if len(subject.words) else BLANK
        self.index: Final = index
        self.passive: Final = passive
        self.stacking: Final = stacking
        self.max_stacks: Final = max_stacks
        self.carry_over: Final = carry_over
        self.magnitude_scale: Final = magnitude_scale
        self.traits: Final = traits
        self.immune: Final = vec[i64](immune)
        self.silences: Final = vec[i64](silences)
        self.persists: Final = persists

        self.duration: Span | None = None
        self.every: Span | None = None
        self.lands: Formula | None = None
        self.magnitude: Formula | None = None
        self.barrier_cap: Formula | None = None
        self.blocks: Formula | None = None
        self.governor: Governor | None = None
        self.quotas: Final = vec[Quota](quotas)
        self.modifiers = vec[Modifier]()
        self.modified = vec[i64]()
        self.effects = vec[Effect]()
        self.hooks = vec[Hook]()
        self.hook_triggers = vec[i64]()
        self.own_hooks = vec[Hook]()
        self.triggers: i64 = 0
        self.inert = False  # a passive that only changes stats
        self.modified_bits: i64 = 0

    def link(
        self, modifiers: list[Modifier], effects: list[Effect], hooks: list[Hook], own: list[Hook]
    ) -> None:
        self.own_hooks = vec[Hook](own)
        self.modifiers = vec[Modifier](modifiers)
        self.modified = vec[i64]([modifier.cell for modifier in modifiers])
        self.effects = vec[Effect](effects)
        self.hooks = vec[Hook](hooks)
        self.hook_triggers = vec[i64]([hook.trigger for hook in hooks])
        for hook in hooks:
            self.triggers |= hook.trigger
        for modifier in modifiers:
            self.modified_bits |= modifier.bit
        self.inert = self.passive and not (hooks or effects or self.traits)


def find(unit: Unit, status: Status) -> Held | None:
    """The oldest instance of a status on a unit."""
    if unit.cells[status.word] == 0:
        return None
    held = unit.held
    if status.stacking < INDEPENDENT and not status.passive:
        # There is only one, and it is most likely after all the passives.
        for position in range(len(held) - 1, -1, -1):
            if held[position].status is status:
                return held[position]
    else:
        for each in held:
            if each.status is status:
                return each
    return None


def barrier_of(unit: Unit) -> i64:
    total: i64 = 0
    if unit.traits & HAS_BARRIER:
        for held in unit.held:
            if held.status.traits & HAS_BARRIER:
                total += held.magnitude
    return total


def is_immune(unit: Unit, subject: Subject) -> bool:
    if not unit.traits & HAS_IMMUNITY:
        return False
    for position in range(unit.inert, len(unit.held)):
        held = unit.held[position]
        if (
            held.status.traits & HAS_IMMUNITY
            and not held.dormant
            and subject.has_any(held.status.immune)
        ):
            return True
    return False


def has_no_room_for(unit: Unit, status: Status) -> bool:
    return any(_is_met(unit, quota) for quota in status.quotas) and find(unit, status) is None


def _is_met(unit: Unit, quota: Quota) -> bool:
    if unit.cells[quota.word] < quota.most:
        return False
    count: i64 = 0
    for held in unit.held:
        status = held.status
        if status.subject.has(quota.word) and not status.passive and find(unit, status) is held:
            count += 1
    return count >= quota.most


def is_silenced(unit: Unit, subject: Subject) -> bool:
    return any(not held.dormant and subject.has_any(held.status.silences) for held in unit.held)


def attach(unit: Unit, held: Held) -> None:
    unit.held = append(unit.held, held)


def _detach(unit: Unit, held: Held) -> None:
    """It makes a new list, so that a loop over the old one is never disturbed."""
    kept = unit.held
    for place in range(len(kept) - 1, -1, -1):
        if kept[place] is held:
            unit.held = extend(kept[:place], kept[place + 1 :])
            return


def set_stacks(unit: Unit, held: Held, stacks: i64) -> None:
    for word in held.status.subject.words:
        unit.cells[word] += stacks - held.stacks
    held.stacks = stacks


def expire_at(world: World, unit: Unit, held: Held, step: i64) -> None:
    held.expires_at = step
    unit.status_due = min(unit.status_due, min(step, held.pulse_at))
    world.status_due = min(world.status_due, unit.status_due)


def grant(
    world: World,
    source: Unit,
    target: Unit,
    status: Status,
    steps: i64,
    every: i64,
    stacks: i64,
    strength: i64,
) -> Held:
    """Put a status on a unit by its stacking rule. `steps` and `every` are spans, or NEVER."""
    held = find(target, status)
    if held is not None and status.stacking >= INDEPENDENT:
        if target.cells[status.subject.words[0]] >= status.max_stacks:
            drop(world, REMOVE, source, target, _most_expendable(target, held))
        held = None
    elif held is not None and status.stacking == REPLACE:
        drop(world, REMOVE, source, target, held)
        held = None

    expires_at = deadline(world, target, steps)
    if held is None:
        held = Held(status, source.index, 0)
        held.pulse_at = deadline(world, target, every)
        attach(target, held)
    elif status.stacking == LONGER and held.expires_at >= expires_at:
        _emit_apply(world, source, target, held)
        return held
    elif status.carry_over[0] and 0 < steps < NEVER:
        left = held.expires_at - world.epoch()
        expires_at += min(left, rescaled(steps, status.carry_over[0], status.carry_over[1]))
    held.source = source.index
    held.every = every
    held.action = world.action
    kept = held.stacks if status.stacking == STACK else i64(0)
    stacks = min(kept + stacks, status.max_stacks)
    only_renewed = held.stacks == stacks and held.magnitude == strength
    held.magnitude = strength
    set_stacks(target, held, stacks)
    expire_at(world, target, held, expires_at)
    traits, health, maximum = target.traits, target.cells[HP], target.cells[MAX_HP]
    if only_renewed:
        schedule(world, target)
    else:
        reassess(world, target, status)
    held.cause = _emit_apply(world, source, target, held)
    if world.journal.recording:
        detail_health(world, target, health, maximum)
    if (traits ^ target.traits) & CHANGES_BOARD:
        world.change_board(target)
    return held


def grant_for_now(world: World, source: Unit, target: Unit, status: Status, strength: i64) -> Held:
    """Give a status that lasts until the system that gave it takes it away."""
    world.scope.face(source, target)
    every = i64(NEVER) if status.every is None else status.every.at_least_one(world.scope)
    return grant(world, source, target, status, NEVER, every, 1, strength)


def _emit_apply(world: World, source: Unit, target: Unit, held: Held) -> i64:
    steps = steps_until(world, target, held.expires_at)
    number = emit(world, APPLY, source, target, held.status.subject, steps)
    notify_own(world, APPLY, target, held, number)
    if world.journal.recording:
        world.journal.detail("stacks", target.cells[held.status.subject.words[0]])
        if TURN_CLOCK <= held.expires_at < NEVER:
            world.journal.detail("in_turns", True)
    return number


def _most_expendable(unit: Unit, oldest: Held) -> Held:
    chosen = oldest
    if oldest.status.stacking == STRONGEST:
        for held in unit.held:
            if held.status is oldest.status and held.magnitude < chosen.magnitude:
                chosen = held
    return chosen


def drop(world: World, kind: EventKind, source: Unit, target: Unit, held: Held) -> None:
    """Take one instance off. The event comes first, so that the status's hooks still hear it."""
    status = held.status
    number = emit(world, kind, source, target, status.subject, held.stacks)
    if world.journal.recording:
        detail_leftovers(world, held)
    notify_own(world, kind, target, held, number)
    traits, health, maximum = target.traits, target.cells[HP], target.cells[MAX_HP]
    set_stacks(target, held, 0)
    _detach(target, held)
    reassess(world, target, status)
    if world.journal.recording:
        detail_health(world, target, health, maximum)
    if (traits ^ target.traits) & CHANGES_BOARD:
        world.change_board(target)
    if status.governor is not None:
        cause = world.cause
        world.cause = number
        status.governor.ended(world, target)
        world.cause = cause


def reassess(world: World, unit: Unit, changed: Status) -> None:
    """Bring all that follows from a unit's statuses up to date after one of them changed."""
    if changed.stacking == STRONGEST:
        _wake_strongest(unit, changed)
    sum_up(world, unit)
    for cell in changed.modified:
        mark_cell(world, unit, cell)
    mark(world, unit.blueprint.graph.status_readers)
    maximum = unit.cells[MAX_HP]
    changes = refresh(world, unit) | STATUSES_BIT
    if unit.cells[MAX_HP] < maximum and unit.traits & HAS_BARRIER:
        _trim_barriers(world, unit)
    if changes & world.rules.tuned_by:
        retune(world, unit)
    else:
        schedule(world, unit)


def sum_up(world: World, unit: Unit) -> None:
    """Gather what a unit's statuses stop and hear, and keep their uptimes."""
    if len(world.rules.uptimes):
        for uptime in world.rules.uptimes:
            uptime.update(unit, world.epoch())
    traits: i64 = 0
    listens: i64 = 0
    for position in range(unit.inert, len(unit.held)):
        held = unit.held[position]
        if not held.dormant:
            traits |= held.status.traits
            listens |= held.status.triggers
    unit.traits = traits
    unit.listens = listens


def _trim_barriers(world: World, unit: Unit) -> None:
    """Hold the barriers to a cap that has shrunk with Max HP. The oldest keep their strength."""
    world.own.source = unit
    kept: i64 = 0
    for held in unit.held:
        cap = held.status.barrier_cap
        if cap is not None:
            room = cap.stored(world.own, world.rules.health_scale) - kept
            held.magnitude = max(min(held.magnitude, room), 0)
            kept += held.magnitude


def _wake_strongest(unit: Unit, status: Status) -> None:
    strongest: Held | None = None
    for held in unit.held:
        if held.status is status:
            held.dormant = True
            if strongest is None or held.magnitude > strongest.magnitude:
                strongest = held
    if strongest is not None:
        strongest.dormant = False
