"""Slot names, and standing a scenario's fighters on the lanes."""

import re

from tiltyard.engine.space.lanes import Formation, Lanes, Placement
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.symbols import Symbols

Holders = dict[tuple[int, int, int], str]
"""Who has each slot, by side, wave and slot."""

_SLOT = re.compile(r"(E?)([FR])([1-9][0-9]?)", re.IGNORECASE)


def slot_named(name: str, lanes: Lanes, board: int) -> int | None:
    """F2 or R1. The second side's slots may also be written EF2 or ER1."""
    match = _SLOT.fullmatch(name)
    if match is None or int(match[3]) > lanes.lanes or (match[1] and board == 0):
        return None
    return (match[2].upper() == "R") * lanes.lanes + int(match[3]) - 1


def link_formation(symbols: Symbols, lanes: Lanes, fighters: list[Fighter]) -> Formation:
    """Fighters that name no slot take the first free ones, front rank first."""
    holders: Holders = {}
    chosen = [_chosen_slots(symbols, lanes, fighter, holders) for fighter in fighters]
    placements = []
    for fighter, slots in zip(fighters, chosen, strict=True):
        if not slots:
            free = [
                s for s in range(2 * lanes.lanes) if (fighter.side, fighter.wave, s) not in holders
            ]
            if not free and not fighter.instance.at:
                symbols.problems.add(
                    fighter.instance.place, f"no slot is left for `{fighter.name}`"
                )
            slots = free[:1] or [0]
            holders[fighter.side, fighter.wave, slots[0]] = fighter.name
        threatening = _threatening(symbols, lanes, fighter, slots)
        placements.append(
            Placement(slots[0], _mask(slots), _mask(threatening), held=fighter.wave == 0)
        )
    return Formation(lanes, placements)


def _chosen_slots(symbols: Symbols, lanes: Lanes, fighter: Fighter, holders: Holders) -> list[int]:
    report = symbols.problems.add
    slots = []
    for name in fighter.instance.at:
        slot = slot_named(name, lanes, fighter.side)
        if slot is None:
            report(
                name.place,
                f"`{name}` is not a slot",
                f"write F1 to F{lanes.lanes}, or R1 to R{lanes.lanes}",
            )
        elif (fighter.side, fighter.wave, slot) in holders:
            report(
                name.place, f"`{holders[fighter.side, fighter.wave, slot]}` is already in {name}"
            )
        else:
            holders[fighter.side, fighter.wave, slot] = fighter.name
            slots.append(slot)
    if len(slots) > 1:
        (rank, lane), (other_rank, other_lane) = (divmod(slot, lanes.lanes) for slot in slots[:2])
        if len(slots) > 2 or abs(rank - other_rank) + abs(lane - other_lane) != 1:
            report(fighter.instance.at[0].place, "a large unit takes two slots, side by side")
    return slots


def _threatening(symbols: Symbols, lanes: Lanes, fighter: Fighter, slots: list[int]) -> list[int]:
    declared = set(fighter.instance.threatens)
    occupied = {slot % lanes.lanes + 1 for slot in slots}
    if not declared <= occupied or (len(occupied) > 1 and not declared):
        cause = f"`{fighter.name}` must say which of its lanes it `threatens`"
        symbols.problems.add(fighter.instance.place, cause, f"it stands in {sorted(occupied)}")
    return [slot for slot in slots if slot % lanes.lanes + 1 in declared] or slots


def _mask(slots: list[int]) -> int:
    return sum(1 << slot for slot in slots)
