"""A pack as a folder of CSV files: its sections to edit, and its figures worked out."""

import csv
import io

from tiltyard.exchange.constants.figures import figure_grids
from tiltyard.exchange.products import Export, Request
from tiltyard.exchange.spreadsheets.grids import Grid
from tiltyard.exchange.spreadsheets.lookups import SECTION
from tiltyard.exchange.spreadsheets.sections import section_grids
from tiltyard.packs.spreadsheets.spreading import defused


def as_csv(request: Request) -> Export:
    files = {f"{_stem(grid)}.csv": _csv_of(grid) for grid in section_grids(request.pack)}
    figures, ledgers = figure_grids(request)
    files |= {f"figures/{grid.name}.csv": _csv_of(grid) for grid in figures}
    return Export(files, ledgers=ledgers)


def _stem(grid: Grid) -> str:
    """One that names its section, so that `include` and `import` need to be told no more."""
    is_one_of_several = grid.section == SECTION and grid.name.lower() not in (SECTION, "tiers")
    if is_one_of_several:
        return f"{grid.name.lower()} - {SECTION}"
    return grid.name.lower() if grid.section == SECTION else grid.section


def _csv_of(grid: Grid) -> bytes:
    """Without a byte-order mark, Excel would take it for the locale's own encoding."""
    text = io.StringIO()
    rows = (
        [defused(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (grid.header, *grid.rows)
    )
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode("utf-8-sig")
