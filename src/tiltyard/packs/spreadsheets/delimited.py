"""CSV and TSV, with whichever separator the program that saved them chose."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tiltyard.errors import PackError, Place, Problem
from tiltyard.packs import limits
from tiltyard.packs.spreadsheets.sheets import Row, Sheet, too_many_cells

_SEPARATORS = "\t;,|"
"""In order of preference, since commas also turn up in numbers and lists."""
_ROWS_SAMPLED = 200


def read_delimited(content: bytes, file: str) -> Sheet:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(file, content.count(b"\n", 0, error.start) + 1, 1)
        raise PackError(
            [Problem(place, "this is not UTF-8 text", "save it as CSV UTF-8")]
        ) from None
    separator = max(_SEPARATORS, key=lambda each: _rows_in_line(text, each))
    sheet, number, cells = Sheet(file, [], separator=separator), 0, 0
    try:
        # Counting is much quicker than keeping, so a file that is too large is refused first.
        for number, (row, _) in enumerate(records(text, separator), 1):
            cells += len(row) or 1
            if cells > limits.CELLS:
                raise too_many_cells(sheet.place(number))
    except csv.Error as error:
        fix = 'close the quote, and write a quote inside a quoted cell as ""'
        raise PackError([Problem(sheet.place(number + 1), f"not CSV: {error}", fix)]) from None
    for number, (row, _) in enumerate(records(text, separator), 1):
        if any(stripped := [cell.strip() for cell in row]):
            sheet.rows.append(Row(number, stripped))
    return sheet


def records(text: str, separator: str) -> Iterator[tuple[list[str], int]]:
    """Each row, and the offset at which it ends."""
    lines = io.StringIO(text, newline="")
    for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
        yield row, lines.tell()


def _rows_in_line(text: str, separator: str) -> int:
    """How many of the first rows come to the same number of cells."""
    widths = Counter[int]()
    with suppress(csv.Error):
        for row, _ in islice(records(text, separator), _ROWS_SAMPLED):
            widths[len(row)] += len(row) > 1
    return max(widths.values(), default=0)
