"""The hidden sheet in which a workbook remembers what it held when it was exported.

With it, `import` can tell a cell that someone edited from one that the pack has moved on from.
"""

from base64 import b64decode, b64encode
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.exchange.spreadsheets.grids import Grid
from tiltyard.packs.spreadsheets.sheets import Sheet

FORMAT = 1
TITLE = "#exported"
_HEADER = "baseline"
_CHUNK = 30_000


class Exported(Struct):
    """One sheet. One with no `section` is worked out from the others, and is not imported."""

    section: str
    header: list[str]
    rows: list[list[str | None]]


class _Stamp(Struct):
    format: int


class Baseline(_Stamp):
    sheets: dict[str, Exported]


def baseline_grid(grids: Sequence[Grid]) -> Grid:
    sheets = {
        grid.name: {
            "section": grid.section,
            "header": grid.header,
            "rows": grid.rows if grid.section else [],
        }
        for grid in grids
    }
    text = b64encode(msgspec.json.encode({"format": FORMAT, "sheets": sheets})).decode()
    # The dot keeps a chunk from being taken for a number or a formula.
    rows = [[f".{text[at : at + _CHUNK]}"] for at in range(0, len(text), _CHUNK)]
    return Grid(
        TITLE, "`tiltyard import` needs this to tell which cells you edited.", [_HEADER], rows
    )


def baseline_of(sheet: Sheet) -> Baseline:
    chunks = (cell[1:] for row in sheet.rows if (cell := row.cell(0)).startswith("."))
    try:
        text = b64decode("".join(chunks))
        if (format := msgspec.json.decode(text, type=_Stamp).format) > FORMAT:
            raise InputError(
                f"`{sheet.file}` has format {format}, and this reads {FORMAT}; update Tiltyard"
            )
        return msgspec.json.decode(text, type=Baseline)
    except (ValueError, msgspec.MsgspecError):
        fix = "delete that sheet, and every cell that differs from the pack will count as an edit"
        raise InputError(f"`{sheet.file}`: the hidden sheet `{TITLE}` is damaged; {fix}") from None
