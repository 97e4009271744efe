"""A fighter's counters as pips, which anyone in the fight may see."""

import json
import re
from collections.abc import Iterator
from math import ceil

from msgspec import Struct

from tiltyard.engine.chance import CERTAIN
from tiltyard.engine.units import Unit
from tiltyard.packs.pack import Pack
from tiltyard.play.events import Number, number
from tiltyard.play.fight import Fight

_COUNTED_BY_A_STAT = re.compile(r"\.counts\(\s*(\w+),\s*(?:source|target)\.(\w+)\s*\)")
_MOST_PIPS = 20


class Tally(Struct, frozen=True):
    """`lit` of its `pips` are done, and the last is the one that comes up. One that does not
    count in equal steps has no pips, and only a `share`."""

    name: str
    share: Number
    pips: int = 0
    lit: int = 0

    def __str__(self) -> str:
        return f"{self.lit} of {self.pips}" if self.pips else f"{self.share:.0%}"


class Tallies:
    def __init__(self, pack: Pack) -> None:
        self._rates = dict(_COUNTED_BY_A_STAT.findall(json.dumps(pack.data)))

    def of(self, fight: Fight, unit: Unit) -> list[Tally]:
        return [*self._counters(fight, unit), *_every_nth(unit)]

    def _counters(self, fight: Fight, unit: Unit) -> Iterator[Tally]:
        """One that always or never comes up tells a player nothing."""
        symbols = fight.stage.symbols
        for name in map(str, symbols.game.counters):
            share = number((unit.cells[symbols.cell_if_used("counter", name)], CERTAIN))
            stat = symbols.stats.get(self._rates.get(name, ""))
            rate = number((unit.cells[stat.cell], stat.scale)) if stat else 0
            if 1 / _MOST_PIPS <= rate < 1:
                pips, to_go = (ceil(round(part / rate, 6)) for part in (1, 1 - share))
                yield Tally(name, share, pips, pips - to_go)
            elif share:
                yield Tally(name, share)


def _every_nth(unit: Unit) -> Iterator[Tally]:
    for held in unit.held:
        for hook in (*held.status.hooks, *held.status.own_hooks):
            if (nth := hook.every_nth) > 1:
                done = unit.cells[hook.cell + 1]
                pips = (nth, done) if nth <= _MOST_PIPS else (0, 0)
                yield Tally(held.status.subject.name, done / nth, *pips)
