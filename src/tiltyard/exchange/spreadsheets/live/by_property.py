"""What each item and set gives at each value of a property, such as its tier."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from tiltyard.exchange.spreadsheets.grids import Cell, Grid, Live
from tiltyard.exchange.spreadsheets.live.lookup_cells import LookupCells
from tiltyard.exchange.spreadsheets.live.terms import UntranslatableError, formula_of
from tiltyard.exchange.spreadsheets.live.titles import Titles
from tiltyard.exchange.spreadsheets.live.translation import Figure, Translator
from tiltyard.packs.format.content import Modifier
from tiltyard.packs.format.equipment import Equipment, Gear, Item
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.values import Expression, Name, Record
from tiltyard.packs.formulas.algebra import constant
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.formulas.syntax import FormulaError, Parsed, parse
from tiltyard.packs.linking.equipment import least_properties
from tiltyard.packs.linking.words import has_percent
from tiltyard.packs.pack import Pack

_MOST_COLUMNS = 100
_TOO_LARGE = "too large for a formula"

_Path = tuple[str, ...]
_Numbers = Mapping[Name, Expression]


def property_grids(pack: Pack, cells: LookupCells, titles: Titles) -> Iterator[Grid]:
    equipment = pack.game.equipment
    if equipment is None or not equipment.properties:
        return
    sheet = _Sheet(pack, equipment, cells)
    gear: list[tuple[Name, Gear]] = [*pack.game.items.items(), *equipment.sets.items()]
    if rows := [row for name, entry in gear for row in sheet.rows(name, entry)]:
        yield Grid(titles.claim(f"by {sheet.property}"), sheet.note(), sheet.header(), rows)


class _Sheet:
    def __init__(self, pack: Pack, equipment: Equipment, cells: LookupCells) -> None:
        self.property, self._bounds = next(iter(equipment.properties.items()))
        self._values = range(self._bounds.min, self._bounds.max + 1)[:_MOST_COLUMNS]
        self._slots, self._least = equipment.slots, least_properties(pack.game)
        self._cells, self._symbols = cells, pack.symbols()
        self._worked_out: dict[object, list[Figure | None]] = {}

    def header(self) -> list[str]:
        initial = self.property[0].upper()
        return ["item", "figure", *(f"{initial}{value}" for value in self._values), "formula"]

    def note(self) -> str:
        note = f"Each figure that depends on `{self.property}`, before a stat rounds or caps it."
        if len(self._least) > 1:
            note += " Other properties are at their least."
        if self._values[-1] < self._bounds.max:
            note += f" Only the first {_MOST_COLUMNS} values are shown."
        return note

    def rows(self, name: Name, gear: Gear) -> Iterator[list[Cell]]:
        for path, text in _formulas(gear, ()):
            for part, figures in self._parts(text, gear.numbers):
                label = ".".join(path) + ("" if part == text else f": {part}")
                style = self._format(path if part == text else (), part, gear.numbers, figures)
                cells = (
                    _cell(figure, style) if figure and self._comes_at(gear, value) else None
                    for figure, value in zip(figures, self._values, strict=True)
                )
                yield [name, label, *cells, text]

    def _comes_at(self, gear: Gear, value: int) -> bool:
        return not isinstance(gear, Item) or any(
            self._slots[slot].fixes.get(self.property, value) == value for slot in gear.slot
        )

    def _parts(self, text: str, numbers: _Numbers) -> Iterator[tuple[str, list[Figure | None]]]:
        """The whole or, if that reads the fight, its largest parts that do not."""
        if not any(self.property in _names(each) for each in self._reached(text, numbers)):
            return
        if any(figures := self._figures(text, numbers)):
            yield text, figures
            return
        parsed = parse(str(text))
        for part in dict.fromkeys(map(parsed.text_of, _operands(parsed.root))):
            if part not in numbers:  # which has a row of its own
                yield from self._parts(part, numbers)

    def _reached(self, text: str, numbers: _Numbers) -> list[Parsed]:
        """It, and the named formulas that it uses however indirectly."""
        reached, seen, formulas = [], {text}, self._symbols.game.formulas
        for each in (waiting := [text]):
            with suppress(FormulaError):  # a word such as `forever` may stand for a formula
                reached.append(parse(str(each).replace("$", "_")))
                for name in _names(reached[-1]):
                    entry = formulas.get(Name(name))
                    used = numbers.get(Name(name)) or (entry.value if entry else None)
                    if used and used not in seen:
                        seen.add(used)
                        waiting.append(used)
        return reached

    def _figures(self, text: str, numbers: _Numbers) -> list[Figure | None]:
        """A template gives many items the same formula, so the answers are kept."""
        names = {name for parsed in self._reached(text, numbers) for name in _names(parsed)}
        key = (text, *(pair for pair in numbers.items() if pair[0] in names))
        if key not in self._worked_out:
            self._worked_out[key] = [self._at(v, numbers).figure(text) for v in self._values]
        return self._worked_out[key]

    def _at(self, value: int, numbers: _Numbers) -> Translator:
        properties = self._least | {str(self.property): value}
        values = {name: constant(each) for name, each in properties.items()}
        context = Context("an item", values=values, numbers=numbers, own=True)
        return Translator(self._cells, self._symbols, context)

    def _format(
        self, path: _Path, text: str, numbers: _Numbers, figures: list[Figure | None]
    ) -> str:
        match path:
            case "modify", stat:
                percent = self._symbols.stats[stat].percent
            case _:
                own = (numbers.get(Name(name)) for name in _names(parse(str(text))))
                percent = any(map(has_percent, (text, *own)))
        if percent:
            return "0.0%"
        values = (figure.value for figure in figures if figure)
        return "General" if all(value.denominator == 1 for value in values) else "0.00"


def _cell(figure: Figure, style: str) -> Cell:
    if not figure.term.live:
        percentage = round(figure.value * 100, 10)
        return f"{_plain(percentage)}%" if style.endswith("%") else float(figure.value)
    try:
        return Live(formula_of(figure.term), float(figure.value), style)
    except UntranslatableError:
        return _TOO_LARGE


def _plain(value: Fraction) -> str:
    return f"{float(value):.10f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _names(parsed: Parsed) -> list[str]:
    return [node.id for node in ast.walk(parsed.root) if isinstance(node, ast.Name)]


def _operands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Call):
        return node.args
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]


def _formulas(value: object, path: _Path) -> Iterator[tuple[_Path, Expression]]:
    """Every formula in a record, with its path as a pack writes it."""
    match value:
        case Expression():
            yield path, value
        case Modifier(add=Expression() as add, scale=None):
            yield path, add
        case Record():
            for key, field in fields_of(type(value)).items():
                if inner := getattr(value, field.attribute):
                    yield from _formulas(inner, (*path, key))
        case dict():
            for key, inner in value.items():
                yield from _formulas(inner, (*path, str(key)))
        case list():
            yield from _formulas(dict(enumerate(value)), path)
