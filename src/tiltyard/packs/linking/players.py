"""Linking a scenario's careless and searching players."""

from fractions import Fraction

from tiltyard.engine.chance import CERTAIN
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.players.search import Search
from tiltyard.engine.players.system import Player, Players
from tiltyard.engine.systems.directives import Directives
from tiltyard.engine.systems.turns import Turns
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.players import Kind
from tiltyard.packs.format.scenarios import Scenario
from tiltyard.packs.format.values import Number
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.linking.directives import side_context
from tiltyard.packs.linking.symbols import Symbols

_LAPSES = Number("30%")
_ROLLOUTS = 8
_BEAT_SECONDS = Fraction(1)


def kinds_of(game: Game, scenario: Scenario) -> dict[str, Kind]:
    """Who plays each side."""
    own, usual = scenario.players, game.players
    return {
        str(side): own.sides.get(side, own.all) or usual.sides.get(side, usual.all) or "scripted"
        for side in scenario.sides
    }


def check_players(symbols: Symbols) -> None:
    """The pack's own may name a side of any scenario."""
    sides = {side for scenario in symbols.game.scenarios.values() for side in scenario.sides}
    for side in symbols.game.players.sides:
        symbols.knows(side, sides, "side")


def link_players(
    symbols: Symbols, scenario: Scenario, directives: Directives | None, turns: Turns | None
) -> Players | None:
    """None if every side is scripted, so that such a fight pays nothing for players."""
    own, usual = scenario.players, symbols.game.players
    for side in own.sides:
        symbols.knows(side, scenario.sides, "side")
    lapses = own.lapses or usual.lapses or _LAPSES
    if not 0 <= lapses.value <= 1:
        symbols.problems.add(lapses.place, "`lapses` is a share", "write one from 0% to 100%")
        return None
    search, chance = _search(symbols, scenario), int(lapses.value * CERTAIN)
    players = [
        Player(side, chance, search if kind == "searching" else None)
        for side, kind in enumerate(kinds_of(symbols.game, scenario).values())
        if kind != "scripted"
    ]
    if not players:
        return None
    return Players(players, symbols.steps_in(_BEAT_SECONDS), directives, turns)


def _search(symbols: Symbols, scenario: Scenario) -> Search:
    own, usual = scenario.players, symbols.game.players
    horizon, goal = own.horizon or usual.horizon, own.goal or usual.goal
    if horizon and not horizon.value:
        symbols.problems.add(horizon.place, "a `horizon` of 0 shows nothing", "make it longer")
    return Search(
        own.rollouts or usual.rollouts or _ROLLOUTS,
        symbols.steps(horizon) if horizon else NEVER,
        compile_formula(symbols, goal, side_context("goal", scenario))[0] if goal else None,
    )
