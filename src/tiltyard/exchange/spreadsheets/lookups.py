"""A pack's lookup tables as sheets, with a row for each key and a column for each table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from tiltyard.exchange.spreadsheets.grids import Grid
from tiltyard.packs.files.tree import Entries, Items, Plain, Tree, to_plain
from tiltyard.packs.pack import Pack
from tiltyard.packs.spreadsheets.columns import ANYTHING
from tiltyard.packs.spreadsheets.layout import LOOKUPS
from tiltyard.packs.spreadsheets.spreading import cells_of, header_of

SECTION = "tables"
_LONGEST_TITLE = 28


def lookup_grids(pack: Pack) -> list[Grid]:
    """Those that are looked up by a property of items share a sheet, such as `Tiers`."""
    equipment, tables = pack.game.equipment, pack.game.tables
    formulas = "\n".join(_texts(pack.tree)) if tables else ""
    written = to_plain(pack.tree.get(SECTION, Entries()))
    assert isinstance(written, dict)
    groups: dict[str, list[str]] = defaultdict(list)
    for name in tables:
        keys = re.findall(rf"\b{re.escape(name)}\(\s*(\w+)\s*\)", formulas)
        by = next((key for key in keys if equipment and key in equipment.properties), "")
        groups[by].append(str(name))
    return [_grid(by, {name: written[name] for name in names}) for by, names in groups.items()]


def _texts(tree: Tree) -> Iterator[str]:
    if not isinstance(tree, Entries | Items):
        yield tree
        return
    for value in tree.values() if isinstance(tree, Entries) else tree:
        yield from _texts(value)


def _grid(by: str, tables: Mapping[str, Plain]) -> Grid:
    cells = cells_of(LOOKUPS, tables, ANYTHING, ())
    order = list(tables)
    used = dict.fromkeys(column for row in cells.values() for column in row)
    columns = sorted(used, key=lambda column: order.index(column[0]))
    keys = sorted(cells, key=lambda key: (0, int(key)) if key.isdecimal() else (1, 0))
    return Grid(
        f"{by.title()[:_LONGEST_TITLE]}s" if by else "Tables",
        "A column for each lookup table, and a row for each key.",
        [by or "key", *(header_of(LOOKUPS, column) for column in columns)],
        [[key, *(_text(cells[key].get(column)) for column in columns)] for key in keys],
        SECTION,
    )


def _text(value: Plain) -> str | None:
    return value if isinstance(value, str) else None
