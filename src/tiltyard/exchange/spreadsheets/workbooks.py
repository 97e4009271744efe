"""A pack as an Excel workbook. Its bytes depend on nothing but the pack."""

import io
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from decimal import Decimal
from functools import cache, partial
from typing import Any

from xlsxwriter import Workbook

from tiltyard.errors import InputError
from tiltyard.exchange.products import Export, Request
from tiltyard.exchange.spreadsheets.baselines import baseline_grid
from tiltyard.exchange.spreadsheets.grids import HEADER_ROW, Cell, Grid, Live
from tiltyard.exchange.spreadsheets.live import live_grids
from tiltyard.exchange.spreadsheets.lookups import SECTION
from tiltyard.exchange.spreadsheets.sections import section_grids

_MADE = datetime(2000, 1, 1)
_NUMBER = re.compile(r"(-?(?:0|[1-9][0-9]*)(?:\.([0-9]+))?)(%?)")
_FIGURE = re.compile(r"-?[0-9.]+ ?[a-z%]*")
_DIGITS_THAT_EXCEL_KEEPS = 15
_LONGEST_CELL = 32_767
_TOO_LONG = "#VALUE!"
_MOST_COLUMNS = 16_384
_NARROWEST, _WIDEST = 8, 48
_EDITED, _WORKED_OUT = "#1f3a5f", "#5b6470"


def as_xlsx(request: Request) -> Export:
    grids = [*map(_within_bounds, section_grids(request.pack))]
    grids += live_grids(request.pack, [grid for grid in grids if grid.section == SECTION])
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
        aligns = []
        for column, title in enumerate(grid.header):
            cells = [row[column] for row in grid.rows if column < len(row) and row[column]]
            texts = [cell for cell in cells if isinstance(cell, str)]
            words = sum(not _FIGURE.fullmatch(text) for text in texts)
            aligns.append("left" if words * 2 > len(cells) or not column else "center")
            looks = self._style(bold=True, font_color="white", bg_color=colour, align=aligns[-1])
            sheet.write_string(HEADER_ROW, column, title, looks)
            width = max(min(max(map(len, texts), default=0), _WIDEST), len(title) + 4, _NARROWEST)
            sheet.set_column(column, column, width + 2)
        for line, row in enumerate(grid.rows, HEADER_ROW + 1):
            for column, cell in enumerate(row):
                self._put(sheet, line, column, cell, partial(self._style, align=aligns[column]))
        sheet.freeze_panes(HEADER_ROW + 1, 1)
        # Formulas name the cells of other sheets by position, so those must not be sorted.
        if grid.rows and grid.section not in ("", SECTION):
            sheet.autofilter(HEADER_ROW, 0, HEADER_ROW + len(grid.rows), len(grid.header) - 1)
        return sheet

    def _put(
        self, sheet: Any, line: int, column: int, cell: Cell, style: Callable[..., Any]
    ) -> None:
        if isinstance(cell, str):
            cell, looks = _typed(cell, is_a_name=not column)
            write = sheet.write_string if isinstance(cell, str) else sheet.write_number
            write(line, column, cell, style(**looks))
        elif isinstance(cell, Live):
            sheet.write_formula(
                line, column, cell.formula, style(num_format=cell.number_format), cell.value
            )
        elif cell is not None:
            sheet.write_number(line, column, cell, style())


def _typed(text: str, *, is_a_name: bool) -> tuple[str | float, dict[str, object]]:
    """A cell's value, and how it looks."""
    number = _NUMBER.fullmatch(text)
    if is_a_name and number and (number[2] or "").endswith("0"):
        number = None  # the key `0.50` would come back as another, `0.5`
    if number is None or len(number[1]) > _DIGITS_THAT_EXCEL_KEEPS:
        # The prefix keeps it text even when someone opens the cell and presses Enter.
        return text, {"quote_prefix": text.startswith(tuple("=+-@'"))}
    if not number[3]:
        return float(number[1]), {}
    # With room for decimals, or a typed 12.5% would show as 13%.
    shown = f"0.{'0' * len(number[2])}##%" if number[2] else "0.0#%"
    return float(Decimal(number[1]) / 100), {"num_format": shown}
