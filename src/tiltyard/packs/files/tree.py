"""Text, lists and mappings that remember their place.

Every scalar stays text until the format says what it must be, so `no` can name a unit and
`010` is never eight.
"""

from typing import Self, TypeAlias

from tiltyard.errors import InputError, Place, Problems
from tiltyard.packs import limits

NOWHERE = Place("defaults")


class Text(str):
    __slots__ = ("__dict__", "place")  # few texts set anything else, so few pay for a dict

    place: Place
    spans_lines = False
    folded = False

    def __new__(cls, text: str = "", place: Place = NOWHERE) -> Self:
        self = str.__new__(cls, text)
        self.place = place
        return self

    def at(self, offset: int) -> Place:
        """The place of one byte of it, or of its start where YAML has folded its lines."""
        if self.spans_lines or self.place.cell or not self.place.line:
            return self.place
        before = self.encode()[:offset].decode(errors="ignore")
        return self.place._replace(column=self.place.column + len(before))


class Null(Text):
    """A key with no value."""


class Items(list["Tree"]):
    place = NOWHERE


class Entries(dict[str, "Tree"]):
    """Its keys are `Text`."""

    place = NOWHERE


Tree: TypeAlias = Text | Items | Entries
Plain: TypeAlias = "str | list[Plain] | dict[str, Plain] | None"


def items(values: list[Tree], place: Place) -> Items:
    made = Items(values)
    made.place = place
    return made


def entries(values: dict[str, Tree], place: Place) -> Entries:
    made = Entries(values)
    made.place = place
    return made


def place_of(key: str) -> Place:
    return key.place if isinstance(key, Text) else NOWHERE


def to_plain(tree: Tree) -> Plain:
    if isinstance(tree, Entries):
        return {str(key): to_plain(value) for key, value in tree.items()}
    if isinstance(tree, Items):
        return [to_plain(value) for value in tree]
    return None if isinstance(tree, Null) else str(tree)


def from_plain(value: object, origin: str, path: tuple[str, ...] = ()) -> Tree:
    """A tree from Python or JSON data. Its places are dotted paths after `origin`."""
    place = Place(f"{origin} {'.'.join(path)}".strip())
    if len(path) > limits.NESTING:
        raise InputError(f"{origin}: nested more than {limits.NESTING} deep")
    if isinstance(value, dict):
        children = {str(k): from_plain(v, origin, (*path, str(k))) for k, v in value.items()}
        return entries({Text(key, child.place): child for key, child in children.items()}, place)
    if isinstance(value, list | tuple):
        return items([from_plain(v, origin, (*path, str(i))) for i, v in enumerate(value)], place)
    if value is None:
        return Null("", place)
    return Text(str(value).lower() if isinstance(value, bool) else str(value), place)


def overlay(base: Tree, top: Tree, problems: Problems) -> Tree:
    """`top` over `base`: mappings merge, null removes, and anything else replaces.

    A new key goes just before the next key of `top` that `base` has, or else last, so that a new
    damage step can come before one that is redefined.
    """
    if not (isinstance(base, Entries) and isinstance(top, Entries)):
        return top
    if not base:
        return entries(top, top.place)
    leading: dict[str, dict[str, Tree]] = {}
    new: dict[str, Tree] = {}
    for key, value in top.items():
        if key not in base:
            new[key] = value
        elif new:
            leading[key], new = new, {}
    merged: dict[str, Tree] = {}
    for key, inherited in base.items():
        if key in leading:
            merged.update(leading[key])
        own = top.get(key)
        if own is None:
            merged[key] = inherited
        elif isinstance(own, Entries):
            merged[key] = overlay(inherited, own, problems)
        elif not isinstance(own, Null):
            merged[key] = own
        elif not own and own.place.line and not isinstance(inherited, Null):
            fix = "write `null` to remove what it inherits, or leave the key out to keep that"
            problems.add(own.place, f"`{key}` is left empty", fix)
            merged[key] = inherited
    return entries(merged | new, top.place)


def size_of(tree: Tree) -> int:
    """Keys, values and lists in all. A long text counts as several."""
    if isinstance(tree, Text):
        return 1 + len(tree) // limits.CHARACTERS_IN_A_VALUE
    if isinstance(tree, Items):
        return 1 + sum(map(size_of, tree))
    keys = len(tree) + sum(map(len, tree)) // limits.CHARACTERS_IN_A_VALUE
    return 1 + keys + sum(map(size_of, tree.values()))
