"""What a recorded journal says of a status beyond its event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from tiltyard.engine.spans import TURN_CLOCK
from tiltyard.engine.units import CANNOT_ACT, HAS_BARRIER, HP, MAX_HP, Held, Unit

if TYPE_CHECKING:
    from tiltyard.engine.world import World


def detail_health(world: World, unit: Unit, health: i64, maximum: i64) -> None:
    """Say how HP moved with Max HP, so that the journal accounts for all of it."""
    if unit.cells[MAX_HP] != maximum:
        scale = int(world.rules.health_scale)
        moved = {"max_hp": int(unit.cells[MAX_HP] - maximum), "hp": int(unit.cells[HP] - health)}
        world.journal.detail("by", {name: (change, scale) for name, change in moved.items()})


def detail_leftovers(world: World, held: Held) -> None:
    """Say what a status that has just ended had yet to give."""
    if held.status.traits & HAS_BARRIER and held.magnitude:
        world.journal.detail("unused", held.magnitude)
        world.journal.detail("credit", world.units[held.source].name or None)
    elif held.status.traits & CANNOT_ACT and world.now < held.expires_at < TURN_CLOCK:
        world.journal.detail("cut_s", held.expires_at - world.now)
        world.journal.detail("credit", world.units[held.source].name or None)
