"""The arithmetic and logic of a formula. What its names mean is in `lookups`."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial, reduce
from inspect import signature
from itertools import chain
from typing import TYPE_CHECKING

from tiltyard.engine.callbacks import CalledNode
from tiltyard.engine.formula import arithmetic
from tiltyard.engine.formula.arithmetic import ABOVE, BELOW, EQUAL, Comparison
from tiltyard.engine.formula.core import Formula, Node, Noted
from tiltyard.engine.formula.powers import Power
from tiltyard.engine.formula.readings import Time
from tiltyard.engine.numbers import UndefinedError
from tiltyard.engine.space.line import AtTheEnd, Position
from tiltyard.engine.systems.watch import OVER_TIME_CELLS, PEAK_CELLS, Ever, Lookout, OverTime, Peak
from tiltyard.errors import PackError, Problem, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.files.yaml_faults import NO_COMMAS
from tiltyard.packs.format.filling import fill_text
from tiltyard.packs.format.values import REMEMBERED, Name, number_in
from tiltyard.packs.formulas import algebra, luck
from tiltyard.packs.formulas.algebra import constant, folded, value_of
from tiltyard.packs.formulas.context import Context, Reads
from tiltyard.packs.formulas.lookups import Lookups
from tiltyard.packs.formulas.memory import Compiled
from tiltyard.packs.formulas.syntax import FormulaError, parse
from tiltyard.packs.plugins.calls import condition_call
from tiltyard.packs.plugins.marks import Extension
from tiltyard.packs.plugins.moments import Wiring

if TYPE_CHECKING:
    from tiltyard.packs.linking.symbols import Symbols

_OPERATORS: dict[type, Callable[[Node, Node], Node]] = {
    ast.Add: algebra.plus,
    ast.Sub: algebra.minus,
    ast.Mult: algebra.product,
    ast.Div: algebra.quotient,
    ast.FloorDiv: algebra.floor_quotient,
    ast.Mod: algebra.remainder,
    ast.Pow: partial(folded, Power),
}
_ORDERINGS: dict[type, int] = {
    ast.Lt: BELOW,
    ast.LtE: BELOW | EQUAL,
    ast.Eq: EQUAL,
    ast.NotEq: BELOW | ABOVE,
    ast.GtE: ABOVE | EQUAL,
    ast.Gt: ABOVE,
}
_UNARY_FUNCTIONS: dict[str, Callable[[Node], Node]] = {
    "floor": arithmetic.Floor,
    "ceil": arithmetic.Ceiling,
    "round": arithmetic.RoundHalfUp,
    "abs": arithmetic.Absolute,
}
_FUNCTIONS = [*_UNARY_FUNCTIONS, "min", "max", "clamp", "sqrt"]
_LOOKOUTS: dict[str, tuple[type[Lookout], int]] = {
    "ever": (Ever, 1),
    "peak": (Peak, PEAK_CELLS),
    "over_time": (OverTime, OVER_TIME_CELLS),
}
_MOST_NESTED = 6
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,9})?%?")
"""Too short to be out of range."""
_READS_NOTHING = Reads()
_NO_TEXT, _NO_FORMULA = Text(), parse("0")
_TRUTHS = {"true": 1, "false": 0}


def compile_formula(
    symbols: Symbols, text: Text, context: Context, label: str = ""
) -> tuple[Formula, Reads]:
    """A formula and what it reads. A broken one is reported, and something stands in."""
    root, reads = _plain_number(text) or _compiled(symbols, text, context)
    # What is asked of a whole side is asked between batches.
    symbols.sees_actions |= reads.actions and not context.sides
    symbols.counts_targets |= reads.counts_targets
    if symbols.explaining:
        root = Noted(root, label, str(text))
    return Formula(root, str(text), str(text.place)), reads


@lru_cache(maxsize=REMEMBERED)
def _plain_number(text: str) -> Compiled | None:
    """Most of what a table holds. It means the same anywhere, and needs no compiler."""
    if _PLAIN_NUMBER.fullmatch(text) is None:
        return None
    return Compiled(constant(number_in(text)), _READS_NOTHING)


def _compiled(symbols: Symbols, text: Text, context: Context) -> Compiled:
    part = context.item and (context.item.slot, symbols.part_names(context.item.name))
    versions = symbols.memory.versions_of(text, context, part)
    known = (
        None if context.sides else versions.compiled.get(versions.key(context, symbols.parameters))
    )
    if known is not None:
        return known
    compiler = Compiler(symbols, context)
    compiled = Compiled(compiler.compile(text), compiler.reads)
    particular = compiled.reads.draws or compiled.reads.particular or context.sides
    symbols.names_read |= compiled.reads.names
    if not particular:
        versions.keep(context, symbols.parameters, compiled)
    return compiled


def settled(symbols: Symbols, text: Text, context: Context, what: str) -> Fraction:
    """The value of a formula that has to be known before the fight."""
    formula, reads = compile_formula(symbols, text, context)
    value = constant_value(formula)
    if value is None and (reads.readings or reads.draws):
        fix = "it can read parameters, `numbers` and an item's properties"
        symbols.problems.add(text.place, f"{what} must be a constant, and `{text}` is not", fix)
    return Fraction(1) if value is None else value


def constant_value(formula: Formula) -> Fraction | None:
    root = formula.root
    return value_of(root.node if isinstance(root, Noted) else root)


class Compiler:
    def __init__(self, symbols: Symbols, context: Context) -> None:
        self.symbols = symbols
        self.context = context
        self.reads = Reads()
        self._parsed = _NO_FORMULA
        self._text = _NO_TEXT
        self._named: list[str] = []
        self._parts = 0
        self._depth = 0
        self._lookups = Lookups(self)
        self._conditions = symbols.plugins.of_kind("condition")

    def compile(self, text: Text) -> Node:
        outer = self._parsed, self._text
        self._text = text
        try:
            self._parsed = parse(str(text))
            self.reads.units |= self._parsed.units
            self.reads.particular |= not self.symbols.check_units(text, self._parsed.units)
            return self.node(self._parsed.root)
        except FormulaError as error:
            return self._report(error)
        except _TooLargeError:
            if self._named:
                raise
            cause = f"more than {limits.FORMULA_PARTS:,} parts, or {limits.FORMULA_DEPTH} levels"
            return self._report(FormulaError(0, f"a formula of {cause}"))
        finally:
            self._parsed, self._text = outer

    def _report(self, error: FormulaError) -> Node:
        place = self._text.at(error.offset)
        used = f" (as used by `{self.context.owner}`)" if self._named else ""
        if not (error.unknown and error.unknown in self.symbols.problems.mislaid):
            self.symbols.problems.add(place, error.cause, (error.fix + used).strip())
        self.reads.units.add("s")
        self.reads.particular = True
        # Not a constant, or folding it would find faults that are not there: `1 / (typo - 1)`.
        return Time()

    def text_of(self, node: ast.expr) -> str:
        return self._parsed.text_of(node)

    def node(self, syntax: ast.expr) -> Node:
        self._parts += 1
        self._depth += 1
        self.symbols.named_parts += bool(self._named)
        if self.symbols.named_parts > limits.NAMED_FORMULA_PARTS:
            cause = f"named formulas add more than {limits.NAMED_FORMULA_PARTS:,} parts to the pack"
            raise PackError([Problem(self._text.place, cause, "make a large one a stat or a step")])
        try:
            if self._parts > limits.FORMULA_PARTS or self._depth > limits.FORMULA_DEPTH:
                raise _TooLargeError
            return self._node(syntax)
        except FormulaError as error:
            return self._report(error)
        except (ArithmeticError, UndefinedError) as error:
            fault = "divides by zero" if isinstance(error, ZeroDivisionError) else "overflows"
            if isinstance(error, UndefinedError):
                fault = f"has {error}"
            cause = f"`{self.text_of(syntax)}` {fault}"
            return self._report(FormulaError(syntax.col_offset, cause))
        finally:
            self._depth -= 1

    def _node(self, syntax: ast.expr) -> Node:
        if isinstance(syntax, ast.BinOp) and (operation := _OPERATORS.get(type(syntax.op))):
            return operation(self.node(syntax.left), self.node(syntax.right))
        match syntax:
            case ast.Name():
                return self._name(syntax)
            case ast.Attribute() | ast.Call(ast.Attribute(), keywords=[]):
                return self._reading(syntax)
            case ast.Constant(bool() as truth):
                return constant(int(truth))
            case ast.UnaryOp(ast.Not(), operand):
                return folded(arithmetic.Not, self.node(operand))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return algebra.scaled(self.node(operand), -1 if isinstance(sign, ast.USub) else 1)
            case ast.BoolOp(operator, operands):
                join = algebra.both if isinstance(operator, ast.And) else algebra.either
                return reduce(join, map(self.node, operands))
            case ast.IfExp(test, then, otherwise):
                return algebra.choice(*map(self.node, (test, then, otherwise)))
            case ast.Compare() if not self._lookups.compares_units(syntax):
                return self._comparison(syntax)
            case ast.Call(ast.Name(name), arguments, []) if name in self.symbols.game.tables:
                return self._table(name, arguments, syntax)
            case ast.Call(ast.Name(name), arguments, []) if name in self.symbols.game.formulas:
                return self._named_formula(name, arguments, syntax)
            case ast.Call(ast.Name(name), arguments, []) if name in self._conditions:
                return self._called(self._conditions[name], arguments, syntax)
            case ast.Call(ast.Name(name), arguments, []) if name in _LOOKOUTS:
                return self._lookout(name, arguments, syntax)
            case ast.Call(ast.Name(name)) if name in luck.USAGE:
                return luck.draw(self, name, syntax)
            case ast.Call(ast.Name("min" | "max"), [ast.GeneratorExp()], []):
                return self._reading(syntax)
            case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
                return self._function(name, arguments, syntax)
            case ast.Call(keywords=[]) | ast.Compare():
                return self._reading(syntax)
        fix = "a formula has numbers, names, + - * /, comparisons and `a if c else b`"
        if isinstance(syntax, ast.BinOp) and isinstance(syntax.op, ast.BitXor):
            fix = "write a power with `**`"
        elif isinstance(syntax, ast.Tuple):
            fix = NO_COMMAS
        raise FormulaError(syntax.col_offset, f"`{self.text_of(syntax)}` is not allowed", fix)

    def _name(self, syntax: ast.Name) -> Node:
        """Numbers and dice come disguised as names."""
        if (number := self._parsed.number(syntax)) is not None:
            return constant(number)
        if (roll := self._parsed.roll(syntax)) is not None:
            return luck.written_dice(self, roll, syntax)
        if (truth := _TRUTHS.get(syntax.id.lower())) is not None:
            return constant(truth)
        if self.is_named_formula(syntax.id):
            return self._named_formula(syntax.id, [], syntax)
        return self._reading(syntax)

    def _reading(self, syntax: ast.expr) -> Node:
        game = self.symbols.game
        functions = chain(
            _FUNCTIONS, _LOOKOUTS, luck.USAGE, game.tables, game.formulas, self._conditions
        )
        node = self._lookups.read(syntax, functions)
        if isinstance(syntax, ast.Name) and value_of(node) is not None:
            return node
        self.reads.readings += 1
        self.reads.places += isinstance(node, Position | AtTheEnd)
        name = self.text_of(syntax).rpartition(".")[2]
        return self._noted(node, syntax, attribute=name in self.symbols.game.attributes)

    def _noted(self, node: Node, syntax: ast.expr, *, attribute: bool = False) -> Node:
        if not self.symbols.explaining or self._lookups.in_a_loop:
            return node
        names = self.symbols.attribute_values if attribute else None
        return Noted(node, self.text_of(syntax), "", names)

    def _table(self, name: str, arguments: list[ast.expr], call: ast.expr) -> Node:
        table = self.symbols.table(name)
        if len(arguments) != table.keys:
            cause = f"`{name}` takes {'one key' if table.keys == 1 else 'two keys'}"
            raise FormulaError(call.col_offset, cause)
        try:
            node = folded(lambda *keys: table.read(list(keys)), *map(self.node, arguments))
        except UndefinedError:
            if table.keys > 1:
                raise
            key = self.text_of(arguments[0])
            cause, fix = f"`{key}` must be a key of `{name}`", suggest(key, table.written_keys)
            raise FormulaError(arguments[0].col_offset, cause, fix) from None
        return node if value_of(node) is not None else self._noted(node, call)

    def is_named_formula(self, name: str) -> bool:
        context, symbols = self.context, self.symbols
        self.reads.names.add(name)
        if name in context.numbers:
            return name not in context.values
        is_stat = (context.own or context.bare) and name in symbols.stats
        if context.parameters_first and name in symbols.parameters:
            is_stat = False
        named = name in symbols.named_formulas or name in symbols.game.formulas
        return named and not is_stat and name not in context.values

    def _named_formula(self, name: str, arguments: list[ast.expr], syntax: ast.expr) -> Node:
        # A function may be among its own arguments, and only a long run of it is a loop.
        if self._named.count(name) > (_MOST_NESTED if arguments else 0):
            loop = " -> ".join([*dict.fromkeys(self._named[self._named.index(name) :]), name])
            raise FormulaError(syntax.col_offset, f"a formula that uses itself: {loop}")
        text = self._written_out(name, arguments, syntax)
        self._named.append(name)
        try:
            node = self.compile(text)
        finally:
            self._named.pop()
        if self.symbols.explaining and value_of(node) is None:
            return Noted(node, name, str(text))
        return node

    def _written_out(self, name: str, arguments: list[ast.expr], syntax: ast.expr) -> Text:
        if not arguments and name in self.context.numbers:
            return self.context.numbers[name]
        entry = self.symbols.game.formulas.get(Name(name))
        takes = entry.takes if entry else []
        if len(arguments) != len(takes):
            usage = f"{name}({', '.join(takes)})" if takes else name
            raise FormulaError(syntax.col_offset, f"wrong arguments to `{name}`", f"write {usage}")
        if entry is None or not takes:
            return self.symbols.named_formulas[name]
        given = dict(zip(map(str, takes), map(self.text_of, arguments), strict=True))
        return fill_text(entry.value, given, self._text.at(syntax.col_offset))

    def _lookout(self, name: str, arguments: list[ast.expr], call: ast.expr) -> Node:
        """A reading of what its argument has been at the end of each step."""
        symbols = self.symbols
        if len(arguments) != 1 or isinstance(arguments[0], ast.GeneratorExp):
            usage = f"write {name}(x), as in {name}(any(u.hp < 10 for u in allies))"
            raise FormulaError(call.col_offset, f"wrong arguments to `{name}`", usage)
        watched = arguments[0]
        if not self.context.sides or self._lookups.in_a_loop:
            cause = f"`{name}` is for metrics and endings, outside loops"
            raise FormulaError(watched.col_offset, cause)
        outer, self.reads.clock = self.reads.clock, False
        formula = Formula(self.node(watched), self.text_of(watched), str(self._text.place))
        symbols.looks_at_the_clock |= self.reads.clock
        kind, cells = _LOOKOUTS[name]
        self.reads.clock = outer or kind is OverTime  # a sum grows while nothing happens
        cell = symbols.named_cells(name, formula.text, cells)
        lookout = symbols.lookouts.setdefault(cell, kind(formula, cell))
        return Comparison(lookout, ABOVE, constant(0), None) if kind is Ever else lookout

    def _called(self, extension: Extension, arguments: list[ast.expr], call: ast.expr) -> Node:
        """A plugin's condition may read anything at all."""
        if self.context.own:
            raise FormulaError(call.col_offset, "a stat cannot call a plugin's condition")
        try:
            signature(extension.function).bind(None, *arguments)
        except TypeError:
            usage = f"write {extension.name}({', '.join(extension.takes)})"
            raise FormulaError(
                call.col_offset, f"wrong arguments to `{extension.name}`", usage
            ) from None
        self.reads.clock = self.reads.actions = self.reads.particular = True
        self.reads.target |= "target" in self.context.units
        wiring, nodes = Wiring(self.symbols, extension), [*map(self.node, arguments)]
        return self._noted(CalledNode(condition_call(extension, wiring, nodes)), call)

    def _comparison(self, syntax: ast.Compare) -> Node:
        if any(type(operator) not in _ORDERINGS for operator in syntax.ops):
            raise FormulaError(syntax.col_offset, "numbers compare with < <= == != >= or >")

        def link(*operands: Node) -> Node:
            rest = None
            for position, operator in reversed(list(enumerate(syntax.ops))):
                left, right = operands[position : position + 2]
                rest = Comparison(left, _ORDERINGS[type(operator)], right, rest)
            assert rest is not None
            return rest

        return folded(link, *map(self.node, [syntax.left, *syntax.comparators]))

    def _function(self, name: str, arguments: list[ast.expr], call: ast.expr) -> Node:
        match name, arguments:
            case _, [operand] if name in _UNARY_FUNCTIONS:
                return folded(_UNARY_FUNCTIONS[name], self.node(operand))
            case "min" | "max", [_, _, *_]:
                pick = algebra.least if name == "min" else algebra.most
                return reduce(pick, map(self.node, arguments))
            case "clamp", [value, low, high]:
                return self._clamp(self.node(value), self.node(low), self.node(high), call)
            case "sqrt", [operand]:
                return folded(Power, self.node(operand), constant(Fraction(1, 2)))
        usage = {
            "min": "min(a, b, ...)",
            "max": "max(a, b, ...)",
            "clamp": "clamp(value, low, high)",
        }.get(name, f"{name}(value)")
        raise FormulaError(call.col_offset, f"wrong arguments to `{name}`", f"write {usage}")

    def _clamp(self, value: Node, low: Node, high: Node, call: ast.expr) -> Node:
        least, most = value_of(low), value_of(high)
        if least is not None and most is not None and least > most:
            cause = "the low end of this `clamp` is above its high end"
            raise FormulaError(call.col_offset, cause, "write clamp(value, low, high)")
        return algebra.clamped(value, low, high)


class _TooLargeError(Exception):
    pass
