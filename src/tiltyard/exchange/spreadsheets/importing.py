"""An edited workbook, or CSV files, as changes to the files of a pack."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from tiltyard.errors import InputError, PackError, Problem, Problems, closest
from tiltyard.exchange.spreadsheets import baselines
from tiltyard.exchange.spreadsheets.baselines import Exported
from tiltyard.exchange.spreadsheets.drafts import Draft
from tiltyard.exchange.spreadsheets.edits import Edit, SheetEdits
from tiltyard.exchange.spreadsheets.grids import HEADER_ROW
from tiltyard.lab.rewriting import Rewrite
from tiltyard.packs import limits
from tiltyard.packs.editing import PackFiles
from tiltyard.packs.files.sources import read_bounded
from tiltyard.packs.files.tree import Text, Tree, to_plain
from tiltyard.packs.files.yaml_edits import on_one_line
from tiltyard.packs.format.game import Include
from tiltyard.packs.pack import Pack, is_ordered
from tiltyard.packs.spreadsheets.columns import Keys, Vocabulary
from tiltyard.packs.spreadsheets.edits import entries_at
from tiltyard.packs.spreadsheets.layout import Layout
from tiltyard.packs.spreadsheets.sheets import COMMENT, DELIMITED, Row, Sheet
from tiltyard.packs.spreadsheets.tables import (
    is_a_section,
    is_of_stats,
    lay_out,
    read_sheets,
    titled,
)

_MOST_NAMED = 5


class Difference(Struct, frozen=True):
    """One value, as YAML on one line. None is no value."""

    path: str
    before: str | None
    after: str | None
    cell: str


class Import:
    """What some sheets would change in a pack. Nothing is written until `write`.

    With `overrule`, a cell wins over a change that the pack has had since the export.
    """

    def __init__(
        self,
        pack: Pack,
        sources: Sequence[str | Path],
        *,
        section: str | None = None,
        decimal: str | None = None,
        overrule: bool = False,
    ) -> None:
        if decimal not in (None, ".", ","):
            raise InputError(f"the decimal mark is `.` or `,`, not `{decimal}`")
        self._pack, self._overrule = pack, overrule
        self._options = Include(file=Text(), decimal=decimal)  # type: ignore[arg-type]
        self._vocabulary, self._problems = Vocabulary(pack.tree), Problems()
        self._draft, self._edits = Draft(pack.tree), dict[Keys, Edit]()
        self.notes: list[str] = []
        tables = [table for path in _files(sources) for table in self._tables(path, section)]
        if not tables:
            raise InputError("; ".join(["there is no table to import", *self.notes]))
        for table in sorted(tables, key=lambda table: not is_of_stats(table[1])):
            self._take(*table)
        self._problems.raise_any()
        self.changes = [_difference(edit) for edit in self._edits.values()]
        self._rewrite = Rewrite(self._texts() if self.changes else {})

    @property
    def diff(self) -> str:
        return self._rewrite.diff()

    @property
    def files(self) -> list[Path]:
        return list(self._rewrite.files)

    def write(self) -> None:
        self._rewrite.write()

    def _tables(
        self, path: Path, section: str | None
    ) -> Iterator[tuple[Sheet, str, Exported | None]]:
        content = read_bounded(path, limits.TABLE_BYTES)
        sheets = read_sheets(
            content, str(path), lambda name: name == baselines.TITLE or not name.startswith(COMMENT)
        )
        hidden = next((sheet for sheet in sheets if sheet.name == baselines.TITLE), None)
        exported = baselines.baseline_of(hidden).sheets if hidden else {}
        filled = [sheet for sheet in sheets if sheet.rows and sheet is not hidden]
        if section and len(filled) > 1:
            raise InputError(f"--section is for one table, and `{path}` has {len(filled)} sheets")
        present = {sheet.name for sheet in filled}
        for sheet, name in titled(filled, str(path)):
            if then := exported.get(sheet.name):
                if then.section:
                    yield sheet, then.section, then
            elif section or is_a_section(name) or len(filled) == 1:
                yield sheet, section or name, None
            elif meant := closest(sheet.name, exported.keys() - present):
                self.notes.append(f"passed over the sheet `{sheet.name}`; was it `{meant}`?")
            else:
                self.notes.append(f"passed over the sheet `{sheet.name}`, which is no section")

    def _take(self, sheet: Sheet, name: str, exported: Exported | None) -> None:
        layout = lay_out(sheet, name, self._options, self._vocabulary, self._problems)
        then = self._as_it_was(sheet, exported) if exported else None
        edits = SheetEdits(layout, entries_at(self._pack.data, layout.section), then)
        for edit in edits:
            if self._is_allowed(edit, layout):
                self._edits[edit.keys] = edit
                self._draft.make(edit, layout)
        if is_of_stats(name):
            self._vocabulary.learn(self._draft.tree, depth=2)
        if missing := _some(edits.missing):
            self.notes.append(f"rows that `{sheet.name}` no longer has stay in the pack: {missing}")
        if outdated := _some([".".join(keys) for keys in edits.outdated]):
            self.notes.append(
                f"the pack keeps what it has changed since the export: {outdated}; "
                f"export again to bring `{sheet.name}` up to date"
            )

    def _as_it_was(self, sheet: Sheet, exported: Exported) -> Layout:
        lines = [exported.header, *([cell or "" for cell in row] for row in exported.rows)]
        rows = [
            Row(number, cells) for number, cells in enumerate(lines, HEADER_ROW + 1) if any(cells)
        ]
        # A column that the pack no longer has is reported once, of the sheet as it is now.
        return lay_out(
            Sheet(sheet.file, rows, sheet.name),
            exported.section,
            self._options,
            self._vocabulary,
            Problems(),
        )

    def _is_allowed(self, edit: Edit, layout: Layout) -> bool:
        path, other = ".".join(edit.keys), self._edits.get(edit.keys)
        if (
            other
            and other.place.cell != edit.place.cell
            and other.after != edit.after
            and other.after != {}
        ):
            self._problems.add(edit.place, f"`{path}` is given twice", f"also at {other.place}")
        elif edit.clashes and not self._overrule:
            now = "gone" if edit.before is None else f"`{_shown(edit.before)}`"
            cause = f"`{path}` was edited here, but has changed in the pack too, where it is {now}"
            self._problems.add(
                edit.place, cause, "make the two agree, or let the cell win with --force"
            )
        elif (
            edit.before is None and edit.keys[:-1] == layout.section and is_ordered(layout.section)
        ):
            cause = (
                f"the order of `{'.'.join(layout.section)}` matters, so a sheet cannot add to it"
            )
            self._problems.add(edit.place, cause, f"add `{edit.keys[-1]}` in the pack")
        else:
            return True
        return False

    def _wanted(self) -> Pack:
        try:
            return Pack(self._draft.tree, self._pack.origin, plugins=self._pack.plugins)
        except PackError as error:
            raise PackError([*error.problems, *self._suspects(error.problems)]) from None

    def _suspects(self, faults: Sequence[Problem]) -> Iterator[Problem]:
        """A fault may show far from the cell that caused it, above all if that was cleared."""
        edits = sorted(self._edits.values(), key=lambda edit: edit.after is not None)
        if {edit.place for edit in edits}.isdisjoint(fault.place for fault in faults):
            for edit in edits[:_MOST_NAMED]:
                does = "removes" if edit.after is None else "changes"
                cause = f"this cell {does} `{'.'.join(edit.keys)}`"
                yield Problem(edit.place, cause, "the pack is sound without the edits")

    def _texts(self) -> dict[Path, tuple[str, str]]:
        wanted = self._wanted()
        files = PackFiles(self._pack)
        if files.whole != self._pack.data:
            raise InputError(
                f"`{self._pack.origin}` has changed since it was loaded, or has overrides"
            )
        for change in self._draft.changes:
            files.apply(change)
        return files.texts(wanted, (change.path for change in self.changes))


def _some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + ", ..." * (len(names) > _MOST_NAMED)


def _files(sources: Sequence[str | Path]) -> Iterator[Path]:
    for source in map(Path, sources):
        if source.is_dir():
            found = (file for file in sorted(source.iterdir()) if file.suffix.lower() in DELIMITED)
            yield from (file for file in found if not file.name.startswith((".", COMMENT)))
        else:
            yield source


def _shown(tree: Tree) -> str:
    return str(tree) if isinstance(tree, Text) and tree else on_one_line(to_plain(tree))


def _difference(edit: Edit) -> Difference:
    before, after = (None if tree is None else _shown(tree) for tree in (edit.before, edit.after))
    return Difference(".".join(edit.keys), before, after, str(edit.place))
