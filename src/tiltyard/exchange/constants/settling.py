"""What an entry's formulas come to for every wearer and in every fight, where that is one value."""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self

from tiltyard.engine.formula.core import Node
from tiltyard.engine.formula.readings import Time
from tiltyard.errors import Problems
from tiltyard.exchange.constants.model import Figure
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.values import Expression, Name, exact
from tiltyard.packs.formulas.algebra import constant, value_of
from tiltyard.packs.formulas.compiler import Compiler
from tiltyard.packs.formulas.context import WITH_AIM, Context
from tiltyard.packs.linking.symbols import Symbols

_UNKNOWN = Time()


@dataclass(frozen=True)
class Settler:
    """`values` are properties and named values. None stands for one that only a fight has."""

    symbols: Symbols
    numbers: Mapping[Name, Expression] = field(default_factory=dict)
    values: Mapping[str, Fraction | int | None] = field(default_factory=dict)

    def value(self, text: str) -> Fraction | None:
        if text.isascii() and text.isdecimal():  # the commonest by far
            return exact(str(text))
        return value_of(_Folder(self).compile(Text(text)))

    def figure(self, text: str | None, factor: int = 1) -> Figure | None:
        if text is None:
            return None
        value = self.value(text)
        return one_line(text) if value is None else float(value * factor)

    def time(self, text: str | None) -> Figure | None:
        """In milliseconds or, in a game of turns, rounds."""
        return self.figure(text, 1 if self.symbols.in_rounds else 1000)

    def counts_turns(self, text: str) -> bool:
        folder = _Folder(self)
        folder.compile(Text(text))
        return "turn" in folder.reads.units

    def knowing(self, values: Mapping[str, Fraction | int | None]) -> Self:
        return replace(self, values={**self.values, **values})

    def without(self, names: Iterable[str]) -> Self:
        """These names are a fight's own, and hide any number or parameter that has the same."""
        return self.knowing(dict.fromkeys(names))


def one_line(formula: str) -> str:
    return " ".join(map(str.strip, formula.strip().splitlines()))


class _Folder(Compiler):
    """Unlike a tooltip's, it assumes nothing of a wearer, so that what folds is a true constant."""

    def __init__(self, settler: Settler) -> None:
        values = {k: _UNKNOWN if v is None else constant(v) for k, v in settler.values.items()}
        # A formula may be read away from its place, so its problems go unread and its limits reset.
        settler.symbols.problems, settler.symbols.named_parts = Problems(), 0
        super().__init__(settler.symbols, Context("", WITH_AIM, values, settler.numbers, bare=True))

    def _reading(self, syntax: ast.expr) -> Node:
        match syntax:
            case ast.Name(name) if name in self.context.values:
                return self.context.values[name]
            case ast.Name(name) if name in self.symbols.attribute_values:
                return super()._reading(syntax)
        return _UNKNOWN
