"""Linking the ways in which a scenario ends. An objective is three of them."""

from collections.abc import Iterator

from tiltyard.engine import reasons
from tiltyard.engine.counters import ANY_SUBJECT, HOW_LATELY_AT_ALL, Counter
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.system import System
from tiltyard.engine.systems.endings import Ending, Endings, LastStanding, Lull
from tiltyard.engine.units import BLANK
from tiltyard.engine.vocabulary import DAMAGE
from tiltyard.packs.format.scenarios import Objective, Scenario
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.linking.directives import side_context
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.symbols import Symbols


class EndingLinker:
    """`follows_clock` says whether a condition can change in a step in which nothing happens."""

    def __init__(self, symbols: Symbols, scenario: Scenario, fighters: list[Fighter]) -> None:
        self._symbols = symbols
        self._scenario = scenario
        self._expected = [i for i, one in enumerate(fighters) if one.arrival or one.wave]
        self._arrivals = [one.arrival for one in fighters]
        self.follows_clock = False
        self.winner_at_limit: int = NO_SIDE

    def systems(self) -> Iterator[System]:
        goal = self._scenario.objective
        if endings := [*self._ends(), *(self._objective(goal) if goal else ())]:
            yield Endings(endings, self._expected)
        if self._scenario.open:
            return
        if goal is None:
            every = self._symbols.steps(self._symbols.game.resolve.verdict_every)
            cell = self._symbols.named_cells("verdict") if every else BLANK
            yield LastStanding(self._expected, every, cell)
        if steps := self._symbols.steps(self._symbols.game.resolve.lull):
            yield self._lull(steps)

    def _lull(self, steps: int) -> Lull:
        """It does not start while someone is still due, and a hit that is soaked breaks it."""
        symbols = self._symbols
        earliest = max(map(symbols.steps, self._arrivals), default=0)
        hit = symbols.named_cells("last hit")
        symbols.counters[hit] = Counter(
            DAMAGE, ANY_SUBJECT, hit, HOW_LATELY_AT_ALL, on_source=False
        )
        return Lull(steps, earliest, self.winner_at_limit, hit, symbols.named_cells("lull"))

    def _ends(self) -> Iterator[Ending]:
        for entry in self._scenario.ends:
            if entry.when is None and entry.after is None:
                self._symbols.problems.add(entry.place, "an end needs a `when` or an `after`")
            when, earliest = self._test(entry.when, "ends"), self._symbols.steps(entry.after)
            yield Ending(self._side(entry.winner), reasons.END_CONDITION, when, NO_SIDE, earliest)

    def _objective(self, goal: Objective) -> Iterator[Ending]:
        """The goal comes first, so meeting it with a last breath wins."""
        side = max(self._side(goal.side), 0)
        self.winner_at_limit = other = 1 - side
        met, failed = self._test(goal.when, "objective"), self._test(goal.fails, "objective")
        earliest = self._symbols.steps(goal.after)
        yield Ending(side, reasons.OBJECTIVE_MET, met, NO_SIDE if met else other, earliest)
        yield Ending(other, reasons.LAST_STANDING, None, side, 0)
        if failed is not None:
            yield Ending(other, reasons.OBJECTIVE_FAILED, failed, NO_SIDE, 0)

    def _side(self, name: Name | None) -> int:
        sides = list(self._scenario.sides)
        known = name is not None and self._symbols.knows(name, sides, "side")
        return sides.index(name) if name and known else NO_SIDE

    def _test(self, text: Expression | None, owner: str) -> Formula | None:
        if text is None:
            return None
        formula, reads = compile_formula(self._symbols, text, side_context(owner, self._scenario))
        self.follows_clock |= reads.clock
        return formula
