"""The middle part of the page: the rules of one game, section by section."""

from inspect import getdoc
from typing import get_args

from tiltyard.exchange.markdown import blocks, code, codes, table, text
from tiltyard.exchange.reference.kinds import KINDS
from tiltyard.exchange.reference.listings import (
    ABOUT,
    keys_of,
    label,
    listing,
    named_rules,
    settings,
)
from tiltyard.packs.files.tree import Entries, Tree, entries
from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.format.shapes import Shape, fields_of
from tiltyard.packs.format.talents import Talents
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.marks import Kind

# Every other section comes between these, in the order of the format.
_FIRST = ("parameters", "stats", "attributes", "tables", "hit", "damage", "heal", "pipelines")
_LAST = ("effects", "formulas", "targets", "triggers", "hooks", "templates", "talents", "gates")
_TITLES = {
    "talents": "Talent points",
    "damage": "Damage steps",
    "heal": "Heal steps",
    "effects": "Named effects",
    "formulas": "Named formulas",
    "targets": "Named selectors",
    "triggers": "Named triggers",
}
_LEVEL = 4


def game_sections(pack: Pack) -> dict[str, str]:
    """Markdown by the pack's key, without what the catalogue has or what would be empty."""
    fields, written = fields_of(Game), _uncatalogued(pack.tree)
    plain = [key for key, field in fields.items() if not _needs_a_section(field.shape)]
    between = [key for key in fields if key not in (*plain, *_FIRST, *_LAST)]
    shown = (key for key in plain if key not in ("name", ABOUT))
    sections = {"settings": settings(Game, keys_of(pack.tree), shown)}
    for key in (*_FIRST, *between, *_LAST):
        if key in written and (body := _body(key, written[key])):
            sections[key] = blocks(_introduction(key), body)
    if plugins := _plugins(pack):
        sections["plugins"] = plugins
    return sections


def title_of(key: str) -> str:
    return _TITLES.get(key, label(key))


def _uncatalogued(pack: Entries) -> dict[str, Tree]:
    rest: dict[str, Tree] = dict(pack)
    for kind in KINDS:
        if not kind.within:
            rest.pop(kind.key, None)
        elif isinstance(holder := rest.get(kind.within), Entries):
            others = {key: value for key, value in holder.items() if key != kind.key}
            rest[kind.within] = entries(others, holder.place)
    return rest


def _needs_a_section(shape: Shape) -> bool:
    return shape.is_record or shape.kind is dict or (shape.kind is list and shape.inner.is_record)


def _introduction(key: str) -> str:
    return FILE_KEYS.get(key) or fields_of(Game)[key].shape.meaning


def _plugins(pack: Pack) -> str:
    rows = (
        (code(name), kind, codes(each.takes), text(getdoc(each.function) or ""))
        for kind in get_args(Kind)
        for name, each in sorted(pack.plugins.of_kind(kind).items())
    )
    return table(("Name", "Kind", "Takes", "About"), rows)


def _body(key: str, tree: Tree) -> str:
    if key == "templates":
        return named_rules({name: keys_of(entry) for name, entry in keys_of(tree).items()})
    if key == "talents":
        return settings(Talents, keys_of(tree), fields_of(Talents))
    return listing(fields_of(Game)[key].shape, tree, _LEVEL)
