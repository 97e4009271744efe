"""A pack's formula as Excel's. The engine works out every part that depends on no lookup."""

import ast
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from tiltyard.engine.formula.core import Formula
from tiltyard.errors import PackError, Problems
from tiltyard.exchange.spreadsheets.live import terms
from tiltyard.exchange.spreadsheets.live.lookup_cells import Key, LookupCells
from tiltyard.exchange.spreadsheets.live.terms import ZERO, Term, call, number, operation
from tiltyard.packs.files.tree import NOWHERE
from tiltyard.packs.format.filling import fill_text
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.algebra import constant, value_of
from tiltyard.packs.formulas.compiler import Compiler, compile_formula, constant_value
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.formulas.syntax import Parsed, parse
from tiltyard.packs.linking.symbols import Symbols


def _floor_quotient(left: Term, right: Term) -> Term:
    return terms.floor(operation(left, "/", right))


_OPERATORS: dict[type, Callable[[Term, Term], Term]] = {
    ast.Add: lambda a, b: operation(a, "+", b),
    ast.Sub: lambda a, b: operation(a, "-", b),
    ast.Mult: lambda a, b: operation(a, "*", b),
    ast.Div: lambda a, b: operation(a, "/", b),
    ast.FloorDiv: _floor_quotient,
    ast.Mod: lambda a, b: operation(a, "-", operation(b, "*", _floor_quotient(a, b))),
    ast.Pow: lambda a, b: call("POWER", a, b),
}
_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Eq: "=", ast.NotEq: "<>", ast.GtE: ">=", ast.Gt: ">"}
_FUNCTIONS: dict[str, Callable[..., Term]] = {
    "floor": terms.floor,
    "ceil": lambda x: _negated(terms.floor(_negated(x))),
    "round": lambda x: terms.floor(operation(x, "+", number(Fraction(1, 2)))),
    "abs": lambda x: call("ABS", x),
    "sqrt": lambda x: call("SQRT", x),
    "min": lambda *xs: call("MIN", *xs),
    "max": lambda *xs: call("MAX", *xs),
    "clamp": lambda x, low, high: call("MAX", call("MIN", x, high), low),
}


def _negated(term: Term) -> Term:
    return Term(operation(ZERO, "-", term).text[1:] or "0", terms.SUM, term.live)


class Figure(NamedTuple):
    """A term, and what the engine says that it comes to."""

    term: Term
    value: Fraction


class Translator:
    """For the formulas of one place in a pack. `given` are names that stand for figures.

    This one knows only constants. A subclass that knows a fight can `read` its stats.
    """

    def __init__(
        self,
        cells: LookupCells,
        symbols: Symbols,
        context: Context,
        given: Mapping[str, Figure] | None = None,
    ) -> None:
        self._cells, self._symbols, self._given = cells, symbols, given or {}
        self._context = context.knowing(**{n: constant(f.value) for n, f in self._given.items()})
        self._compiler = Compiler(symbols, self._context)

    def value(self, text: str) -> Fraction | None:
        """None if it has none here."""
        # It is a question, so neither its faults nor its size count against the pack.
        symbols, problems = self._symbols, self._symbols.problems
        symbols.problems, symbols.named_parts = Problems(), 0
        try:
            formula, _ = compile_formula(symbols, Expression(text, NOWHERE), self._context)
            symbols.problems.raise_any()
        except PackError:
            return None
        finally:
            symbols.problems = problems
        return self.evaluate(formula)

    def figure(self, text: str) -> Figure | None:
        value = self.value(text)
        return None if value is None else Figure(self.term(text), value)

    def term(self, text: str) -> Term:
        parsed = parse(str(text))
        return self._number(parsed, parsed.root)

    def evaluate(self, formula: Formula) -> Fraction | None:
        return constant_value(formula)

    def read(self, node: ast.expr) -> Term | None:
        """The cell that a reading stands for, if it has one."""
        return None

    def named(self, name: str, arguments: list[str], text: str) -> Term | None:
        """A use of a named formula, which comes to `text`."""
        parsed = parse(str(text))
        return self._translated(parsed, parsed.root)

    def _constant(self, parsed: Parsed, node: ast.expr) -> Fraction | None:
        if isinstance(node, ast.Name) and node.id in self._context.values:
            return value_of(self._context.values[node.id])
        written = parsed.number(node)
        return self.value(parsed.text_of(node)) if written is None else written

    def _or_constant(self, term: Term | None, parsed: Parsed, node: ast.expr) -> Term:
        if term is not None:
            return term
        value = self._constant(parsed, node)
        return terms.NO_VALUE if value is None else number(value)

    def _number(self, parsed: Parsed, node: ast.expr) -> Term:
        return terms.as_number(self._or_constant(self._translated(parsed, node), parsed, node))

    def _operands(self, parsed: Parsed, nodes: list[ast.expr]) -> list[Term] | None:
        """None unless one of them is live."""
        found = [self._translated(parsed, node) for node in nodes]
        if not any(term and term.live for term in found):
            return None
        return [self._or_constant(t, parsed, n) for t, n in zip(found, nodes, strict=True)]

    def _numbers(self, parsed: Parsed, nodes: list[ast.expr]) -> list[Term] | None:
        operands = self._operands(parsed, nodes)
        return operands and [terms.as_number(operand) for operand in operands]

    def _translated(self, parsed: Parsed, node: ast.expr) -> Term | None:
        """None for what is left to the engine."""
        game = self._symbols.game
        match node:
            case ast.Name() if parsed.number(node) is not None:
                return None
            case ast.Name(name) if name in self._given:
                return self._given[name].term
            case ast.Name(name) if self._compiler.is_named_formula(name):
                own = self._context.numbers.get(name)
                return self.named(name, [], own or self._symbols.named_formulas[name])
            case ast.BinOp(left, ast.Mult()) if self._is_always_zero(parsed, left):
                return None
            case ast.BinOp(left, operator, right):
                pair = self._numbers(parsed, [left, right])
                return _OPERATORS[type(operator)](*pair) if pair else None
            case ast.UnaryOp(operator, operand):
                return self._unary(operator, self._translated(parsed, operand))
            case ast.BoolOp(operator, nodes):
                tests = self._operands(parsed, nodes)
                join = terms.both if isinstance(operator, ast.And) else terms.either
                return reduce(join, tests) if tests else None
            case ast.Compare(left, operators, others):
                return self._chain(operators, self._numbers(parsed, [left, *others]))
            case ast.IfExp():
                return self._choice(parsed, node)
            case ast.Call(ast.Name(name), arguments) if name in game.tables:
                return self._lookup(parsed, name, arguments)
            case ast.Call(ast.Name(name), arguments) if name in game.formulas:
                entry, texts = game.formulas[Name(name)], [*map(parsed.text_of, arguments)]
                given = dict(zip(map(str, entry.takes), texts, strict=True))
                return self.named(name, texts, fill_text(entry.value, given, NOWHERE))
            case ast.Call(ast.Name(name), arguments) if name in _FUNCTIONS:
                operands = self._numbers(parsed, arguments)
                return _FUNCTIONS[name](*operands) if operands else None
        return self.read(node)

    def _is_always_zero(self, parsed: Parsed, node: ast.expr) -> bool:
        """So that `u.has(staves) * u.spell_bonus` leaves no trace for a fighter with a sword."""
        is_a_test = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        return is_a_test and self._constant(parsed, node) == 0

    @staticmethod
    def _unary(operator: ast.unaryop, operand: Term | None) -> Term | None:
        if operand is None or not operand.live:
            return None
        if isinstance(operator, ast.Not):
            return call("NOT", terms.as_test(operand))._replace(rank=terms.TEST)
        return _negated(terms.as_number(operand)) if isinstance(operator, ast.USub) else operand

    @staticmethod
    def _chain(operators: list[ast.cmpop], operands: list[Term] | None) -> Term | None:
        if operands is None:
            return None
        signs = (_SIGNS[type(operator)] for operator in operators)
        return reduce(terms.both, map(terms.comparison, operands, signs, operands[1:]))

    def _choice(self, parsed: Parsed, node: ast.IfExp) -> Term | None:
        test = self._translated(parsed, node.test)
        if test is None or not test.live:
            holds = self._constant(parsed, node.test)
            return self._translated(parsed, node.body if holds else node.orelse)
        branches = (self._number(parsed, branch) for branch in (node.body, node.orelse))
        return call("IF", terms.as_test(test), *branches)

    def _lookup(self, parsed: Parsed, name: str, arguments: list[ast.expr]) -> Term:
        keys: list[Key] = []
        for node in arguments:
            term = self._translated(parsed, node)
            key = terms.as_number(term) if term and term.live else self._constant(parsed, node)
            if key is None:
                return terms.NO_VALUE
            keys.append(key)
        return self._cells.read(self._symbols, name, keys)
