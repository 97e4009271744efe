"""Why a number is what it is, and why something did not happen.

The fight is played again with its working kept for the step in question, so every line shown is
the calculation that the engine really made.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct, structs

from tiltyard.engine import reasons, units
from tiltyard.engine.decisions import awaits_an_order, obstacle
from tiltyard.engine.reasons import Reason
from tiltyard.engine.space.bodies import NO_FOE
from tiltyard.engine.targeting import FOE
from tiltyard.engine.units import Unit
from tiltyard.errors import InputError, suggest
from tiltyard.lab.narration import HAS_LEFT, has_left, sentence, why
from tiltyard.lab.part_troubles import UNDERPOWERED, Inspection
from tiltyard.lab.stat_working import StatWorking
from tiltyard.packs.format.expansion import operation_name
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.packs.linking.statuses import RULES
from tiltyard.play.events import Event, Line, Number, figure, lines_of, number
from tiltyard.play.fight import Fight
from tiltyard.play.views import fittings_of


class Explanation(Struct, frozen=True, omit_defaults=True):
    """`causes` runs from the root cause down to the event. `unfired` are hooks and effects that
    the event might have set off, and did not. `kind` is the event's, if it is of one.
    `affects` is what reads a stat, for a unit with parts."""

    title: str
    time_s: Number
    lines: tuple[Line, ...] = ()
    value: Number | None = None
    reason: str | None = None
    causes: tuple[Line, ...] = ()
    unfired: tuple[Line, ...] = ()
    kind: str | None = None
    affects: tuple[Line, ...] = ()


def _at_step(fight: Fight, step: int) -> Fight:
    """The same fight, about to play `step`, and explaining from there on."""
    again = fight.again(explain=True)
    again.world.journal.explaining = False
    again.run(step)
    again.world.journal.explaining = True
    return again


def explain_stat(fight: Fight, unit: str, stat: str, at: str | int = 0) -> Explanation:
    """A stat as it stands before the step at that time is played."""
    fight = _at_step(fight, fight.step_at(at))
    fighter = fight.world.units[fight.index_of(unit)]
    working = StatWorking(fight, fighter)
    line = working.line(stat)
    title = f"{fighter.name}'s {stat} is {figure(line.value or 0)}"
    lines = line.lines or (line,)
    affects = working.readers(stat) if fighter.blueprint.machine else ()
    return Explanation(title, fight.time_s, lines, line.value, affects=affects)


def explain_event(fight: Fight, event: int) -> Explanation:
    """A hit, a choice of action and target, a refusal, or any other event, by its number."""
    return next(explain_from(fight.again().run(), event))


def explain_from(played: Fight, first: int) -> Iterator[Explanation]:
    """That event and each after it, of a fight that has kept them all."""
    if not 0 <= first < played.event_count:
        raise InputError(f"this fight has events 0 to {played.event_count - 1}")
    again = played.again(explain=True)
    journal = again.world.journal
    journal.recording = journal.explaining = False
    # From the event before, since running up to the time limit already ends the fight.
    again.run(played.events[max(first - 1, 0)].step)
    journal.recording = journal.explaining = True
    while again.event_count < played.event_count:
        again.forget_events()  # a whole fight's working would fill the memory
        again.run(played.events[again.event_count].step + 1)
        asides = defaultdict[int | None, list[Event]](list)
        for aside in again.asides:
            asides[aside.cause].append(aside)
        for event in again.events:
            if event.number >= first:
                yield _of_event(played, event, asides[event.number])


def _of_event(fight: Fight, event: Event, asides: list[Event]) -> Explanation:
    causes = []
    cause = event.cause
    while cause is not None:
        causes.append(fight.events[cause])
        cause = causes[-1].cause
    lines = event.working
    if event.kind == "damage":
        lines += _settlement(event)
    unfired = [aside for aside in asides if aside.cause == event.number and aside.subject != RULES]
    return Explanation(
        title=sentence(event, fight, in_full=True),
        time_s=event.time_s,
        lines=lines,
        value=event.amount if event.kind in ("damage", "heal") else None,
        reason=event.reason,
        causes=tuple(
            Line(f"#{e.number} at {fight.moment(e.time_s)}: {sentence(e, fight)}")
            for e in reversed(causes)
        ),
        unfired=tuple(Line(sentence(aside, fight), lines=aside.working) for aside in unfired),
        kind=event.kind,
    )


def _settlement(hit: Event) -> tuple[Line, ...]:
    """Where the last step's result went. The parts sum to it."""
    parts = {key: hit.details.get(key, 0) for key in ("intercepted", "absorbed", "overkill")}
    if not any(parts.values()):
        return ()
    lines = [Line(label, value=value) for label, value in parts.items() if value]
    total = number(
        sum(Fraction(str(value)) for value in (*parts.values(), hit.amount)).as_integer_ratio()
    )
    return (Line("of which", value=total, lines=(*lines, Line("HP lost", value=hit.amount))),)


def explain_choice(fight: Fight, unit: str, at: str | int = 0) -> Explanation:
    """A fighter's first decision at or after a time."""
    name, step = _name_of(fight, unit), fight.step_at(at)
    for event in fight.again().run().events:
        if event.kind in ("use", "wait") and event.source == name and event.step >= step:
            return explain_event(fight, event.number)
    raise InputError(f"{name} decides nothing from that time on")


def explain_why_not(fight: Fight, unit: str, ability: str, at: str | int = 0) -> Explanation:
    """The one reason that a fighter did not start an ability in the step at that time.

    Given the slot of a part, it says why that was not working, whether or not it has an action.
    """
    step = fight.step_at(at)
    fight = _at_step(fight, _next_turn(fight, unit, step) if fight.in_rounds else step)
    if fight.over:
        raise InputError(f"the fight was over at {fight.moment(fight.time_s)}")
    index = fight.index_of(unit)
    for fitting in fittings_of(fight.stage, fight.world.units[index]):
        if ability in (fitting.slot, operation_name(fitting.name, fitting.slot)):
            return _why_not_working(fight, index, fitting)
    return _why_not_used(fight, index, ability)


def _why_not_working(fight: Fight, index: int, fitting: Fitting) -> Explanation:
    unit, time_s, after = fight.world.units[index], fight.time_s, fight.clone()
    action = str(operation_name(fitting.name, fitting.slot))
    used = any((e.kind, e.source, e.subject) == ("use", unit.name, action) for e in after.step())
    part, wearer = f"{unit.name}'s {action}", after.world.units[index]
    if unit.state != units.STANDING:
        reason = (reasons.ABSENT if unit.state == units.WAITING else reasons.DOWNED).name
        return Explanation(f"{part} is not running: {why(reason)}", time_s, reason=reason)
    if wearer.blueprint is not unit.blueprint:
        raise InputError(f"{unit.name} changes form in that step; ask of the one before or after")
    inspection = Inspection(fight, after, index, fitting.slot)
    trouble, power = inspection.trouble(), inspection.power()
    if used:
        return Explanation(f"{part} was used", time_s, power)
    if trouble and not (fitting.item.action and trouble.reason == UNDERPOWERED):
        state = "is starved" if trouble.reason == UNDERPOWERED else "is not running"
        title = f"{unit.name} did not use {action}" if fitting.item.action else f"{part} {state}"
        return Explanation(
            f"{title}: {trouble.meaning}", time_s, trouble.lines, reason=trouble.reason
        )
    if not fitting.item.action:
        return Explanation(f"{part} is running{', fully fed' * bool(power)}", time_s, power)
    answer = _why_not_used(fight, index, action)
    return structs.replace(answer, lines=(*answer.lines, *(trouble.lines if trouble else ())))


def _why_not_used(fight: Fight, index: int, ability: str) -> Explanation:
    time_s = fight.time_s
    plan, name = fight.world.units[index].blueprint, fight.world.units[index].name
    kit: list[str] = []
    for fighter in fight.stage.fighters[index : index + 1]:  # a summon is none of them
        outfit = fighter.outfit
        ability = str(offer.use) if (offer := outfit.keys.get(ability)) else ability
        offered = [offer.use for pool in outfit.pools.values() for offer in pool.offers]
        kit = [*fighter.kind.kit, *outfit.keys, *offered]
    known = [row.ability.subject.name for row in plan.rows]
    if ability not in known and ability in kit:
        reason = reasons.NOT_EQUIPPED.name
        return Explanation(f"{name} did not use {ability}: {why(reason)}", time_s, reason=reason)
    if ability not in known:
        slots = [each.slot for each in fittings_of(fight.stage, fight.world.units[index])]
        what = "ability or part" if slots else "ability"
        raise InputError(f"{name} has no {what} `{ability}`; {suggest(ability, [*slots, *known])}")
    before = fight.clone()
    decisions = [e for e in fight.step() if e.kind in ("use", "wait") and e.source == name]
    lines: tuple[Line, ...] = ()
    for decision in decisions:
        if decision.subject == ability:
            return _of_event(fight, decision, fight.asides)
    passed = [name for each in decisions for name, _ in each.details.get("passed", ())]
    if ability not in (*known[: len(plan.priority)], *passed):
        reason = reasons.NOT_IN_PRIORITY.name
    elif decisions:
        reason, lines = _passed_over(fight, index, ability, decisions)
    else:
        reason, lines = _not_deciding(before, fight, index, ability)
    if reason == reasons.NO_TARGET.name and (hidden := _walled_off(before, index, ability)):
        reason = reasons.OUT_OF_SIGHT.name
        lines = lines if _mentions(lines, reason) else (*lines, *hidden)
    left = reason == reasons.DOWNED.name and has_left(fight, name, before.now)
    title = f"{name} did not use {ability}: {f'{HAS_LEFT} ({reason})' if left else why(reason)}"
    return Explanation(title, time_s, lines, reason=reason)


def _walled_off(fight: Fight, index: int, ability: str) -> tuple[Line, ...]:
    """Those that it could aim at but for a wall. With no foe yet, any enemy might have been it."""
    world, unit = fight.world, fight.world.units[index]
    scope, hidden = world.scope, dict[str, None]()
    scope.source = unit
    for row in unit.blueprint.priority:
        selector, reach = row.selector, row.selector.reach
        if row.ability.subject.name != ability or reach is None:
            continue
        scope.effect = row.ability.subject
        foeless = selector.group.side == FOE and unit.body.foe == NO_FOE
        for other in world.opponents[unit.side] if foeless else selector.group.listed(scope):
            walled = other.state & selector.group.states and (
                reach.rejection(scope, other) is reasons.OUT_OF_SIGHT
            )
            if walled and selector.admits(scope, other):
                hidden[other.name] = None
    return tuple(Line(name, verdict=reasons.OUT_OF_SIGHT.name) for name in hidden)


def _mentions(lines: tuple[Line, ...], verdict: str) -> bool:
    return any(line.verdict == verdict or _mentions(line.lines, verdict) for line in lines)


def _name_of(fight: Fight, unit: str) -> str:
    """A summon or a spawn may not be on the board, so its name is taken as it is."""
    return unit if fight.stage.commands.is_a_newcomer(unit) else fight.unit(unit).name


def _passed_over(
    after: Fight, index: int, ability: str, decisions: list[Event]
) -> tuple[str, tuple[Line, ...]]:
    for decision in decisions:
        for name, reason in decision.details.get("passed", ()):
            if name == ability:
                return reason, decision.working
    world, unit = after.world, after.world.units[index]
    rows = [row for row in unit.blueprint.priority if row.ability.subject.name == ability]
    if after.in_rounds and rows and unit.cells[rows[0].ability.budget] > 0:
        # The turn ended with an action to spare, so rank was not what held it back.
        world.scope.source = unit
        world.journal.take_working()
        if hindrance := obstacle(world.scope, unit, rows[0], None):
            return hindrance.name, lines_of(world.journal.take_working().root)
    return reasons.OUTRANKED.name, decisions[0].working


def _next_turn(fight: Fight, unit: str, step: int) -> int:
    name = _name_of(fight, unit)
    for event in fight.again().run().events:
        if event.kind == "turn" and event.source == name and event.step >= step:
            return event.step
    raise InputError(f"{name} has no turn from that time on")


def _not_deciding(
    before: Fight, after: Fight, index: int, ability: str
) -> tuple[str, tuple[Line, ...]]:
    """Why a fighter made no new decision in a step, judged from either side of it."""
    world, unit = before.world, before.world.units[index]
    reason = _unready(after.world.units[index], world.now)
    readiness = world.rules.readiness
    if reason is None and readiness and readiness.pool.level(unit, world.now) < readiness.amount:
        reason = reasons.NOT_READY
    reason = reason or _unready(unit, world.now)
    if reason is not None:
        return reason.name, ()
    # It was ready, and had been waiting since an earlier step.
    world.scope.source = unit
    row = next(row for row in unit.blueprint.priority if row.ability.subject.name == ability)
    if unit.manner == units.HOLDING or awaits_an_order(unit, row):
        return reasons.NOT_ORDERED.name, ()
    reason = obstacle(world.scope, unit, row, None) or reasons.CONDITION
    return reason.name, lines_of(world.journal.take_working().root)


def _unready(unit: Unit, now: int) -> Reason | None:
    if unit.state != units.STANDING:
        return reasons.ABSENT if unit.state == units.WAITING else reasons.DOWNED
    if unit.traits & units.CANNOT_ACT and not unit.blueprint.defiant:
        return reasons.DISABLED
    if unit.casting != units.IDLE:
        return reasons.BUSY
    return reasons.RECOVERING if unit.free_at > now and not unit.waiting else None
