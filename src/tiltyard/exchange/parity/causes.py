"""The likely cause of a difference, where its shape gives one away."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import isclose
from typing import Any

from tiltyard.engine.chance import Stream
from tiltyard.errors import closest, suggest
from tiltyard.exchange.parity.verdicts import Mismatch
from tiltyard.play.events import Event, Line, figure
from tiltyard.play.fight import Fight

_ROUNDING = re.compile(r"\b(floor|ceil|round)\(|//")
_DRAWS_TRIED = 8
_SMALL = 1e-3


def cause_of_change(
    fight: Fight, event: Event, found: Sequence[Mismatch], working: Sequence[Line], *, drawn: bool
) -> str | None:
    """`drawn` is whether the trace gives its draws."""
    by_field = {each.field: each for each in found}
    if draws := by_field.get("draws"):
        return _other_draw(fight, event, draws.theirs or [], draws.ours or [])
    for field, theirs, ours in ((each.field, each.theirs, each.ours) for each in found):
        if field in ("source", "target") and theirs and (cause := _misnamed(fight, theirs)):
            return cause
        key = field.removeprefix("details.")
        if key != field and key not in event.details and (near := closest(key, event.details)):
            return f"a misspelt key: did you mean `{near}`?"
        if theirs is None and field != "amount" and len(found) == 1:
            return f"`{field}` is empty or left out here, though it is compared for this kind"
        if isinstance(theirs, str) and isinstance(ours, str) and theirs.lower() == ours.lower():
            return "letter case: names must be spelt as the pack spells them"
    amount = by_field.get("amount")
    if amount and abs(theirs := amount.theirs or 0) < 2**63:
        return _other_amount(fight, event, theirs, working, drawn=drawn)
    if by_field.keys() == {"details.hp"}:
        return "the amount agrees, so HP parted earlier, or `hp` is not that after the whole batch"
    return None


def _misnamed(fight: Fight, name: str) -> str | None:
    names = {str(each) for e in fight.events for each in (e.source, e.target) if each}
    return None if name in names else f"nobody is called `{name}`; {suggest(name, names)}"


def _other_draw(fight: Fight, event: Event, theirs: list[Any], ours: list[Any]) -> str:
    pairs = zip_longest(theirs, ours)
    one, other = next((a, b) for a, b in pairs if not (a and b and a.items() <= b.items()))
    if one is None or other is None:
        cause = f"another number of draws: {len(theirs)}, where Tiltyard makes {len(ours)}"
        return cause + "; a chance draws even at 0% or 100%" * (one is None and "needed" in other)
    stream, number = other["stream"], other["number"]
    if one.get("stream", stream) != stream:
        return f"another stream: Tiltyard draws this from `{stream}`"
    if one.get("sides", other["sides"]) != other["sides"]:
        return f"another die: Tiltyard's has {other['sides']:,} sides"
    used = one.get("number", _number_of(fight, event, other, one["roll"]))
    if used not in (None, number):
        return (
            f"another draw: yours is number {used} of `{stream}`, and Tiltyard's is {number};"
            " each fighter counts its own draws in each stream, from 1"
        )
    if one["roll"] == other["roll"]:
        return "the same roll against another chance; a chance is floored to 0.01%"
    if one["roll"] == other["roll"] + 1:
        return "a roll that is 1 higher: log it from 0, before it becomes a die's face"
    return "another roll: check the seed, the index, the fighter's identity and the `roll` cases"


def _number_of(fight: Fight, event: Event, draw: dict[str, Any], roll: int) -> int | None:
    """Which nearby draw of the stream has that roll. With few sides, any might by accident."""
    luck = fight.world.units[fight.world.journal.events[event.number].source].luck
    stream, number, sides = Stream(draw["stream"], 0), draw["number"], draw["sides"]
    if sides < 100 * _DRAWS_TRIED or stream.roll(luck, number, sides) != draw["roll"]:
        return None
    nearby = range(max(number - _DRAWS_TRIED, 0), number + _DRAWS_TRIED + 1)
    return next((each for each in nearby if stream.roll(luck, each, sides) == roll), None)


def _other_amount(
    fight: Fight, event: Event, theirs: float, working: Sequence[Line], *, drawn: bool
) -> str | None:
    ours, gap = event.amount, abs(theirs - event.amount)
    spared = [key for key in ("intercepted", "absorbed", "overkill") if event.details.get(key)]
    if spared and isclose(theirs, ours + sum(event.details[key] for key in spared)):
        return f"yours counts what was {' and '.join(spared)}; `amount` is only the HP lost"
    scale = int(fight.stage.rules.health_scale)
    if event.kind in ("damage", "heal") and gap <= 1:
        rounded = [line for line in _flattened(working) if _ROUNDING.search(line.formula)]
        if rounded and (gap >= _SMALL or ours % 1):
            line = rounded[-1]
            formula = " ".join(line.formula.split())
            return f"rounding: it is off by {figure(gap)}, and `{line.label}` is `{formula}`"
        unfloored = any(isclose(theirs, line.value or 0, rel_tol=1e-6) for line in working[-1:])
        if unfloored or isclose(gap * scale, 1, rel_tol=_SMALL):
            return f"rounding: Tiltyard floors the last step to {figure(1 / scale)} HP"
    if gap < _SMALL * max(abs(ours), 1) and theirs % 1:
        return "float noise; the header's `tolerance` can allow for it"
    for factor in (100, 1000):
        if ours and isclose(theirs, ours * factor):
            return f"another unit: yours is {factor} times ours, which is in points or seconds"
    if event.draws and not drawn:
        streams = ", ".join(dict.fromkeys(f"`{draw.stream}`" for draw in event.draws))
        return f"perhaps another draw from {streams}; log `draws` to find out"
    return None


def _flattened(lines: Sequence[Line]) -> Iterator[Line]:
    for line in lines:
        yield from _flattened(line.lines)
        yield line
