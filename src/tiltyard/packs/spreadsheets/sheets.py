"""A sheet as rows of text, whatever kind of file it came from."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from tiltyard.errors import PackError, Place, Problem
from tiltyard.packs import limits

DELIMITED = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm")
_OF_OTHER_PROGRAMS = (".xls", ".xlsb", ".ods", ".numbers", ".gsheet")
COMMENT = "#"
"""It starts the name of a sheet, column or row that is passed over."""


def is_a_table(path: Path) -> bool:
    return path.suffix.lower() in (*DELIMITED, *WORKBOOKS, *_OF_OTHER_PROGRAMS)


def too_many_cells(place: Place) -> PackError:
    return PackError([Problem(place, f"more than {limits.CELLS:,} cells")])


class Typed(str):
    """A number that a workbook holds as one, so that no locale has had a say in it."""

    __slots__ = ()


class Fault(str):
    """A cell with no value that can be trusted. It is an error only if it is read."""

    cause: str
    fix: str

    def __new__(cls, shown: str, cause: str, fix: str) -> "Fault":
        self = str.__new__(cls, shown)
        self.cause, self.fix = cause, fix
        return self


class Row(NamedTuple):
    """`number` counts from 1, as a spreadsheet shows it."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """It has no empty rows. Only a workbook's has a `name`, and only a text's a `separator`."""

    file: str
    rows: list[Row]
    name: str = ""
    separator: str = ""

    def place(self, row: int, column: int = 0) -> Place:
        cell = f"{_letters(column)}{row}"
        return Place(self.file, row, column + 1, f"{self.name}!{cell}" if self.name else cell)


@cache
def _letters(column: int) -> str:
    before, letter = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[letter]
