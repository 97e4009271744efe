"""Which entries a part of a pack names. Formulas are not searched."""

from collections.abc import Iterable, Iterator
from functools import cache

from tiltyard.exchange.reference import kinds
from tiltyard.exchange.reference.kinds import Entry, Kind
from tiltyard.packs.format.equipment import Set
from tiltyard.packs.format.parts import Lot
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.values import Name, Record

# By the attribute that holds the name, since a status and an ability are often called the same.
_HELD_BY = {
    kinds.UNITS: ("unit", "summon", "transform"),
    kinds.ITEMS: ("item",),
    kinds.LOTS: ("item",),
    kinds.ABILITIES: (
        *("use", "fallback", "abilities", "kit", "equip", "picks", "grant"),
        *("ability", "invoke", "reset", "silences", "poses_as", "ranged", "melee"),
    ),
    kinds.TALENTS: ("talents", "talent_plan"),
    kinds.PASSIVES: ("passives", "passive", "kit", "equip"),
    kinds.STATUSES: (
        *("apply", "remove", "status", "statuses", "link"),
        *("immune", "of", "meets", "consumes", "guard", "immunity"),
    ),
    kinds.TERRAIN: ("lay", "on", "terrain"),
}
_HELD_BY_A_LOT = {kinds.ITEMS: ("of",), kinds.LOTS: ("parent", "inputs")}


@cache
def sections_named_by(key: str) -> tuple[str, ...]:
    """The sections whose entries a key can name, if it is known to name any."""
    named = (kind for kind, held in _HELD_BY.items() if key in held)
    return tuple(
        kind.within if kind is kinds.TALENTS else f"{kind.within}.{kind.key}".lstrip(".")
        for kind in named
    )


class Mentions:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = {(entry.kind, entry.name): entry for entry in entries}
        self._tagged_items: dict[str, list[Entry]] = {}
        for entry in self._entries.values():
            for tag in entry.tags if entry.kind is kinds.ITEMS else ():
                self._tagged_items.setdefault(tag, []).append(entry)

    def of(self, value: object) -> list[Entry]:
        """Each once, in the order in which they are named. A set names its pieces."""
        found = [self._entries[key] for key in dict.fromkeys(_named(value)) if key in self._entries]
        return found + (self._tagged_items.get(value.of, []) if isinstance(value, Set) else [])


@cache
def _attributes(record: type[Record]) -> list[tuple[str, tuple[Kind, ...]]]:
    """Each with the kinds of entry that it may name."""
    held_by = _HELD_BY_A_LOT if record is Lot else _HELD_BY
    return [
        (field.attribute, tuple(kind for kind, held in held_by.items() if field.attribute in held))
        for field in fields_of(record).values()
        if (record, field.attribute) != (Set, "of")  # a tag of items
    ]


def _named(value: object, wanted: tuple[Kind, ...] = ()) -> Iterator[tuple[Kind, str]]:
    if isinstance(value, Name):
        yield from ((kind, value) for kind in wanted)
    elif isinstance(value, Record):
        for attribute, named in _attributes(type(value)):
            if inner := getattr(value, attribute):
                yield from _named(inner, named)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _named(inner, wanted)
