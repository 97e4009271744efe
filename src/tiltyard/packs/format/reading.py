"""From a located tree to records.

Validation libraries stop at a bad value or drop its parent. This reader notes the problem and
carries on with what is left, so that names and formulas are checked in the same pass.
"""

import re
from collections.abc import Collection
from typing import Annotated, Any, Literal, TypeVar

from msgspec import structs

from tiltyard.errors import PackError, Place, Problem, Problems, closest, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Entries, Items, Null, Text, Tree, entries, place_of, size_of
from tiltyard.packs.format.content import Modifier, Worn
from tiltyard.packs.format.effects import (
    VERBS,
    Called,
    Effect,
    Hook,
    NamedEffect,
    NamedUse,
    Selector,
)
from tiltyard.packs.format.equipment import Offer
from tiltyard.packs.format.filling import write_out
from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.format.shapes import Shape, fields_of, required_of, shape_of
from tiltyard.packs.format.values import (
    Duration,
    Expression,
    Fragment,
    Name,
    OneOrNamed,
    Quantity,
    Record,
    Time,
)

R = TypeVar("R", bound=Record)

NAME_PATTERN = r"[\w][\w' -]{0,79}"
_NAME = re.compile(NAME_PATTERN)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
PLUGIN = "; if it is a plugin's, name that with --plugin"
FIRST_ARGUMENT = "*"
_NEVER_CHANGED = {Effect, Hook, Selector, Offer, Modifier, Worn}
_MOST_NESTED = 3  # an effect may be among its own arguments
_QUOTE_IT = "inside { } or [ ], put a formula or text that holds a comma in quotes"


def read_record(record: type[R], tree: Tree, problems: Problems, called: Collection[str] = ()) -> R:
    """`called` are the names of the effects that plugins offer."""
    reader = _Reader(problems, called)
    if record is Game and isinstance(tree, Entries) and isinstance(tree.get("effects"), Entries):
        reader.named = reader.read(fields_of(Game)["effects"].shape, tree["effects"])
    value: R = reader.read(shape_of(record), tree) or _stand_in(shape_of(record))
    if reader.lost_a_section:
        # Every name in it would be reported as unknown.
        problems.raise_any()
    return value


def read_entry(
    game: Game, section: str, tree: Tree, problems: Problems, called: Collection[str]
) -> Any:
    """One entry of a section of a game that has been read already."""
    reader = _Reader(problems, called)
    reader.named = game.effects
    return reader.read(fields_of(Game)[section].shape.inner, tree)


def expand(record: type[Record], tree: Tree) -> Tree:
    """A record's shorthand written out in full."""
    if record.shorthand and not isinstance(tree, Entries | Null):
        return entries({Text(record.shorthand, tree.place): tree}, tree.place)
    if record.spill and isinstance(tree, Entries):
        fields = fields_of(record)
        loose = {k: v for k, v in tree.items() if k not in fields and isinstance(v, Text)}
        kept = tree.get(record.spill, Entries())
        if loose and isinstance(kept, Entries):
            rest = {key: value for key, value in tree.items() if key not in loose}
            rest[Text(record.spill, tree.place)] = entries({**kept, **loose}, tree.place)
            return entries(rest, tree.place)
    return tree


def verbs_in(tree: Entries) -> list[str]:
    return [key for key in tree if key in VERBS]


def _stand_in(shape: Shape) -> Any:
    """A harmless value in place of one that has already been reported."""
    if shape.is_record:
        fields = fields_of(shape.kind).values()
        return shape.kind(**{f.attribute: _stand_in(f.shape) for f in fields if f.required})
    if shape.kind is Literal:
        return shape.parts[0]
    if shape.kind is int:
        return 1
    if shape.kind in (Duration, Expression, Time):
        return shape.kind("1s")
    return shape.kind("1") if issubclass(shape.kind, Quantity) else shape.kind()


class _Reader:
    """Each method returns None for a value that it has reported."""

    def __init__(self, problems: Problems, called: Collection[str] = ()) -> None:
        self._problems = problems
        self._called = called
        self._using: list[str] = []
        self._filled = 0
        self._read: dict[object, tuple[Record | None, Tree]] = {}
        self.named: dict[Name, NamedEffect] = {}
        self.lost_a_section = False

    def read(self, shape: Shape, tree: Tree) -> Any:
        if shape.is_record:
            return self._record(shape.kind, tree)
        if shape.kind is Expression and type(tree) is Text and not tree.spans_lines:
            return Expression(tree, tree.place)  # the commonest by far, and never wrong here
        if shape.kind is Fragment:
            return Fragment(tree)
        if shape.kind is list:
            values = tree if isinstance(tree, Items) else [] if isinstance(tree, Null) else [tree]
            read = (self.read(shape.inner, value) for value in values)
            return [value for value in read if value is not None]
        if shape.kind is dict:
            return self._named(shape, tree)
        # `null` can be a name, as `no` can.
        named = shape.kind is Name and tree != ""
        if not isinstance(tree, Text) or (isinstance(tree, Null) and not named):
            return self._wrong(tree, "a single value")
        try:
            return _scalar(shape, tree)
        except ValueError as error:
            self._problems.add(tree.place, *error.args)
            return None

    def _wrong(self, tree: Tree, wanted: str) -> None:
        found = "a mapping" if isinstance(tree, Entries) else "a list"
        if isinstance(tree, Text):
            found = "nothing" if isinstance(tree, Null) else f"`{tree}`"
        fix = 'a bare ~ means nothing in YAML, so write "~"' if tree == "~" else ""
        self._problems.add(tree.place, f"expected {wanted}, found {found}", fix)

    def _named(self, shape: Shape, tree: Tree) -> dict[Name, Any] | None:
        if isinstance(tree, Null):
            return {}
        if shape.single is not None and isinstance(tree, Text):
            only = self.read(shape.inner, tree) or _stand_in(shape.inner)
            return {Name(shape.single.name or tree, tree.place): only}
        if not isinstance(tree, Entries):
            self._wrong(tree, "a mapping of names to values")
            return None
        named = {}
        for key, value in tree.items():
            name = self._key(shape, key, value)
            if name is None:
                continue
            read = self.read(shape.inner, value)
            if read is None:
                read = _stand_in(shape.inner)
                if isinstance(read, Record):
                    read.place = value.place
                    self._problems.excuse(value.place)
            named[name] = read
        return named

    def _key(self, shape: Shape, key: str, value: Tree) -> Any:
        if shape.parts[0] is not Name:
            return self.read(shape_of(shape.parts[0]), Text(key, place_of(key)))
        if _NAME.fullmatch(key):
            return Name(key, place_of(key))
        self._problems.add(place_of(key), *_not_a_name(key, value))
        self._problems.mislaid.add(key.partition(":")[0])
        return None

    def _record(self, record: type[Record], written: Tree) -> Record | None:
        """A template gives all of its heirs the very same tree, which is read once."""
        if record not in _NEVER_CHANGED:
            return self._new_record(record, written)
        if (key := (record, id(written))) not in self._read:
            self._read[key] = self._new_record(record, written), written
        return self._read[key][0]

    def _new_record(self, record: type[Record], written: Tree) -> Record | None:
        tree = expand(record, written)
        if isinstance(tree, Null):
            tree = entries({}, tree.place)
        if not isinstance(tree, Entries):
            example = "an effect such as `damage: 10`" if record is Effect else "a mapping"
            self._wrong(tree, example)
            return None
        if record is Effect:
            own = [key for key in tree if key in self.named or key in self._called]
            if len(own) == 1 and not verbs_in(tree):
                return self._own_effect(own[0], tree)
            verb = self._verb(tree)
            if verb is None:
                return None
            record = verb
        return self._fields(record, tree)

    def _own_effect(self, name: str, tree: Entries) -> Record | None:
        """A plugin's effect or one of the pack's. Its other keys are those that any effect has."""
        given, place = tree[name], tree.place
        rest = entries({key: value for key, value in tree.items() if key != name}, place)
        common = structs.asdict(self._fields(Effect, rest))
        if name not in self.named:
            shape = shape_of(Annotated[dict[Name, Expression], OneOrNamed(FIRST_ARGUMENT)])
            return Called(name=str(name), arguments=self.read(shape, given) or {}, **common)
        if self._using.count(name) > _MOST_NESTED or len(self._using) > limits.INHERITANCE:
            chain = " -> ".join([*dict.fromkeys(self._using), name])
            self._problems.add(place, f"an effect that uses itself, or goes too deep: {chain}")
            return None
        filled = write_out(name, self.named[Name(name)], given, self._problems)
        if filled is None:
            return None
        self._filled += size_of(filled)
        if self._filled > limits.COPIES:
            cause = f"named effects add more than {limits.COPIES:,} values to the pack"
            raise PackError([Problem(place, cause)])
        self._using.append(name)
        effects = self.read(shape_of(list[Effect]), filled)
        self._using.pop()
        return NamedUse(name=str(name), do=effects, **common)

    def _fields(self, record: type[Record], tree: Entries) -> Record:
        fields = fields_of(record)
        given = {key: value for key, value in tree.items() if key in fields}
        unexplained = False
        for key in tree:
            if key not in fields:
                # Read it as what was meant, or all that it defines would be missed elsewhere.
                meant = self._unknown_key(record, key, tree)
                unexplained |= meant is None
                if meant is not None and meant in fields:
                    given.setdefault(meant, tree[key])
        values: dict[str, Any] = {"place": tree.place}
        damaged = unexplained
        for key in given | required_of(record):
            field = fields[key]
            if key in given:
                reader = self if key in tree else _Reader(_Unheard())
                value = reader.read(field.shape, given[key])
                damaged |= value is None or key not in tree
                if value is not None:
                    values[field.attribute] = value
                    continue
                self.lost_a_section |= record is Game and field.shape.kind is dict and key in tree
            elif field.required and not unexplained:
                self._problems.add(tree.place, f"`{key}` is missing", _meaning(field.shape))
                damaged = True
            if field.required:
                values[field.attribute] = _stand_in(field.shape)
        if damaged:
            self._problems.excuse(tree.place)
        return record(**values)

    def _verb(self, tree: Entries) -> type[Effect] | None:
        known = [*VERBS, *self.named, *self._called]
        verbs = [key for key in tree if key in known]
        if len(verbs) == 1:
            return VERBS[verbs[0]]
        if verbs:
            cause = f"one effect cannot both `{verbs[0]}` and `{verbs[1]}`"
            self._problems.add(place_of(verbs[1]), cause, "give each its own `-` in the list")
        else:
            key = next((key for key in tree if key not in fields_of(Effect)), Text("", tree.place))
            cause = f"unknown effect `{key}`" if key else "this effect does nothing"
            fix = suggest(key, known)
            self._problems.add(place_of(key), cause, fix if fix.endswith("?") else f"{fix}{PLUGIN}")
        return None

    def _unknown_key(self, record: type[Record], key: str, tree: Entries) -> str | None:
        """Report it, and return the key that was probably meant."""
        known = [*fields_of(record), *(FILE_KEYS if record is Game else ())]
        unused = [other for other in known if other not in tree] or known
        meant, value = closest(key, unused), tree[key]
        fix = suggest(key, unused)
        if isinstance(value, Null) and not _NAME.fullmatch(key):
            meant, fix = None, _not_a_name(key, value)[1]
        self._problems.add(place_of(key), f"unknown key `{key}`", fix)
        self.lost_a_section |= meant in FILE_KEYS
        if record is Game and isinstance(value, Entries):
            self._problems.mislaid.update(value)
            # Under the wrong key, its entries have not had their `like` written out.
            self.lost_a_section |= any(
                isinstance(e, Entries) and "like" in e for e in value.values()
            )
        return meant


class _Unheard(Problems):
    """For reading a value under a guessed key: if it does not fit, the guess is at fault."""

    def add(self, place: Place, cause: str, fix: str = "") -> None:
        pass


def _meaning(shape: Shape) -> str:
    return shape.doc[:1].lower() + shape.doc[1:].rstrip(".")


def _not_a_name(key: str, value: Tree | None = None) -> tuple[str, str]:
    fix = "use up to 80 letters, digits, spaces, `_` and `-`"
    if isinstance(value, Null):
        fix = "put a space after the colon" if ":" in key else _QUOTE_IT
    return f"`{key}` is not a name", fix


def _scalar(shape: Shape, text: Text) -> Any:
    kind = shape.kind
    if kind is Literal:
        if text not in shape.parts:
            raise ValueError(f"`{text}` is not a choice here", suggest(text, shape.parts))
        return text
    if kind is bool:
        if text.lower() not in _TRUTHS:
            raise ValueError(f"`{text}` is neither true nor false")
        return _TRUTHS[text.lower()]
    if kind is int:
        assert shape.between is not None
        least, most = shape.between
        if not (re.fullmatch(r"-?[0-9]{1,12}", text) and least <= int(text) <= most):
            wanted = f"a whole number from {least:,} to {most:,}" if least < most else least
            raise ValueError(f"expected {wanted}, found `{text}`")
        return int(text)
    if kind is Name and not _NAME.fullmatch(text):
        raise ValueError(*_not_a_name(text))
    value = kind(text, text.place)
    if text.spans_lines:
        value.spans_lines, value.folded = True, text.folded
    if isinstance(value, Quantity):
        _ = value.value
    return value
