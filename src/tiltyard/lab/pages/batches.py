"""The page of a batch."""

import re
from collections import Counter
from collections.abc import Mapping

from tiltyard.lab.batch import Batch
from tiltyard.lab.measures import PERCENTILES, Measure, PoolUse
from tiltyard.lab.pages.blocks import Chart, Heading, Note, Page, Table, count
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.statistics import Estimate, Interval
from tiltyard.packs.linking.stage import Stage
from tiltyard.play.events import figure, wins
from tiltyard.play.orders import NOTHING_TO_DECIDE, who_plays

_SOURCES_SHOWN = 12


def batch_page(batch: Batch, stage: Stage, first_wins: Mapping[str | None, int] = {}) -> Page:
    """`first_wins` has a fight for each side that won any, and under None a draw."""
    page = Page(f"{batch.game}, {batch.scenario}: {batch.fights:,} fights with seed {batch.seed}")
    page.add(*map(Note, who_plays(batch.players)))
    if batch.players_idle:
        page.add(Note(NOTHING_TO_DECIDE, "doubt"))
    _add_results(page, batch, first_wins)
    columns = ["metric", "mean", "95% interval", *(f"p{p}" for p in PERCENTILES)]
    page.add(Table(columns, [_metric(name, measure) for name, measure in batch.metrics.items()]))
    given = (name for name in batch.metrics if re.fullmatch(r"metric_\d+", name))
    page.add(*(Note(f"{name} is {stage.metrics[name].value}") for name in given))
    if batch.pools:
        columns = ["unit", "pool", "gained", "spent", "wasted", "starved"]
        page.add(Heading("Pools, per fight"), Table(columns, list(map(_pool, batch.pools)), 2))
    kinds = {fighter.name: str(fighter.kind_name) for fighter in stage.fighters}
    for side in dict.fromkeys(source.side for source in batch.sources):
        page.add(Heading(f"Damage by source, per fight: {side or 'the field'}"))
        _add_sources(page, batch, side, kinds)
    if batch.precise is False:
        page.add(
            Note("That is all the fights allowed, and short of the precision asked for.", "doubt")
        )
    engine = "compiled" if batch.compiled else "interpreted, so far slower than it can be"
    pace = f"{batch.fights_per_second:,.0f} fights a second on {count(batch.jobs, 'job')}, {engine}"
    reused = f"; {batch.reused:,} were in the store" * bool(batch.reused)
    page.add(Note(f"{pace}{reused}. Hash {batch.hash}."))
    return page


def _fight(batch: Batch, index: int) -> Specimen:
    return Specimen(batch.scenario, batch.seed, index)


def _add_results(page: Page, batch: Batch, first_wins: Mapping[str | None, int]) -> None:
    shares = {
        wins(side): (share, batch.win_interval[side]) for side, share in batch.win_rate.items()
    }
    shares["draws"] = batch.draw_rate, batch.draw_interval
    low, high = batch.duration_interval_s
    s, label = ("", "mean rounds") if batch.in_rounds else ("s", "mean duration")
    duration = [label, f"{batch.mean_duration_s:.2f}{s}", f"{low:.2f}{s} to {high:.2f}{s}"]
    examples = {"shortest": batch.shortest, "median": batch.median, "longest": batch.longest}
    rows = [
        [name, f"{figure(e.duration_s)}{s}", f"--index {e.index}"] for name, e in examples.items()
    ]
    won = {wins(side) if side else "draws": _fight(batch, i) for side, i in first_wins.items()}
    median, fights = (
        _fight(batch, batch.median.index),
        [_fight(batch, e.index) for e in examples.values()],
    )
    page.add(
        Chart(
            "Results",
            "%",
            {"share": {name: Estimate(x, *ends) for name, (x, ends) in shares.items()}},
            fights={"share": dict.fromkeys(shares, median) | won},
            sides={wins(side): number for number, side in enumerate(batch.win_rate)},
        ),
        Table(
            ["", "", "95% interval"],
            [*(_rate(name, *each) for name, each in shares.items()), duration],
        ),
        Table(
            ["fight", "rounds" if batch.in_rounds else "", "to watch it"],
            rows,
            fights=fights,
            pointer=2,
        ),
    )


def _rate(name: str, share: float, interval: Interval) -> list[str]:
    return [name, f"{share:.1%}", f"{interval[0]:.1%} to {interval[1]:.1%}"]


def _metric(name: str, measure: Measure) -> list[str]:
    form = "z.1%" if measure.percent else "z,.2f"
    values = (measure.mean, *measure.interval, *measure.percentiles.values())
    mean, low, high, *rest = (format(value, form) for value in values)
    return [name, mean, f"{low} to {high}", *rest]


def _pool(use: PoolUse) -> list[str]:
    totals = (use.gained, use.spent, use.wasted, use.starved)
    return [use.unit, use.pool, *(f"{total:,.1f}" for total in totals)]


def _add_sources(page: Page, batch: Batch, side: str, kinds: dict[str, str]) -> None:
    """Fighters of one kind share a row, and the smallest rows share the last."""
    totals: dict[tuple[str, str], Counter[str]] = {}
    for entry in batch.sources:
        if entry.side == side and (entry.damage or entry.healing):
            row = totals.setdefault((kinds.get(entry.unit, entry.unit), entry.source), Counter())
            row.update({"uses": entry.uses, "damage": entry.damage, "healing": entry.healing})
    ranked = sorted(totals.items(), key=lambda item: -item[1]["damage"] - item[1]["healing"])
    if len(ranked) > _SOURCES_SHOWN + 1:
        rest = sum((row for _, row in ranked[_SOURCES_SHOWN:]), Counter[str]())
        ranked[_SOURCES_SHOWN:] = [(("", f"{len(ranked) - _SOURCES_SHOWN} others"), rest)]
    damage = sum(row["damage"] for _, row in ranked) or 1

    def cell(value: float, form: str = ",.1f") -> str:
        return format(value, form) if value else ""

    rows = [
        [
            *names,
            cell(r["uses"]),
            cell(r["damage"]),
            cell(r["damage"] / damage, ".1%"),
            cell(r["healing"]),
        ]
        for names, r in ranked
    ]
    bars = {
        " ".join(names): Estimate(*[row["damage"]] * 3) for names, row in ranked if row["damage"]
    }
    page.add(Table(["unit", "source", "uses", "damage", "share", "healing"], rows, 2))
    fights = {"damage": dict.fromkeys(bars, _fight(batch, batch.median.index))}
    page.add(Chart("Damage", "", {"damage": bars}, fights=fights))
