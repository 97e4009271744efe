"""What the annotations of a record say, in the form that reading and the schema need."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from msgspec import NODEFAULT, structs

from tiltyard.packs.format.values import Between, OneOrNamed, Record


@dataclass(frozen=True)
class Shape:
    """`kind` is a class, `list`, `dict` or `Literal`; `parts` are its arguments."""

    kind: Any
    parts: tuple[Any, ...] = ()
    doc: str = ""
    between: Between | None = None
    single: OneOrNamed | None = None

    @cached_property
    def inner(self) -> "Shape":
        """The shape of a list's items or a mapping's values."""
        return shape_of(self.parts[-1])

    @cached_property
    def is_record(self) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, Record)

    @property
    def meaning(self) -> str:
        """Its own text, or else that of the record that it is."""
        return self.doc or (self.is_record and self.kind.__doc__) or ""


class Field(NamedTuple):
    attribute: str
    shape: Shape
    required: bool


@cache
def shape_of(annotation: Any) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return shape_of(next(part for part in parts if part is not NoneType))
    if origin is not Annotated:
        return Shape(origin or annotation, parts)
    shape = shape_of(parts[0])
    for extra in parts[1:]:
        key = {str: "doc", Between: "between", OneOrNamed: "single"}[type(extra)]
        shape = replace(shape, **{key: extra})
    return shape


@cache
def fields_of(record: type[Record]) -> Mapping[str, Field]:
    """By the key that a pack writes."""
    annotations = get_type_hints(record, include_extras=True)
    return {
        field.encode_name: Field(
            field.name,
            shape_of(annotations[field.name]),
            field.default is NODEFAULT and field.default_factory is NODEFAULT,
        )
        for field in structs.fields(record)
        if field.name != "place"
    }


@cache
def required_of(record: type[Record]) -> dict[str, Field]:
    return {key: field for key, field in fields_of(record).items() if field.required}
