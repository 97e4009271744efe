"""Tables of what a pack wrote. They follow the shapes of the format, and know no key by name."""

from collections.abc import Iterable, Iterator, Mapping

from tiltyard.exchange.flow import default_of, flow, pair
from tiltyard.exchange.markdown import blocks, code, lines, section, table, text
from tiltyard.packs.files.tree import Entries, Items, Null, Text, Tree
from tiltyard.packs.format.reading import expand
from tiltyard.packs.format.shapes import Shape, fields_of
from tiltyard.packs.format.values import Record

ABOUT = "about"
SHORT = 72
"""The most characters of YAML that are left on one line."""
INDENT = "  "
_MOST_COLUMNS = 7

Keys = Mapping[str, Tree]


def keys_of(tree: Tree | None, record: type[Record] = Record) -> dict[str, Tree]:
    """A mapping or a record in its long form, without the keys that are left empty."""
    full = None if tree is None else expand(record, tree)
    given = full.items() if isinstance(full, Entries) else ()
    return {key: value for key, value in given if not isinstance(value, Null)}


def about(entry: Keys) -> str:
    line = entry.get(ABOUT, Text())
    return text(line if isinstance(line, Text) else flow(line))


def label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _parts(tree: Items | Entries) -> Iterator[str]:
    if isinstance(tree, Entries):
        return (pair(key, value) for key, value in tree.items())
    return (f"- {flow(item)}" for item in tree)


def _is_spread(tree: Tree) -> bool:
    """Whether it reads better with a line for each of its parts. A list of names never does."""
    if isinstance(tree, Text) or len(flow(tree)) <= SHORT:
        return False
    return isinstance(tree, Entries) or not all(isinstance(item, Text) for item in tree)


def cell(tree: Tree | None) -> str:
    if tree is None or isinstance(tree, Text):
        return code(tree or "")
    return lines(map(code, _parts(tree))) if _is_spread(tree) else code(flow(tree))


def rule_lines(entry: Keys) -> Iterator[str]:
    """All that an entry says but its `about`, as YAML with a key to a line."""
    for key, value in entry.items():
        if key == ABOUT:
            continue
        line = pair(key, value)
        if len(line) > SHORT and not isinstance(value, Text) and _is_spread(value):
            yield from (f"{key}:", *(INDENT + part for part in _parts(value)))
        else:
            yield line


def code_lines(written: Iterable[str]) -> str:
    return lines("&emsp;" * line.startswith(INDENT) + code(line) for line in written)


def rules(entry: Keys) -> str:
    return code_lines(rule_lines(entry))


def named_rules(entries: Mapping[str, Keys]) -> str:
    rows = ((code(name), about(entry), rules(entry)) for name, entry in entries.items())
    return table(("Name", "About", "Rules"), rows)


def _grid(record: type[Record], entries: Mapping[str, Keys]) -> str:
    keys = [key for key in fields_of(record) if key != ABOUT]
    rows = (
        (code(name), about(entry), *(cell(entry.get(key)) for key in keys))
        for name, entry in entries.items()
    )
    return table(("Name", "About", *map(label, keys)), rows)


def settings(record: type[Record], given: Keys, keys: Iterable[str]) -> str:
    """Those of these keys that have a value, if only by default."""
    values = {key: cell(given.get(key, default_of(record, key))) for key in keys}
    fields = fields_of(record)
    rows = ((code(key), value, fields[key].shape.doc) for key, value in values.items() if value)
    return table(("Key", "Value", "Meaning"), rows)


def holds_records(shape: Shape) -> bool:
    return shape.kind is dict and shape.inner.is_record


def listing(shape: Shape, tree: Tree, level: int) -> str:
    """Any part of a pack. `level` is that of the headings inside it."""
    if shape.is_record:
        given, fields = keys_of(tree, shape.kind), fields_of(shape.kind)
        nested = [key for key, field in fields.items() if holds_records(field.shape)]
        inner = {
            key: listing(fields[key].shape, given[key], level) for key in nested if key in given
        }
        return blocks(
            settings(shape.kind, given, (key for key in fields if key not in nested)),
            *(section(level, label(key), body) for key, body in inner.items() if body),
        )
    if shape.kind is list:
        listed = [keys_of(item, shape.inner.kind) for item in as_list(tree)]
        return table(("About", "Rules"), ((about(entry), rules(entry)) for entry in listed))
    named = tree if isinstance(tree, Entries) else Entries()
    if holds_records(shape):
        record = shape.inner.kind
        entries = {name: keys_of(entry, record) for name, entry in named.items()}
        narrow = len(fields_of(record)) <= _MOST_COLUMNS
        return _grid(record, entries) if narrow else named_rules(entries)
    if shape.inner.kind is dict:
        return blocks(
            *(section(level, code(k), listing(shape.inner, v, level + 1)) for k, v in named.items())
        )
    return table(("Name", "Value"), ((code(name), cell(value)) for name, value in named.items()))


def as_list(tree: Tree) -> list[Tree]:
    """Wherever a list is expected, a single item will do."""
    return list(tree) if isinstance(tree, Items) else [] if isinstance(tree, Null) else [tree]
