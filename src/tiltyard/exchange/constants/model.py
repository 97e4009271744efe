"""Typed constant tables, in no language."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

FORMAT = 1

Figure = float | str
"""A constant, or the text of a formula that only a wearer or a fight can settle."""

Row = Mapping[str, Any]
"""By column. A key is held as its entry's name."""


class Scalar(Enum):
    TEXT = auto()
    FLAG = auto()
    WHOLE = auto()
    NUMBER = auto()
    FIGURE = auto()


@dataclass(frozen=True)
class Kind:
    """What a pack has entries of. As a type, it is the key of one."""

    singular: str
    plural: str


@dataclass(frozen=True)
class Choice:
    """One of a few words of the format. Their numbers are not locked."""

    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Maybe:
    inner: "Type"


@dataclass(frozen=True)
class Many:
    inner: "Type"


@dataclass(frozen=True)
class Shape:
    """A record. If it holds other records, its first column tells it from its siblings."""

    name: str
    columns: Mapping[str, "Type"]


Type = Scalar | Kind | Choice | Maybe | Many | Shape


class Table(NamedTuple):
    """Its first columns are `key` and `name`, and its rows are in the order of their keys."""

    kind: Kind
    shape: Shape
    rows: Sequence[Row]


class Setting(NamedTuple):
    name: str
    type: Scalar
    value: object


class Model(NamedTuple):
    """`keys` has every name that each kind has or had, in the order of their keys."""

    title: str
    settings: Sequence[Setting]
    tables: Sequence[Table]
    keys: Mapping[Kind, Mapping[str, int]]

    @property
    def shapes(self) -> list[Shape]:
        return [*{each.name: each for each in self._types() if isinstance(each, Shape)}.values()]

    @property
    def choices(self) -> list[Choice]:
        return [*dict.fromkeys(each for each in self._types() if isinstance(each, Choice))]

    def _types(self) -> Iterator[Type]:
        return (each for table in self.tables for each in _within(table.shape))


def _within(type: Type) -> Iterator[Type]:
    yield type
    if isinstance(type, Maybe | Many):
        yield from _within(type.inner)
    elif isinstance(type, Shape):
        for column in type.columns.values():
            yield from _within(column)
