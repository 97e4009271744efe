"""Changing a loadout by names that someone has typed, so that a misspelt one is refused at once."""

from collections.abc import Iterable, Mapping

from tiltyard.errors import InputError, suggest
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.equipment import NOTHING, offers_of
from tiltyard.packs.linking.fittings import item_named
from tiltyard.play.belongings import SETTINGS, Setting
from tiltyard.play.loadouts import Loadout


def wearing(build: Loadout, slot: str, item: str, values: Mapping[str, Setting]) -> Loadout:
    """With no slot named, it goes in the first empty one that it fits, or else the first.

    `values` are its properties and, for a part, its settings.
    """
    items, rules = build.pack.game.items, build.rules
    settings, properties = dict[str, Setting](), dict[str, int]()
    for name, value in values.items():
        if name in SETTINGS and value != "":
            settings[name] = value
        elif type(value) is int:
            properties[name] = value
        else:
            raise InputError("write a property as NAME=NUMBER")
    for names, known, kind in (
        ([slot] if slot else [], [*rules.slots, *build.wears], "slot"),
        ([item], [*items, *build.pack.game.lots, *[NOTHING] * bool(slot)], "item"),
        (properties, rules.properties, "property"),
    ):
        for name in (name for name in names if name not in known):
            raise InputError(f"unknown {kind} `{name}`; {suggest(name, known)}")
    if item == NOTHING:
        return build.take_off(slot)
    if not (fits := [slot] if slot else items[item_named(build.pack.game, Name(item))].slot):
        raise InputError(f"`{item}` fits no slot")
    slot = str(min(fits, key=build.wears.__contains__))
    return build.wear(slot, item, **properties).with_settings(slot, **settings)


def picking(build: Loadout, names: Iterable[str]) -> Loadout:
    known = {offer.use for item in build.pack.game.items.values() for offer in offers_of(item)}
    for name in names:
        if name not in known:
            raise InputError(f"no item offers `{name}` to pick; {suggest(name, known)}")
        build = build.pick(name)
    return build


def idle_picks(build: Loadout, picks: Iterable[str]) -> list[str]:
    """A note on each of these that waits for an item to offer it."""
    idle = (name for name in picks if name in build.picks and name not in build.draft.abilities)
    return [f"Nothing worn offers `{name}`." for name in idle]
