"""From a header as someone typed it, such as `Max HP` or `Cooldown (s)`, to a path in an entry."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from tiltyard.errors import suggest
from tiltyard.packs import limits
from tiltyard.packs.files.inheritance import SECTIONS
from tiltyard.packs.files.tree import Entries, Items, Tree
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.shapes import Shape, fields_of, shape_of
from tiltyard.packs.format.values import UNITS, Fragment, Record

Keys = tuple[str, ...]

ANYTHING = Shape(object)
TEMPLATE = Shape(object, doc="A partial entry of any section.")
TEMPLATES = Shape(dict, (), doc="Templates by name.")
WHOLE_VALUE = "value"
"""The header for entries that are one value each, as parameters are."""
_ASIDE = re.compile(
    rf"(.+?)\s*(?:[(\[]\s*(%|{UNITS}|keyed|stepped|interpolated)\s*[)\]]|(%))", re.IGNORECASE
)
_CALL = re.compile(r"\b(\w+)\(")
_STATS_GO_IN = ("modify", "stats")


class Column(NamedTuple):
    """`unit` is added to its bare numbers."""

    position: int
    keys: Keys
    shape: Shape
    unit: str = ""


def folded(word: str) -> str:
    """The same for every way of capitalising and spacing a name."""
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


def split_aside(header: str) -> tuple[str, str]:
    match = _ASIDE.fullmatch(header)
    return (match[1], (match[2] or match[3]).lower()) if match else (header, "")


class Vocabulary:
    """The words of the rest of the pack, by which a header gets the pack's own spelling."""

    def __init__(self, *trees: Entries) -> None:
        self.stats: set[str] = set()
        self.tables: set[str] = set()
        self.words: set[str] = set()
        self._spellings: dict[str, set[str]] = {}
        for tree in trees:
            self.learn(tree)

    def learn(self, tree: Entries, depth: int = limits.NESTING) -> None:
        if isinstance(stats := tree.get("stats"), Entries):
            self.stats |= stats.keys()
        if isinstance(tables := tree.get("tables"), Entries):
            self.tables |= tables.keys()
        keys = set(self._keys_in(tree, depth))
        self.words |= keys
        for key in keys:
            self._spellings.setdefault(folded(key), set()).add(str(key))

    def _keys_in(self, tree: Tree, depth: int) -> Iterator[str]:
        if not isinstance(tree, Entries | Items):
            self.words.add(tree)
        elif depth:
            yield from tree if isinstance(tree, Entries) else ()
            for value in tree.values() if isinstance(tree, Entries) else tree:
                yield from self._keys_in(value, depth - 1)

    def spelt(self, word: str) -> str:
        return spelt_among(word, self._spellings.get(folded(word), ())) or word

    def called(self) -> set[str]:
        """The names that formulas call, among which are the lookup tables."""
        return set(_CALL.findall("\n".join(self.words)))


def spelt_among(word: str, known: Iterable[str]) -> str | None:
    """The name that it is exactly or, failing that, the only one that it could be."""
    wanted = folded(word)
    alike = [str(name) for name in known if folded(name) == wanted]
    return word if word in alike else alike[0] if len(alike) == 1 else None


def inner_of(shape: Shape) -> Shape:
    return TEMPLATE if shape is TEMPLATES else shape.inner if shape.parts else ANYTHING


def keys_known_to(shape: Shape) -> Mapping[str, Shape]:
    if shape is TEMPLATE:
        return _keys_of_any_entry()
    return _keys_of(shape.kind) if shape.is_record else {}


@cache
def _keys_of(record: type[Record]) -> Mapping[str, Shape]:
    own = {"templates": TEMPLATES} if record is Game else {}
    return {key: field.shape for key, field in fields_of(record).items()} | own


@cache
def _keys_of_any_entry() -> Mapping[str, Shape]:
    """A key that two sections give different shapes may hold anything."""
    found: dict[str, Shape] = {}
    for section in SECTIONS:
        for key, shape in keys_known_to(fields_of(Game)[section].shape.inner).items():
            other = found.get(key, shape)
            found[key] = (
                shape if (other.kind, other.parts) == (shape.kind, shape.parts) else ANYTHING
            )
    return found


def follow(shape: Shape, words: Iterable[str], vocabulary: Vocabulary) -> tuple[Keys, Shape]:
    """Raises ValueError with a cause and a fix."""
    keys: list[str] = []
    for word in map(str.strip, words):
        if known := keys_known_to(shape):
            if (key := spelt_among(word, known)) is None:
                raise ValueError(f"unknown key `{word}`", suggest(word, known))
            shape = known[key]
        elif shape.kind in (dict, object, Fragment):
            key, shape = vocabulary.spelt(word), inner_of(shape)
        elif shape.kind is list:
            cause = f"`{keys[-1] if keys else WHOLE_VALUE}` is a list"
            raise ValueError(cause, "put all of it in one cell")
        else:
            raise ValueError(
                f"`{'.'.join(keys) or WHOLE_VALUE}` is a single value, with no `{word}`"
            )
        keys.append(key)
    return tuple(keys), shape


def section_named(name: str, vocabulary: Vocabulary) -> tuple[Keys, Shape]:
    """Its path, and the shape of its entries. Raises ValueError."""
    game = shape_of(Game)
    sections = [key for key, shape in keys_known_to(game).items() if shape.kind is dict]
    try:
        keys, shape = follow(game, name.split("."), vocabulary)
    except ValueError:
        shape = game
    if shape.kind not in (dict, object, Fragment):
        raise ValueError(f"`{name}` is not a section with named entries", suggest(name, sections))
    return keys, inner_of(shape)


def column_named(header: str, position: int, entry: Shape, vocabulary: Vocabulary) -> Column:
    """A stat's bare name is short for a unit's value of it, or for an item's change to it."""
    title, unit = split_aside(header)
    known = keys_known_to(entry)
    if not known and folded(title) == WHOLE_VALUE:
        return Column(position, (), entry, unit)
    words = title.split(".")
    home = next((key for key in _STATS_GO_IN if key in known), None)
    if home and entry is not TEMPLATE and spelt_among(words[0], known) is None:
        if (stat := spelt_among(words[0], vocabulary.stats)) is None:
            fix = suggest(folded(words[0]), [*known, *vocabulary.stats])
            raise ValueError(f"`{words[0]}` is neither a stat nor a key", fix)
        words = [home, stat, *words[1:]]
    return Column(position, *follow(entry, words, vocabulary), unit)
