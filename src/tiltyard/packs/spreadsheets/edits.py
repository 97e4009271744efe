"""Making a CSV say something else. Rows that do not change keep every byte."""

import csv
import io
from collections.abc import Iterator, Mapping

from tiltyard.errors import InputError
from tiltyard.packs.files.tree import Plain
from tiltyard.packs.spreadsheets.cells import holds_a_number
from tiltyard.packs.spreadsheets.columns import Column, Keys
from tiltyard.packs.spreadsheets.delimited import records
from tiltyard.packs.spreadsheets.layout import LOOKUPS, Layout
from tiltyard.packs.spreadsheets.numerals import is_a_number
from tiltyard.packs.spreadsheets.spreading import (
    cells_of,
    defused,
    header_of,
    name_cell,
    shape_at,
    text_of,
)

_BYTE_ORDER_MARK = "\ufeff"


def changed_cells(layout: Layout, before: Plain, after: Plain) -> Iterator[tuple[str, Column, str]]:
    """The row, column and new text of each. `before` and `after` are from the top of the pack."""
    columns = {column.keys: column for column in layout.columns}
    old, new = (entries_at(data, layout.section) for data in (before, after))
    touched = [name for name in {**old, **new} if old.get(name) != new.get(name)]
    were, are = (
        cells_of(
            layout.section,
            {name: each[name] for name in touched if name in each},
            layout.entry,
            columns,
        )
        for each in (old, new)
    )
    width = max(len(row.cells) for row in layout.sheet.rows)
    for name in {**were, **are}:
        was, now = were.get(name, {}), are.get(name, {})
        for keys in (keys for keys in {**was, **now} if was.get(keys, ...) != now.get(keys, ...)):
            if keys not in columns:
                position = width + len(columns) - len(layout.columns)
                columns[keys] = Column(position, keys, shape_at(layout.entry, keys))
            yield (
                name,
                columns[keys],
                _text(layout, now[keys], columns[keys]) if keys in now else "",
            )


def entries_at(data: Plain, section: Keys) -> Mapping[str, Plain]:
    for key in section:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def _text(layout: Layout, value: Plain, column: Column) -> str:
    text = text_of(value, column.shape)
    if not holds_a_number(column.shape):
        return defused(text)
    bare = text.removesuffix(column.unit)
    text = bare if is_a_number(bare) and bare[-1].isdecimal() else text
    return layout.numerals.local(text) if defused(text) == text else defused(text)


def refuse_to_edit(layout: Layout, before: Plain, after: Plain) -> None:
    """Saving a workbook from here would lose its charts, and the results of its formulas."""
    for name, column, text in changed_cells(layout, before, after):
        row = layout.rows.get(name)
        place = layout.sheet.place(
            row.number if row else layout.sheet.rows[-1].number + 1, column.position
        )
        what = f"the `{header_of(layout.section, column.keys)}` of `{name}`"
        raise InputError(f"{place}: a workbook is never edited; make {what} `{text}` by hand")


def rewritten_table(text: str, layout: Layout, before: Plain, after: Plain) -> str:
    mark, text = (
        _BYTE_ORDER_MARK * text.startswith(_BYTE_ORDER_MARK),
        text.removeprefix(_BYTE_ORDER_MARK),
    )
    separator, newline = layout.sheet.separator, "\r\n" if "\r\n" in text else "\n"
    rows, lines, start = [], [], 0
    for row, end in records(text, separator):
        rows.append(row)
        lines.append(text[start:end])
        start = end
    places = {str(name): row.number - 1 for name, row in layout.rows.items()}
    edited: set[int] = set()

    def put(row: int, column: int, cell: str) -> None:
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = cell
        edited.add(row)

    for name, column, cell in changed_cells(layout, before, after):
        if name not in places:
            places[name] = len(rows)
            rows.append([""] * len(layout.header.cells))
            lines[-1] = lines[-1].rstrip("\r\n") + newline
            lines.append(newline)
            put(places[name], layout.name_column, name_cell(name))
        if column not in layout.columns:
            put(layout.header.number - 1, column.position, header_of(layout.section, column.keys))
        put(places[name], column.position, cell)
    for at in edited:
        line = io.StringIO()
        csv.writer(line, delimiter=separator).writerow(rows[at])
        lines[at] = (
            line.getvalue().removesuffix("\r\n") + lines[at][len(lines[at].rstrip("\r\n")) :]
        )
    if layout.section != LOOKUPS:
        for name in layout.rows.keys() - entries_at(after, layout.section).keys():
            lines[places[name]] = ""
    return mark + "".join(lines)
