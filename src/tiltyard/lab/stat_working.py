"""A stat's working, opened down to what reads nothing, and the stats that read it in turn."""

import re
from collections.abc import Iterator

from msgspec import structs

from tiltyard.engine.stats import resolve
from tiltyard.engine.units import Unit
from tiltyard.engine.working import Note
from tiltyard.errors import InputError, suggest
from tiltyard.packs.format.ratings import TOTALS, conditions_of, ratings_of
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.play.events import Line, Number, figure, lines_of, number
from tiltyard.play.fight import Fight
from tiltyard.play.live_stats import LiveStats
from tiltyard.play.views import fittings_of, view_unit

_MOST_OPENED = 100
_CONDITIONS = {
    "running": "1 while it runs",
    "throttle": "a setting",
    "override": "a setting",
    "supply": "the share of its request that the bus granted",
    "charge": "the energy that it holds",
    "temperature": "of its cells, in kelvin",
    "coolant": "its temperature, in kelvin",
    "swing": "how far its temperature moved in the last step",
    "durability": "what wear has left",
    "left": "the fuel that it still holds",
}
_STAT_OF_TERM = {"heat": "performance", "progress": "effectiveness"}
_MACHINERY_READING = {
    **dict.fromkeys(("output", "storage", "throttle"), "the power that the bus has to give"),
    **dict.fromkeys(("draw", "capacitor", "recharge", "tier"), "its request to the bus"),
    **dict.fromkeys(("heating", "use_heat", "pump", "floor", "emissivity"), "the hull's heat"),
    **dict.fromkeys(("burn", "use_burn"), "how long its fuel lasts"),
    **dict.fromkeys(("performance", "durability", "left", "override"), "whether it can run"),
    "wear": "how fast it loses durability",
}
_CHANGE_BY_A_PART = re.compile(r".+ in (\w+) (?:adds|scales by)")


class StatWorking:
    """For one unit of a fight or sheet that is explaining. A part's stat is named `slot.stat`."""

    def __init__(self, fight: Fight | LiveStats, unit: Unit) -> None:
        self._fight, self._unit, symbols = fight, unit, fight.stage.symbols
        self._view = view_unit(fight.stage, fight.world, unit.index)
        self._fittings = {each.slot: each for each in fittings_of(fight.stage, unit)}
        cells = {str(name): stat.cell for name, stat in symbols.stats.items()}
        for slot, part in self._view.parts.items():
            names = (f"{slot}.{name}" for name in part.stats)
            cells |= {name: symbols.cell_if_used("part", name) for name in names}
        by_cell = {stat.cell: stat for stat in unit.blueprint.graph.stats}
        self._stats = {name: by_cell[cell] for name, cell in cells.items()}
        self._shown: set[str] = set()

    def line(self, name: str) -> Line:
        """Each stat that it reads is opened up too, the first time, unless it is a plain number."""
        slot, _, own = name.rpartition(".")
        if slot == TOTALS and own in self._view.totals:
            return Line(name, value=self._view.totals[own], verdict="of all its parts, so far")
        if name not in self._stats:
            known = [*self._stats, *(f"{TOTALS}.{total}" for total in self._view.totals)]
            raise InputError(f"unknown stat `{name}`; {suggest(name, known)}")
        self._shown.add(name)
        if self._is_a_condition(name):
            return structs.replace(self._bare(name), verdict=self._meaning(slot, own))
        lines = lines_of(self.note(name))
        deepened = tuple(self._deepened(line, slot, self._terms(slot, own)) for line in lines)
        return structs.replace(self._bare(name), lines=deepened)

    @property
    def worked_out(self) -> list[str]:
        """The stats that have a `note`."""
        return sorted(name for name in self._stats if not self._is_a_condition(name))

    def note(self, name: str) -> Note:
        """A stat's own terms, and its exact value."""
        world, stat = self._fight.world, self._stats[name]
        world.journal.take_working()
        resolve(world.own, self._unit, stat)
        note = world.journal.take_working().root
        note.value = (self._unit.cells[stat.cell], stat.scale)
        return note

    def values(self) -> dict[str, Number]:
        return {name: self._bare(name).value or 0 for name in self._stats}

    def links(self) -> list[tuple[str, str]]:
        """Each stat with each that reads it, or could under some status."""
        stats, names = self._unit.blueprint.graph.stats, {s.cell: n for n, s in self._stats.items()}
        cells = (
            (name, stats[at].cell) for name, stat in self._stats.items() for at in stat.readers
        )
        return [(name, names[cell]) for name, cell in cells if cell in names]

    def readers(self, name: str) -> tuple[Line, ...]:
        """Everything that a change to it reaches, each stat opened once."""
        graph, names = self._unit.blueprint.graph, {s.cell: n for n, s in self._stats.items()}
        seen: set[str] = set()

        def reached(name: str) -> Iterator[Line]:
            if name in self._stats and name not in seen and len(seen) < _MOST_OPENED:
                seen.add(name)
                positions = self._stats[name].readers
                for reader in sorted(names[graph.stats[at].cell] for at in positions):
                    yield structs.replace(self._bare(reader), lines=tuple(reached(reader)))
                yield from self._other_readers(name)

        return tuple(reached(name))

    def _other_readers(self, name: str) -> Iterator[Line]:
        """Those that are not stats: a part's action and its `runs`, the machinery, and pools."""
        slot, _, own = name.rpartition(".")
        if fitting := self._fittings.get(slot):
            item, mention = fitting.item, re.compile(rf"\b(item|{slot})\.{own}\b")
            for what, entry in (("action", item.action), ("`runs`", item.runs)):
                if mention.search(repr(entry)):
                    yield Line(f"the {what} of {fitting.name} in {slot}")
            if own in _MACHINERY_READING:
                yield Line(_MACHINERY_READING[own])
        for pool, rules in self._fight.pack.game.pools.items():
            if re.search(rf"\b{re.escape(name)}\b", f"{rules.max} {rules.regen}"):
                yield Line(f"the pool {pool}")

    def _bare(self, name: str) -> Line:
        stat = self._stats[name]
        return Line(name, value=number((self._unit.cells[stat.cell], stat.scale)))

    def _deepened(self, line: Line, slot: str, terms: dict[str, str]) -> Line:
        """`slot` is what `item` means in this line, and `terms` are those of the stat it is in."""
        if change := _CHANGE_BY_A_PART.fullmatch(line.label):
            slot, terms = change[1], {}
        name = re.sub(r"^item\.", f"{slot}.", line.label)
        name = name.removeprefix("source.") if name.count(".") == 2 else name
        if line.formula or name not in self._stats:
            inner = tuple(self._deepened(each, slot, terms) for each in line.lines)
            return structs.replace(line, lines=inner)
        opened = self._opened(name, structs.replace(line, label=name))
        notes = filter(None, [terms.get(name), opened.verdict])
        return structs.replace(opened, verdict="; ".join(notes))

    def _opened(self, name: str, line: Line) -> Line:
        if name in self._shown or len(self._shown) >= _MOST_OPENED:
            return line
        inner = self.line(name)
        terms = [part for part in inner.lines if part.label not in ("min", "max")]
        return inner if len(terms) != 1 or terms[0].lines else line

    def _terms(self, slot: str, own: str) -> dict[str, str]:
        """What each source is to a part's stat, by the name of the stat that stands for it."""
        ratings = dict(ratings_of(self._fittings[slot].item)) if slot else {}
        terms = next((rating.terms for name, rating in ratings.items() if name == own), {})
        return {
            f"{slot}.{_STAT_OF_TERM.get(term, term)}": f"the {term} term, to the power {exponent}"
            for term, exponent in terms.items()
        }

    def _is_a_condition(self, name: str) -> bool:
        """Resolving one again would give only the value that it started with."""
        slot, _, own = name.rpartition(".")
        return bool(slot) and own in conditions_of(self._fight.pack.game, self._fittings[slot].item)

    def _meaning(self, slot: str, condition: str) -> str:
        part = self._view.parts[slot]
        if condition == "tier":
            return part.tier or "it asks for no power"
        if condition == "running" and part.fault:
            return part.fault
        if condition == "durability":
            return f"what wear has left of {figure(part.stats['max_durability'])}"
        return _CONDITIONS.get(condition) or _quality(self._fittings[slot], part.lot, condition)


def _quality(fitting: Fitting, lot: str | None, role: str) -> str:
    what = "its quality" if role == "quality" else "this role's quality"
    if lot is None:
        return f"{what}, for {fitting.name} from no lot"
    maker = f", by {fitting.lot.maker}" if fitting.lot.maker else ""
    return f"{what} in the lot {lot}{maker}"
