"""A match in as few words as its player needs."""

from math import dist

from msgspec import structs

from tiltyard.agents.mcp_server.answers import filled
from tiltyard.agents.mcp_server.desk import KeptMatch
from tiltyard.lab.floor_plans import whole_plan
from tiltyard.lab.foes import notes_of
from tiltyard.lab.hands.cards import kit_of, outcome_for
from tiltyard.lab.hands.dashboard import KeyState, State
from tiltyard.lab.hands.sitting import Sitting
from tiltyard.lab.sketches import sketch_of
from tiltyard.play.events import Number, figure
from tiltyard.play.fight import Fight
from tiltyard.play.views import UnitView

_MOST_OTHERS = 12
_MOST_NEWS = 40
_MAP_COLUMNS = 60


def briefing(sitting: Sitting) -> dict[str, object]:
    fight, kit = sitting.fight, kit_of(sitting.pilot)
    scenario, ground = fight.stage.scenario, sketch_of(fight)
    has_walls = kit.ground == "plane" and not fight.stage.rules.layout.bare
    return filled(
        {
            "about": scenario.about,
            "notes": notes_of(scenario),
            "tooltips": {key.name: [key.title, *key.lines] for key in kit.keys},
            "walks_on": kit.ground,
            "map_north_up": whole_plan(fight, _MAP_COLUMNS) if has_walls else ground,
        }
    )


def news(match: KeptMatch) -> dict[str, object]:
    """What has happened since the player was last told, and how things stand."""
    page, match.told = match.chronicle.page(match.told, _MOST_NEWS), match.fight.event_count
    refused = match.sitting.take_refusal()
    why = refused and {"ability": refused.subject, "reason": refused.reason, "why": refused.why}
    return {"id": match.id, **filled({"refused": why}), "journal": page, **situation(match.sitting)}


def situation(sitting: Sitting) -> dict[str, object]:
    fight, pilot = sitting.fight, sitting.pilot
    when = {"time": fight.moment(fight.time_s), "over": fight.over}
    if fight.over:
        return {**when, "outcome": structs.asdict(outcome_for(fight, pilot.name))}
    readings, own = sitting.dashboard.read(), fight.unit(pilot.name)
    others = [view for view in fight.units if view.name != own.name and view.state != "waiting"]
    others.sort(key=lambda v: (v.name != pilot.target, v.state != "standing", _gap(own, v) or 0))
    pools = {each.name: _share(each.level, each.most) for each in readings.pools}
    side = fight.sides[own.side]
    return filled(
        {
            **when,
            "you": filled({**_fighter(sitting, own), "pools": pools, "target": pilot.target}),
            "keys": {
                name: _key(fight, pilot.key(name).ability, key)
                for name, key in readings.keys.items()
            },
            "directives": side if side.prepared else None,
            "others": [
                filled({**_fighter(sitting, view), "distance": _gap(own, view)})
                for view in others[:_MOST_OTHERS]
            ],
            "further_off": max(len(others) - _MOST_OTHERS, 0) or None,
        }
    )


def _gap(one: UnitView, other: UnitView) -> float | None:
    return round(dist(one.position, other.position), 1) if one.position and other.position else None


def _share(level: Number, most: Number) -> str:
    return f"{figure(round(level, 2))}/{figure(round(most, 2))}"


def _fighter(sitting: Sitting, view: UnitView) -> dict[str, object]:
    fight, seen = sitting.fight, sitting.dashboard.portrait(view.name)
    cast = seen.cast and f"{seen.cast.ability}, landing in {fight.span(seen.cast.left)}"
    return {
        "name": view.name,
        "side": view.side,
        "state": None if view.state == "standing" else view.state,
        "hp": _share(seen.hp, seen.max_hp),
        "barrier": seen.barrier or None,
        "at": [round(each, 2) for each in view.position] if view.position else view.slot,
        "casting": cast,
        "states": ", ".join(_state(fight, state) for state in seen.states),
        "counters": ", ".join(f"{t.name} {t}" for t in sitting.dashboard.tallies(view.name)),
    }


def _state(fight: Fight, state: State) -> str:
    stacks = f" x{state.stacks}" if state.stacks > 1 else ""
    return state.name + stacks + ("" if state.left is None else f" for {fight.span(state.left)}")


def _key(fight: Fight, ability: str, key: KeyState) -> dict[str, object]:
    return filled(
        {
            "ability": ability,
            "usable": key.reason is None,
            "reason": key.reason,
            "why": key.why,
            "ready_in": fight.span(key.left) if key.left > 0 else None,
            "cost": ", ".join(f"{figure(amount)} {pool}" for pool, amount in key.cost.items()),
            "charges": key.charges,
            "queued": key.queued or None,
        }
    )
