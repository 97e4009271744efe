"""Working out a pursuer's label. It reads what is stored, and asks the world nothing."""

from math import hypot

from msgspec import Struct

from tiltyard.engine import reasons, units
from tiltyard.engine.engagement import permits
from tiltyard.engine.engagement.conduct import Conduct
from tiltyard.engine.engagement.cycle import BREAKOFF, PHASES, PURSUE
from tiltyard.engine.engagement.minds import Mind
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.space.geometry import METRE, x_of, y_of
from tiltyard.engine.units import Unit
from tiltyard.engine.world import World
from tiltyard.play.events import Number, number, time_of
from tiltyard.play.labels import Activity, Label, Point, SearchBar, TaskBar

_SEARCH_STOPS = {
    reasons.TRAVEL_SPENT: "travel_spent",
    reasons.VIEWPOINTS_SPENT: "viewpoints_spent",
    reasons.INSPECTIONS_SPENT: "inspections_spent",
    reasons.SEARCH_DEADLINE: "search_deadline",
    reasons.EVIDENCE_EXPIRED: "evidence_expired",
    reasons.PREDICTIONS_CHECKED: "predictions_finished",
    reasons.NO_VIEWPOINT: "no_viewpoint",
}
TASKS = {
    permits.PRESSING: "approach",
    permits.CHASING: "chase",
    permits.CLEARING: "clearance",
    permits.REGROUPING: "regroup",
    permits.SEARCHING: "search",
    permits.OBSERVING: "observation",
    permits.INSPECTING: "inspection",
}
_MOVES: dict[int, Activity] = {
    permits.PRESSING: "PA",
    permits.CHASING: "DP",
    permits.CLEARING: "AR",
    permits.REGROUPING: "RG",
}
_HINDRANCES = {
    units.CANNOT_DECIDE: "stalled",
    units.CANNOT_ACT: "cannot act",
    units.CANNOT_MOVE: "cannot move",
}


class _Span(Struct, frozen=True):
    """A task, in steps."""

    name: str
    began: int
    ends: int


def metres(length: int) -> Number:
    return number((length, METRE))


def point_of(spot: int) -> Point:
    return metres(x_of(spot)), metres(y_of(spot))


def last_played(world: World) -> int:
    """Between steps `world.now` is the next one to play, which no pursuer has seen yet."""
    return min(world.now, world.rules.first_unplayed - 1) if world.over else max(world.now - 1, 0)


def has_a_label(unit: Unit) -> bool:
    is_a_pursuer = unit.blueprint.tactics.conduct is not None and unit.manner != units.MANUAL
    return is_a_pursuer and unit.state == units.STANDING


def read_label(world: World, unit: Unit) -> Label:
    mind, conduct, now = world.minds[unit.index], unit.blueprint.tactics.conduct, last_played(world)
    assert conduct is not None

    def until(step: int, start: int = now) -> Number:
        return time_of(world.rules, max(step - start, 0))

    activity, span = _activity(unit, mind, now)
    return Label(
        name=unit.name,
        time_s=time_of(world.rules, now),
        position=(metres(unit.body.x), metres(unit.body.y)),
        phase=PHASES[mind.cycle.phase][0].upper(),
        activity=activity,
        stage=span.name if span and activity in ("SH", "ME") else None,
        task=TaskBar(span.name, until(span.ends), until(span.ends, span.began)) if span else None,
        countdowns={name: until(step) for name, step in _deadlines(mind).items()},
        search=_search_bar(mind, conduct),
        stop=_stop(mind, conduct, now) if activity in ("H", "RC") else None,
        hindrance=next((word for bit, word in _HINDRANCES.items() if unit.traits & bit), None),
    )


def _activity(unit: Unit, mind: Mind, now: int) -> tuple[Activity, _Span | None]:
    """An attack comes first; then movement or search, recovery, observation, and holding."""
    attack, permit, cycle = mind.attack, mind.permit, mind.cycle
    if stage := _attack_stage(unit, mind, now):
        return "ME" if attack.melee else "SH", stage
    # A stalled pursuer is not there to give up a permit that has run out.
    task = permit.task if now < permit.expires else permits.NO_TASK
    span = _Span(TASKS[task], permit.began, permit.expires) if task in TASKS else None
    if task in (permits.SEARCHING, permits.INSPECTING):
        return "WS" if mind.predictions.current < mind.predictions.from_walls else "PS", span
    if task in _MOVES:
        return "RA" if task == permits.CHASING and attack.is_paid(now) else _MOVES[task], span
    if attack.is_paid(now):
        return "RC", _Span("recovery", attack.lands_at, attack.paid_until)
    if task == permits.OBSERVING:
        return "OB", span
    return "H", _Span("breakoff", cycle.since, cycle.deadline) if cycle.phase == BREAKOFF else None


def _attack_stage(unit: Unit, mind: Mind, now: int) -> _Span | None:
    attack, body = mind.attack, unit.body
    if attack.row == units.IDLE or attack.spoiled:
        return None
    if attack.underway and now < attack.wound_up_at:
        return _Span("preparation" if attack.melee else "aim", attack.began, attack.wound_up_at)
    if attack.melee and body.leap_to != NOWHERE and unit.cast_cause == attack.admission:
        far = hypot(x_of(body.leap_to) - body.x, y_of(body.leap_to) - body.y)
        return _Span("lunge", min(attack.lands_at, now), now + int(far) // body.leap_pace + 1)
    if attack.underway or now == attack.lands_at:
        return _Span("commitment" if attack.melee else "fire", attack.wound_up_at, attack.lands_at)
    return None


def _deadlines(mind: Mind) -> dict[str, int]:
    deadlines = {}
    if mind.cycle.phase in (PURSUE, BREAKOFF):
        deadlines["pursuit" if mind.cycle.phase == PURSUE else "breakoff"] = mind.cycle.deadline
    if mind.searching:
        deadlines["search"] = mind.allowance.deadline
    return deadlines


def _search_bar(mind: Mind, conduct: Conduct) -> SearchBar | None:
    allowance, limits = mind.allowance, conduct.search
    if allowance.deadline == NEVER:
        return None
    return SearchBar(
        active=mind.searching,
        travel_left=metres(limits.travel - allowance.travel),
        travel_spent=metres(allowance.travel),
        viewpoints=allowance.viewpoints,
        max_viewpoints=limits.viewpoints,
        inspections=allowance.inspections,
        max_inspections=limits.inspections,
    )


def _stop(mind: Mind, conduct: Conduct, now: int) -> str:
    cycle = mind.cycle
    if cycle.phase == BREAKOFF or now >= cycle.deadline:
        return "pursuit_expired"
    if mind.blocked:
        return "route_blocked"
    hunting = cycle.phase == PURSUE and not mind.evidence.in_sight
    if hunting and (reason := mind.search_stop(conduct.search, now)):
        return _SEARCH_STOPS[reason]
    return "paid_recovery" if mind.attack.is_paid(now) else "awaiting_assessment"
