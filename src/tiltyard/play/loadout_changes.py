"""Changes to a legal loadout that leave it legal, or say what stands in their way."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tiltyard.errors import InputError, suggest
from tiltyard.packs.format.values import Name
from tiltyard.play.loadouts import Loadout


class Attempt(NamedTuple):
    """With `reasons` it is refused as it stands.

    `result` is then what is left once all that is `in_the_way` has gone, or None if the fault is
    with the very thing that was asked for.
    """

    result: Loadout | None
    reasons: list[str]
    in_the_way: list[str]


def attempt(wanted: Loadout, *, slot: str | None = None, pick: str | None = None) -> Attempt:
    """`slot` or `pick` is the point of the change, and so cannot give way."""
    if not wanted.problems:
        return Attempt(wanted, [], [])
    left = replace(wanted.fitted(), notes=())
    reasons = [problem.partition(": ")[2] for problem in wanted.problems]
    if (slot and slot not in left.wears) or (pick and pick not in left.picks):
        return Attempt(None, reasons, [])
    lost = [worn.item for place, worn in wanted.wears.items() if place not in left.wears]
    return Attempt(left, reasons, lost + [name for name in wanted.picks if name not in left.picks])


def wearing(loadout: Loadout, slot: str, item: str, properties: Mapping[str, int]) -> Attempt:
    _check_slot(loadout, slot)
    wanted = loadout.wear(slot, item, **properties)
    return attempt(wanted, slot=slot if slot in wanted.wears else None)


def without(loadout: Loadout, slot: str) -> Attempt:
    """What is in its sockets goes with it."""
    _check_slot(loadout, slot)
    sockets = (name for name, each in loadout.rules.slots.items() if each.host == slot)
    return attempt(loadout.take_off(slot, *sockets))


def with_all(loadout: Loadout, name: str, value: int) -> Attempt:
    """Give every item this value of a property."""
    if (bounds := loadout.rules.properties.get(Name(name))) is None:
        raise InputError(f"unknown property `{name}`; {suggest(name, loadout.rules.properties)}")
    if not bounds.min <= value <= bounds.max:
        raise InputError(f"`{name}` is from {bounds.min} to {bounds.max}, not {value}")
    for slot, (item, properties) in loadout.wears.items():
        settings = loadout.settings.get(slot, {})
        loadout = loadout.wear(slot, item, **{**properties, name: value})
        loadout = loadout.with_settings(slot, **settings)
    return attempt(loadout)


def suiting(loadout: Loadout, slot: str) -> list[str]:
    """The items that are made for a slot."""
    _check_slot(loadout, slot)
    return [str(name) for name, item in loadout.pack.game.items.items() if slot in item.slot]


def _check_slot(loadout: Loadout, slot: str) -> None:
    if Name(slot) not in loadout.rules.slots:
        raise InputError(f"unknown slot `{slot}`; {suggest(slot, loadout.rules.slots)}")
