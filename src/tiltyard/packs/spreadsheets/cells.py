"""What is in one cell, as part of a pack: a value, a list, or YAML on one line."""

import re
import unicodedata

from tiltyard.errors import PackError, Place, Problems
from tiltyard.packs.files.tree import Null, Text, Tree, items
from tiltyard.packs.files.yaml_text import NULLS, YamlReader
from tiltyard.packs.format.shapes import Shape
from tiltyard.packs.format.values import Expression, Fragment, Quantity
from tiltyard.packs.spreadsheets.numerals import AS_PACKS_WRITE, Numerals
from tiltyard.packs.spreadsheets.sheets import Fault

LITERAL = "'"
"""As in a spreadsheet, it makes the rest of a cell plain text."""
_ESCAPED = re.compile(r"'(?:[-=+@'#\[{(0-9.,~]|null$|Null$|NULL$)")
_ERROR = re.compile(r"#(?:N/A|[A-Z/0_]+[!?])|Err:5[0-9]{2}|#{3,}")
_NAMES = re.compile(r"\w[\w -]*(?:[,;\n]\s*\w[\w -]*)*")
_BETWEEN_NAMES = re.compile(r"\s*[,;\n]\s*")
_A_PAIR = re.compile(r"\w[\w' -]*:\s")


def holds_a_number(shape: Shape) -> bool:
    kind = shape.kind
    if shape.is_record:
        return bool(kind.shorthand)
    if kind is dict:
        return shape.single is not None
    return kind in (int, object, Fragment) or (
        isinstance(kind, type) and issubclass(kind, Expression | Quantity)
    )


def fault_in(cell: str) -> Fault | None:
    if isinstance(cell, Fault):
        return cell
    if _ERROR.fullmatch(cell):
        return Fault(cell, f"this cell shows the error {cell}", "mend its formula")
    return None


def unescaped(cell: str) -> str:
    return unicodedata.normalize("NFC", cell[1:] if _ESCAPED.match(cell) else cell)


def is_taken_as_written(text: str, shape: Shape) -> bool:
    """Whether a cell with this text would be read as that very text."""
    if (text and text in NULLS) or _ESCAPED.match(text) or fault_in(text):
        return False
    if _may_be_yaml(shape) and text.startswith(("[", "{")):
        return False
    try:
        return not holds_a_number(shape) or AS_PACKS_WRITE.plain(text) == text
    except ValueError:
        return False


def _may_be_yaml(shape: Shape) -> bool:
    return shape.is_record or shape.kind in (dict, object, Fragment)


class CellReader:
    def __init__(self, numerals: Numerals, problems: Problems) -> None:
        self._numerals, self._problems = numerals, problems
        self._yaml = YamlReader(problems)

    def read(self, cell: str, shape: Shape, place: Place, unit: str = "") -> Tree | None:
        """None for a cell that is empty, or that has been reported."""
        if not cell:
            return None
        if fault := fault_in(cell):
            self._problems.add(place, fault.cause, fault.fix)
            return None
        try:
            return self._value(cell, shape, place, unit)
        except ValueError as error:
            self._problems.add(place, *error.args)
        except PackError as error:
            self._problems.add(*error.problems[0])
        return None

    def _value(self, cell: str, shape: Shape, place: Place, unit: str) -> Tree:
        if cell in NULLS:
            return Null(cell, place)
        if _ESCAPED.match(cell):
            return Text(unescaped(cell), place)
        if shape.kind is list:
            return self._list(cell, place)
        if _may_be_yaml(shape):
            if cell[0] in "[{":
                return self._yaml.read(cell, place)
            if shape.kind not in (object, Fragment) and _A_PAIR.match(cell):
                return self._yaml.read(cell if "\n" in cell else f"{{{cell}}}", place)
        text = self._numerals.plain(cell, unit) if holds_a_number(shape) else cell
        return Text(unescaped(text.replace("\r\n", "\n")), place)

    def _list(self, cell: str, place: Place) -> Tree:
        if _NAMES.fullmatch(cell):
            names = _BETWEEN_NAMES.split(unescaped(cell))
            return items([Text(name, place) for name in names], place)
        if not cell.startswith(("[", "- ")):
            lines = (line.strip().rstrip(",") for line in cell.split("\n"))
            cell = f"[{', '.join(filter(None, lines))}]"
        return self._yaml.read(cell, place)
