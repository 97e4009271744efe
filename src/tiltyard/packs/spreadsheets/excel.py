"""Workbooks, read with openpyxl since the faster readers cannot tell a percent cell."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple

from tiltyard.errors import InputError, PackError, Place, Problem
from tiltyard.packs import limits
from tiltyard.packs.spreadsheets.sheets import Fault, Row, Sheet, Typed, too_many_cells
from tiltyard.packs.spreadsheets.unpacking import Archive, cells_in

_DIGITS_THAT_EXCEL_KEEPS = 15
_LITERAL_PARTS = re.compile(r'"[^"]*"|\\.|\[[^]]*]|[_*].')
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s[^>]*?ref="([A-Z]+[0-9]+):([A-Z]+[0-9]+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_NO_RESULT = Fault(
    "=",
    "this formula has not been calculated",
    "open the workbook in a spreadsheet program, recalculate it and save it",
)


def read_workbook(content: bytes, file: str, wanted: Callable[[str], bool]) -> list[Sheet]:
    """Its sheets in order. Those that are not `wanted` are left empty."""
    try:
        with warnings.catch_warnings(
            action="ignore"
        ):  # of styles and extensions that we never read
            return list(_Workbook(content, file, wanted).sheets())
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        cause = f"not a readable workbook ({str(error)[:100] or type(error).__name__})"
        fix = "save it as .xlsx, without a password"
        raise PackError([Problem(Place(file), cause, fix)]) from None


class _Workbook:
    def __init__(self, content: bytes, file: str, wanted: Callable[[str], bool]) -> None:
        self._content, self._file, self._wanted, self._cells = content, file, wanted, 0
        self._check_size()
        self._values = self._opened(results=True)
        self._formulas: Any = None
        # A library that cannot calculate stores 0 for each result, and asks Excel to redo them.
        main_part = self._values.archive.read(self._values.parser.workbook_part_name)
        self._doubts_zeros = bool(_NEVER_CALCULATED.search(main_part))

    def _reader(self, *, results: bool) -> Any:
        reader = ExcelReader(io.BytesIO(self._content), read_only=True, data_only=results)
        reader.archive = Archive(io.BytesIO(self._content))
        return reader

    def _check_size(self) -> None:
        """Before any cell is parsed, since parsing as many as are allowed takes many seconds."""
        reader, cells = self._reader(results=True), 0
        if reader.archive.declared_size() > limits.WORKBOOK_BYTES:
            cause = f"it unpacks to more than {limits.WORKBOOK_BYTES:,} bytes"
            raise PackError([Problem(Place(self._file), cause)])
        reader.read_manifest()
        reader.read_workbook()
        for sheet, link in reader.parser.find_sheets():
            if self._wanted(sheet.name) and link.target in reader.valid_files:
                cells += cells_in(reader.archive.read(link.target))
            if cells > limits.CELLS:
                raise too_many_cells(Place(self._file, cell=sheet.name))

    def _opened(self, *, results: bool) -> Any:
        reader = self._reader(results=results)
        reader.read()
        return reader

    def sheets(self) -> Iterator[Sheet]:
        parts = {sheet.name: link.target for sheet, link in self._values.parser.find_sheets()}
        for page in self._values.wb.worksheets:
            sheet = Sheet(self._file, [], page.title)
            if self._wanted(page.title):
                self._fill(sheet, page, self._values.archive.read(parts[page.title]))
            yield sheet

    def _fill(self, sheet: Sheet, page: Any, source: bytes) -> None:
        rows: dict[int, list[str]] = {}
        doubted: set[tuple[int, int]] = set()
        for number, row in _rows_of(page, sheet):
            self._spend(len(row), sheet.place(number))
            rows[number] = [_text_of(cell) for cell in row]
            doubted.update((number, at) for at, cell in enumerate(row) if self._is_in_doubt(cell))
        if doubted and _FORMULA.search(source):
            self._formulas = self._formulas or self._opened(results=False)
            for number, row in _rows_of(self._formulas.wb[page.title], sheet):
                for at, cell in enumerate(row):
                    if cell.data_type == "f" and (number, at) in doubted:
                        rows[number][at] = _NO_RESULT
        for first, last in _MERGED.findall(source):
            self._spread(sheet, rows, first.decode(), last.decode())
        sheet.rows.extend(Row(number, cells) for number, cells in rows.items() if any(cells))

    def _is_in_doubt(self, cell: Any) -> bool:
        """Whether it may be a formula with no result. One whose result is "" has the type `str`."""
        if cell.value is None:
            return hasattr(cell, "row") and cell.data_type == "n"
        return self._doubts_zeros and cell.value == 0

    def _spread(self, sheet: Sheet, rows: dict[int, list[str]], first: str, last: str) -> None:
        """A merged cell's value belongs to every cell that it covers, as it seems to."""
        (top, left), (bottom, right) = coordinate_to_tuple(first), coordinate_to_tuple(last)
        if not (value := Row(top, rows.get(top, [])).cell(left - 1)):
            return
        self._spend((bottom - top + 1) * right, sheet.place(top, left - 1))
        for cells in filter(None, map(rows.get, range(top, bottom + 1))):
            cells += [""] * (right - len(cells))
            cells[left - 1 : right] = [value] * (right - left + 1)

    def _spend(self, cells: int, place: Place) -> None:
        self._cells += cells
        if self._cells > limits.CELLS:
            raise too_many_cells(place)


def _rows_of(page: Any, sheet: Sheet) -> Iterator[tuple[int, Any]]:
    page.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(page.iter_rows(), 1):
        if number > limits.ROWS:
            raise PackError([Problem(sheet.place(number), f"more than {limits.ROWS:,} rows")])
        if row:
            yield number, row


def _text_of(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case str(text):
            return text.replace("_x000D_", "").strip()  # a carriage return, as Excel stores it
        case bool(truth):
            return str(truth).lower()
        case date() | time() | timedelta():
            fix = "format the cell as text, and type the value again"
            return Fault(str(cell.value), f"this cell holds a date or a time, {cell.value}", fix)
    # As Excel shows it, so that a formula's 0.1 + 0.2 is 0.3.
    number = Decimal(f"{cell.value:.{_DIGITS_THAT_EXCEL_KEEPS}g}")
    unit = "%" if _is_percent(cell.number_format) else ""
    if abs(number) < 1:
        number = round(number, limits.DECIMALS)
    return Typed(f"{(number * (100 if unit else 1)).normalize() + 0:f}{unit}")


@cache
def _is_percent(number_format: str) -> bool:
    return "%" in _LITERAL_PARTS.sub("", number_format)
