"""The other way: from entries to the cells that would be read as them."""

import re
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy

from tiltyard.packs.files.tree import Plain
from tiltyard.packs.files.yaml_edits import on_one_line
from tiltyard.packs.format.shapes import Shape
from tiltyard.packs.spreadsheets.cells import LITERAL, is_taken_as_written, unescaped
from tiltyard.packs.spreadsheets.columns import WHOLE_VALUE, Keys, inner_of, keys_known_to
from tiltyard.packs.spreadsheets.layout import DEFAULT_ROW, LOOKUPS
from tiltyard.packs.spreadsheets.sheets import COMMENT

Cells = dict[str, dict[Keys, Plain]]
"""By row, and then by column."""

_MAY_RUN = re.compile(r"[=@\t\r]|[-+](?![0-9.]+(?:%|ms|s)?\Z)")


def cells_of(
    section: Keys, entries: Mapping[str, Plain], entry: Shape, columns: Collection[Keys]
) -> Cells:
    """What no column holds gets one of its own."""
    if section != LOOKUPS:
        deepest_first = sorted(columns, key=len, reverse=True)
        return {
            name: _spread(written_out(value, entry), deepest_first)
            for name, value in entries.items()
        }
    cells: Cells = {}
    for name, table in entries.items():
        for row, column, value in _points(name, table):
            cells.setdefault(row, {})[column] = value
    return cells


def written_out(value: Plain, entry: Shape) -> Plain:
    """An entry without its shorthand."""
    is_short = entry.is_record and entry.kind.shorthand and isinstance(value, str | list)
    return {entry.kind.shorthand: value} if is_short else value


def _points(name: str, table: Plain) -> Iterator[tuple[str, Keys, Plain]]:
    for kind, points in table.items() if isinstance(table, dict) else ():
        if kind == "default":
            yield DEFAULT_ROW, (name, "keyed"), points
        for key, value in points.items() if isinstance(points, dict) else ():
            if isinstance(value, dict):
                yield from ((key, (name, kind, inner), each) for inner, each in value.items())
            else:
                yield key, (name, kind), value


def _spread(entry: Plain, columns: list[Keys]) -> dict[Keys, Plain]:
    cells: dict[Keys, Plain] = {}
    rest: dict[str, Plain] = {"": deepcopy(entry)}
    for keys in columns:
        _take(rest, ("", *keys), cells, keys)
    left = rest.get("")
    if not isinstance(left, dict):
        return cells if left is None else cells | {(): left}
    for key, value in left.items():
        if value and isinstance(value, dict):
            cells |= {(key, inner): each for inner, each in value.items()}
        else:
            cells[key,] = value
    return cells


def _take(data: dict[str, Plain], keys: Keys, cells: dict[Keys, Plain], column: Keys) -> None:
    """Move one value into its cell. A mapping that this empties goes too."""
    if keys[0] not in data:
        return
    if len(keys) == 1:
        cells[column] = data.pop(keys[0])
    elif isinstance(inner := data[keys[0]], dict) and inner:
        _take(inner, keys[1:], cells, column)
        if not inner:
            del data[keys[0]]


def header_of(section: Keys, column: Keys) -> str:
    if section != LOOKUPS:
        return ".".join(column) or WHOLE_VALUE
    table, kind, *inner = column
    return ".".join([table, *inner]) + f" ({kind})" * (kind != "keyed")


def shape_at(entry: Shape, column: Keys) -> Shape:
    for key in column:
        entry = keys_known_to(entry).get(key) or inner_of(entry)
    return entry


def text_of(value: Plain, shape: Shape) -> str:
    if shape.kind is list and value is not None:
        bare = ", ".join(map(_as_an_item, value if isinstance(value, list) else [value]))
        return bare if bare not in ("", "null") and bare[0] not in "[-+" else f"[{bare}]"
    if not isinstance(value, str):
        return on_one_line(value)
    text = value.strip()
    return text if is_taken_as_written(text, shape) else LITERAL + text


def name_cell(name: str) -> str:
    """A game's own data may have names that would make a row a comment."""
    return LITERAL + name if name.startswith(COMMENT) or unescaped(name) != name else name


def _as_an_item(value: Plain) -> str:
    """In a list, one key and its value need no braces."""
    return (
        on_one_line(value)[1:-1]
        if isinstance(value, dict) and len(value) == 1
        else on_one_line(value)
    )


def defused(cell: str) -> str:
    """For a CSV, whose cells a spreadsheet would run as formulas if they looked like them."""
    return LITERAL + cell if _MAY_RUN.match(cell) else cell
