"""One section of a pack as a table to type in. The pack need not be sound."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tiltyard.errors import InputError, PackError, Place, Problem, Problems, suggest
from tiltyard.exchange.spreadsheets.drafts import Draft
from tiltyard.exchange.spreadsheets.edits import Edit, SheetEdits, tree_at
from tiltyard.exchange.spreadsheets.sections import (
    NAME,
    possible_columns,
    sections_of,
    short_header,
)
from tiltyard.packs.editing import Change
from tiltyard.packs.files.inheritance import SECTIONS, inherit
from tiltyard.packs.files.tree import Entries, Null, Plain, Text, entries, to_plain
from tiltyard.packs.format.game import Include
from tiltyard.packs.spreadsheets.cells import unescaped
from tiltyard.packs.spreadsheets.columns import Keys, Vocabulary, keys_known_to, section_named
from tiltyard.packs.spreadsheets.edits import entries_at
from tiltyard.packs.spreadsheets.layout import LOOKUPS, Layout
from tiltyard.packs.spreadsheets.sheets import Row, Sheet
from tiltyard.packs.spreadsheets.spreading import cells_of, header_of, name_cell, shape_at, text_of

_EVEN_IF_EMPTY = ("units", "abilities", "items", "statuses")
_NONE: Mapping[str, Plain] = {}

Rows = Mapping[str, Sequence[str]]
"""Each row's cells by its name, which is not among them."""


class Heading(NamedTuple):
    title: str
    keys: Keys
    meaning: str


class Unread(NamedTuple):
    """A cell whose text is no value."""

    row: str
    column: str
    cause: str
    fix: str


class _Typed(Layout):
    """It has no titles, remarks or sums to tell from its entries."""

    def _find_header(self) -> tuple[int, int]:
        return 0, 0

    def _is_a_remark(self, title: str, position: int) -> bool:
        return False

    def _is_passed_over(self, row: Row) -> bool:
        return False

    def _name_of(self, row: Row, place: Place) -> str:
        return unescaped(row.cell(0))


class Tables:
    """`entries` are those of each table, by the dotted path of its section."""

    def __init__(self, tree: Entries) -> None:
        self.tree, self.vocabulary, self.data = tree, Vocabulary(tree), to_plain(tree)
        found = {".".join(keys): each for keys, each in sections_of(self.data).items()}
        self.entries = dict.fromkeys(_EVEN_IF_EMPTY, _NONE) | found


class Table:
    """`titles` are columns that it has whether or not they are filled, before any others."""

    def __init__(self, tables: Tables, section: str, titles: Sequence[str] = ()) -> None:
        self._tree, self._vocabulary, self._data = tables.tree, tables.vocabulary, tables.data
        try:
            self.section, self._entry = section_named(section, self._vocabulary)
        except ValueError:
            fix = suggest(section, tables.entries)
            raise InputError(f"`{section}` is not a table; {fix}") from None
        self._entries = tables.entries.get(".".join(self.section), _NONE)
        self._titles = titles

    def heading(self, title: str) -> Heading:
        """The column that someone means by a title, such as `Max HP`."""
        problems = Problems()
        columns = self._layout([title], {}, problems).columns
        if not columns:
            cause, fix = problems.found[0][1:] if problems.found else ("a column needs a title", "")
            raise InputError("; ".join(filter(None, [cause, _without_advice_on_files(fix)])))
        return self._heading(columns[0].keys)

    def offers(self) -> list[str]:
        """Titles for further columns."""
        known = keys_known_to(self._entry)
        stats = sorted(self._vocabulary.stats) if known.keys() & {"stats", "modify"} else []
        return [*known, *map(str, stats)]

    def spread(self) -> tuple[list[Heading], Rows, Rows]:
        """The columns, the rows as written, and the rows as `like` fills them in."""
        kept = [column.keys for column in self._layout(self._titles, {}, Problems()).columns]
        possible = [*dict.fromkeys([*kept, *possible_columns(self._entries, self._entry)])]
        cells = cells_of(self.section, self._entries, self._entry, possible)
        used = dict.fromkeys(keys for row in cells.values() for keys in row)
        columns = [*dict.fromkeys([*kept, *(keys for keys in possible if keys in used), *used])]
        heirs = cells_of(self.section, self._heirs(), self._entry, columns)
        shapes = {keys: shape_at(self._entry, keys) for keys in columns}
        written, inherited = (
            {
                name: [text_of(row[k], shape) if k in row else "" for k, shape in shapes.items()]
                for name, row in each.items()
            }
            for each in (cells, heirs)
        )
        return [self._heading(keys) for keys in columns], written, inherited

    def changes(self, before: Rows, after: Rows) -> tuple[list[Change], list[Unread]]:
        """What turns some rows, as they were shown under `titles`, into others."""
        if self.section == LOOKUPS:
            taken = self.spread()[1].keys()
            after = {name: [""] * len(self._titles) for name in before} | dict(after)
        else:
            taken = entries_at(self._data, self.section).keys()
        for name in (after.keys() - before.keys()) & taken:
            raise InputError(f"there is a `{name}` already")
        layout, edits, unread = self._edits(before, after)
        draft = Draft(self._tree)
        for edit in edits:
            if edit.clashes:
                cause = f"`{'.'.join(edit.keys)}` has changed elsewhere since it was shown"
                raise InputError(f"{cause}; type it again to replace that")
            draft.make(self._sparing_its_entry(edit, draft.tree), layout)
        gone = [(*self.section, name) for name in before if name not in after and name in taken]
        cleared = {edit.keys[:-1] for edit in edits if edit.after is None}
        gone += (keys for keys in sorted(cleared) if self._is_a_husk(draft.tree, keys))
        return [*draft.changes, *(Change(keys, ...) for keys in gone)], unread

    def _sparing_its_entry(self, edit: Edit, tree: Entries) -> Edit:
        """Clearing the 10 of `might: 10` leaves `might` where it is, to be typed in again."""
        keys = edit.keys[: len(self.section) + 1]
        if edit.after is None and keys != edit.keys and isinstance(tree_at(tree, keys), Text):
            return edit._replace(keys=keys, after=entries({}, edit.place))
        return edit

    def _is_a_husk(self, tree: Entries, keys: Keys) -> bool:
        """A unit's last stat takes `stats` with it. An empty record may still mean something."""
        inner = keys[len(self.section) + 1 :]
        return (
            bool(inner) and shape_at(self._entry, inner).kind is dict and tree_at(tree, keys) == {}
        )

    def has_taken(self, before: Rows, after: Rows) -> bool:
        """Whether it says what `after` does, wherever that differs from `before`."""
        edits = self._edits(before, after)[1]
        return all(isinstance(edit.after, Null) for edit in edits)

    def _edits(self, before: Rows, after: Rows) -> tuple[Layout, list[Edit], list[Unread]]:
        problems = Problems()
        layout = self._layout(self._titles, after, problems)
        problems.raise_any()
        present = {
            name: entry
            for name, entry in self._entries.items()
            if name in after or self.section == LOOKUPS
        }
        edits = [*SheetEdits(layout, present, self._layout(self._titles, before, Problems()))]
        names = {row.number: name for name, row in layout.rows.items()}
        unread = [self._unread(problem, names) for problem in problems.found]
        # A cell that cannot be read looks like one that was cleared.
        places = {problem.place.cell for problem in problems.found}
        edits = [edit for edit in edits if edit.place.cell not in places]
        filled = {edit.place.line for edit in edits if edit.place.column > 1}
        return layout, [edit for edit in edits if edit.place.line in filled], unread

    def _unread(self, problem: Problem, names: Mapping[int, str]) -> Unread:
        place, cause, fix = problem
        title = self._titles[place.column - 2]
        return Unread(names[place.line], title, cause, _without_advice_on_files(fix))

    def _layout(self, titles: Sequence[str], rows: Rows, problems: Problems) -> Layout:
        first = "key" if self.section == LOOKUPS else NAME
        lines = [[first, *titles], *([name_cell(name), *cells] for name, cells in rows.items())]
        sheet = Sheet(".".join(self.section), [Row(*line) for line in enumerate(lines, 1)])
        options = Include(file=Text())
        return _Typed(sheet, self.section, self._entry, options, self._vocabulary, problems)

    def _heading(self, keys: Keys) -> Heading:
        if self.section == LOOKUPS:
            return Heading(header_of(LOOKUPS, keys), keys, "")
        title = short_header(self.section, keys, self._entry, self._vocabulary)
        meanings = (shape_at(self._entry, keys[:depth]).meaning for depth in (len(keys), 1))
        return Heading(title, keys, next(filter(None, meanings), "").partition("\n")[0])

    def _heirs(self) -> dict[str, Plain]:
        heirs = [
            n for n, each in self._entries.items() if isinstance(each, dict) and "like" in each
        ]
        if heirs and self.section[0] in SECTIONS:
            family = {k: v for k, v in self._tree.items() if k in (self.section[0], "templates")}
            with suppress(PackError):
                whole = inherit(entries(family, self._tree.place), Problems())[self.section[0]]
                assert isinstance(whole, Entries)
                return {name: to_plain(whole[name]) for name in heirs}
        return {}


def _without_advice_on_files(fix: str) -> str:
    """Nothing typed here is passed over, and no option says how to read it."""
    if "`decimal:" in fix:
        return "write it with a decimal point, and no mark for thousands"
    return fix.partition("o pass over it")[0][:-1].rstrip("; ") if "o pass over" in fix else fix
