"""Finding the header, the names and the rows in a sheet, among its titles and notes."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import NoReturn

from tiltyard.errors import PackError, Place, Problem, Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.format.game import Include
from tiltyard.packs.format.shapes import Shape, shape_of
from tiltyard.packs.format.values import Number
from tiltyard.packs.spreadsheets.cells import CellReader, fault_in, holds_a_number, unescaped
from tiltyard.packs.spreadsheets.columns import (
    Column,
    Keys,
    Vocabulary,
    column_named,
    folded,
    keys_known_to,
    spelt_among,
    split_aside,
)
from tiltyard.packs.spreadsheets.numerals import Numerals, is_a_number
from tiltyard.packs.spreadsheets.sheets import COMMENT, Row, Sheet

LOOKUPS = ("tables",)
"""The one section that is laid out the other way: its entries are columns, and its keys rows."""
DEFAULT_ROW = "(default)"
_KINDS_OF_LOOKUP = ("keyed", "stepped", "interpolated")
ROWS_ABOVE_A_HEADER = 50
_SUMMARIES = {"total", "totals", "subtotal", "grand_total", "sum", "average", "mean", "count"}
_REMARKS = {"note", "notes", "remark", "remarks", "comment", "comments", "todo"}
_PASS_OVER = f"to pass over it, start it with {COMMENT}"


class Layout:
    """One sheet, whose rows are the entries of `section`."""

    def __init__(
        self,
        sheet: Sheet,
        section: Keys,
        entry: Shape,
        options: Include,
        vocabulary: Vocabulary,
        problems: Problems,
    ) -> None:
        self.sheet, self.section, self.entry = sheet, section, entry
        self._vocabulary, self._problems = vocabulary, problems
        self._meanings = {folded(own): str(meant) for own, meant in options.columns.items()}
        self._meanings |= dict.fromkeys(map(folded, options.ignore), COMMENT)
        at, self.name_column = self._find_header()
        self.header = sheet.rows[at]
        self._body = [row for row in sheet.rows[at + 1 :] if not self._is_passed_over(row)]
        self.columns = list(self._columns())
        self._check_columns(options)
        numeric = [column.position for column in self.columns if holds_a_number(column.shape)]
        cells = (row.cell(position) for row in self._body for position in numeric)
        self.numerals = Numerals(cells, options.decimal, points=sheet.separator in ("", ","))
        self.rows: dict[str, Row] = dict(self._named_rows())
        self.reader = CellReader(self.numerals, problems)

    def place_of(self, row: Row) -> Place:
        return self.sheet.place(row.number, self.name_column)

    def keys_of(self, name: str, column: Column) -> Keys:
        """The path of a cell within the section."""
        if self.section != LOOKUPS:
            return (name, *column.keys)
        table, kind, *inner = column.keys
        return (table, "default") if name == DEFAULT_ROW else (table, kind, name, *inner)

    def _title(self, cell: str) -> str:
        return self._meanings.get(folded(cell)) or " ".join(unescaped(cell).split())

    def _is_passed_over(self, row: Row) -> bool:
        name = row.cell(self.name_column)
        is_a_comment = (name or next(filter(None, row.cells))).startswith(COMMENT)
        return (is_a_comment and not fault_in(name)) or row.cells == self.header.cells

    def _find_header(self) -> tuple[int, int]:
        """Its place among the rows, and the column of names."""
        rows = self.sheet.rows[:ROWS_ABOVE_A_HEADER]
        titles = [
            [folded(self._title(cell)) for cell in row.cells[: limits.COLUMNS]] for row in rows
        ]
        widths = [len({*row} - {""}) for row in titles]
        if self.section == LOOKUPS:
            # Its keys may be called anything, so the header is the widest row with no figures.
            figures = [any(map(is_a_number, [*filter(None, row.cells)][1:])) for row in rows]
            at = max(range(len(rows)), key=lambda at: (widths[at] > 1, not figures[at], widths[at]))
            return at, next((position for position, title in enumerate(titles[at]) if title), 0)
        kind = folded(self.section[-1])
        words = ("name", kind[:-1], kind[:-2], f"{kind[:-3]}y", kind, "id", "key")
        found = [
            (
                widths[at] > 1,
                word == "name" or widths[at] * 2 > max(*widths, 2),
                -at,
                -rank,
                row.index(word),
            )
            for at, row in enumerate(titles)
            for rank, word in enumerate(words)
            if word and word in row
        ]
        if not found:
            fix = "call it `name`, or say which it is with `columns: {HEADER: name}`"
            _refuse(self.sheet.place(rows[0].number), "no header has a column of names", fix)
        *_, at, _, position = max(found)
        return -at, position

    def _columns(self) -> Iterator[Column]:
        if any(self.header.cells[limits.COLUMNS :]):
            _refuse(self._heading(limits.COLUMNS), f"more than {limits.COLUMNS:,} columns")
        for position, cell in enumerate(self.header.cells):
            title = self._title(cell)
            if position == self.name_column or not title or self._is_a_remark(title, position):
                continue
            try:
                if self.section == LOOKUPS:
                    yield self._lookup_column(title, position)
                else:
                    yield column_named(title, position, self.entry, self._vocabulary)
            except ValueError as error:
                cause, *fixes = error.args
                self._problems.add(self._heading(position), cause, or_else(*fixes, _PASS_OVER))

    def _is_a_remark(self, title: str, position: int) -> bool:
        if folded(title) == "notes" and "notes" in keys_known_to(self.entry):
            # An entry's own are a mapping.
            return not any(row.cell(position).startswith("{") for row in self._body)
        is_ours = title in self._vocabulary.words or self._vocabulary.spelt(title) != title
        return title.startswith(COMMENT) or (folded(title) in _REMARKS and not is_ours)

    def _lookup_column(self, title: str, position: int) -> Column:
        name, aside = split_aside(title)
        table, _, inner = name.partition(".")
        kind, unit = (aside, "") if aside in _KINDS_OF_LOOKUP else ("keyed", aside)
        table = spelt_among(table, self._called) or self._vocabulary.spelt(table)
        return Column(position, (table, kind, *filter(None, [inner])), shape_of(Number), unit)

    @cached_property
    def _called(self) -> set[str]:
        return self._vocabulary.called() | self._vocabulary.tables

    def _check_keys_come_first(self) -> None:
        name, aside = split_aside(self._title(self.header.cell(self.name_column)))
        is_a_table = folded(name) != "key" and spelt_among(name, self._vocabulary.tables)
        if is_a_table or aside in _KINDS_OF_LOOKUP:
            cause = f"`{name}` is a table, but the first column must have the keys"
            _refuse(self._heading(self.name_column), cause, "move them there, and call it `key`")

    def _heading(self, position: int) -> Place:
        return self.sheet.place(self.header.number, position)

    def _check_columns(self, options: Include) -> None:
        if self.section == LOOKUPS:
            self._check_keys_come_first()
        for one, other in combinations(self.columns, 2):
            if one.keys == other.keys:
                cause = f"a second column for `{'.'.join(one.keys) or 'the value'}`"
                fix = f"the first is {self._heading(one.position).cell}"
                self._problems.add(self._heading(other.position), cause, fix)
        headers = {folded(cell) for cell in self.header.cells}
        for own in options.columns if options.sheet or not self.sheet.name else ():
            if folded(own) not in headers:
                fix = suggest(own, filter(None, self.header.cells))
                self._problems.add(own.place, f"`{self.sheet.file}` has no column `{own}`", fix)

    def _named_rows(self) -> Iterator[tuple[str, Row]]:
        seen: dict[str, Place] = {}
        # Rows may all end in a separator that the header lacks.
        usual = max(len(self.header.cells), min((len(row.cells) for row in self._body), default=0))
        stray: set[int] = set()
        for row in self._body:
            cell, place = row.cell(self.name_column), self.place_of(row)
            if fault := fault_in(cell):
                self._problems.add(place, fault.cause, fault.fix)
            elif len(row.cells) > usual and self.sheet.separator:
                cause = f"this row has {len(row.cells)} cells, and the header {usual}"
                fix = f"put quotes round a cell that holds `{self.sheet.separator}`"
                self._problems.add(self.sheet.place(row.number, usual), cause, fix)
            elif (name := self._name_of(row, place)) in seen:
                self._problems.add(
                    place, f"`{name}` is given twice", f"the first is at {seen[name]}"
                )
            elif name:
                seen[name] = place
                self._check_strays(row, stray)
                yield name, row

    def _check_strays(self, row: Row, reported: set[int]) -> None:
        filled = (at for at, cell in enumerate(row.cells) if cell)
        for at in (at for at in filled if not self.header.cell(at) and at not in reported):
            reported.add(at)
            fix = f"give it one, or {COMMENT} to pass over it"
            self._problems.add(
                self.sheet.place(row.number, at), "this cell's column has no header", fix
            )

    def _name_of(self, row: Row, place: Place) -> str:
        """Empty for a row that is no entry."""
        name = unescaped(row.cell(self.name_column))
        filled = {row.cell(column.position) for column in self.columns} - {"", name}
        is_new = name not in self._vocabulary.words
        if not name and filled:
            self._problems.add(place, "this row has no name", f"give it one; {_PASS_OVER}")
        elif self.section == LOOKUPS:
            return self._key_of(row.cell(self.name_column), place) if is_new else name
        elif name and is_new and self.columns and not filled:
            fix = f"fill in one of its cells; {_PASS_OVER}"
            self._problems.add(
                place, f"`{name}` has no values, so it may be a heading or a note", fix
            )
        elif is_new and folded(name) in _SUMMARIES and self.section != ("stats",):
            self._problems.add(place, f"`{name}` looks like a sum of other rows", _PASS_OVER)
        else:
            return name
        return ""

    def _key_of(self, cell: str, place: Place) -> str:
        """A lookup's key may be a number, which is saved as the sheet's others are."""
        if not is_a_number(cell):
            return unescaped(cell)
        try:
            whole, _, decimals = (key := self.numerals.plain(cell)).partition(".")
        except ValueError as error:
            self._problems.add(place, *error.args)
            return ""
        return key if decimals.strip("0") else whole


def or_else(*fixes: str) -> str:
    return "; ".join(fixes).replace("?; to", "? To").replace("?; or", "? Or")


def _refuse(place: Place, cause: str, fix: str = "") -> NoReturn:
    raise PackError([Problem(place, cause, fix)])
