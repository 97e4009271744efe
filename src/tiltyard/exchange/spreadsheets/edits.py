"""The edits in one sheet: its cells against the pack, and against what it held when exported."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from tiltyard.errors import Place, Problems
from tiltyard.packs.files.tree import (
    Entries,
    Plain,
    Text,
    Tree,
    entries,
    to_plain,
)
from tiltyard.packs.format.values import Number
from tiltyard.packs.pack import is_ordered
from tiltyard.packs.spreadsheets.cells import CellReader, fault_in
from tiltyard.packs.spreadsheets.columns import Column, Keys
from tiltyard.packs.spreadsheets.layout import LOOKUPS, Layout
from tiltyard.packs.spreadsheets.numerals import AS_PACKS_WRITE
from tiltyard.packs.spreadsheets.spreading import cells_of, text_of


class Edit(NamedTuple):
    """One value, by its path in the pack. None stands for no value.

    It `clashes` if the pack has changed the same value since the export.
    """

    keys: Keys
    before: Tree | None
    after: Tree | None
    place: Place
    clashes: bool = False


class SheetEdits:
    """`present` are the pack's entries, and `then` is the sheet as it was exported.

    Going through them fills `outdated` with the values that only the pack has changed since.
    """

    def __init__(self, layout: Layout, present: Mapping[str, Plain], then: Layout | None) -> None:
        self._layout = layout
        self.outdated: list[Keys] = []
        self._ours = CellReader(AS_PACKS_WRITE, Problems())
        columns = [column.keys for column in layout.columns]
        self._present = cells_of(layout.section, present, layout.entry, columns)
        self._exported: dict[str, dict[Keys, str]] = {}
        if then is not None:
            self._exported = {
                name: {column.keys: row.cell(column.position) for column in then.columns}
                for name, row in then.rows.items()
            }

    @property
    def missing(self) -> list[str]:
        """The rows that were exported and have been deleted."""
        return [
            name
            for name in self._exported
            if name not in self._layout.rows and name in self._present
        ]

    def __iter__(self) -> Iterator[Edit]:
        layout = self._layout
        for name, row in layout.rows.items():
            edits = [
                edit
                for column in layout.columns
                for edit in self._of_a_cell(name, column, row.cell(column.position), row.number)
            ]
            if (
                layout.section != LOOKUPS
                and name not in self._present
                and (edits or name not in self._exported)
            ):
                keys, place = (*layout.section, name), layout.place_of(row)
                yield Edit(keys, None, entries({}, place), place, name in self._exported)
            yield from edits

    def _of_a_cell(self, name: str, column: Column, cell: str, row: int) -> Iterator[Edit]:
        exported = self._exported.get(name, {}).get(column.keys)
        # A blank takes a value away only if it is known to have held that value.
        if exported is None and not cell:
            return
        present = self._present.get(name, {})
        now = text_of(present[column.keys], column.shape) if column.keys in present else ""
        if cell == exported and (cell == now or fault_in(cell)):
            return
        place = self._layout.sheet.place(row, column.position)
        current, before = (
            self._ours.read(text, column.shape, place)
            for text in (now, now if exported is None else exported)
        )
        keys = (*self._layout.section, *self._layout.keys_of(name, column))
        if cell == exported:
            # A shared column seems to gain the keys of any column that has been deleted.
            moved_on = _differences(keys, before, current)
            self.outdated += (at for at, old, _ in moved_on if old is not None or at == keys)
            return
        after = self._layout.reader.read(cell, column.shape, place, column.unit)
        for inner, old, new in _differences(keys, before, after):
            held = tree_at(current, inner[len(keys) :])
            if (new is None and exported is None) or _alike(held, new):
                continue
            yield Edit(inner, held, new, place, not _alike(held, old))


def _differences(
    keys: Keys, before: Tree | None, after: Tree | None
) -> Iterator[tuple[Keys, Tree | None, Tree | None]]:
    """Mappings are taken apart, since another column may hold more of the same one."""
    old, new = (tree if isinstance(tree, Entries) else Entries() for tree in (before, after))
    are_mappings = (old or new) and all(
        isinstance(tree, Entries | None) for tree in (before, after)
    )
    reordered = (
        is_ordered(keys)
        and old
        and [k for k in old if k in new] != list(new)[: len(old.keys() & new)]
    )
    if are_mappings and not reordered:
        for key in {**old, **new}:
            yield from _differences((*keys, key), old.get(key), new.get(key))
    elif not _alike(before, after):
        yield keys, before, after


def tree_at(tree: Tree | None, keys: Keys) -> Tree | None:
    for key in keys:
        tree = tree.get(key) if isinstance(tree, Entries) else None
    return tree


def _alike(one: Tree | None, other: Tree | None) -> bool:
    """A spreadsheet makes `1.50` into `1.5` and `true` into `TRUE`, and neither is an edit."""
    if one is None or other is None:
        return one is other
    if isinstance(one, Text) and isinstance(other, Text):
        with suppress(ValueError):
            return Number(one).value == Number(other).value
        if one.lower() in ("true", "false"):
            return one.lower() == other.lower()
    return repr(to_plain(one)) == repr(to_plain(other))
