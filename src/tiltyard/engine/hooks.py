"""Hooks, and the one dispatcher that queues them when their moment comes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.numbers import RuleError
from tiltyard.engine.units import FALLING, STANDING
from tiltyard.engine.vocabulary import COUNT, HEALTH, NOTHING, EventKind, Subject

if TYPE_CHECKING:
    from tiltyard.engine.effects import Effect
    from tiltyard.engine.units import Held, Unit
    from tiltyard.engine.world import World

UNLIMITED: Final = 0
ANY_WORD: Final = -1
MOST_REACTIONS_IN_A_STEP: Final = 100_000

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
class Demands:
    """What a hook's first conditions plainly ask for, so that most events cost it nothing."""

    def __init__(self) -> None:
        self.flags: i64 = 0
        self.event_word: i64 = ANY_WORD
        self.other_word: i64 = ANY_WORD


@final
class Hook:
    """Effects that answer a trigger. It announces itself with its `event`, if it has one.

    A `derived` hook hears what other hooks cause; what a `direct` one causes is not derived.

    `cell` is where each carrier keeps the step at which the hook may next fire, and the next is
    its count toward `every_nth`. `consumes` are removals that land with the hit that it adjusts.
    Of the `mutual` hooks of one reaction, only one fires on a unit in a wave.
    """

    def __init__(
        self,
        *,
        trigger: i64,
        conditions: list[Formula],
        demands: Demands,
        effects: object,
        adjustments: list[Adjustment],
        consumes: object,
        every_nth: i64,
        cooldown: i64,
        cell: i64,
        per_action: i64,
        derived: bool,
        direct: bool,
        while_down: bool,
        event: EventKind | None,
        mutual: bool = False,
    ) -> None:
        self.trigger: Final = trigger
        self.conditions: Final = vec[Formula](conditions)
        self.flags: Final = demands.flags
        self.event_word: Final = demands.event_word
        self.other_word: Final = demands.other_word
        # Vecs, of a class that cannot be imported here. Passed as vecs, they would never be freed.
        self.effects: Final = cast("vec[Effect]", effects)
        self.adjustments: Final = vec[Adjustment](adjustments)
        self.consumes: Final = cast("vec[Effect]", consumes)
        self.every_nth: Final = every_nth
        self.cooldown: Final = cooldown
        self.cell: Final = cell
        self.per_action: Final = per_action
        self.derived: Final = derived
        self.direct: Final = direct
        self.while_down: Final = while_down
        self.event: Final = event
        self.mutual: Final = mutual


@final
class Moment:
    """The event being announced, as hooks will see it. `cause` is its number."""

    def __init__(self) -> None:
        self.subject = NOTHING
        self.amount: i64 = 0
        self.measure: i64 = COUNT
        self.cause: i64 = 0

    def become(self, subject: Subject, amount: i64, measure: i64, cause: i64) -> None:
        self.subject = subject
        self.amount = amount
        self.measure = measure
        self.cause = cause


@final
class Reaction:
    """A hook that has heard its trigger and waits for the next hook boundary."""

    def __init__(self, hook: Hook, held: Held, unit: Unit) -> None:
        self.hook = hook
        self.held = held
        self.carrier = unit
        self.other = unit
        self.moment: Final = Moment()
        self.stacks: i64 = 0
        self.overkill: i64 = 0
        self.flags: i64 = 0
        self.action: i64 = 0
        self.depth: i64 = 0
        self.precedence: i64 = 0
        self.admitted = False


@final
class Reactions:
    """A queue whose objects are reused. Those before `done` have had their turn.

    Those from `wave` up to there are having it now.
    """

    def __init__(self) -> None:
        self.moment: Final = Moment()
        self.queue = vec[Reaction]()
        self.count: i64 = 0
        self.done: i64 = 0
        self.wave: i64 = 0

    def pending(self) -> bool:
        return self.done < self.count

    def add(self, world: World, hook: Hook, held: Held, carrier: Unit, other: Unit) -> Reaction:
        """Queue a reaction to `self.moment`."""
        if self.count == len(self.queue):
            if self.count >= MOST_REACTIONS_IN_A_STEP:
                raise _runaway(self.queue[self.count // 2 :])
            self.queue = append(self.queue, Reaction(hook, held, carrier))
        reaction, moment = self.queue[self.count], self.moment
        self.count += 1
        reaction.hook = hook
        reaction.held = held
        reaction.carrier = carrier
        reaction.other = other
        reaction.moment.become(moment.subject, moment.amount, moment.measure, moment.cause)
        reaction.stacks = held.stacks
        reaction.flags = world.flags
        reaction.overkill = world.overkill
        reaction.action = world.action
        reaction.depth = world.depth
        reaction.admitted = False
        return reaction


def _runaway(latest: vec[Reaction]) -> RuleError:
    names = sorted({reaction.held.status.subject.name for reaction in latest})
    return RuleError(
        f"more than {MOST_REACTIONS_IN_A_STEP:,} hooks fired in one step, through "
        f"{' -> '.join(names)}; give them a `cooldown` or `per_action`, or lower `cascade`"
    )


def is_awake(hook: Hook, carrier: Unit) -> bool:
    return hook.while_down or carrier.state & (STANDING | FALLING) != 0


def is_moot(world: World, hook: Hook, subject: Subject) -> bool:
    """Whether a hook is sure to be turned away, with no one asking why."""
    if world.journal.recording:
        return False
    if hook.event_word != ANY_WORD and not subject.has(hook.event_word):
        return True
    return hook.flags & ~world.flags != 0 or (world.depth & DERIVED != 0 and not hook.derived)


def _queue_listeners(world: World, triggers: i64, carrier: Unit, other: Unit) -> None:
    if not carrier.listens & triggers:
        return
    subject = world.reactions.moment.subject
    all_held = carrier.held
    for place in range(carrier.inert, len(all_held)):
        held = all_held[place]
        if held.status.triggers & triggers and not held.dormant:
            status = held.status
            for position in range(len(status.hook_triggers)):
                if status.hook_triggers[position] & triggers:
                    hook = status.hooks[position]
                    if is_awake(hook, carrier) and not is_moot(world, hook, subject):
                        world.reactions.add(world, hook, held, carrier, other)


def notify(
    world: World, trigger: i64, carrier: Unit, other: Unit, subject: Subject, health: i64
) -> None:
    """Tell one unit of a moment that is not an event of its own."""
    if carrier.listens & trigger:
        world.reactions.moment.become(subject, health, HEALTH, world.cause)
        _queue_listeners(world, trigger, carrier, other)


def notify_own(world: World, kind: EventKind, carrier: Unit, held: Held, number: i64) -> None:
    """Queue what a status does as it lands or ends. As in a pulse, its source acts."""
    for hook in held.status.own_hooks:
        if hook.trigger & kind.on_target:
            world.reactions.moment.become(held.status.subject, 0, COUNT, number)
            world.reactions.add(world, hook, held, world.units[held.source], carrier)


def announce(
    world: World, kind: EventKind, source: Unit, target: Unit, subject: Subject, amount: i64
) -> None:
    """Tell every party to the event that is being emitted."""
    bystanders = (kind.on_allies | kind.on_enemies) & world.rules.triggers
    if not (source.listens & kind.on_source or target.listens & kind.on_target or bystanders):
        return
    world.reactions.moment.become(subject, amount, kind.measure, world.journal.count)
    _queue_listeners(world, kind.on_source, source, target)
    _queue_listeners(world, kind.on_target, target, source)
    if bystanders:
        for unit in world.fighters:
            if unit is not target:
                triggers = kind.on_allies if unit.side == target.side else kind.on_enemies
                _queue_listeners(world, triggers, unit, target)
