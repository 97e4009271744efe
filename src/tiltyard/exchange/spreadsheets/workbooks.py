"""A pack as an Excel workbook. Its bytes depend on nothing but the pack."""

import io
import re
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import Any

from xlsxwriter import Workbook

from tiltyard.errors import InputError
from tiltyard.exchange.products import Export, Request
from tiltyard.exchange.spreadsheets.baselines import baseline_grid
from tiltyard.exchange.spreadsheets.grids import HEADER_ROW, Cell, Grid, Live
from tiltyard.exchange.spreadsheets.sections import section_grids

_MADE = datetime(2000, 1, 1)
_NUMBER = re.compile(r"(-?(?:0|[1-9][0-9]*)(?:\.([0-9]+))?)(%?)")
_DIGITS_THAT_EXCEL_KEEPS = 15
_LONGEST_CELL = 32_767
_TOO_LONG = "#VALUE!"
_MOST_COLUMNS = 16_384
_NARROWEST, _WIDEST = 8, 48
_EDITED, _WORKED_OUT = "#1f3a5f", "#5b6470"


def as_xlsx(request: Request) -> Export:
    grids = [*map(_within_bounds, section_grids(request.pack))]
    return Export(workbook_of(grids, [baseline_grid(grids)]), is_text=False)


def _within_bounds(grid: Grid) -> Grid:
    """A value that no cell can hold shows as an error, which `import` passes over unedited."""
    rows = [
        [_TOO_LONG if isinstance(cell, str) and len(cell) > _LONGEST_CELL else cell for cell in row]
        for row in grid.rows
    ]
    return grid._replace(rows=rows)


def workbook_of(grids: Sequence[Grid], hidden: Sequence[Grid] = ()) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _MADE})
        writer = _Writer(book)
        for grid in grids:
            writer.add(grid)
        for grid in hidden:
            writer.add(grid).hide()
    return file.getvalue()


class _Writer:
    def __init__(self, book: Any) -> None:
        self._book = book
        self._style = cache(lambda **looks: book.add_format(looks))

    def add(self, grid: Grid) -> Any:
        if len(grid.header) > _MOST_COLUMNS:
            raise InputError(f"`{grid.name}` has more columns than Excel's {_MOST_COLUMNS:,}")
        sheet = self._book.add_worksheet(grid.name)
        colour = _EDITED if grid.section else _WORKED_OUT
        sheet.set_tab_color(colour)
        sheet.write_string(0, 0, grid.name, self._style(bold=True, font_size=14))
        sheet.write_string(1, 0, grid.note, self._style(italic=True, font_color=_WORKED_OUT))
        heading = self._style(bold=True, font_color="white", bg_color=colour)
        for column, title in enumerate(grid.header):
            sheet.write_string(HEADER_ROW, column, title, heading)
            texts = (row[column] for row in grid.rows if column < len(row))
            longest = max((len(text) for text in texts if isinstance(text, str)), default=0)
            width = max(min(longest, _WIDEST), len(title) + 2, _NARROWEST)
            sheet.set_column(column, column, width + 2)
        for line, row in enumerate(grid.rows, HEADER_ROW + 1):
            for column, cell in enumerate(row):
                self._put(sheet, line, column, cell)
        sheet.freeze_panes(HEADER_ROW + 1, 1)
        if grid.rows:
            sheet.autofilter(HEADER_ROW, 0, HEADER_ROW + len(grid.rows), len(grid.header) - 1)
        return sheet

    def _put(self, sheet: Any, line: int, column: int, cell: Cell) -> None:
        if isinstance(cell, Live):
            style = self._style(num_format=cell.number_format)
            sheet.write_formula(line, column, cell.formula, style, cell.value)
        elif isinstance(cell, str):
            self._put_text(sheet, line, column, cell)
        elif cell is not None:
            sheet.write_number(line, column, cell)

    def _put_text(self, sheet: Any, line: int, column: int, text: str) -> None:
        number = _NUMBER.fullmatch(text)
        if number is None or len(number[1]) > _DIGITS_THAT_EXCEL_KEEPS:
            # The prefix keeps it text even when someone opens the cell and presses Enter.
            style = self._style(quote_prefix=True) if text[:1] in "=+-@'" else None
            sheet.write_string(line, column, text, style)
        elif number[3]:
            shown = f"0.{'0' * len(number[2])}%" if number[2] else "0%"
            sheet.write_number(
                line, column, float(Decimal(number[1]) / 100), self._style(num_format=shown)
            )
        else:
            sheet.write_number(line, column, float(number[1]))
