"""The JSON Schema that gives editors completion, from the same records that reading uses."""

from collections.abc import Iterable
from typing import Any, Literal

from tiltyard.packs.files.inheritance import SECTIONS
from tiltyard.packs.format.effects import VERBS, Effect
from tiltyard.packs.format.game import FILE_KEYS, Game, Include
from tiltyard.packs.format.shapes import Shape, fields_of, shape_of
from tiltyard.packs.format.values import (
    DIGITS,
    Duration,
    Expression,
    Fragment,
    Number,
    Record,
    Time,
)

Schema = dict[str, Any]

_SCALARS: dict[type, Schema] = {
    bool: {"type": "boolean"},
    Duration: {
        "type": "string",
        "pattern": rf"^{DIGITS}\s*([mM]?[sS]|[mM][iI][nN]|rounds?|turns?)$",
    },
    Fragment: {},
    Time: {"type": "string"},
    Number: {"type": ["number", "string"]},
    Expression: {"type": ["string", "number", "boolean"]},
}


def json_schema(own_effects: Iterable[str] = ()) -> Schema:
    """Nothing is required, because any file may be an include or lie over another game."""
    definitions: dict[str, Schema] = {}
    root = _record(Game, definitions)
    common = {key: _shape(field.shape, definitions) for key, field in fields_of(Effect).items()}
    definitions["effects.Effect"]["anyOf"] += [
        {"properties": {**common, name: {}}, "required": [name], "additionalProperties": False}
        for name in own_effects
    ]
    included = _shape(shape_of(list[Include]), definitions)
    file_keys = {"extend": {"type": "string"}, "include": included}
    sections = [root["properties"][name]["additionalProperties"] for name in SECTIONS]
    file_keys["templates"] = {"type": "object", "additionalProperties": {"anyOf": sections}}
    for key, doc in FILE_KEYS.items():
        root["properties"][key] = {**file_keys[key], "description": doc}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **root,
        "definitions": definitions,
    }


def _record(record: type[Record], definitions: dict[str, Schema]) -> Schema:
    if record is Effect:
        verbs = [{**_record(kind, definitions), "required": [verb]} for verb, kind in VERBS.items()]
        return {"anyOf": verbs}
    properties = {}
    for key, field in fields_of(record).items():
        described = {"description": field.shape.doc} if field.shape.doc else {}
        properties[key] = {**_removable(_shape(field.shape, definitions)), **described}
    others = _SCALARS[Expression] if record.spill else False
    schema: Schema = {
        "type": ["object", "null"],
        "properties": properties,
        "additionalProperties": others,
    }
    if record.shorthand:
        schema = {"anyOf": [schema, properties[record.shorthand]]}
    return {**schema, "description": record.__doc__} if record.__doc__ else schema


def _removable(schema: Schema) -> Schema:
    """`null` removes what `extend` or `like` would bring."""
    if "enum" in schema:
        return {"enum": [*schema["enum"], None]}
    if "type" in schema:
        types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        return {**schema, "type": list(dict.fromkeys([*types, "null"]))}
    return {"anyOf": [*schema["anyOf"], {"type": "null"}]} if "anyOf" in schema else schema


def _shape(shape: Shape, definitions: dict[str, Schema]) -> Schema:
    if shape.is_record:
        name = f"{shape.kind.__module__.rpartition('.')[2]}.{shape.kind.__name__}"
        if name not in definitions:
            definitions[name] = {}  # an effect can hold effects
            definitions[name] = _record(shape.kind, definitions)
        return {"allOf": [{"$ref": f"#/definitions/{name}"}]}
    if shape.kind is list:
        item = _shape(shape.inner, definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if shape.kind is dict:
        value = _shape(shape.inner, definitions)
        named = {"type": ["object", "null"], "additionalProperties": _removable(value)}
        return {"anyOf": [named, value]} if shape.single else named
    if shape.kind is Literal:
        return {"enum": list(shape.parts)}
    if shape.between is not None:
        return {"type": "integer", "minimum": shape.between.least, "maximum": shape.between.most}
    return _SCALARS.get(shape.kind, {"type": ["string", "number"]})
