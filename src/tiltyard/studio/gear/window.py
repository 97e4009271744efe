"""A loadout as its window shows it, and what a change to it would do."""

from collections.abc import Iterator

from msgspec import Struct

from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.shortfalls import Requirements
from tiltyard.play.events import figure
from tiltyard.play.loadout_layout import Layout
from tiltyard.play.loadout_totals import Totals, totals_of
from tiltyard.play.loadout_views import (
    KeyView,
    LoadoutView,
    SetView,
    SlotView,
    StatView,
    view_loadout,
)
from tiltyard.play.loadouts import Loadout
from tiltyard.studio.gear.wardrobe import Wardrobe


class Place(Struct):
    """A slot or a socket."""

    view: SlotView
    label: str
    about: str


class Choice(Struct):
    """One that is locked `requires` something."""

    ability: str
    about: str
    requires: str | None


class Pool(Struct):
    key: str
    item: str
    chosen: str | None
    choices: list[Choice]


class Bonus(Struct):
    name: str
    pieces: int
    lit: bool
    requires: str | None


class Class(Struct):
    tag: str
    worn: int
    bonuses: list[Bonus]


class Template(Struct):
    name: str
    items: list[str]
    is_worn: bool


class Window(Struct, kw_only=True):
    """`sets` are those of no class, and `stats` stand in where the pack names no totals."""

    unit: str
    wearer: dict[str, float]
    groups: dict[str, list[Place]]
    pools: list[Pool]
    classes: list[Class]
    sets: list[SetView]
    totals: Totals
    stats: list[StatView]
    notes: list[str]
    code: str | None
    templates: list[Template]
    can_undo: bool


class Shift(Struct):
    """Something that a change would alter. `rise` is its sign, or 0 for what has no size."""

    name: str
    before: str
    after: str
    rise: int = 0


def window_of(wardrobe: Wardrobe) -> Window:
    loadout, layout, contents = wardrobe.current, wardrobe.layout, wardrobe.read()
    view = view_loadout(loadout, stats=not layout.totals)
    tests = Requirements(loadout.pack.symbols(), loadout.base_stats, {})
    templates = {name: kept.loadout(loadout.pack) for name, kept in contents.templates.items()}
    return Window(
        unit=loadout.unit,
        wearer={str(name): float(tests.value(Expression(name)) or 0) for name in layout.wearer},
        groups=_groups(loadout, layout, view),
        pools=[_pool(wardrobe, loadout, key) for key in view.keys],
        classes=[_class(loadout, view, tag) for tag in layout.classes],
        sets=[each for each in view.sets if each.of not in layout.classes],
        totals=totals_of(loadout, layout),
        stats=_told(loadout, view),
        notes=view.notes,
        code=view.code,
        templates=[
            Template(name, _items(each), each == loadout) for name, each in templates.items()
        ],
        can_undo=contents.previous is not None,
    )


def _items(loadout: Loadout) -> list[str]:
    hosts = (name for name, slot in loadout.rules.slots.items() if not slot.host)
    return [loadout.wears[name].item for name in hosts if name in loadout.wears]


def _told(loadout: Loadout, view: LoadoutView) -> list[StatView]:
    return [each for each in view.stats if loadout.pack.game.stats[Name(each.name)].tooltip]


def _groups(loadout: Loadout, layout: Layout, view: LoadoutView) -> dict[str, list[Place]]:
    headings = {slot: str(title) for title, slots in layout.groups.items() for slot in slots}
    groups: dict[str, list[Place]] = {str(title): [] for title in layout.groups}
    for each in view.slots:
        name = Name(each.slot)
        slot, label = loadout.rules.slots[name], layout.labels.get(name, name)
        heading = headings.get(slot.host or name, "Other slots" if headings else "Slots")
        place = Place(each, str(label), str(slot.about or ""))
        groups.setdefault(heading, []).append(place)
    return {title: places for title, places in groups.items() if places}


def _pool(wardrobe: Wardrobe, loadout: Loadout, key: KeyView) -> Pool:
    names = (str(offer.use) for offer in loadout.draft.pools[key.key].offers)
    choices = [Choice(n, wardrobe.cards.about(f"abilities.{n}"), key.locked.get(n)) for n in names]
    return Pool(key.key, key.item, key.ability, choices)


def _class(loadout: Loadout, view: LoadoutView, tag: Name) -> Class:
    items, begun = loadout.pack.game.items, {each.name: each for each in view.sets}
    bonuses = [
        Bonus(str(name), rule.pieces, bool(own and own.lit), own.requires if own else None)
        for name, rule in loadout.rules.sets.items()
        if rule.of == tag
        for own in [begun.get(name)]
    ]
    worn = sum(tag in items[piece.name].tags for piece in loadout.draft.pieces if piece.slot)
    return Class(str(tag), worn, bonuses)


def shifts_between(before: Loadout, after: Loadout, layout: Layout) -> list[Shift]:
    """In its totals, or else its stats; then in its keys and its sets."""
    old, new = (view_loadout(each, stats=not layout.totals) for each in (before, after))
    figures = _totals(before, after, layout) if layout.totals else _stats(before, old, new)
    keys = [{each.key: each.ability or "" for each in view.keys} for view in (old, new)]
    lit = [{each.name for each in view.sets if each.lit} for view in (old, new)]
    return [
        *figures,
        *(
            Shift(f"key {key}", keys[0].get(key, ""), keys[1].get(key, ""))
            for key in keys[0] | keys[1]
            if keys[0].get(key) != keys[1].get(key)
        ),
        *(Shift(name, "lit", "unlit", -1) for name in sorted(lit[0] - lit[1])),
        *(Shift(name, "unlit", "lit", 1) for name in sorted(lit[1] - lit[0])),
    ]


def _totals(before: Loadout, after: Loadout, layout: Layout) -> Iterator[Shift]:
    for old, new in zip(*(totals_of(each, layout).every for each in (before, after)), strict=True):
        if old.text != new.text:
            yield Shift(old.name, old.text, new.text, 1 if new.value > old.value else -1)
        if old.note != new.note:
            yield Shift(old.name, old.note, new.note)


def _stats(loadout: Loadout, before: LoadoutView, after: LoadoutView) -> Iterator[Shift]:
    old, new = ({each.name: each for each in _told(loadout, view)} for view in (before, after))
    for name, stat in (old | new).items():
        values = [side[name].value if name in side else stat.bare for side in (old, new)]
        was, now = (f"{figure(100 * v)}%" if stat.percent else figure(v) for v in values)
        if was != now:
            yield Shift(name, was, now, 1 if values[1] > values[0] else -1)
