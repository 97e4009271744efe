"""Every link between stats that some choice of parts would make, checked before anyone chooses.

A stat here is `item in slot.stat`, for each slot that the item fits.
"""

from collections.abc import Iterable, Iterator

from tiltyard.packs.files.tree import NOWHERE
from tiltyard.packs.format.content import Worn
from tiltyard.packs.format.ratings import SUPPLY, ratings_of
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.fittings import Fitting, fitting_of
from tiltyard.packs.linking.part_stats import formulas_of, tuning
from tiltyard.packs.linking.requests import (
    deciders,
    report_request,
    state_edges,
    switch_edges,
    with_statuses_named,
)
from tiltyard.packs.linking.stat_graphs import HEALTH_FOLLOWS_ITS_MAXIMUM, Edge, report_cycle
from tiltyard.packs.linking.wearable import Chains, Link

_ITSELF = "its own slot"
"""Tells what a `runs` reads as `item.NAME` from what it reads as `source.SLOT.NAME`."""


def check_catalogue(content: Content) -> None:
    """The content has linked every status and passive."""
    game, problems = content.symbols.game, content.symbols.problems
    slots = game.equipment.slots if game.equipment else {}
    fittings = (
        [fitting_of(game, str(slot), Worn(item=name)) for slot in item.slot if slot in slots]
        for name, item in game.items.items()
        if item.is_a_part
    )
    designs = [placings for placings in fittings if placings]
    if not designs:
        return
    catalogue = _Catalogue(content, designs)
    for path in Chains(catalogue.links).cycles():
        if any(link.owner for link in path):
            report_cycle(problems, catalogue.as_told(path), catalogue.titles)
    placings = [fitting for design in designs for fitting in design]
    starts = [_named(fitting, stat) for fitting in placings for stat in deciders(fitting.item)]
    supplies = [_named(fitting, SUPPLY) for fitting in placings]
    for path in Chains(catalogue.with_switches()).between(starts, supplies):
        report_request(problems, catalogue.as_told(path), catalogue.titles)


def _named(fitting: Fitting, stat: str) -> str:
    return f"{fitting.name} in {fitting.slot}.{stat}"


def _junction(word: str, stat: str) -> str:
    return f"what tunes {stat} of {word}"


def _placed(edges: Iterable[Edge], slot: str, fitting: Fitting) -> Iterator[Link]:
    """Edges that were linked in one `slot`, for the same item in any."""

    def moved(name: str) -> str:
        where, dot, stat = name.rpartition(".")
        return _named(fitting, stat) if dot and where == slot else name

    for stat, reads, place, through, words in edges:
        yield Link(Edge(moved(stat), moved(reads), place, through, words), fitting)


class _Catalogue:
    """`links` act at once. `switches` act a step late, so they make no cycle."""

    def __init__(self, content: Content, designs: list[list[Fitting]]) -> None:
        self._content, self._symbols = content, content.symbols
        self._tuned = {
            _junction(word, stat)
            for first, *_ in designs
            for word, changes in first.item.tunes.items()
            for stat in changes
        }
        self.titles: dict[str, str] = {}
        self.links = [*map(Link, (HEALTH_FOLLOWS_ITS_MAXIMUM, *content.links_of_any_unit()))]
        self._switches = [Link(edge) for edge in state_edges(self._symbols)]
        self._occupants: dict[str, list[tuple[Fitting, str]]] = {}
        for placings in designs:
            self._add(placings)

    def _add(self, placings: list[Fitting]) -> None:
        symbols, first = self._symbols, placings[0]
        stats = dict.fromkeys(symbols.part_names(first.name))
        own = {name: edges for name, _, edges in formulas_of(symbols, first)}
        edges = [*self._content.links_of(first), *(e for name in stats for e in own.get(name, ()))]
        for word, changes in first.item.tunes.items():
            for stat, change in changes.items():
                for _, _, more in tuning(symbols, first, change, _junction(word, stat)):
                    edges += (edge._replace(through=first.name) for edge in more)
        switches = switch_edges(symbols, first._replace(slot=_ITSELF))
        for fitting in placings:
            self.links += (*_placed(edges, first.slot, fitting), *self._invitations(fitting))
            self._switches += _placed(switches, _ITSELF, fitting)
            for name in stats:
                self.titles[_named(fitting, name)] = f"`{name}` of `{fitting.name}`"
                self._occupants.setdefault(f"{fitting.slot}.{name}", []).append((fitting, name))

    def _invitations(self, fitting: Fitting) -> Iterator[Link]:
        for stat, _ in ratings_of(fitting.item):
            for word in (fitting.slot, fitting.name, *fitting.item.tags):
                if (junction := _junction(word, stat)) in self._tuned:
                    yield Link(
                        Edge(_named(fitting, stat), junction, NOWHERE), fitting, invites=True
                    )

    def with_switches(self) -> Iterator[Link]:
        """A switch can read a slot, and so whatever fits it."""
        for link in (*self.links, *self._switches):
            for edge in with_statuses_named(link.edge):
                yield link if edge is link.edge else link._replace(edge=edge)
        for read in dict.fromkeys(link.edge.reads for link in self._switches):
            for fitting, stat in self._occupants.get(read, ()):
                yield Link(Edge(read, _named(fitting, stat), NOWHERE), fitting)

    def as_told(self, path: list[Link]) -> list[Edge]:
        """Without its junctions and slots, and naming a tuner only where its stat does not."""
        told: list[Edge] = []
        for before, link in zip([None, *path], path, strict=False):
            edge = link.edge
            if before and before.invites:
                through = "" if edge.reads in self.titles else edge.through
                told[-1] = edge._replace(stat=before.edge.stat, through=through)
            elif edge.stat in self._occupants:
                told[-1] = told[-1]._replace(reads=edge.reads)
            else:
                told.append(edge)
        return told
