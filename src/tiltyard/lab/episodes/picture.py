"""A moment of a fight as plain text."""

from tiltyard.lab.floor_plans import whole_plan
from tiltyard.play.events import figure
from tiltyard.play.fight import Fight

_COLUMNS = 64


def picture(fight: Fight) -> str:
    """The time, a line for each unit, and the map if there is one."""
    outcome = f": {f'{fight.winner} wins' if fight.winner else 'a draw'}" if fight.over else ""
    lines = [f"{fight.scenario} at {fight.moment(fight.time_s)}{outcome}"]
    width = max(len(unit.name) for unit in fight.units)
    for unit in fight.units:
        health = f"{figure(unit.hp)}/{figure(unit.stats['max_hp'])} HP"
        notes = " ".join([health, *unit.statuses]) if unit.state == "standing" else unit.state
        lines.append(f"  {unit.name:<{width}}  {notes}")
    if fight.stage.rules.plane:
        plan = whole_plan(fight, _COLUMNS)
        lines += [*plan.rows, ", ".join(f"{mark} {name}" for mark, name in plan.key.items())]
    return "\n".join(lines)
