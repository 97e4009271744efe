"""`--set dotted.path=VALUE`: one value replaced, for one call."""

import re
from contextlib import suppress

from tiltyard.errors import InputError, Place, Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.inheritance import inherit
from tiltyard.packs.files.tree import Entries, Items, Null, Text, Tree, entries, items
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.format.effects import VERBS, Effect
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.reading import expand, verbs_in
from tiltyard.packs.format.shapes import Shape, fields_of, shape_of
from tiltyard.packs.format.values import Fragment

_ANYTHING = Shape(object)
_KEYED_BY_OTHER_NAMES = {"stats", "modify", "with", "cost", "gain", "adjust", "commanders", "is"}
"""Below the top level these mappings refer to names, which linking checks."""


def parse_override(text: str, problems: Problems) -> tuple[str, Tree]:
    path, equals, value = text.partition("=")
    if not equals or not path.strip():
        raise InputError(f"--set {text}: write it as dotted.path=VALUE")
    tree = YamlReader(problems).read(value, Place(f"--set {path}"))
    if isinstance(tree, Null) and not tree:
        # Most often a shell variable that was not set.
        raise InputError(
            f"--set {path}: the value is missing; write `null` to remove what is there"
        )
    return path.strip(), tree


def override(pack: Entries, path: str, value: Tree) -> Entries:
    """A copy of the pack with `value` at `path`. Null removes what is there."""
    setter = _Setter(keys_of(path), value)
    changed = _applied(setter, pack, inherit(pack, Problems()), path)
    if setter.deleted_a_key:
        # That may have uncovered a value that `like` brings, which must go too.
        with suppress(LookupError):
            changed = setter.apply(changed, inherit(changed, Problems()))
    return changed


def override_as_written(written: Entries, path: str, value: Tree) -> Entries:
    """The same, for a pack whose every `like` has been written out."""
    return _applied(_Setter(keys_of(path), value), written, written, path)


def keys_of(path: str) -> list[str]:
    keys = re.sub(r"\[(\d+)]", r".\1", path).split(".")
    if len(keys) > limits.NESTING:
        raise InputError(f"--set: a path of more than {limits.NESTING} keys")
    return keys


def _applied(setter: "_Setter", pack: Entries, inherited: Entries, path: str) -> Entries:
    try:
        return setter.apply(pack, inherited)
    except LookupError as error:
        raise InputError(f"--set {path}: {error.args[0]}") from None


class _Setter:
    """Walks the pack as written, and beside it as `like` fills it in."""

    def __init__(self, keys: list[str], value: Tree) -> None:
        self._keys = keys
        self._value = value
        self._parameters: set[str] = set()
        self.deleted_a_key = False

    def apply(self, pack: Entries, inherited: Entries) -> Entries:
        parameters = pack.get("parameters")
        self._parameters = set(parameters) if isinstance(parameters, Entries) else set()
        changed = self.set(pack, inherited, shape_of(Game), 0)
        assert isinstance(changed, Entries)
        return changed

    def set(self, written: Tree | None, inherited: Tree | None, shape: Shape, depth: int) -> Tree:
        if depth == len(self._keys):
            return self._value
        tree = written
        if tree is None or isinstance(tree, Null):
            # Mappings merge with what is inherited, so only the others need copying in.
            empty = entries({}, self._value.place)
            tree = empty if isinstance(inherited, Entries | Null | None) else inherited
        if shape.kind is list:
            return self._set_item(tree, shape, depth)
        if isinstance(tree, Items) and shape.kind in (Fragment, object):
            return self._set_item(tree, shape_of(list[object]), depth)
        if shape.is_record:
            tree = expand(shape.kind, tree)
        if not isinstance(tree, Entries):
            raise LookupError(f"`{'.'.join(self._keys[:depth])}` is a single value")
        return self._set_entry(
            tree, inherited if isinstance(inherited, Entries) else tree, shape, depth
        )

    def _set_entry(self, tree: Entries, inherited: Entries, shape: Shape, depth: int) -> Entries:
        key = self._keys[depth]
        last = depth + 1 == len(self._keys)
        if shape.is_record and shape.kind.spill and last and key not in fields_of(shape.kind):
            inner, may_add = _ANYTHING, True  # linking checks that it is a stat
        elif shape.is_record:
            inner, may_add = _field_shape(shape, tree, key), True
        else:
            inner = shape.inner if shape.kind is dict else _ANYTHING
            refers = depth > 1 and self._keys[depth - 1] in _KEYED_BY_OTHER_NAMES
            refers |= (
                depth > 1 and self._keys[depth - 1] == "parameters" and key in self._parameters
            )
            may_add = refers or (last and isinstance(self._value, Entries))
        removing = isinstance(self._value, Null)
        if key not in tree and key not in inherited and (removing or not may_add):
            where = ".".join(self._keys[:depth])
            owner = f"`{where}`" if where else "the pack"
            raise LookupError(f"{owner} has no `{key}`; {suggest(key, [*tree, *inherited])}")
        changed = entries(dict(tree), tree.place)
        if last and removing and key in tree:
            del changed[key]
            self.deleted_a_key = True
        else:
            changed[Text(key, self._value.place)] = self.set(
                tree.get(key), inherited.get(key), inner, depth + 1
            )
        return changed

    def _set_item(self, tree: Tree, shape: Shape, depth: int) -> Items:
        listed: list[Tree] = list(tree) if isinstance(tree, Items) else [tree] if tree else []
        key, where = self._keys[depth], ".".join(self._keys[:depth])
        names = [name_of(item) or None for item in listed]
        if names.count(key) > 1:
            raise LookupError(f"`{where}` has more than one `{key}`; give its position, from 0")
        numbers = [str(number) for number in range(len(listed))]
        if key not in names and key not in numbers:
            fix = suggest(key, [name or str(number) for number, name in enumerate(names)])
            raise LookupError(f"`{where}` has no item `{key}`; {fix}")
        position = names.index(key) if key in names else int(key)
        listed[position] = self.set(listed[position], None, shape.inner, depth + 1)
        return items([item for item in listed if not isinstance(item, Null)], tree.place)


def _field_shape(shape: Shape, tree: Entries, key: str) -> Shape:
    record = shape.kind
    if record is Game and key == "templates":
        return _ANYTHING
    if record is Effect and (verbs := verbs_in(tree)):
        record = VERBS[verbs[0]]
    elif record is Effect and key in tree and key not in fields_of(Effect):
        return _ANYTHING  # the arguments of a named effect
    fields = fields_of(record)
    if key not in fields:
        raise LookupError(f"unknown key `{key}`; {suggest(key, fields)}")
    return fields[key].shape


def name_of(item: Tree) -> str:
    """What a fighter or a priority row can be called in a path."""
    names = (
        [item.get(key) for key in ("name", "unit", "use")] if isinstance(item, Entries) else [item]
    )
    return next((str(name) for name in names if isinstance(name, Text)), "")
