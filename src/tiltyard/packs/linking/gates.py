"""Checking what a pack tells the lab. The lab itself gives it its meaning."""

import ast
import re

from tiltyard.errors import InputError
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.lab import Choice, Gate, Sheet
from tiltyard.packs.format.ranges import values_of
from tiltyard.packs.format.scenarios import Scenario
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.syntax import FormulaError, Parsed, parse
from tiltyard.packs.linking.directives import side_context
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.seating import read_seats

ARITHMETIC = ("abs", "min", "max", "clamp", "floor", "ceil", "round")
MEASURES = ("win_rate", "draw_rate", "mean_duration", "mean_rounds")
SUMMARIES = ("mean", "percentile")
IS = "IS"
_IS_AS_A_KEY = re.compile(r"\bis\b(?=\s*(?:[.,)<>=!]|$|and\b|or\b))")


def rule_text(text: Text) -> Text:
    """With the key `is` spelt another way, since a formula takes it for an operator."""
    respelt = _IS_AS_A_KEY.sub(IS, text)
    return text if respelt == text else Text(respelt, text.at(0))


def parsed(symbols: Symbols, text: Text) -> Parsed | None:
    try:
        return parse(str(text))
    except FormulaError as error:
        symbols.problems.add(text.at(error.offset), error.cause, error.fix)
        return None


def check_gate(symbols: Symbols, gate: Gate) -> None:
    report, scenarios = symbols.problems.add, symbols.game.scenarios
    if sum(map(bool, (gate.expect, gate.always, gate.at_the_end, gate.holds, gate.audit))) != 1:
        kinds = "`expect`, `always`, `at_the_end`, `holds` and `audit`"
        report(gate.place, f"a gate takes one of {kinds}")
    elif gate.audit:
        if gate.scenario or gate.over or gate.players or gate.fights or gate.every or gate.where:
            report(gate.place, "an `audit` takes no other key but `about`")
    elif gate.holds:
        if gate.every is None or gate.scenario or gate.over:
            report(gate.place, "a rule that `holds` takes `every`, and no `scenario` or `over`")
        if gate.fights:
            report(gate.place, "a rule that `holds` plays no `fights`")
        if gate.players:
            report(gate.place, "a rule that `holds` has no `players`")
        for text in filter(None, [gate.where, gate.holds]):
            parsed(symbols, rule_text(text))
    elif gate.scenario is None or gate.every or gate.where:
        report(gate.place, "a gate on fights takes a `scenario`, and no `every` or `where`")
    elif symbols.knows(gate.scenario, scenarios, "scenario"):
        _check_on_fights(symbols, gate, scenarios[gate.scenario])


def check_sheet(symbols: Symbols, sheet: Sheet) -> None:
    game = symbols.game
    if not symbols.knows(sheet.scenario, game.scenarios, "scenario"):
        return
    scenario = game.scenarios[sheet.scenario]
    _check_settings(symbols, sheet, scenario)
    for text in sheet.columns:
        named = text in (*game.metrics, *scenario.metrics, "duration", "rounds")
        if not (named or text.startswith(MEASURES)):
            compile_formula(symbols, text, side_context("sheet", scenario))


def _check_settings(symbols: Symbols, entry: Gate | Sheet, scenario: Scenario) -> None:
    symbols.use_parameters(scenario.parameters)
    for name, text in entry.over.items():
        symbols.knows(name, symbols.parameters, "parameter")
        try:
            values = values_of(text)
        except ValueError as error:
            symbols.problems.add(text.place, *error.args)
            continue
        for value in values if Name(symbols.parameters.get(name, "")) in symbols.game.units else ():
            symbols.knows(Text(value, text.place), symbols.game.units, "unit")


def _check_on_fights(symbols: Symbols, gate: Gate, scenario: Scenario) -> None:
    _check_settings(symbols, gate, scenario)
    for text in gate.players:
        try:
            read_seats([text], scenario.sides)
        except InputError as error:
            symbols.problems.add(text.place, str(error))
    for condition in filter(None, [gate.always, gate.at_the_end]):
        _check_invariant(symbols, scenario, condition)
    if gate.expect and (whole := parsed(symbols, gate.expect)):
        _check_statistics(symbols, scenario, gate.expect, whole, whole.root)


def _check_invariant(symbols: Symbols, scenario: Scenario, condition: Expression) -> None:
    if (whole := parsed(symbols, condition)) is None:
        return
    own_names = (*symbols.named_formulas, *symbols.parameters, *symbols.attribute_values)
    for node in ast.walk(whole.root):
        for part in ast.iter_child_nodes(node) if isinstance(node, ast.Compare | ast.BinOp) else ():
            if isinstance(part, ast.Name) and part.id == "duration" and part.id not in own_names:
                fix = "write `time` for how long the fight has lasted"
                symbols.problems.add(condition.at(part.col_offset), "unknown name `duration`", fix)
                return
    compile_formula(symbols, condition, side_context("gate", scenario))


def _check_statistics(
    symbols: Symbols, scenario: Scenario, text: Text, whole: Parsed, node: ast.AST
) -> None:
    def located(part: ast.expr) -> Expression:
        return Expression(whole.text_of(part), text.at(part.col_offset))

    metrics = [*symbols.game.metrics, *scenario.metrics]
    known = (*MEASURES, *SUMMARIES, *ARITHMETIC, *metrics, *symbols.parameters)
    match node:
        case ast.Call(ast.Name("win_rate"), [side]):
            symbols.knows(
                Text(located(side).strip("'\""), located(side).place), scenario.sides, "side"
            )
        case ast.Call(ast.Name(name), [measured, *_]) if name in SUMMARIES:
            if whole.text_of(measured) not in (*metrics, "duration", "rounds"):
                compile_formula(symbols, located(measured), side_context("gate", scenario))
        case ast.Attribute() | ast.Name("duration" | "rounds" | "time") if (
            each := located(node)
        ) not in known:
            fix = f"write `mean({each})` or `percentile({each}, 95)`"
            symbols.problems.add(each.place, f"`{each}` differs from fight to fight", fix)
        case ast.Name() if whole.number(node) is None:
            symbols.knows(located(node), known, "measure")
        case _:
            for child in ast.iter_child_nodes(node):
                _check_statistics(symbols, scenario, text, whole, child)


def chooser(choice: Choice, fighters: list[Fighter], sides: list[str]) -> list[Fighter]:
    """The fighters that a choice is `of`. More than one entry among them makes it ambiguous."""
    if choice.vary == "formation":
        return [fighter for fighter in fighters if sides[fighter.side] == choice.of]
    return [fighter for fighter in fighters if choice.of in fighter.goes_by(sides)]


def check_choice(
    symbols: Symbols, choice: Choice, fighters: list[Fighter], sides: list[str]
) -> None:
    game, report = symbols.game, symbols.problems.add
    chosen = chooser(choice, fighters, sides)
    if not chosen:
        whom = sides if choice.vary == "formation" else [fighter.name for fighter in fighters]
        symbols.knows(choice.of, whom, "side" if choice.vary == "formation" else "fighter")
        return
    if choice.vary != "formation" and len({id(fighter.instance) for fighter in chosen}) > 1:
        names = ", ".join(fighter.name for fighter in chosen[:12])
        report(choice.of.place, f"`{choice.of}` is more than one fighter", f"say which: {names}")
    kind = chosen[0].kind
    needs = {
        "equip": (kind.kit, "a unit with a `kit`"),
        "wears": (game.items, "a pack with `items`"),
        "talents": (kind.branches, "a unit with `branches`"),
        "passives": (len(set(choice.among)) >= choice.pick, "at least `pick` names under `among`"),
        "unit": (choice.among, "names under `among`"),
        "stats": (choice.each, "stats under `each`"),
    }
    if not needs.get(choice.vary, (True,))[0]:
        report(choice.place, f"a choice of `{choice.vary}` needs {needs[choice.vary][1]}")
    for name in choice.among:
        if choice.vary == "wears":
            symbols.knows_among(name, "item or tag", game.items, game.tags)
        else:
            known = game.units if choice.vary == "unit" else game.passives
            symbols.knows(name, known, choice.vary.rstrip("s"))
    for name in choice.each:
        symbols.knows(name, game.stats, "stat")
