"""One fight as a page: its result, and each fighter's fortunes over time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from tiltyard.lab.diagnosis import Diagnosis
from tiltyard.lab.floor_plans import obstacles_of, size_of
from tiltyard.lab.history import History, history_of
from tiltyard.lab.narration import outcome_of, sentence
from tiltyard.lab.pages.blocks import (
    Bands,
    Block,
    Heading,
    Note,
    Page,
    Plot,
    Table,
    Tracks,
    amount,
    count,
)
from tiltyard.lab.spells import by_phase, has_pursuers, spells_of
from tiltyard.lab.telling import short_telling
from tiltyard.play.events import Number
from tiltyard.play.fight import Fight
from tiltyard.play.views import UnitView

_MOST_TOLD = 40
_TURNING_POINTS = {
    "fall",
    "revive",
    "shutdown",
    "restart",
    "brownout",
    "restore",
    "operate",
    "leave",
    "stage",
    "end",
}
_PHASES = {"A": "Available", "P": "Pursue", "F": "Fight", "B": "Breakoff"}
_RATE_WINDOWS = 120
"""Capacitors ask in bursts, so rates are averaged over about this many stretches."""

Stats = dict[str, Number]


def fight_page(fight: Fight, diagnosis: Diagnosis) -> Page:
    page = Page(f"{fight.pack.title}, {fight.scenario}: fight {fight.index} of seed {fight.seed}")
    history = history_of(fight)
    page.add(Note(f"{outcome_of(fight)}. Hash {fight.hash}."))
    if history.left_out:
        shown, rest = len(history.views), count(history.left_out, "fighter")
        page.add(Note(f"The charts follow {shown} fighters, and leave out {rest} more.", "doubt"))
    page.add(*_of_everyone(history, "round" if fight.in_rounds else "seconds"))
    if has_pursuers(fight):
        page.add(_phases(fight, history))
    if has_pursuers(fight) or not fight.stage.rules.layout.bare:
        page.add(_tracks(fight, history))
    if diagnosis.leads:
        leads = [[lead.category, lead.evidence] for lead in diagnosis.leads]
        page.add(Heading(f"Worth a look for {diagnosis.side}"), Table(["", ""], leads, 2))
    tiers = [str(tier) for tier in fight.pack.game.power.tiers] if fight.pack.game.power else []
    for name, views in history.views.items():
        if views[-1].parts:
            page.add(Heading(f"{name} ({views[-1].side})"), _parts(views[-1]))
            page.add(_power(history.times, views, tiers), *_of_parts(history.times, views))
    page.add(*_turning_points(fight))
    return page


def _of_everyone(history: History, across: str) -> Iterator[Plot]:
    everyone = history.views.items()
    yield Plot("HP", across, history.times, {k: [v.hp for v in views] for k, views in everyone})
    for pool in next(iter(history.views.values()))[0].pools:
        levels = {name: [view.pools[pool] for view in views] for name, views in everyone}
        moving = {name: each for name, each in levels.items() if len(set(each)) > 1}
        yield Plot(
            pool.replace("_", " ").capitalize(),
            across,
            history.times,
            moving,
            palette=[*history.views],
        )


def _phases(fight: Fight, history: History) -> Bands:
    rows = {
        name: [
            (_PHASES[stay[0].label.phase], stay[0].label.time_s, stay[-1].until_s)
            for stay in by_phase(spells)
        ]
        for name, spells in spells_of(fight).items()
        if name in history.views
    }
    return Bands("Phases", "seconds", list(_PHASES.values()), rows)


def _tracks(fight: Fight, history: History) -> Tracks:
    paths = {
        name: [view.position for view in views if view.position and view.state == "standing"]
        for name, views in history.views.items()
    }
    title = "Where each went, among walls (dark) and gaps (pale)"
    return Tracks(title, size_of(fight), *obstacles_of(fight), paths)


def _parts(view: UnitView) -> Table:
    def row(slot: str) -> list[str]:
        part = view.parts[slot]
        state = part.fault or ("running" if part.stats["running"] else "switched off")
        left = part.stats.get("durability")
        worn = "" if left is None else amount(left / part.stats["max_durability"], "%")
        state = state.lower().replace("_", " ")
        return [slot, part.item, part.lot or "", part.tier or "", state, worn]

    headers = ["slot", "item", "lot", "tier", "at the end", "durability"]
    return Table(headers, [row(slot) for slot in view.parts], text_columns=5)


def _power(times: list[Number], views: list[UnitView], tiers: Sequence[str]) -> Plot:
    # The last moment is left out, since the step that ends a fight may not be played in full.
    marks = range(0, len(times) - 1, max(len(times) // _RATE_WINDOWS, 1))

    def rate(total: str) -> list[Number | None]:
        totals = [view.totals.get(total, 0) for view in views]
        return [(totals[b] - totals[a]) / (times[b] - times[a]) for a, b in pairwise(marks)]

    asked = {tier: rates for tier in tiers if any(rates := rate(f"{tier}_asked"))}
    fed = {tier: rate(f"{tier}_fed") for tier in asked}
    return Plot(
        "Power by tier, a second: fed, and asked (dotted)",
        "seconds",
        [times[mark] for mark in marks[1:]],
        {**fed, "all generated": rate("generated")} if any(rate("generated")) else fed,
        wanted=asked,
        palette=[*tiers, "all generated"],
    )


def _of_parts(times: list[Number], views: list[UnitView]) -> Iterator[Plot]:
    slots = list(dict.fromkeys(slot for view in views for slot in view.parts))

    def by_slot(title: str, read: Callable[[Stats], Number | None], unit: str = "") -> Plot:
        series = {
            slot: [read(view.parts[slot].stats) if slot in view.parts else None for view in views]
            for slot in slots
        }
        present = {slot: each for slot, each in series.items() if set(each) != {None}}
        return Plot(title, "seconds", times, present, unit, palette=slots)

    yield by_slot("Capacitors and banks: how full", _fullness, "%")
    yield by_slot("Temperature, in kelvin", lambda stats: stats.get("temperature"))
    yield by_slot("Wear: durability lost", _wear, "%")
    yield by_slot("Fuel left", lambda stats: stats.get("left"))
    accounts = {"repairs": "repairs", "supplies": "supplies", "in all": "cost"}
    costs = {
        name: [view.totals.get(total) for view in views]
        for name, total in accounts.items()
        if views[-1].totals.get(total)
    }
    yield Plot("Running cost so far", "seconds", times, costs)


def _fullness(stats: Stats) -> Number | None:
    size = stats.get("capacitor") or stats.get("storage")
    return stats["charge"] / size if size else None


def _wear(stats: Stats) -> Number | None:
    return 1 - stats["durability"] / stats["max_durability"] if "durability" in stats else None


def _turning_points(fight: Fight) -> Iterator[Block]:
    events = [event for event in short_telling(fight) if event.kind in _TURNING_POINTS]
    rows = [
        [fight.moment(e.time_s), f"#{e.number}", sentence(e, fight)] for e in events[:_MOST_TOLD]
    ]
    if rows:
        yield from (Heading("Turning points"), Table(["at", "event", ""], rows, text_columns=3))
    if len(events) > _MOST_TOLD:
        yield Note(f"{len(events) - _MOST_TOLD:,} more follow, which `tiltyard fight` tells.")
