"""The names that a pack defines, and the keys that the format allows at a place in it."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from tiltyard.errors import Place
from tiltyard.packs.files.inheritance import SECTIONS
from tiltyard.packs.files.tree import Entries, Items, Text, Tree, place_of
from tiltyard.packs.format.effects import VERBS, Effect
from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.format.shapes import Shape, shape_of
from tiltyard.packs.spreadsheets.columns import ANYTHING, Keys, folded, inner_of, keys_known_to

_MOST_FOUND = 40


class Entry(NamedTuple):
    section: str
    name: str
    place: Place


def entries_of(tree: Tree, keys: Keys = (), shape: Shape | None = None) -> Iterator[Entry]:
    shape = shape or shape_of(Game)
    if keys == ("tags",) and isinstance(tree, Items):
        yield from (Entry("tags", str(tag), tag.place) for tag in tree if isinstance(tag, Text))
    for key, value in tree.items() if isinstance(tree, Entries) else ():
        if shape.is_record:
            yield from entries_of(value, (*keys, key), keys_known_to(shape).get(key, ANYTHING))
        elif shape.kind is dict:
            yield Entry(".".join(keys), str(key), place_of(key))
            if keys == ("talents", "branches"):
                yield from entries_of(value, (*keys, key), shape.inner)


def entries_like(tree: Entries, words: str, section: str | None) -> list[Entry]:
    """The very name comes first, then those that start with it."""
    wanted = folded(words)
    found = (
        entry
        for entry in entries_of(tree)
        if section in (None, entry.section) and wanted in f"{entry.section}.{folded(entry.name)}"
    )

    def rank(entry: Entry) -> tuple[bool, ...]:
        name = folded(entry.name)
        return entry.name != words, not name.startswith(wanted), wanted not in name

    return nsmallest(_MOST_FOUND, found, key=rank)


def keys_at(path: Sequence[str]) -> dict[str, str]:
    """Each with its meaning. The path passes through lists without naming an item."""
    shape = shape_of(Game)
    for key in path:
        known = _keys_of(shape)
        shape = known.get(key, ANYTHING) if known else inner_of(shape)
        while shape.kind is list:
            shape = shape.inner
    meanings = {key: inner.meaning.partition("\n")[0] for key, inner in _keys_of(shape).items()}
    if len(path) == 2 and path[0] in SECTIONS:
        meanings["like"] = "A template or another entry to start from."
    return meanings if path else meanings | FILE_KEYS


def _keys_of(shape: Shape) -> dict[str, Shape]:
    verbs = {name: shape_of(verb) for name, verb in VERBS.items()} if shape.kind is Effect else {}
    return verbs | dict(keys_known_to(shape))
