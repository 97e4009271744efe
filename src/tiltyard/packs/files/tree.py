"""Text, lists and mappings that remember their place.

Every scalar stays text until the format says what it must be, so `no` can name a unit and
`010` is never eight.
"""

from typing import Self, TypeAlias

from tiltyard.errors import InputError, Place
from tiltyard.packs import limits

NOWHERE = Place("defaults")


class Text(str):
    place: Place
    spans_lines = False

    def __new__(cls, text: str = "", place: Place = NOWHERE) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        return self

    def at(self, offset: int) -> Place:
        """The place of one byte of it, or of its start where YAML has folded its lines."""
        if self.spans_lines or not self.place.line:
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


def overlay(base: Tree, top: Tree) -> Tree:
    """`top` over `base`: mappings merge, null removes, and anything else replaces.

    Where `top` brings new keys, all of its keys go last in its own order, so that a new damage
    step can come before one that it redefines.
    """
    if not (isinstance(base, Entries) and isinstance(top, Entries)):
        return top
    reorder = any(key not in base for key in top)
    merged = {key: value for key, value in base.items() if not (reorder and key in top)}
    for key, value in top.items():
        if isinstance(value, Null) and key in base:
            merged.pop(key, None)
        else:
            merged[key] = overlay(base[key], value) if key in base else value
    return entries(merged, top.place)
