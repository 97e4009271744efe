"""Compiling the formulas that agents see and are paid by."""

from tiltyard.engine.agents import readings
from tiltyard.engine.formula.core import Formula, Node
from tiltyard.engine.scope import SOURCE
from tiltyard.packs.format.values import Expression
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.symbols import Symbols

_READINGS: dict[str, Node] = {
    "recovery_left": readings.RecoveryLeft(),
    "heading_x": readings.HeadingX(),
    "heading_y": readings.HeadingY(),
    "foe_number": readings.FoeNumber(),
    "enemy_count": readings.EnemyCount(),
    "side_number": readings.SideNumber(),
    "outcome": readings.Outcome(),
}


def link_reading(symbols: Symbols, text: Expression, sides: list[str]) -> Formula:
    """A formula about one unit or side. Looking must leave the fight as it was."""
    named = {side: index for index, side in enumerate(sides)}
    context = Context(
        "agents", {"source": SOURCE}, _READINGS, sides=named, bare=True, choosing=True
    )
    formula, reads = compile_formula(symbols, text, context)
    if reads.draws:
        symbols.problems.add(text.place, "what an agent sees or earns cannot draw luck")
    return formula


def check_agents(symbols: Symbols) -> None:
    """Against the last scenario linked. Any other is checked when it becomes an environment."""
    game, report = symbols.game, symbols.problems.add
    entry = game.agents
    texts = [entry.sight, entry.score, *(entry.own or {}).values()]
    texts += (text for each in (entry.others or {}).values() for text in (each.value, each.per))
    sides = [str(side) for scenario in game.scenarios.values() for side in scenario.sides]
    for text in texts:
        if text is not None and sides:
            link_reading(symbols, text, sides)
    if entry.sight is not None:
        symbols.has_a_plane(entry.sight.place, "`sight`")
    if entry.every is not None and game.turns:
        report(entry.every.place, "`every` needs real time, and this game has `turns`")
    kinds = entry.actions
    if kinds is not None and ("hold" not in kinds or len(set(kinds)) < len(kinds)):
        fix = "`hold` is all that a fallen fighter can do"
        report(entry.place, "`actions` must list `hold`, and no kind twice", fix)
