"""The pages of a pack's sheets, and of where its damage comes from."""

from tiltyard.lab.pages.blocks import Chart, Heading, Note, Page, Table, amount, count, effort_note
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.statistics import Estimate
from tiltyard.lab.studies.buckets import Buckets
from tiltyard.lab.studies.sheet import Sheet

_MOST_SOURCES = 12


def sheet_page(result: Sheet) -> Page:
    page = Page(f"{result.name}: {result.scenario}, {count(result.fights, 'fight')} a row")
    settings = list(result.rows[0].at)
    rows = [
        [
            *row.at.values(),
            *(amount(row.figures[k].value, unit) for k, unit in result.units.items()),
        ]
        for row in result.rows
    ]
    page.add(*[Note(result.about)] * bool(result.about))
    page.add(Table([*settings, *result.units], rows, text_columns=len(settings)))
    for name, unit in result.units.items():
        lines = {", ".join(row.at.values()) or name: row for row in result.rows}
        figures = {name: {label: row.figures[name] for label, row in lines.items()}}
        fights = {name: {label: row.fights[name] for label, row in lines.items()}}
        page.add(Chart(name, unit, figures, across=", ".join(settings), fights=fights))
    page.add(effort_note(result.effort))
    return page


def buckets_page(result: Buckets) -> Page:
    page = Page(f"{result.game}, {result.scenario}: damage over {count(result.fights, 'fight')}")
    for side, shares in result.sides.items():
        kills = "It fells no one."
        if shares.time_to_kill is not None:
            time = f"{amount(shares.time_to_kill, '')} {result.time_unit}"
            kills = f"Time to kill, from an enemy's first wound to its fall: {time}."
        page.add(Heading(side), Note(f"{amount(shares.damage, '')} damage a fight. {kills}"))
        sources = dict(list(shares.sources.items())[:_MOST_SOURCES])
        if rest := list(shares.sources.values())[_MOST_SOURCES:]:
            sources[count(len(rest), "other")] = sum(rest)
        for title, parts, peaks in (
            ("bucket", shares.buckets, shares.bucket_fights),
            ("source", sources, shares.source_fights),
        ):
            fights = {n: Specimen(result.scenario, result.seed, peaks.get(n, 0)) for n in parts}
            exact = {name: Estimate(share, share, share) for name, share in parts.items()}
            page.add(
                Table([title, "share"], [[name, amount(s, "%")] for name, s in parts.items()]),
                Chart(f"{side}, by {title}", "%", {side: exact}, fights={side: fights}),
            )
    return page
