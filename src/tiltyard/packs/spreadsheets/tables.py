"""From a file to the tables in it, and from a table to a tree."""

from collections.abc import Callable
from pathlib import Path

from tiltyard.errors import PackError, Place, Problem, Problems, closest, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.inheritance import SECTIONS
from tiltyard.packs.files.tree import Entries, Text, Tree, entries
from tiltyard.packs.format.game import Include
from tiltyard.packs.spreadsheets.columns import Keys, Vocabulary, folded, section_named
from tiltyard.packs.spreadsheets.delimited import read_delimited
from tiltyard.packs.spreadsheets.layout import LOOKUPS, ROWS_ABOVE_A_HEADER, Layout, or_else
from tiltyard.packs.spreadsheets.sheets import COMMENT, DELIMITED, WORKBOOKS, Sheet

_OTHER_NAMES = {"tiers": "tables", "sets": "equipment.sets", "slots": "equipment.slots"}
_COMMON_SECTIONS = (*SECTIONS, "stats", "tables", "tiers", "parameters", "templates")


def read_sheets(content: bytes, file: str, wanted: Callable[[str], bool]) -> list[Sheet]:
    suffix = Path(file).suffix.lower()
    if suffix in DELIMITED:
        return [read_delimited(content, file)]
    if suffix not in WORKBOOKS:
        cause = f"a table cannot be read from a {suffix or 'plain'} file"
        raise PackError([Problem(Place(file), cause, "save it as .xlsx or .csv")])
    from tiltyard.packs.spreadsheets.excel import read_workbook  # openpyxl is slow to load

    return read_workbook(content, file, wanted)


def included_sheets(content: bytes, file: str, options: Include) -> list[tuple[Sheet, str]]:
    """Each with the name that says what its rows are."""

    def wanted(name: str) -> bool:
        return (
            folded(name) == folded(options.sheet) if options.sheet else not name.startswith(COMMENT)
        )

    sheets = read_sheets(content, file, wanted)
    if options.sheet and not any(wanted(sheet.name) for sheet in sheets):
        fix = suggest(options.sheet, (sheet.name for sheet in sheets if sheet.name))
        raise PackError(
            [Problem(options.sheet.place, f"`{file}` has no sheet `{options.sheet}`", fix)]
        )
    filled = [sheet for sheet in sheets if sheet.rows]
    filled = [sheet for sheet in filled if _may_be_meant(sheet, options)] or filled
    if not filled:
        raise PackError([Problem(Place(file), "there is no table in it")])
    return [(sheet, options.section or name) for sheet, name in titled(filled, file)]


def _may_be_meant(sheet: Sheet, options: Include) -> bool:
    """A read-me or a sheet of scribbles has no column of names, and no title like a section's."""
    rows = sheet.rows[:ROWS_ABOVE_A_HEADER]
    top = (folded(cell) for row in rows for cell in row.cells[: limits.COLUMNS])
    if not {"name", "id", "key", *map(folded, options.columns)}.isdisjoint(top):
        return True
    is_a_table = bool(options.section) and any(len({*row.cells} - {""}) > 1 for row in sheet.rows)
    return (
        is_a_table or is_a_section(sheet.name) or closest(sheet.name, _COMMON_SECTIONS) is not None
    )


def titled(sheets: list[Sheet], file: str) -> list[tuple[Sheet, str]]:
    """A lone sheet goes by the name of its file, unless it has a section's of its own."""
    stem = Path(file).stem
    # LibreOffice calls a sheet that it saves alone `Workbook-Sheet`.
    stem = next(filter(is_a_section, (stem, stem.rpartition("-")[2])), stem)
    if (
        len(sheets) == 1
        and not is_a_section(sheets[0].name)
        and (is_a_section(stem) or not sheets[0].name)
    ):
        return [(sheets[0], stem)]
    return [(sheet, sheet.name) for sheet in sheets]


def _spelt_out(name: str) -> str:
    """Google Sheets calls a download `Workbook - Sheet`."""
    name = name.rpartition(" - ")[2]
    return _OTHER_NAMES.get(folded(name), name)


def is_a_section(name: str) -> bool:
    try:
        return bool(section_named(_spelt_out(name), Vocabulary()))
    except ValueError:
        return False


def is_of_stats(name: str) -> bool:
    return folded(_spelt_out(name)) == "stats"


def lay_out(
    sheet: Sheet, name: str, options: Include, vocabulary: Vocabulary, problems: Problems
) -> Layout:
    try:
        section, entry = section_named(_spelt_out(name), vocabulary)
    except ValueError as error:
        cause, fix = error.args
        if not options.section:
            skip = f", or start its name with {COMMENT}" if sheet.name else ""
            fix = or_else(fix, f"or give its `section`{skip}")
        place = options.section.place if options.section else sheet.place(1)
        raise PackError([Problem(place, cause, fix)]) from None
    return Layout(sheet, section, entry, options, vocabulary, problems)


def tree_of(layout: Layout, problems: Problems) -> Entries:
    """The part of a pack that a table is, from the top level down."""
    sheet, corner = layout.sheet, layout.sheet.place(layout.header.number)
    section = entries({}, corner)
    # A column for a whole mapping goes before those for single keys of it.
    columns = sorted(layout.columns, key=lambda column: len(column.keys))
    for name, row in layout.rows.items():
        if layout.section != LOOKUPS:
            section[Text(name, layout.place_of(row))] = entries({}, layout.place_of(row))
        for column in columns:
            if cell := row.cell(column.position):
                place = sheet.place(row.number, column.position)
                if (
                    value := layout.reader.read(cell, column.shape, place, column.unit)
                ) is not None:
                    _put(section, layout.keys_of(name, column), value, problems)
    for key in reversed(layout.section):
        section = entries({Text(key, corner): section}, corner)
    return section


def _put(tree: Entries, keys: Keys, value: Tree, problems: Problems) -> None:
    for key in keys[:-1]:
        if key not in tree:
            tree[Text(key, value.place)] = entries({}, value.place)
        inner = tree[key]
        if not isinstance(inner, Entries):
            problems.add(value.place, f"`{key}` is also given whole", f"at {inner.place}")
            return
        tree = inner
    if keys[-1] in tree and len(keys) > 1:
        problems.add(value.place, f"`{keys[-1]}` is given twice", f"also at {tree[keys[-1]].place}")
    tree[Text(keys[-1], value.place)] = value
