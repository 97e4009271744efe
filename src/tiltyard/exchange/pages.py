"""A lab page as Markdown for a pull request, or as one HTML file that needs no network."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import cycle
from math import isfinite
from typing import Any

from tiltyard.exchange import markdown
from tiltyard.lab.pages.blocks import (
    Bands,
    Block,
    Chart,
    Drawing,
    Heading,
    Heat,
    Listing,
    Note,
    Page,
    Plot,
    Table,
    Tracks,
)
from tiltyard.lab.statistics import Estimate

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2430 }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem } h2 { font-size: 1.1rem; margin-top: 2rem }
table { border-collapse: collapse; margin: 1rem 0; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #e3e6ec; text-align: left }
th { color: #5b6472; font-weight: 500 } .figure { text-align: right }
pre { background: #f4f5f8; padding: .7rem; border-radius: 6px; white-space: pre-wrap }
.good { color: #17753b } .bad { color: #b3261e } .doubt { color: #8a5a00 }
"""
_COLOURS = ["#2f6fdd", "#e07b28", "#2e9e62", "#9a55c8"]
_MORE_COLOURS = [
    "#c9372c",
    "#17a2b8",
    "#8c6d31",
    "#e060a8",
    "#5b6472",
    "#a3a816",
    "#1b2a6b",
    "#0b5d3b",
]
_BAND_COLOURS = ["#d5d9e0", "#e0a028", "#c9372c", "#2f6fdd"]
_BAR_HEIGHT = 22
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def to_markdown(page: Page) -> str:
    """Charts are left out."""
    parts = (_markdown_of(block) for block in page.blocks)
    return markdown.section(3, markdown.text(page.title), *parts) + "\n"


def _markdown_of(block: Block) -> str:
    match block:
        case Heading(text):
            return markdown.section(4, markdown.text(text))
        case Note(text):
            return markdown.text(text)
        case Listing(text):
            fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
            return f"{fence}\n{_UNPRINTABLE.sub('?', text)}\n{fence}"
        case Table(headers, rows):
            return markdown.table(list(map(_cell, headers)), [list(map(_cell, r)) for r in rows])
    return ""


def _cell(words: str) -> str:
    """No list can start in a cell, so a sign needs no escape."""
    return re.sub(r"^\\(?=[-+])", "", markdown.text(words))


def to_html(page: Page) -> str:
    from plotly.offline import get_plotlyjs

    body = "\n".join(_html_of(block, f"chart-{place}") for place, block in enumerate(page.blocks))
    title, body = (_UNPRINTABLE.sub("?", text) for text in (escape(page.title), body))
    script = f"<script>{get_plotlyjs()}</script>" * any(isinstance(b, Drawing) for b in page.blocks)
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width">'
        f"<style>{_STYLE}</style>{script}</head>\n"
        f"<body><h1>{title}</h1>\n{body}\n</body></html>\n"
    )


def _html_of(block: Block, name: str) -> str:
    match block:
        case Heading(text, tone):
            return f'<h2 class="{tone}">{escape(text)}</h2>'
        case Note(text, tone):
            return f'<p class="{tone}">{escape(text)}</p>'
        case Listing(text):
            return f"<pre>{escape(text)}</pre>"
        case Table():
            return f"<table>{''.join(_rows(block))}</table>"
    from plotly.io import to_html as drawn

    figure = figure_of(block)
    figure["layout"] |= {"title": {"text": _label(block.title), "x": 0}, "colorway": _COLOURS}
    options = {"displayModeBar": False}
    return str(
        drawn(figure, options, include_plotlyjs=False, full_html=False, validate=False, div_id=name)
    )


def figure_of(drawing: Drawing) -> dict[str, Any]:
    """Plotly's `data` and `layout`, with no title. A chart has a trace for each series, in turn."""
    match drawing:
        case Chart():
            return _chart(drawing)
        case Plot():
            return _plot(drawing)
        case Heat():
            return _heat(drawing)
        case Bands():
            return _bands(drawing)
        case Tracks():
            return _tracks(drawing)


def _rows(table: Table) -> Iterator[str]:
    kinds = {
        place: "text" if place < table.text_columns else "figure"
        for place in range(len(table.headers))
        if place != table.sketch and any(row[place] for row in table.rows)
    }
    for tag, row in (("th", table.headers), *(("td", row) for row in table.rows)):
        cells = (
            f'<{tag} class="{kind}">{escape(row[place])}</{tag}>' for place, kind in kinds.items()
        )
        yield f"<tr>{''.join(cells)}</tr>"


def _label(name: str) -> str:
    """Plotly reads some tags in its text, but would show an escaped quote as it is."""
    return escape(name, quote=False)


def _labels(names: list[str]) -> list[str]:
    return list(map(_label, names))


def _scale(unit: str) -> dict[str, Any]:
    return {"tickformat": ".1~%"} if unit == "%" else {"ticksuffix": "s" * (unit == "s")}


def _errors(estimates: list[Estimate]) -> dict[str, Any]:
    def gaps(ends: Iterator[float]) -> list[float | None]:
        return [
            abs(end - e.value) if isfinite(end) else None
            for end, e in zip(ends, estimates, strict=True)
        ]

    shown = any(each.low != each.high for each in estimates)
    return {
        "array": gaps(e.high for e in estimates),
        "arrayminus": gaps(e.low for e in estimates),
        "symmetric": False,
        "thickness": 1,
        "width": 2,
        "visible": shown,
    }


def _chart(chart: Chart) -> dict[str, Any]:
    along, up = ("x", "y") if chart.lines else ("y", "x")
    shape = (
        {"type": "scatter", "mode": "lines+markers"}
        if chart.lines
        else {"type": "bar", "orientation": "h"}
    )
    traces = [
        {
            **shape,
            "name": _label(name),
            along: _labels(list(points)),
            up: [e.value for e in points.values()],
            f"error_{up}": _errors(list(points.values())),
        }
        for name, points in chart.series.items()
    ]
    labels = {"type": "category", "automargin": True, "title": {"text": _label(chart.across)}}
    bars = sum(map(len, chart.series.values()))
    layout = {
        f"{along}axis": labels if chart.lines else {**labels, "autorange": "reversed"},
        f"{up}axis": _scale(chart.unit),
        "height": 380 if chart.lines else 110 + _BAR_HEIGHT * bars,
        "margin": {"t": 40, "b": 50},
    }
    return {"data": traces, "layout": layout}


def _plot(plot: Plot) -> dict[str, Any]:
    def trace(name: str, values: Sequence[float | None], **line: object) -> dict[str, Any]:
        rounded = [value and round(value, 5) for value in values]
        return {"mode": "lines", "name": _label(name), "x": plot.times, "y": rounded, "line": line}

    colours = dict(zip(plot.palette or plot.series, cycle([*_COLOURS, *_MORE_COLOURS])))
    # Lines that coincide would hide one another, so they are drawn once under all their names.
    alike: dict[object, list[str]] = {}
    for name, values in plot.series.items():
        alike.setdefault((*values, *plot.wanted.get(name, ())), []).append(name)
    traces = []
    for name, *others in alike.values():
        colour, group = colours[name], {"legendgroup": _label(name)}
        title = ", ".join([name, *others]) if len(others) < 3 else f"{name} and {len(others)} more"
        traces.append(trace(title, plot.series[name], color=colour, width=1.6) | group)
        if name in plot.wanted:
            wanted = trace(f"{name} asked", plot.wanted[name], color=colour, width=1.6, dash="dot")
            traces.append(wanted | group | {"showlegend": False})
    layout = {
        "xaxis": {
            "title": {"text": _label(plot.across), "standoff": 4},
            "range": [0, max(plot.times, default=1)],
        },
        "yaxis": {**_scale(plot.unit), "exponentformat": "none"},
        "height": 360,
        "legend": {"tracegroupgap": 0},
        "hovermode": "x unified",
        "showlegend": True,
        "margin": {"t": 50, "b": 60, "r": 200},
    }
    return {"data": traces, "layout": layout}


def _heat(heat: Heat) -> dict[str, Any]:
    trace = {
        "type": "heatmap",
        "x": _labels(heat.columns),
        "y": _labels(heat.rows),
        "z": heat.values,
        "zmid": heat.middle,
        "colorscale": "Viridis"
        if heat.middle is None
        else [[0, "#c2452d"], [0.5, "#f7f7f7"], [1, "#2f6fdd"]],
        "colorbar": _scale(heat.unit),
    }
    down, across = (
        {"type": "category", "automargin": True, "title": {"text": _label(name)}}
        for name in heat.axes
    )
    height = min(200 + 24 * len(heat.rows), 900)
    return {
        "data": [trace],
        "layout": {
            "xaxis": across,
            "yaxis": {**down, "autorange": "reversed"},
            "height": height,
            "margin": {"t": 40, "b": 50},
        },
    }


def _bands(bands: Bands) -> dict[str, Any]:
    def trace(kind: str, colour: str) -> dict[str, Any]:
        spans = [(row, *span) for row, own in bands.rows.items() for span in own if span[0] == kind]
        return {
            "type": "bar",
            "orientation": "h",
            "name": _label(kind),
            "marker": {"color": colour},
            "y": [_label(row) for row, *_ in spans],
            "base": [start for _, _, start, _ in spans],
            "x": [round(end - start, 6) for _, _, start, end in spans],
        }

    rows = {"categoryarray": _labels(list(bands.rows)), "autorange": "reversed"}
    layout = {
        "barmode": "overlay",
        "xaxis": {"title": {"text": _label(bands.across), "standoff": 4}},
        "yaxis": {"type": "category", "automargin": True, **rows},
        "height": 170 + _BAR_HEIGHT * len(bands.rows),
        "margin": {"t": 50, "b": 60, "r": 200},
    }
    return {"data": list(map(trace, bands.kinds, cycle(_BAND_COLOURS))), "layout": layout}


def _tracks(tracks: Tracks) -> dict[str, Any]:
    def trace(name: str, colour: str) -> dict[str, Any]:
        path = tracks.paths[name]
        return {
            "mode": "lines+markers",
            "name": _label(name),
            "x": [round(x, 2) for x, _ in path],
            "y": [round(y, 2) for _, y in path],
            "line": {"color": colour, "width": 1.6},
            "marker": {"size": [0] * (len(path) - 1) + [9], "opacity": 1},
        }

    shapes = [
        {"type": "rect", "x0": west, "y0": south, "x1": east, "y1": north, "fillcolor": colour}
        | {"layer": "below", "line": {"width": 0}}
        for colour, rectangles in (("#cfe3f5", tracks.gaps), ("#3a404c", tracks.walls))
        for west, south, east, north in rectangles
    ]
    across, up = (
        {"range": [0, extent], "constrain": "domain", "showgrid": False} for extent in tracks.size
    )
    layout = {
        "xaxis": across,
        "yaxis": {**up, "scaleanchor": "x"},
        "shapes": shapes,
        "height": 560,
        "showlegend": True,
        "margin": {"t": 50, "b": 40, "r": 200},
    }
    colours = cycle([*_COLOURS, *_MORE_COLOURS])
    return {"data": list(map(trace, tracks.paths, colours)), "layout": layout}
