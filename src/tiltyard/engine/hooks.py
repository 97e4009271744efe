"""Hooks, and the one dispatcher that queues them when their moment comes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.units import FALLING, STANDING
from tiltyard.engine.vocabulary import COUNT, EventKind, Subject

if TYPE_CHECKING:
    from tiltyard.engine.effects import Effect
    from tiltyard.engine.units import Held, Unit
    from tiltyard.engine.world import World

UNLIMITED: Final = 0

# An event's depth is ONE_HOOK for each hook that led to it, plus DERIVED if any was not direct.
DERIVED: Final = 1
ONE_HOOK: Final = 2


@final
class Adjustment:
    """An addition to one input of the hit that is about to be calculated."""

    def __init__(self, slot: i64, amount: Formula) -> None:
        self.slot: Final = slot
        self.amount: Final = amount


@final
class Hook:
    """Effects that answer a trigger. A `quiet` hook emits no event of its own.

    A `derived` hook hears what other hooks cause; what a `direct` one causes is not derived.

    `cell` is where each carrier keeps the step at which the hook may next fire. `flags` are
    those that its first condition plainly demands of the event.
    """

    def __init__(
        self,
        *,
        trigger: i64,
        conditions: list[Formula],
        flags: i64,
        effects: vec[Effect],
        adjustments: list[Adjustment],
        cooldown: i64,
        cell: i64,
        per_action: i64,
        derived: bool,
        direct: bool,
        while_down: bool,
        quiet: bool,
    ) -> None:
        self.trigger: Final = trigger
        self.conditions: Final = vec[Formula](conditions)
        self.flags: Final = flags
        self.effects: Final = effects
        self.adjustments: Final = vec[Adjustment](adjustments)
        self.cooldown: Final = cooldown
        self.cell: Final = cell
        self.per_action: Final = per_action
        self.derived: Final = derived
        self.direct: Final = direct
        self.while_down: Final = while_down
        self.quiet: Final = quiet


@final
@mypyc_attr(acyclic=True)
class Moment:
    """An event as hooks see it."""

    def __init__(self, world: World, subject: Subject, amount: i64, measure: i64) -> None:
        self.subject: Final = subject
        self.amount: Final = amount
        self.measure: Final = measure
        self.flags: Final = world.flags
        self.action: Final = world.action
        self.depth: Final = world.depth
        self.cause: i64 = world.cause


@final
@mypyc_attr(acyclic=True)
class Reaction:
    """A hook that has heard its trigger and waits for the next hook boundary."""

    def __init__(self, hook: Hook, held: Held, carrier: Unit, other: Unit, moment: Moment) -> None:
        self.hook: Final = hook
        self.held: Final = held
        self.stacks: Final = held.stacks
        self.carrier: Final = carrier
        self.other: Final = other
        self.moment: Final = moment
        self.admitted = False


def listening(hook: Hook, triggers: i64, carrier: Unit, held: Held) -> bool:
    if not hook.trigger & triggers or held.dormant:
        return False
    return hook.while_down or carrier.state & (STANDING | FALLING) != 0


def _is_moot(world: World, hook: Hook, moment: Moment) -> bool:
    """Whether a hook is sure to be turned away, with no one asking why."""
    if world.journal.recording:
        return False
    flags_wanted = hook.flags & ~moment.flags != 0
    return flags_wanted or (moment.depth & DERIVED != 0 and not hook.derived)


def notify(world: World, triggers: i64, carrier: Unit, other: Unit, moment: Moment) -> None:
    """Queue the carrier's hooks that wait for any of `triggers`."""
    if not carrier.listens & triggers:
        return
    for held in carrier.held:
        if held.status.triggers & triggers:
            for hook in held.status.hooks:
                if listening(hook, triggers, carrier, held) and not _is_moot(world, hook, moment):
                    world.reactions.append(Reaction(hook, held, carrier, other, moment))


def notify_own(world: World, kind: EventKind, carrier: Unit, held: Held, number: i64) -> None:
    """Queue what a status does as it lands or ends. As in a pulse, its source acts."""
    for hook in held.status.own_hooks:
        if hook.trigger & kind.on_target:
            moment = Moment(world, held.status.subject, 0, COUNT)
            moment.cause = number
            world.reactions.append(Reaction(hook, held, world.units[held.source], carrier, moment))


def announce(
    world: World,
    kind: EventKind,
    source: Unit,
    target: Unit,
    subject: Subject,
    amount: i64,
    number: i64,
) -> None:
    """Tell every party to an event about it."""
    bystanders = (kind.on_allies | kind.on_enemies) & world.rules.triggers
    if not (source.listens & kind.on_source or target.listens & kind.on_target or bystanders):
        return
    moment = Moment(world, subject, amount, kind.measure)
    moment.cause = number
    notify(world, kind.on_source, source, target, moment)
    notify(world, kind.on_target, target, source, moment)
    if bystanders:
        for unit in world.fighters:
            if unit is not target:
                triggers = kind.on_allies if unit.side == target.side else kind.on_enemies
                notify(world, triggers, unit, target, moment)
