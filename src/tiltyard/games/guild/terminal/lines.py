"""Reading a typed line, such as `equip flint garb 4` or `grow teal might=2`, into a record."""

import re
import shlex
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

import msgspec
from msgspec import Struct, inspect

from tiltyard.errors import InputError, Place, Problems, suggest
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.files.yaml_text import YamlReader

S = TypeVar("S", bound=Struct)
Spelling = Callable[[str], str]
_ONLY_BY_NAME = "id"
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_SPACED_SEPARATOR = re.compile(r"\s*([=,])\s*")
_COMMA_BETWEEN_PAIRS = re.compile(r",(?=[\w.]+=)")
_WHERE_NUMBERED = {"piece": "inventory", "node": "look", "choice": "look"}


class UnknownVerbError(InputError):
    def __init__(self, verb: str, known: Collection[str]) -> None:
        begun = [each for each in known if verb in each.split("_") or each.startswith(verb)]
        super().__init__(f"unknown command `{verb}`; {suggest(verb, begun or known)}")
        self.verb = verb


def verb_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


def read_line(line: str, kinds: dict[str, type[S]], spell: Spelling = str) -> S:
    """A YAML mapping with a `do`, or a verb and then its fields, in order or as `NAME=VALUE`.

    `spell` puts each word of the second kind of line as the game has it.
    """
    if line.lstrip().startswith("{"):
        given = _yaml(line)
        if not isinstance(given, dict) or "do" not in given:
            raise InputError("a command is a mapping with a `do`, such as {do: enter, node: 1}")
        kind = _kind(str(given["do"]), kinds)
    else:
        kind, given = _worded(line, kinds, spell)
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}; write `{usage(kind)}`") from None


def _worded(
    line: str, kinds: dict[str, type[S]], spell: Spelling
) -> tuple[type[S], dict[str, object]]:
    tidy = _SPACED_SEPARATOR.sub(r"\1", line.translate(_STRAIGHT_QUOTES))
    try:
        words = shlex.split(_COMMA_BETWEEN_PAIRS.sub(" ", tidy))
    except ValueError as error:
        raise InputError(f"cannot read `{line}`: {str(error).lower()}") from None
    # `set standing order` is `set_standing_order`.
    length = next((n for n in range(2, len(words) + 1) if _verb(words[:n]) in kinds), 1)
    kind = _kind(_verb(words[:length]), kinds)
    return kind, _fields(kind, words[length:], spell)


def _verb(words: list[str]) -> str:
    return "_".join(words).lower().replace("-", "_")


def _kind(verb: str, kinds: dict[str, type[S]]) -> type[S]:
    if verb not in kinds:
        raise UnknownVerbError(verb, kinds)
    return kinds[verb]


def _yaml(text: str) -> object:
    problems = Problems()
    tree = YamlReader(problems).read(text, Place("command"))
    problems.raise_any()
    return to_plain(tree)


def _shapes(kind: type[Struct]) -> Iterator[tuple[inspect.Field, inspect.Type]]:
    """Each field, with its type less any None."""
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    for field in described.fields:
        choices = field.type.types if isinstance(field.type, inspect.UnionType) else [field.type]
        if field.name != _ONLY_BY_NAME:
            yield field, next(each for each in choices if not isinstance(each, inspect.NoneType))


def _fields(kind: type[Struct], words: list[str], spell: Spelling) -> dict[str, object]:
    """A list takes all the bare words that are left, and a mapping any name that is no field's."""
    shapes = {field.name: shape for field, shape in _shapes(kind)}
    # A word that is one of a field's few choices needs no place in the order.
    choices = {
        str(value): name
        for name, shape in shapes.items()
        if isinstance(shape, inspect.LiteralType)
        for value in shape.values
    }
    given: dict[str, object] = {}
    bare, pairs = [], {}
    for word in words:
        typed, equals, value = word.partition("=")
        name = typed.lower()
        if not equals and name in choices and choices[name] not in given:
            given[choices[name]] = name
        elif not equals:
            bare.append(word)
        elif name not in kind.__struct_fields__:
            pairs[spell(typed)] = spell(value)
        elif value.startswith(("{", "[")):
            given[name] = _yaml(value)
        else:
            given[name] = _value(name, shapes[name], [value], spell) if name in shapes else value
    for name, shape in shapes.items():
        if name in given:
            continue
        if isinstance(shape, inspect.DictType) or (isinstance(shape, inspect.StructType) and pairs):
            given[name], pairs = pairs, {}
        elif bare:
            taken = len(bare) if isinstance(shape, inspect.ListType) else 1
            given[name], bare = _value(name, shape, bare[:taken], spell), bare[taken:]
    if spare := [*bare, *pairs]:
        raise InputError(f"`{spare[0]}` has no place here; write `{usage(kind)}`")
    return given


def _value(name: str, shape: inspect.Type, words: list[str], spell: Spelling) -> object:
    """Only a list has more than one word."""
    word = words[0]
    match shape:
        case inspect.ListType(item_type=item):
            return [_item(item, each, spell) for each in ",".join(words).split(",") if each]
        case inspect.IntType():
            if not word.removeprefix("#").isdecimal():  # a piece is shown as `#4`
                where = _WHERE_NUMBERED.get(name)
                fix = f"; `{where}` shows the numbers" if where else ""
                raise InputError(f"{name.upper()} is a whole number, not `{word}`{fix}")
            return word.removeprefix("#")
    return spell(word)


def _item(shape: inspect.Type, word: str, spell: Spelling) -> object:
    """Of a list. A record's fields have colons between, and a command is a line of its own."""
    if isinstance(shape, inspect.StructType):
        names = [field.name for field in shape.fields]
        return dict(zip(names, map(spell, word.split(":", len(names) - 1)), strict=False))
    if isinstance(shape, inspect.UnionType):
        records = (each for each in shape.types if isinstance(each, inspect.StructType))
        kind, given = _worded(word, {verb_of(each.cls): each.cls for each in records}, spell)
        return {"do": verb_of(kind), **given}
    return spell(word)


def usage(kind: type[Struct]) -> str:
    words = [verb_of(kind)]
    for field, shape in _shapes(kind):
        word = field.name.upper()
        if isinstance(shape, inspect.DictType | inspect.StructType):
            word = "NAME=VALUE..."
        elif isinstance(shape, inspect.ListType):
            if isinstance(item := shape.item_type, inspect.StructType):
                word = ":".join(each.name.upper() for each in item.fields)
            word = (
                f"{field.name}={word},..." if words[-1].endswith(("...", "...]")) else f"{word}..."
            )
        words.append(word if field.required else f"[{word}]")
    return " ".join(words)
