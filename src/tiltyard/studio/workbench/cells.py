"""Edits to a table, made to the drafts of whichever files hold its entries."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from tiltyard.errors import InputError, Place
from tiltyard.exchange.spreadsheets.edits import tree_at
from tiltyard.exchange.spreadsheets.tabulation import Rows, Table, Tables, Unread
from tiltyard.packs.editing import OwnData
from tiltyard.packs.files.sources import shown
from tiltyard.packs.files.tree import Entries, place_of
from tiltyard.packs.spreadsheets.columns import Keys
from tiltyard.studio.workbench.bench import Bench
from tiltyard.studio.workbench.endings import bare, dressed
from tiltyard.studio.workbench.faults import span_of
from tiltyard.studio.workbench.history import Step, Way
from tiltyard.studio.workbench.reading import Reading

_PLAIN_NAME = re.compile(r"\w(?:[\w -]*\w)?")
_BY_HAND = "this cannot be changed alone in the files; edit it as text"


def edit_rows(
    bench: Bench, section: str, titles: Sequence[str], before: Rows, after: Rows
) -> list[Unread]:
    """Every cell is changed but those that are returned, or else none is."""
    reading = bench.reading()
    changes, unread = Table(reading.tables, section, titles).changes(before, after)
    files = OwnData(reading.gatherer)
    for change in changes:
        files.apply(change)
    try:
        edited = files.unchecked_texts()
    except yaml.YAMLError:
        raise InputError(_BY_HAND) from None
    texts = {
        bench.folder.name_of(path): pair for path, pair in edited.items() if pair[0] != pair[1]
    }
    if changes:
        _draft(
            bench,
            reading,
            Step(section, texts),
            lambda t: Table(t, section, titles).has_taken(before, after),
        )
    return unread


def rename_row(bench: Bench, section: str, name: str, wanted: str) -> None:
    """Only the name is retyped, so the entry keeps its place and its comments."""
    reading = bench.reading()
    keys = Table(reading.tables, section).section
    if not _PLAIN_NAME.fullmatch(wanted):
        raise InputError("a name is made of letters, digits, `_`, `-` and spaces")
    if _place_of(reading.tables, keys, wanted):
        raise InputError(f"there is a `{wanted}` already")
    if (place := _place_of(reading.tables, keys, name)) is None:
        raise InputError(f"there is no `{name}` any more")
    file = bench.folder.name_of(next(path for path in reading.files if shown(path) == place.file))
    old = _text_of(bench, file)
    text = bare(old)
    start, end = span_of(place, text)
    text = text[:start] + text[start:end].replace(name, wanted, 1) + text[end:]

    def is_renamed(tables: Tables) -> bool:
        return bool(_place_of(tables, keys, wanted)) and not _place_of(tables, keys, name)

    _draft(bench, reading, Step(section, {file: (old, dressed(text, old))}), is_renamed)


def retrace_edit(bench: Bench, way: Way) -> str | None:
    section = bench.cell_edits.label(way)
    bench.drafts.change(bench.cell_edits.texts(way))
    bench.cell_edits.move(way)
    return section


def _text_of(bench: Bench, name: str) -> str:
    bench.editable(name)
    if (text := bench.drafts.text_of(name)) is None:
        raise InputError(f"`{name}` cannot be edited; save it as UTF-8")
    return text


def _place_of(tables: Tables, section: Keys, name: str) -> Place | None:
    tree = tree_at(tables.tree, section)
    names = tree if isinstance(tree, Entries) else ()
    return next((place_of(key) for key in names if key == name), None)


def _draft(
    bench: Bench, reading: Reading, step: Step, is_as_meant: Callable[[Tables], bool]
) -> None:
    """The game may have problems afterwards, but its files must still make tables."""
    for name in step.texts:
        bench.editable(name)
    if not reading.is_of(bench.drafts.contents()):
        raise InputError("the files changed meanwhile; try again")
    changed = {
        bench.folder.path_of(name): after.encode() for name, (_, after) in step.texts.items()
    }
    result = bench.reading(reading.drafts | changed)
    if result.tree is None:
        place, cause, _ = result.misreadings[0]
        raise InputError(f"`{Path(place.file).name}` could no longer be read: {cause}")
    if not is_as_meant(result.tables):
        raise InputError(_BY_HAND)
    bench.drafts.change(step.texts)
    bench.cell_edits.add(step)
