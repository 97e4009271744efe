"""Linking all of a pack, used or not, to find everything that is wrong with it."""

import ast
from collections.abc import Iterable

from tiltyard.engine.vocabulary import TRIGGERS
from tiltyard.errors import Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format import content as written
from tiltyard.packs.format.effects import Selector
from tiltyard.packs.format.game import Game, Gate
from tiltyard.packs.format.values import Name
from tiltyard.packs.formulas.context import IN_A_HOOK, Context
from tiltyard.packs.formulas.syntax import OPERATOR_WORDS, FormulaError, Parsed, parse
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.roster import lone_fighter
from tiltyard.packs.linking.selectors import flatten, link_selector, refine
from tiltyard.packs.linking.stage import BOUNDARIES, link_stage
from tiltyard.packs.linking.statuses import RULES, resolve_trigger
from tiltyard.packs.linking.symbols import MAX_HP, Symbols
from tiltyard.packs.linking.words import Words

_TAKEN_IN_FORMULAS = {"hp", "amount", "source", "target", "aim", "other", "hit", "time"}
_TAKEN_IN_FORMULAS |= {*OPERATOR_WORDS, "true", "false", "TRUE", "FALSE"}
_MEASURES = ("win_rate", "draw_rate", "mean_duration")
_ARITHMETIC = ("abs", "min", "max", "clamp", "floor", "ceil", "round")


def check_game(game: Game, words: Words, problems: Problems) -> None:
    _check_settings(game, problems)
    _check_names(game, problems)
    symbols = Symbols(game, words, problems, explaining=False)
    content = Content(symbols)
    for name in game.abilities:
        content.abilities.row(written.Row(use=name), 0)
    for name in game.statuses:
        content.statuses.status(name)
    for name in game.passives:
        content.statuses.passive(name)
    content.blueprints([lone_fighter(name, kind) for name, kind in game.units.items()], [])
    for name, scenario in game.scenarios.items():
        link_stage(content, name, scenario)
    _check_definitions(symbols)
    for gate in game.gates.values():
        _check_gate(symbols, gate)


def _check_settings(game: Game, problems: Problems) -> None:
    if len(game.stats) > limits.STATS:
        problems.add(next(iter(game.stats)).place, f"more than {limits.STATS:,} stats")
        problems.raise_any()
    for steps in (game.damage, game.heal):
        if len(steps) > limits.STEPS_IN_A_HIT:
            problems.add(next(iter(steps)).place, f"more than {limits.STEPS_IN_A_HIT} steps")
            problems.raise_any()
    if MAX_HP not in game.stats and MAX_HP not in problems.mislaid:
        fix = "add `stats: {max_hp: 100}`, or `extend` a game that has one"
        problems.add(game.place, f"the pack has no `{MAX_HP}` stat", fix)
    step = game.step.value
    if not 0 < step <= limits.STEP_SECONDS or step.denominator > limits.FINEST_PRECISION:
        problems.add(
            game.step.place,
            f"a step cannot be `{game.step}`",
            "use whole microseconds, up to an hour",
        )
        problems.raise_any()
    if len(game.hit.flags) > limits.HIT_FLAGS:
        problems.add(game.hit.place, f"more than {limits.HIT_FLAGS} flags")
    resolve = game.resolve
    for size in (resolve.hooks, resolve.falls):
        if size is not None and BOUNDARIES[size] < BOUNDARIES[resolve.commit]:
            cause = f"nothing can follow each {size} while effects land after each {resolve.commit}"
            problems.add(resolve.place, cause)


def _check_names(game: Game, problems: Problems) -> None:
    """Names that share a space in formulas must differ."""

    def distinct(names: Iterable[Name], taken: Iterable[str], what: str) -> None:
        used = set(taken)
        for name in names:
            if name in used:
                problems.add(name.place, f"`{name}` is already {what}", "choose another name")

    steps = [*game.damage, *game.heal]
    in_formulas = [*game.stats, *game.pools, *game.formulas, *steps]
    distinct(in_formulas, _TAKEN_IN_FORMULAS - {"amount"}, "a word of the formula language")
    distinct(
        [*game.stats, *game.pools, *game.formulas], ["amount"], "a word of the formula language"
    )
    distinct(game.pools, game.stats, "a stat")
    distinct(game.passives, game.statuses, "a status")
    distinct([*game.statuses, *game.passives], game.tags, "a tag")
    distinct([*game.statuses, *game.passives, *game.units], [RULES], "the name of the pack's hooks")
    distinct(game.triggers, TRIGGERS, "a built-in trigger")
    for name in (*game.stats, *game.pools, *game.formulas, *game.hit.inputs):
        if not name.isidentifier():
            problems.add(
                name.place, f"a formula could not name `{name}`", "use letters, digits and `_`"
            )
    flaggable = [*list(game.damage)[:-1], *list(game.heal)[:-1]]
    for flag in game.hit.flags:
        if flag not in flaggable:
            problems.add(
                flag.place, f"`{flag}` is not a step before the last", suggest(flag, flaggable)
            )


def _check_definitions(symbols: Symbols) -> None:
    """Check what is defined for others to use, in case nothing does."""
    game = symbols.game
    for text in game.formulas.values():
        _parsed(symbols, text)
    for trigger in game.triggers.values():
        resolve_trigger(symbols, trigger)
    for name, selector in game.targets.items():
        sided = refine(Selector(side="enemy"), flatten(symbols, selector))
        link_selector(symbols, sided, Context(name, IN_A_HOOK, hit="effect"))
    for tag in game.loadout.slots if game.loadout else ():
        symbols.is_tag(tag)


def _parsed(symbols: Symbols, text: Text) -> Parsed | None:
    try:
        return parse(str(text))
    except FormulaError as error:
        symbols.problems.add(text.at(error.offset), error.cause, error.fix)
        return None


def _check_gate(symbols: Symbols, gate: Gate) -> None:
    scenarios, parsed = symbols.game.scenarios, _parsed(symbols, gate.expect)
    if not symbols.knows(gate.scenario, scenarios, "scenario") or parsed is None:
        return

    def located(node: ast.expr) -> Text:
        return Text(parsed.text_of(node), gate.expect.at(node.col_offset))

    sides: set[ast.AST] = set()
    for node in ast.walk(parsed.root):
        if isinstance(node, ast.Call):
            measure = located(node.func)
            if measure in _MEASURES:
                for side in node.args:
                    symbols.knows(located(side), scenarios[gate.scenario].sides, "side")
            if measure not in _ARITHMETIC:
                sides.update(part for side in node.args for part in ast.walk(side))
        elif isinstance(node, ast.Name) and node not in sides and parsed.number(node) is None:
            symbols.knows(located(node), (*_MEASURES, *_ARITHMETIC), "measure")
