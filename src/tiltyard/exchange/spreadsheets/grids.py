"""A sheet to be written, whatever the kind of file."""

from collections.abc import Sequence
from typing import NamedTuple

from xlsxwriter.utility import quote_sheetname, xl_rowcol_to_cell

HEADER_ROW = 2
"""From 0. A sheet's title and its note stand above."""


class Live(NamedTuple):
    """A formula in Excel's English syntax without its `=`, and what the engine says it comes to."""

    formula: str
    value: float
    number_format: str = "General"


Cell = str | float | Live | None
"""Text is as a pack writes it: `12` and `30%` become numbers, and all else stays text."""


class Grid(NamedTuple):
    """`section` is the dotted path of what its rows are, or empty if they are only worked out."""

    name: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    section: str = ""


def address(row: int, column: int, sheet: str = "") -> str:
    """How a formula names one cell of a grid's `rows`."""
    cell = xl_rowcol_to_cell(HEADER_ROW + 1 + row, column, row_abs=True, col_abs=True)
    return f"{quote_sheetname(sheet)}!{cell}" if sheet else str(cell)
