"""Loops over units in a formula: `count`, `sum`, `any` and the rest, and a group's totals."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import TYPE_CHECKING

from tiltyard.engine import units
from tiltyard.engine.formula import arithmetic, readings
from tiltyard.engine.formula.core import Node
from tiltyard.engine.scope import DEEPEST_LOOP, FIRST_LOOP, SOURCE
from tiltyard.engine.targeting import ALLIES, ENEMIES, EVERYONE, Group
from tiltyard.errors import suggest
from tiltyard.packs.formulas.algebra import constant
from tiltyard.packs.formulas.syntax import FormulaError

if TYPE_CHECKING:
    from tiltyard.packs.formulas.compiler import Compiler

NEIGHBOURS = "neighbours"
AGGREGATES = ("count", "sum", "any", "all", "distinct", "min", "max")
STATES = {
    "standing": units.STANDING,
    "down": units.FALLING | units.DOWN,
    "lost": units.LOST,
    "fallen": units.FALLING | units.DOWN | units.LOST,
    "waiting": units.WAITING,
    "unbeaten": units.STANDING | units.WAITING,
    "present": units.ON_THE_BOARD,
}
_GROUPS = {"allies": ALLIES, "enemies": ENEMIES, "everyone": EVERYONE, NEIGHBOURS: ALLIES}


class Groups:
    """`loops` are the variables of the loops that are being compiled, outermost first."""

    def __init__(self, compiler: Compiler, adjacent: Callable[[int, int], Node]) -> None:
        self._compiler = compiler
        self._adjacent = adjacent
        self.names = {**compiler.context.sides, **_GROUPS}
        self.loops: list[str] = []

    @contextmanager
    def _loop(self, variable: str, offset: int) -> Iterator[int]:
        if self._compiler.context.own:
            raise FormulaError(offset, "a stat cannot read other units")
        if len(self.loops) == DEEPEST_LOOP:
            raise FormulaError(offset, f"loops nest at most {DEEPEST_LOOP} deep")
        self.loops.append(variable)
        try:
            yield FIRST_LOOP + len(self.loops) - 1
        finally:
            self.loops.pop()

    def total(self, group: ast.Name, read: Callable[[int], Node], *, of_the_gone: bool) -> Node:
        """`party.hp`: a reading summed over all of a group that has been in the fight."""
        states = units.ON_THE_BOARD | (units.VACANT if of_the_gone else 0)
        with self._loop("", group.col_offset) as who:
            if group.id == NEIGHBOURS:
                near = self._adjacent(SOURCE, who)
                return readings.Total(Group(ALLIES, units.STANDING), who, read(who), near)
            return readings.SideTotal(Group(self.names[group.id], states), who, read(who))

    def aggregate(self, name: str, argument: ast.expr) -> Node:
        compiler = self._compiler
        match argument:
            case ast.GeneratorExp(value, [ast.comprehension(ast.Name(variable), over, tests)]):
                with self._loop(variable, argument.col_offset) as who:
                    group, conditions = self._group(over, who)
                    conditions += [compiler.node(test) for test in tests]
                    counts = compiler.text_of(value) == variable and name in ("count", "any")
                    term = constant(1) if counts else compiler.node(value)
            case ast.Name() | ast.Attribute() if name in ("count", "any"):
                with self._loop("", argument.col_offset) as who:
                    (group, conditions), term = self._group(argument, who), constant(1)
            case _:
                usage = f"write `{name}(u.hp for u in allies if u.hp < 50)`"
                raise FormulaError(argument.col_offset, f"`{name}` needs a loop over units", usage)
        match name:
            case "sum":
                return readings.Total(group, who, term, _all_of(conditions) if conditions else None)
            case "count":
                return readings.Total(group, who, constant(1), _all_of([*conditions, term]))
            case "any":
                return readings.Exists(group, who, _all_of([*conditions, term]))
            case "all":
                counterexample = _all_of([*conditions, arithmetic.Not(term)])
                return arithmetic.Not(readings.Exists(group, who, counterexample))
            case "distinct":
                return readings.Distinct(group, who, term, _all_of(conditions))
        return readings.Extreme(group, who, term, _all_of(conditions), 1 if name == "max" else -1)

    def _group(self, syntax: ast.expr, who: int) -> tuple[Group, list[Node]]:
        name, _, state = self._compiler.text_of(syntax).partition(".")
        if name not in self.names:
            raise FormulaError(
                syntax.col_offset, f"unknown group `{name}`", suggest(name, self.names)
            )
        if state and state not in STATES:
            raise FormulaError(
                syntax.col_offset, f"unknown state `{state}`", suggest(state, STATES)
            )
        conditions = [self._adjacent(SOURCE, who)] if name == NEIGHBOURS else []
        return Group(self.names[name], STATES[state or "standing"]), conditions


def _all_of(conditions: list[Node]) -> Node:
    return reduce(arithmetic.Both, conditions) if conditions else constant(1)
