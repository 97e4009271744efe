"""Refusing a power request that depends on the supply that it is answered with."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tiltyard.errors import Problems
from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.ratings import SUPPLY
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.packs.linking.machines import link_runs, link_while
from tiltyard.packs.linking.stat_graphs import (
    HEALTH_FOLLOWS_ITS_MAXIMUM,
    Edge,
    PartStat,
    edges_of,
    path_text,
    report_chain,
)
from tiltyard.packs.linking.symbols import Symbols

_SIZES = ("draw", "capacitor", "recharge")


def switch_edges(symbols: Symbols, fitting: Fitting) -> list[Edge]:
    """What `running` follows, a step late. That is no cycle, but it does decide a request."""
    runs, text = link_runs(symbols, fitting), fitting.item.runs
    return edges_of(f"{fitting.slot}.running", runs[1], text.place) if runs and text else []


def state_edges(symbols: Symbols) -> Iterator[Edge]:
    """The same, for what the statuses with a `while` change."""
    for name, text in symbols.whiles.items():
        status, (_, reads) = symbols.game.statuses[name], link_while(symbols, name, text)
        for stat in status.modify:
            yield from edges_of(str(stat), reads, text.place, name)
        for word in (name, *status.tags):
            yield from edges_of(_having(word), reads, text.place)


def _having(word: str) -> str:
    return f"has({word})"


def with_statuses_named(edge: Edge) -> list[Edge]:
    return [edge._replace(reads=_having(word)) for word in edge.words] or [edge]


def deciders(item: Item) -> list[str]:
    sizes = [name for name in _SIZES if getattr(item.power, name, None)]
    return [*sizes, "running"] if sizes else []


def check_fit(
    symbols: Symbols, fittings: Sequence[Fitting], stats: Mapping[str, PartStat], links: list[Edge]
) -> None:
    """Against what one unit really wears."""
    switches = [edge for fitting in fittings for edge in switch_edges(symbols, fitting)]
    edges = (HEALTH_FOLLOWS_ITS_MAXIMUM, *links, *switches, *state_edges(symbols))
    toward_supply = _ways_to(
        [f"{fitting.slot}.{SUPPLY}" for fitting in fittings],
        (named for edge in edges for named in with_statuses_named(edge)),
    )
    titles = {name: stat.title for name, stat in stats.items()}
    for start in (f"{each.slot}.{stat}" for each in fittings for stat in deciders(each.item)):
        path: list[Edge] = []
        while (edge := toward_supply.get(path[-1].reads if path else start)) is not None:
            path.append(edge)
        if path:
            report_request(symbols.problems, path, titles)


def report_request(problems: Problems, path: Sequence[Edge], titles: Mapping[str, str]) -> None:
    cause = f"a power request depends on supply: {path_text(path, titles)}"
    fix = "take `supply` out of what sizes the request; it can scale what the part does"
    report_chain(problems, path, cause, fix)


def _ways_to(goals: list[str], edges: Iterable[Edge]) -> dict[str, Edge]:
    """For each stat that follows a goal, the first link of the shortest chain."""
    readers: dict[str, list[Edge]] = {}
    for edge in sorted(edges):
        readers.setdefault(edge.reads, []).append(edge)
    reached, ways = list(goals), dict[str, Edge]()
    for name in reached:
        for edge in readers.get(name, ()):
            if edge.stat not in ways:
                ways[edge.stat] = edge
                reached.append(edge.stat)
    return ways
