"""Every record of the format, key by key."""

import re
from collections.abc import Iterator
from typing import Literal

from tiltyard.exchange.flow import default_of
from tiltyard.exchange.markdown import blocks, code, codes, lines, link, section, table
from tiltyard.exchange.reference.examples import Word, examples
from tiltyard.exchange.reference.listings import cell
from tiltyard.exchange.reference.records import bases_of, own_keys, written_records
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format import values
from tiltyard.packs.format.content import Status
from tiltyard.packs.format.effects import VERBS, Effect, Invoke, Reset, Transform
from tiltyard.packs.format.expansion import REFILL_TRIGGERS
from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.format.scenarios import Instance
from tiltyard.packs.format.shapes import Shape, fields_of
from tiltyard.packs.format.systems import Pool
from tiltyard.packs.format.values import Record
from tiltyard.packs.linking.effects import ORIGINAL
from tiltyard.packs.linking.roster import CALLED
from tiltyard.packs.linking.status_table import FOREVER
from tiltyard.packs.linking.words import EVERY_ABILITY, ITSELF

KINDS_OF_VALUE: dict[type, tuple[str, str]] = {
    values.Name: ("name", "Letters, digits, spaces, `_` and `-`, such as `heavy_blow`."),
    values.Number: ("number", "A constant, such as `12`, `0.5` or `30%`."),
    values.Expression: ("formula", "A number or a formula, such as `2 * source.might`."),
    values.Duration: ("duration", "A constant with a unit, such as `800ms` or `2 rounds`."),
    values.Time: ("time", "A duration or a formula for one, such as `2s / source.haste`."),
    values.Fragment: ("YAML", "Anything. It is read where it is used."),
    Text: ("text", "Any words."),
    bool: ("truth", "`true` or `false`."),
}
# The words with a meaning of their own, for keys that also take other values.
_SPECIAL: dict[Word, tuple[str, ...]] = {
    Word(Status, "duration"): (FOREVER,),
    Word(Instance, "arrives"): (CALLED,),
    Word(Transform, "transform"): (ORIGINAL,),
    Word(Reset, "reset"): (EVERY_ABILITY,),
    Word(Invoke, "invoke"): (ITSELF,),
    Word(Pool, "refill"): tuple(REFILL_TRIGGERS),
}
_HEADERS = ("Key", "Takes", "Default", "Meaning", "Example")


def example(word: Word) -> str:
    """A word that no sampler uses is a KeyError, so that no page is ever made without it."""
    return code(examples()[word])


def record_sections(level: int) -> str:
    records = [record for record in written_records() if record not in VERBS.values()]
    shared = [base for record in records for base in bases_of(record) if base not in records]
    ordered = sorted({*records, *shared}, key=lambda r: (r is not Game, r in shared, _title(r)))
    return blocks(*(_record_section(record, level) for record in ordered))


def verb_table() -> str:
    rows = (
        (code(verb) * (row[0] == code(verb)), *row)
        for verb, record in VERBS.items()
        for row in _rows(record)
    )
    return blocks(
        f"An effect has one verb, the keys below it, and those of {_link(Effect, 'any effect')}.",
        table(("Verb", *_HEADERS), rows),
    )


def _name(record: type[Record]) -> str:
    return re.sub(r"\B(?=[A-Z])", " ", record.__name__).lower()


def _title(record: type[Record]) -> str:
    if record in written_records():
        return f"{_name(record).capitalize()} keys"
    *others, last = sorted(_name(heir) for heir in written_records() if issubclass(heir, record))
    return f"Keys shared by {', '.join(others)} and {last}"


def _link(record: type[Record], label: str = "") -> str:
    title = "Effect verbs" if record in VERBS.values() else _title(record)
    return link(label or _name(record), title)


def _record_section(record: type[Record], level: int) -> str:
    notes = [record.__doc__ or ""]
    if bases := [_link(base, _title(base).lower()) for base in bases_of(record)]:
        notes.append(f"It also has the {'; the '.join(bases)}.")
    if record.shorthand:
        notes.append(f"A single value is its `{record.shorthand}`: {example(Word(record))}.")
    rows = list(_rows(record))
    if record is Game:
        rows += ((code(k), "", "", doc, example(Word(Game, k))) for k, doc in FILE_KEYS.items())
    return section(level, _title(record), " ".join(filter(None, notes)), table(_HEADERS, rows))


def _rows(record: type[Record]) -> Iterator[tuple[str, ...]]:
    for key in own_keys(record):
        field, word = fields_of(record)[key], Word(record, key)
        default = "required" if field.required else cell(default_of(record, key))
        choices = _choices(field.shape)
        shown = [] if choices else [word]
        shown += (word._replace(value=value) for value in (*choices, *_SPECIAL.get(word, ())))
        found = lines(dict.fromkeys(map(example, shown)))
        yield code(key), _takes(field.shape), default, field.shape.meaning, found


def _choices(shape: Shape) -> tuple[str, ...]:
    if shape.kind in (list, dict):
        return _choices(shape.inner)
    return shape.parts if shape.kind is Literal else ()


def _takes(shape: Shape) -> str:
    if shape.is_record:
        return _link(shape.kind)
    if shape.kind is list:
        return f"list of {_takes(shape.inner)}"
    if shape.kind is dict:
        each = _takes(shape.inner)
        named = f"{KINDS_OF_VALUE[shape.parts[0]][0]} → {each}"
        return f"{each}, or {named}" if shape.single else named
    if shape.kind is Literal:
        return codes(shape.parts)
    if shape.between is not None:
        least, most = shape.between
        return f"{least:,} to {most:,}" if least < most else str(least)
    return KINDS_OF_VALUE[shape.kind][0]
