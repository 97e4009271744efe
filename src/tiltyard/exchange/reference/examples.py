"""An example of each word of the format, cut from the sampler packs.

The samplers are sound packs, so an example cannot be a guess. The built-in games are not used,
since an edit to one would then change every game's page.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tiltyard.errors import Problems
from tiltyard.exchange.flow import flow, pair
from tiltyard.exchange.reference.listings import as_list
from tiltyard.exchange.reference.records import owner_of
from tiltyard.packs.files.tree import NOWHERE, Entries, Items, Text, Tree, entries, items
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.format.effects import VERBS, Effect
from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.format.reading import expand, verbs_in
from tiltyard.packs.format.shapes import Shape, fields_of
from tiltyard.packs.format.values import Record

SAMPLERS = Path(__file__).with_name("samplers")
_SHORT = 64

Surround = Callable[[Tree], Tree]
"""Puts a value back under the keys that lead to it from the top of its file."""


class Word(NamedTuple):
    """A key, or one `value` of it, by the record that declares it. With no key, the shorthand."""

    record: type[Record]
    key: str = ""
    value: str = ""


def read_data(path: Path) -> Entries:
    problems = Problems()
    tree = YamlReader(problems).read(path.read_bytes(), path.name)
    problems.raise_any()
    assert isinstance(tree, Entries)
    return tree


@cache
def examples() -> dict[Word, str]:
    """The shortest of each, as a line that could stand at the top of a file."""
    miner = _Miner()
    for path in sorted(SAMPLERS.glob("*.yaml")):
        miner.file(read_data(path))
    return {
        word: min(found, key=lambda line: (len(line), line)) for word, found in miner.found.items()
    }


def _mapping(values: dict[str, Tree]) -> Entries:
    return entries(values, NOWHERE)


def _abridged(tree: Tree) -> Tree:
    """A long list or mapping is shown by its first part."""
    if isinstance(tree, Text) or len(flow(tree)) <= _SHORT:
        return tree
    if isinstance(tree, Items):
        return items([_abridged(tree[0])], NOWHERE)
    key = next(iter(tree))
    return _mapping({key: _abridged(tree[key])})


def _only(record: type[Record], tree: Entries, key: str, value: Tree) -> Entries:
    """One key of a record, with the single values that it cannot do without."""
    needed = {word for word, field in fields_of(record).items() if field.required}
    needed.add(record.shorthand)
    return _mapping(
        {
            word: value if word == key else other
            for word, other in tree.items()
            if word == key or (word in needed and isinstance(other, Text))
        }
    )


class _Miner:
    def __init__(self) -> None:
        self.found: dict[Word, list[str]] = {}

    def file(self, tree: Entries) -> None:
        for key, value in tree.items():
            self._note(Word(Game, key), _mapping({key: _abridged(value)}))
            if key not in FILE_KEYS:
                self._key(Game, tree, key, lambda top: top)

    def _note(self, word: Word, top: Tree) -> None:
        assert isinstance(top, Entries)
        [(key, value)] = top.items()
        self.found.setdefault(word, []).append(pair(key, value))

    def _key(self, record: type[Record], tree: Entries, key: str, surround: Surround) -> None:
        shape = fields_of(record)[key].shape
        self._value(shape, tree[key], lambda value: surround(_only(record, tree, key, value)))

    def _value(self, shape: Shape, tree: Tree, surround: Surround) -> None:
        if shape.is_record:
            self._record(shape.kind, tree, surround)
        elif shape.kind is list:
            for item in as_list(tree):
                self._value(shape.inner, item, lambda value: surround(items([value], NOWHERE)))
        elif shape.kind is dict and isinstance(tree, Entries):
            for name in tree:
                self._entry(shape.inner, name, tree[name], surround)

    def _entry(self, shape: Shape, name: str, tree: Tree, surround: Surround) -> None:
        self._value(shape, tree, lambda value: surround(_mapping({name: value})))

    def _record(self, record: type[Record], written: Tree, surround: Surround) -> None:
        tree = expand(record, written)
        assert isinstance(tree, Entries)
        if record is Effect:
            record = next((VERBS[verb] for verb in verbs_in(tree)), Effect)
        is_short = len(flow(written)) <= _SHORT
        if isinstance(written, Text):
            self._note(Word(record), surround(written))
        for key in (key for key in tree if key in fields_of(record)):
            owner, value = owner_of(record, key), tree[key]
            top = surround(written if is_short else _only(record, tree, key, _abridged(value)))
            if isinstance(written, Entries) and key in written:
                self._note(Word(owner, key), top)
            for item in value.values() if isinstance(value, Entries) else as_list(value):
                if isinstance(item, Text) and (is_short or _abridged(value) is value):
                    self._note(Word(owner, key, item), top)
            self._key(record, tree, key, surround)
