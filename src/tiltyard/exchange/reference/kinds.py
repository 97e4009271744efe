"""The kinds of entry that the catalogue has a card for, and where a pack keeps each."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tiltyard.errors import Problems
from tiltyard.exchange.flow import flow
from tiltyard.exchange.reference.listings import ABOUT, SHORT, keys_of
from tiltyard.packs.files.inheritance import SECTIONS, inherit
from tiltyard.packs.files.tree import Tree
from tiltyard.packs.format.values import Name, Record
from tiltyard.packs.pack import Pack


class Kind(NamedTuple):
    """Its entries are under `key`, at the top of a pack or `within` another key."""

    key: str
    singular: str
    within: str = ""

    @property
    def title(self) -> str:
        return (self.within if self is TALENTS else self.key).capitalize()

    def anchor(self, name: str) -> str:
        """No two names share one, and it has a full stop, which no heading's has."""
        spelt = re.sub(r"[^a-z0-9_ -]", lambda odd: f".{ord(odd[0]):x}.", name)
        return f"{self.singular}.{spelt.replace(' ', '~')}"


KINDS = (
    UNITS := Kind("units", "unit"),
    ITEMS := Kind("items", "item"),
    SETS := Kind("sets", "set", within="equipment"),
    LOTS := Kind("lots", "lot"),
    ABILITIES := Kind("abilities", "ability"),
    TALENTS := Kind("branches", "talent", within="talents"),
    PASSIVES := Kind("passives", "passive"),
    STATUSES := Kind("statuses", "status"),
    REACTIONS := Kind("reactions", "reaction"),
    TERRAIN := Kind("terrain", "terrain", within="tiles"),
    FORMATIONS := Kind("formations", "formation"),
    SCENARIOS := Kind("scenarios", "scenario"),
)


class Entry(NamedTuple):
    """`written` is there because a record has its `like` and named effects written out."""

    kind: Kind
    name: str
    record: Record
    written: Mapping[str, Tree]
    branch: str = ""

    @property
    def anchor(self) -> str:
        return self.kind.anchor(self.name)

    @property
    def tags(self) -> list[str]:
        return [str(tag) for tag in getattr(self.record, "tags", ())]


def entries_of(pack: Pack) -> Iterator[Entry]:
    """Those that the pack wrote, and not those that its short forms come to."""
    inherited = inherit(pack.tree, Problems())
    for kind in KINDS:
        holder = keys_of(pack.tree.get(kind.within)) if kind.within else pack.tree
        section = holder.get(kind.key)
        if not isinstance(section, Mapping) or not section:
            continue
        records = getattr(getattr(pack.game, kind.within) if kind.within else pack.game, kind.key)
        wholes = keys_of(inherited[kind.key]) if kind.key in SECTIONS else {}
        for name, tree in section.items():
            if (record := records.get(Name(name))) is None:
                continue
            own = keys_of(tree)
            if kind is TALENTS:
                talents = keys_of(own.get("talents"))
                for title, talent in record.talents.items():
                    yield Entry(kind, str(title), talent, keys_of(talents.get(title)), str(name))
            elif "like" in own:
                in_full = kind in (UNITS, SCENARIOS)
                yield Entry(kind, str(name), record, _heir(own, keys_of(wholes[name]), in_full))
            else:
                yield Entry(kind, str(name), record, own)


def _heir(own: dict[str, Tree], whole: dict[str, Tree], in_full: bool) -> dict[str, Tree]:
    """Unless `in_full`, a template's machinery is not repeated for every entry that is like it."""
    return {"like": own["like"]} | {
        key: value if is_shown else own[key]
        for key, value in whole.items()
        if (is_shown := key != ABOUT and (in_full or len(flow(value)) <= SHORT)) or key in own
    }
