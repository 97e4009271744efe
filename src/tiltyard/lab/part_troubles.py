"""Why a part was not working in one step, from the figures on either side of that step."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from tiltyard.engine import reasons
from tiltyard.engine.machinery.amounts import WHOLE
from tiltyard.engine.machinery.parts import REQUEST
from tiltyard.lab.narration import why
from tiltyard.lab.stat_working import StatWorking
from tiltyard.play.events import Line, Number, figure, lines_of
from tiltyard.play.fight import Fight
from tiltyard.play.views import fittings_of, view_unit

UNDERPOWERED = "UNDERPOWERED"
"""No refusal: the part runs, on less than it asks for."""
_INCIDENTS = ("brownout", "restore", "shutdown", "restart")


class Trouble(NamedTuple):
    reason: str
    meaning: str
    lines: tuple[Line, ...]


class Incident(Struct, frozen=True):
    """A brownout, with the `supply` that it left; a shutdown, with `why`; or the end of either."""

    number: int
    time_s: Number
    kind: str
    slot: str
    supply: Number
    why: str


def incidents(fight: Fight, unit: str, most: int) -> list[Incident]:
    """The latest first."""
    own = (e for e in reversed(fight.events) if e.kind in _INCIDENTS and e.source == unit)
    return [
        Incident(
            event.number,
            event.time_s,
            event.kind,
            event.subject or "",
            event.amount,
            reasons.REASONS[event.reason].meaning if event.reason else "",
        )
        for event in islice(own, most)
    ]


def _amount(value: Number) -> str:
    return figure(round(value, 3))


def _percent(share: Number) -> str:
    return f"{figure(round(100 * share, 1))}%"


class Inspection:
    """One part, in a fight that is explaining: `before` a step, and `after` it."""

    def __init__(self, before: Fight, after: Fight, index: int, slot: str) -> None:
        self._before, self._after, self._index, self._slot = before, after, index, slot
        self._was, self._now = (view_unit(f.stage, f.world, index) for f in (before, after))
        self._unit, self._game = after.world.units[index], after.pack.game
        self._fittings = {each.slot: each for each in fittings_of(after.stage, self._unit)}
        assert self._unit.blueprint.machine is not None
        self._parts = {part.subject.name: part for part in self._unit.blueprint.machine.parts}
        self._step_s = float(after.stage.symbols.step)

    def trouble(self) -> Trouble | None:
        part = self._now.parts[self._slot]
        stats, is_running = part.stats, part.stats["running"]
        # Parts start and stop as a step opens, so it is the state before it that stopped one.
        if not is_running and (fault := self._was.parts[self._slot].fault):
            return Trouble(fault, why(fault), tuple(self._fault(self._before, fault)))
        if is_running and (fault := part.fault):
            return Trouble(fault, why(fault), tuple(self._fault(self._after, fault)))
        if not is_running:
            return Trouble(reasons.SWITCHED_OFF.name, why(reasons.SWITCHED_OFF.name), self._runs())
        fed = f"the bus grants {_percent(stats.get('supply', 1))} of what it asks for"
        if stats.get("charge", 0) < stats.get("capacitor", 0):
            reason = reasons.NOT_CHARGED.name
            meaning = f"{why(reason)}, and {fed}" if stats["supply"] < 1 else why(reason)
            return Trouble(reason, meaning, self.power())
        if stats.get("supply", 1) < 1:
            return Trouble(UNDERPOWERED, f"{fed} ({UNDERPOWERED})", self.power())
        return None

    def power(self) -> tuple[Line, ...]:
        """The bus in that step, as energy a second. Nothing for a part that asks for none."""
        if self._game.power is None or self._now.parts[self._slot].tier is None:
            return ()
        sources = Line("generated a second", value=self._rate("generated"), lines=self._sources())
        tiers = (line for tier in self._game.power.tiers for line in self._tier(tier))
        return (sources, *self._banks(), *tiers, self._share())

    def _rate(self, total: str) -> Number:
        return round((self._now.totals[total] - self._was.totals[total]) / self._step_s, 3)

    def _request(self, slot: str) -> float:
        return self._unit.cells[self._parts[slot].slot + REQUEST] / WHOLE / self._step_s

    def _title(self, slot: str) -> str:
        return f"{self._now.parts[slot].item} in {slot}"

    def _sources(self) -> tuple[Line, ...]:
        def told(slot: str) -> str:
            was, now = self._was.parts[slot], self._now.parts[slot]
            if not now.stats["running"]:
                return was.fault or reasons.SWITCHED_OFF.name
            throttle = _percent(now.stats["throttle"])
            return f"an output of {_amount(was.stats['output'])}, throttled to {throttle}"

        slots = (slot for slot, part in self._now.parts.items() if "output" in part.stats)
        return tuple(Line(self._title(slot), verdict=told(slot)) for slot in slots)

    def _banks(self) -> Iterator[Line]:
        banks = []
        for slot, part in self._now.parts.items():
            if "storage" in part.stats:
                held = self._was.parts[slot].stats["charge"]
                told = f"held {_amount(held)} of {_amount(part.stats['storage'])}"
                told += f", and now {_amount(part.stats['charge'])}"
                told += "" if part.stats["running"] else "; it is not running, so gives nothing"
                banks.append(Line(self._title(slot), verdict=told))
        if banks:
            yield Line("in the banks", value=round(self._was.totals["stored"], 3), lines=(*banks,))

    def _tier(self, tier: str) -> Iterator[Line]:
        asked, fed = self._rate(f"{tier}_asked"), self._rate(f"{tier}_fed")
        askers = tuple(
            Line(f"{self._title(slot)} asked", value=round(self._request(slot), 3))
            for slot, part in self._now.parts.items()
            if part.tier == tier and self._request(slot)
        )
        if asked:
            told = f"asked {_amount(asked)} a second, and got {_amount(fed)}"
            yield Line(f"tier {tier}", verdict=f"{told} ({_percent(fed / asked)})", lines=askers)

    def _share(self) -> Line:
        part, asked = self._now.parts[self._slot], self._request(self._slot)
        stats, supply = part.stats, part.stats["supply"]
        lines = [
            Line("asked a second", value=round(asked, 3)),
            Line("got a second", value=round(asked * supply, 3)),
        ]
        if "capacitor" in stats:
            charge, capacity = stats["charge"], stats["capacitor"]
            lines.append(Line("charge", value=round(charge, 3)))
            lines.append(Line("needed for a use", value=round(capacity, 3)))
            if charge < capacity:
                fully_fed = (1 - charge / capacity) * stats["recharge"]
                wait = round(fully_fed / supply, 3) if supply else None
                told = f"{'never, at this rate; ' * (not supply)}{_amount(fully_fed)} if fully fed"
                lines.append(Line("seconds to fill", value=wait, verdict=told))
        return Line(self._title(self._slot), verdict=f"in tier {part.tier}", lines=tuple(lines))

    def _fault(self, fight: Fight, fault: str) -> Iterator[Line]:
        working = StatWorking(fight, fight.world.units[self._index])
        slot, item = self._slot, self._fittings[self._slot].item
        if fault == reasons.WORN_OUT.name:
            yield from map(working.line, (f"{slot}.durability", f"{slot}.wear"))
        elif fault == reasons.NO_FUEL.name:
            wanted = (item.fuel and item.fuel.source) or slot
            stocks = [
                each.slot
                for each in self._fittings.values()
                if each.item.consumable and (each.answers_to(wanted) or each.slot == slot)
            ]
            yield from (working.line(f"{stock}.left") for stock in stocks)
            yield from [Line(f"it carries no {wanted}")] * (not stocks)
            burns = (name for name in ("burn", "use_burn") if name in self._now.parts[slot].stats)
            yield from (working.line(f"{slot}.{name}") for name in burns)
        elif self._game.heat and item.heat and (band := item.heat.band):
            yield working.line(f"{slot}.performance")
            cutoff = _percent(float(self._game.heat.cutoff.value))
            yield Line(f"it runs only above a performance of {cutoff}")
            yield Line(
                f"its band is {band.coldest} to {band.hottest} K, and best at {band.optimum}"
            )

    def _runs(self) -> tuple[Line, ...]:
        world, runs = self._before.world, self._parts[self._slot].runs
        unit = world.units[self._index]
        world.journal.take_working()
        world.scope.face(unit, unit)
        if runs is not None:
            runs.holds(world.scope)
        return lines_of(world.journal.take_working().root)
