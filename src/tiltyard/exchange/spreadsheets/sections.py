"""A pack's sections as sheets to edit. Entries are as written, so a `like` stays a `like`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from tiltyard.exchange.spreadsheets.grids import Grid
from tiltyard.exchange.spreadsheets.lookups import lookup_grids
from tiltyard.packs.files.tree import Plain
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.shapes import Shape, shape_of
from tiltyard.packs.format.values import Fragment
from tiltyard.packs.pack import Pack
from tiltyard.packs.spreadsheets.columns import (
    Keys,
    Vocabulary,
    column_named,
    folded,
    inner_of,
    keys_known_to,
    section_named,
)
from tiltyard.packs.spreadsheets.layout import LOOKUPS
from tiltyard.packs.spreadsheets.spreading import (
    cells_of,
    header_of,
    name_cell,
    shape_at,
    text_of,
    written_out,
)

NAME = "name"
_FIRST = (
    "units",
    "abilities",
    "items",
    "statuses",
    "passives",
    "tables",
    "stats",
    "parameters",
    "templates",
)
_MOST_COLUMNS_FOR_A_KEY = 30
_RAREST_COLUMN = 0.04
"""The share of rows that must use a key for it to have a column."""
_DEEPEST_DATA = 3
_LONGEST_TITLE = 31
_SAFE_KEY = re.compile(r"\w[\w -]*")


def section_grids(pack: Pack) -> list[Grid]:
    vocabulary, grids = Vocabulary(pack.tree), []
    for keys, entries in sections_of(pack.data).items():
        grids += lookup_grids(pack) if keys == LOOKUPS else [_grid(keys, entries, vocabulary)]
    return list(_with_distinct_titles(grids))


def sections_of(data: Plain) -> dict[Keys, Mapping[str, Plain]]:
    """Those that can be set out as tables, with the commonest first."""
    found = _sections((), data, shape_of(Game))
    return dict(sorted(found, key=lambda each: (*_FIRST, each[0][0]).index(each[0][0])))


def _sections(keys: Keys, data: Plain, shape: Shape) -> Iterator[tuple[Keys, Mapping[str, Plain]]]:
    if not isinstance(data, dict) or not data or not all(map(_SAFE_KEY.fullmatch, keys)):
        return
    if shape.is_record:
        for key, inner in keys_known_to(shape).items():
            yield from _sections((*keys, key), data.get(key), inner)
    elif keys == ("talents", "branches"):
        for name, branch in data.items():
            yield from _sections((*keys, name), branch, shape.inner)
    elif keys[0] == "data" and len(keys) < _DEEPEST_DATA and not _is_a_table(data):
        if loose := {name: value for name, value in data.items() if not isinstance(value, dict)}:
            yield keys, loose
        for name, inner_data in data.items():
            yield from _sections((*keys, name), inner_data, inner_of(shape))
    elif shape.kind in (dict, object, Fragment):
        yield keys, data


def _is_a_table(data: Mapping[str, Plain]) -> bool:
    """Whether a game's own data is rows of one kind."""
    mappings = [set(value) for value in data.values() if isinstance(value, dict)]
    return not mappings or (len(mappings) == len(data) > 1 and bool(set.intersection(*mappings)))


def _grid(section: Keys, entries: Mapping[str, Plain], vocabulary: Vocabulary) -> Grid:
    path = ".".join(section)
    _, entry = section_named(path, vocabulary)
    possible = possible_columns(entries, entry)
    cells = cells_of(section, entries, entry, possible)
    used = {keys for row in cells.values() for keys in row}
    columns = {keys: shape_at(entry, keys) for keys in possible if keys in used}
    rows = [
        [
            name_cell(name),
            *(
                text_of(row[keys], shape) if keys in row else None
                for keys, shape in columns.items()
            ),
        ]
        for name, row in cells.items()
    ]
    note = "An empty cell takes its default" + ", or what `like` brings" * (("like",) in used) + "."
    header = [NAME, *(short_header(section, keys, entry, vocabulary) for keys in columns)]
    return Grid(_title(section), note, header, rows, path)


def _title(section: Keys) -> str:
    """As much of the end of its path as Excel has room for."""
    endings = (".".join(section[at:]) for at in range(len(section)))
    return next((end for end in endings if len(end) <= _LONGEST_TITLE), section[-1]).capitalize()


def possible_columns(section: Mapping[str, Plain], entry: Shape) -> list[Keys]:
    """A mapping's commoner keys get a column each, and the rest share one."""
    entries = [written_out(value, entry) for value in section.values()]
    if not keys_known_to(entry):
        return [
            *(
                (key,)
                for key in _common_keys(entries, _RAREST_COLUMN)
                if folded(key) not in (NAME, "value")
            ),
            (),
        ]
    columns: list[Keys] = []
    mappings = [each for each in entries if isinstance(each, dict)]
    present = [*dict.fromkeys(key for each in mappings for key in each)]
    for key in sorted(present, key=lambda key: (key != "like", key in ("about", "notes"))):
        shape = shape_at(entry, (key,))
        if shape.kind in (dict, object) or (shape.is_record and not shape.kind.shorthand):
            values = [each.get(key) for each in mappings]
            common = _common_keys(values, 0 if key == "stats" else _RAREST_COLUMN)
            columns += ((key, inner) for inner in common)
        columns.append((key,))
    return columns


def _common_keys(values: list[Plain], rarest: float) -> list[str]:
    keys = Counter(key for value in values if isinstance(value, dict) for key in value)
    common = {
        key
        for key, uses in keys.most_common(_MOST_COLUMNS_FOR_A_KEY)
        if uses >= rarest * len(values)
    }
    return [key for key in keys if key in common and _SAFE_KEY.fullmatch(key)]


def short_header(section: Keys, keys: Keys, entry: Shape, vocabulary: Vocabulary) -> str:
    """A unit's stat goes by its bare name, where that is read back as it."""
    is_a_stat = len(keys) == 2 and keys[0] == "stats" and section == ("units",)
    if (
        is_a_stat
        and folded(keys[1]) != NAME
        and column_named(keys[1], 0, entry, vocabulary).keys == keys
    ):
        return keys[1]
    return header_of(section, keys)


def _with_distinct_titles(grids: list[Grid]) -> Iterator[Grid]:
    taken: set[str] = set()
    for grid in grids:
        start = grid.name[-_LONGEST_TITLE:]
        titles = (f"{start[len(str(n)) + 1 :]} {n}" if n > 1 else start for n in count(1))
        title = next(title for title in titles if title.casefold() not in taken)
        taken.add(title.casefold())
        yield grid._replace(name=title)
