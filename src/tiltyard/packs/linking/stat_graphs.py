"""Putting a unit's stats in order, and refusing those that depend on themselves."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.machinery.amounts import WHOLE
from tiltyard.engine.stats import Stat, StatGraph
from tiltyard.engine.units import BLANK
from tiltyard.errors import Place, Problems, suggest
from tiltyard.packs.files.tree import NOWHERE
from tiltyard.packs.format.scenarios import Instance
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula, constant_value
from tiltyard.packs.formulas.context import Context, Reads
from tiltyard.packs.linking.symbols import MAX_HP, Symbols
from tiltyard.packs.linking.words import has_percent

HEALTH = "hp"
STATUSES = "its statuses"


class Edge(NamedTuple):
    """One stat reading another, HP or the unit's statuses.

    `through` names a modifier's owner, and `words` the statuses or tags that it asks about.
    """

    stat: str
    reads: str
    place: Place
    through: str = ""
    words: tuple[str, ...] = ()


HEALTH_FOLLOWS_ITS_MAXIMUM = Edge(HEALTH, MAX_HP, NOWHERE)


def edges_of(stat: str, reads: Reads, place: Place, through: str = "") -> list[Edge]:
    if not (reads.stats or reads.parts or reads.health or reads.statuses):
        return []
    sources = (*sorted(reads.stats | reads.parts), *[HEALTH] * reads.health)
    edges = [Edge(stat, source, place, through) for source in sources]
    if reads.statuses:
        edges.append(Edge(stat, STATUSES, place, through, tuple(sorted(reads.carried))))
    return edges


class PartStat(NamedTuple):
    """A stat of a worn part. `title` names it for people."""

    cell: int
    formula: Formula
    edges: list[Edge]
    title: str


def path_text(path: Sequence[Edge], titles: Mapping[str, str]) -> str:
    text = titles.get(path[0].stat, path[0].stat)
    for edge in path:
        text += f" -> {titles.get(edge.reads, edge.reads)}"
        text += f" (through {edge.through})" if edge.through else ""
    return text


def check_for_cycles(
    problems: Problems, edges: Iterable[Edge], titles: Mapping[str, str], names: Iterable[str] = ()
) -> list[str] | None:
    """All that is named or linked, each after what it reads. A cycle is reported."""
    links = {(edge.stat, edge.reads): edge for edge in (HEALTH_FOLLOWS_ITS_MAXIMUM, *edges)}
    sorter = TopologicalSorter[str]({name: [] for name in names})
    for stat, reads in links:
        sorter.add(stat, reads)
    try:
        return list(sorter.static_order())
    except CycleError as error:
        path = [links[link] for link in pairwise(error.args[1][::-1])]
    report_cycle(problems, path, titles)
    return None


def report_cycle(problems: Problems, path: Sequence[Edge], titles: Mapping[str, str]) -> None:
    cause = f"a stat depends on itself: {path_text(path, titles)}"
    fix = "break one link"
    if not any(edge.stat in titles for edge in path):
        fix += "; to change a stat by a share of itself, use `scale`"
    report_chain(problems, path, cause, fix)


def report_chain(problems: Problems, path: Sequence[Edge], cause: str, fix: str) -> None:
    """One bad link spoils many chains, so only the first through each formula is reported."""
    places = {edge.place for edge in path if edge.stat != HEALTH}
    if places.isdisjoint(problems.blamed):
        problems.blamed |= places
        problems.add(max(places), cause, fix)


class _Order(NamedTuple):
    position_of: dict[str, int]
    positions: list[int]
    edges: list[Edge]
    readers: dict[str, list[int]]
    defaults: list[Stat]
    others: dict[tuple[str, Formula], Stat]


class StatGraphs:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._bases: dict[str, tuple[Formula, list[Edge]]] = {}
        self._bounds: dict[str, tuple[Formula | None, Formula | None]] = {}
        self._compiled: dict[object, tuple[Formula, list[Edge]]] = {}
        self._bound_edges: list[Edge] = []
        self._orders: dict[frozenset[object], _Order] = {}
        for name, stat in sorted(symbols.game.stats.items()):
            self._bases[name] = self.formula(name, stat.default, "base")
            self._bounds[name] = (
                self._bound(name, stat.min, "min"),
                self._bound(name, stat.max, "max"),
            )
            low, high = (constant_value(bound) if bound else None for bound in self._bounds[name])
            if low is not None and high is not None and low > high:
                symbols.problems.add(stat.place, f"the `min` of `{name}` is above its `max`")

    def formula(
        self, stat: str, text: Expression, label: str, *, outer: bool = False
    ) -> tuple[Formula, list[Edge]]:
        key = (stat, text, text.place, label, outer, self._symbols.parameters_key)
        if (compiled := self._compiled.get(key)) is None:
            context = Context(stat, own=True, of_a_stat=True, parameters_first=outer)
            formula, reads = compile_formula(self._symbols, text, context, label)
            compiled = self._compiled[key] = formula, edges_of(str(stat), reads, text.place)
        return compiled

    def _bound(self, stat: str, text: Expression | None, label: str) -> Formula | None:
        if text is None:
            return None
        formula, edges = self.formula(stat, text, label)
        self._bound_edges += edges
        return formula

    def bases(
        self, given: Mapping[Name, Expression], own: Mapping[Name, Expression]
    ) -> dict[str, tuple[Formula, list[Edge]]]:
        """`own` are the kind's. In the rest, which a scenario gave, a parameter hides a stat."""
        stats = self._symbols.stats
        for name in given.keys() - stats.keys():
            if name in own:
                self._symbols.knows(name, stats, "stat")
            elif name not in self._symbols.problems.mislaid:
                fix = suggest(name, [*stats, *fields_of(Instance)])
                self._symbols.problems.add(name.place, f"unknown stat or key `{name}`", fix)
        return {
            str(name): self.formula(name, text, "base", outer=own.get(name) is not text)
            for name, text in sorted(given.items())
            if name in stats
        }

    def links(self, bases: Mapping[str, tuple[Formula, list[Edge]]]) -> list[Edge]:
        """Those of a unit's own formulas, and the pack's for the rest."""
        own = (edge for _, edges in {**self._bases, **bases}.values() for edge in edges)
        return [*own, *self._bound_edges]

    def graph(
        self,
        bases: dict[str, tuple[Formula, list[Edge]]],
        modifiers: frozenset[Edge],
        parts: Mapping[str, PartStat],
        *,
        pools_read_health: bool,
    ) -> tuple[StatGraph, list[Edge]]:
        """`modifiers` holds every link that a status or passive could add to this unit."""
        rewired = [
            (name, *_sources(edges))
            for name, (_, edges) in bases.items()
            if _sources(edges) != _sources(self._bases[name][1])
        ]
        rewired += ((name, *_sources(stat.edges)) for name, stat in parts.items())
        # Most units differ only in their numbers, and so share one order.
        shape = frozenset([modifiers, len(self._symbols.bonus_cells), *rewired])
        if shape not in self._orders:
            self._orders[shape] = self._order([*self.links(bases), *sorted(modifiers)], parts)
        order = self._orders[shape]
        stats = order.defaults.copy()
        for name, (base, _) in bases.items():
            stats[order.position_of[name]] = self._own_stat(name, base, order)
        for name, part in parts.items():
            stats[order.position_of[name]] = _part_stat(part, order.readers[name])
        live = order.readers[HEALTH], order.readers[STATUSES]
        graph = StatGraph(stats, order.positions, *live, pools_read_health=pools_read_health)
        return graph, order.edges

    def _own_stat(self, name: str, base: Formula, order: _Order) -> Stat:
        if (name, base) not in order.others:
            order.others[name, base] = self._stat(name, base, order.readers)
        return order.others[name, base]

    def _stat(self, name: str, base: Formula, readers: dict[str, list[int]]) -> Stat:
        cell, scale, grain, _ = self._symbols.stats[name]
        low, high = self._bounds[name]
        return Stat(
            cell=cell,
            scale=scale,
            grain=1 if grain == 1 or has_percent(base.text) else grain,
            base=base,
            low=low,
            high=high,
            bonus=self._symbols.bonus_cells.get(name, BLANK),
            readers=readers[name],
            sealed=False,
        )

    def _order(self, edges: list[Edge], parts: Mapping[str, PartStat]) -> _Order:
        stats = self._symbols.stats
        edges += (edge for stat in parts.values() for edge in stat.edges)
        every, titles = {**stats, **parts}, {name: stat.title for name, stat in parts.items()}
        ordered = check_for_cycles(self._symbols.problems, edges, titles, every) or every
        names = [name for name in ordered if name in every]
        position_of = {name: position for position, name in enumerate(names)}
        readers: dict[str, list[int]] = defaultdict(list)
        for stat, reads in dict.fromkeys((edge.stat, edge.reads) for edge in edges):
            readers[reads].append(position_of[stat])
        positions = [0] * (max((slot.cell for slot in stats.values()), default=0) + 1)
        for name, slot in stats.items():
            positions[slot.cell] = position_of[name]
        defaults = [
            _part_stat(parts[name], readers[name])
            if name in parts
            else self._stat(name, self._bases[name][0], readers)
            for name in names
        ]
        return _Order(position_of, positions, edges, readers, defaults, {})


def _sources(edges: list[Edge]) -> list[str]:
    return [edge.reads for edge in edges]


def _part_stat(stat: PartStat, readers: list[int]) -> Stat:
    return Stat(
        cell=stat.cell,
        scale=WHOLE,
        grain=1,
        base=stat.formula,
        low=None,
        high=None,
        bonus=BLANK,
        readers=readers,
        sealed=True,
    )
