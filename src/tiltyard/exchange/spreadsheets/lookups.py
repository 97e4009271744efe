"""A pack's lookup tables as sheets, with a row for each key and a column for each table."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tiltyard.exchange.spreadsheets.grids import Grid
from tiltyard.packs.files.tree import Entries, Items, Tree
from tiltyard.packs.format.game import ONE_KEY, Table
from tiltyard.packs.pack import Pack

SECTION = "tables"
_LONGEST_TITLE = 28


def lookup_grids(pack: Pack) -> list[Grid]:
    """Those that are looked up by a property of items share a sheet, such as `Tiers`."""
    equipment, tables = pack.game.equipment, pack.game.tables
    formulas = "\n".join(_texts(pack.tree)) if tables else ""
    groups: dict[str, list[str]] = defaultdict(list)
    for name in tables:
        keys = re.findall(rf"\b{re.escape(name)}\(\s*(\w+)\s*\)", formulas)
        by = next((key for key in keys if equipment and key in equipment.properties), "")
        groups[by].append(name)
    return [
        _grid(by, {n: t for n, t in tables.items() if n in names}) for by, names in groups.items()
    ]


def _texts(tree: Tree) -> Iterator[str]:
    if not isinstance(tree, Entries | Items):
        yield tree
        return
    for value in tree.values() if isinstance(tree, Entries) else tree:
        yield from _texts(value)


def _grid(by: str, tables: dict[str, Table]) -> Grid:
    columns: dict[str, dict[str, str]] = defaultdict(dict)
    for name, table in tables.items():
        for key, row in table.keyed.items():
            for inner, value in row.items():
                columns[name if inner == ONE_KEY else f"{name}.{inner}"][key] = value
        for kind, points in (("stepped", table.stepped), ("interpolated", table.interpolated)):
            for point, value in points.items():
                columns[f"{name} ({kind})"][point] = value
        if table.default is not None:
            columns[name]["(default)"] = table.default
    keys = [*dict.fromkeys(key for column in columns.values() for key in column)]
    keys.sort(key=lambda key: (0, int(key)) if key.isdecimal() else (1, 0))
    return Grid(
        f"{by.title()[:_LONGEST_TITLE]}s" if by else "Tables",
        "A column for each lookup table, and a row for each key.",
        [by or "key", *columns],
        [[key, *(column.get(key) for column in columns.values())] for key in keys],
        SECTION,
    )
