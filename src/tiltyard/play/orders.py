"""Careless and searching players, as people read of them."""

from collections.abc import Mapping
from typing import Any

from tiltyard.engine.players.orders import Order
from tiltyard.engine.units import NOBODY
from tiltyard.packs.linking.stage import Stage

NOTHING_TO_DECIDE = "The players had nothing to decide, so these are the scripted fights."


def who_plays(kinds: Mapping[str, str]) -> list[str]:
    """A line, unless every side is scripted."""
    line = f"Players: {', '.join(f'{side} is {kind}' for side, kind in kinds.items())}."
    return [] if set(kinds.values()) == {"scripted"} else [line]


def command_of(stage: Stage, order: Order) -> dict[str, Any]:
    """As a person would write it."""
    stamp, plans = order.command.stamp, stage.rules.blueprints
    do, who = ("use", "unit") if stamp.actor < stage.rules.roster else ("directive", "side")
    named = {who: stamp.actor, "target": order.aim, "partner": order.partner}
    names = {key: plans[unit].name for key, unit in named.items() if unit != NOBODY}
    return {"step": stamp.step, "do": do, "name": stamp.subject.name, **names}
