"""Working an entry's formulas out for a wearer, outside any fight."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tiltyard.engine.formula.core import Node
from tiltyard.engine.formula.readings import Time
from tiltyard.lab.tooltips.values import Figure
from tiltyard.lab.tooltips.wearers import Wearer
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.content import Dealer
from tiltyard.packs.format.filling import QUOTED
from tiltyard.packs.format.values import Name
from tiltyard.packs.formulas.algebra import constant, value_of
from tiltyard.packs.formulas.compiler import Compiler
from tiltyard.packs.formulas.context import WITH_AIM, Context, Reads
from tiltyard.packs.linking.symbols import MAX_HP, Symbols
from tiltyard.packs.linking.words import has_percent
from tiltyard.play.events import figure, number

_WORD = re.compile(r"(?<![\w.])[^\W\d]\w*")
_PART_STAT = re.compile(r"(?<![\w.])item\.(\w+)")


class _Settled(NamedTuple):
    value: Fraction | None
    reads: Reads
    percent: bool


@dataclass(frozen=True)
class Reckoner:
    """`tags` are the hit's, if known. `values` are properties, or a status's magnitude.

    `slot` is that of the part which a formula calls `item`.
    """

    symbols: Symbols
    wearer: Wearer
    name: str
    entry: Dealer
    tags: list[Name] | None
    values: Mapping[str, Fraction | int] = field(default_factory=dict)
    slot: str = ""
    _settled: dict[str, _Settled] = field(default_factory=dict, init=False, compare=False)

    def figure(self, text: str, *, percent: bool | None = None, time: bool = False) -> Figure:
        """It is a time or a percentage if it is written as one, or if the caller knows it to be."""
        value, reads, has_a_percent = self._settle(text)
        if value is None:
            return Figure(None, self.written_out(text))
        if time or (reads.units and percent is None):
            unit = "turn" if "turn" in reads.units else "round"
            words = f" {unit}{'s' * (value != 1)}" if self.symbols.in_rounds else "s"
            return Figure(number(value), _rounded(value) + words)
        as_percent = has_a_percent if percent is None else percent
        return Figure(number(value), f"{_rounded(100 * value)}%" if as_percent else _rounded(value))

    def varies(self, text: str) -> bool:
        """Whether a formula reads the wearer at all."""
        return self._settle(text).reads.readings > 0

    def _settle(self, text: str) -> _Settled:
        if text not in self._settled:
            settler = _Settler(self)
            value = value_of(settler.compile(Text(text)))
            self._settled[text] = _Settled(value, settler.reads, settler.percent)
        return self._settled[text]

    def quoted(self, about: str | None) -> dict[str, Figure]:
        names = (name for name in QUOTED.findall(about or "") if name in self.entry.numbers)
        return {name: self.figure(name) for name in names}

    def filled(self, about: str | None) -> str:
        texts = {name: each.text for name, each in self.quoted(about).items()}
        return QUOTED.sub(lambda blank: texts.get(blank[1], blank[0]), str(about or ""))

    def written_out(self, text: str) -> str:
        """A formula with the entry's own numbers in place of their names."""

        def own(word: re.Match[str]) -> str:
            formula = self.entry.numbers.get(Name(word[0]))
            if formula is None:
                return word[0]
            if not self.varies(formula):
                return self.figure(formula).text
            return formula if formula.isidentifier() else f"({formula})"

        def of_the_part(reading: re.Match[str]) -> str:
            value = self.wearer.stats().get(f"{self.slot}.{reading[1]}")
            return reading[0] if value is None else _rounded(Fraction(str(value)))

        return _PART_STAT.sub(of_the_part, _WORD.sub(own, str(text)))


def _rounded(value: Fraction) -> str:
    return figure(number(round(value, 2)))


class _Settler(Compiler):
    """Takes the wearer to be unhurt and free of statuses, so that the compiler folds all else."""

    def __init__(self, reckoner: Reckoner) -> None:
        values = {name: constant(value) for name, value in reckoner.values.items()}
        context = Context(reckoner.name, WITH_AIM, values, reckoner.entry.numbers)
        super().__init__(reckoner.symbols, context)
        self._reckoner = reckoner
        self.percent = False

    def compile(self, text: Text) -> Node:
        self.percent |= has_percent(text)
        return super().compile(text)

    def _reading(self, syntax: ast.expr) -> Node:
        if isinstance(syntax, ast.Name) and syntax.id in self.context.values:
            return self.context.values[syntax.id]
        self.reads.readings += 1
        value = self._known(syntax)
        return Time() if value is None else constant(value)

    def _known(self, syntax: ast.expr) -> Fraction | int | None:
        tags = self._reckoner.tags
        attributes, values = self.symbols.game.attributes, self.symbols.attribute_values
        match syntax:
            case ast.Attribute(ast.Name("hit"), name) if tags is not None and name in attributes:
                own = self._reckoner.entry.attributes.get(Name(name))
                return values.index(own or attributes[Name(name)][0])
            case ast.Name(name) if name in values and name not in self.symbols.stats:
                return values.index(name)
            case ast.Name(name) | ast.Attribute(ast.Name("source"), name):
                stat = MAX_HP if name == "hp" else name
                if stat in self.symbols.stats and stat in (stats := self._reckoner.wearer.stats()):
                    return Fraction(str(stats[stat]))
            case ast.Attribute(ast.Name("item"), name):
                value = self._reckoner.wearer.stats().get(f"{self._reckoner.slot}.{name}")
                return None if value is None else Fraction(str(value))
            case ast.Call(ast.Attribute(ast.Name("hit"), "has"), [word]) if tags is not None:
                return int(self._word(word) in (self._reckoner.name, *tags))
            case ast.Call(ast.Name("has"), [word]):
                return int(self._word(word) in self._wearers_words())
            case ast.Call(ast.Attribute(ast.Name("source"), "counts")):
                return 0  # most uses are not the one that fills a counter
        return None

    def _word(self, syntax: ast.expr) -> str:
        return self.text_of(syntax).strip("'\"")

    def _wearers_words(self) -> set[str]:
        fighter, passives = self._reckoner.wearer.fighter, self.symbols.game.passives
        names = [*fighter.passives, *fighter.equip, *(p.name for p in fighter.outfit.pieces)]
        tags = (tag for name in names if name in passives for tag in passives[name].tags)
        return {*fighter.tags, *names, *tags}
