"""The pack's sections as tables. An edit changes the drafts, which `files` checks and saves."""

from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.exchange.spreadsheets.tabulation import Rows, Table, Tables
from tiltyard.packs import limits
from tiltyard.packs.collector import collector_paused
from tiltyard.studio.areas.files import Short
from tiltyard.studio.calls import call
from tiltyard.studio.opened import Studio
from tiltyard.studio.workbench import cells
from tiltyard.studio.workbench.bench import bench_at, bench_of
from tiltyard.studio.workbench.history import Way

Titles = Annotated[tuple[Short, ...], Meta(max_length=limits.COLUMNS - 1)]
Name = Annotated[str, Meta(min_length=1, max_length=4096)]
Typed = dict[Name, list[str]]


class Contents(Struct):
    """Rows are pairs of a name and cells, since a page would put names like `12` first.

    `inherited` has the rows that use `like`, filled in. `offers` are titles for more columns.
    """

    columns: list[dict[str, object]]
    rows: list[tuple[str, list[str]]]
    inherited: list[tuple[str, list[str]]]
    offers: list[str]


@call
def sections(studio: Studio) -> list[str]:
    """While a file cannot be read, they are as they were."""
    bench = bench_of(studio)
    bench.survey()
    reading = bench.reading()
    return list((Tables(bench.outline) if reading.tree is None else reading.tables).entries)


@call
def read(studio: Studio, section: Short, titles: Titles = ()) -> Contents:
    with collector_paused():
        table = _table(studio, section, titles)
        columns, rows, inherited = table.spread()
    headings = [column._asdict() for column in columns]
    return Contents(headings, _pairs(rows), _pairs(inherited), table.offers())


@call
def headings(studio: Studio, section: Short, titles: Titles) -> list[str]:
    """The table's own title for each that was typed or pasted."""
    table = _table(studio, section)
    return [table.heading(title).title for title in titles]


@call
def edit(
    studio: Studio, opening: int, section: Short, titles: Titles, before: Typed, after: Typed
) -> list[dict[str, str]]:
    """Rows as the page showed them and as they should be. Returns the cells that were not taken."""
    if any(len(row) != len(titles) for row in (*before.values(), *after.values())):
        raise InputError("a row needs one cell for each title")
    with collector_paused():
        unread = cells.edit_rows(bench_at(studio, opening), section, titles, before, after)
    return [cell._asdict() for cell in unread]


@call
def rename(studio: Studio, opening: int, section: Short, name: Name, wanted: Name) -> None:
    cells.rename_row(bench_at(studio, opening), section, name, wanted)


@call
def retrace(studio: Studio, opening: int, way: Way) -> str | None:
    """Returns the section that it changed."""
    return cells.retrace_edit(bench_at(studio, opening), way)


def _table(studio: Studio, section: str, titles: Titles = ()) -> Table:
    return Table(bench_of(studio).reading().tables, section, titles)


def _pairs(rows: Rows) -> list[tuple[str, list[str]]]:
    return [(name, list(row)) for name, row in rows.items()]
