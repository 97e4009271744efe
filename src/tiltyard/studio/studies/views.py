"""A lab page for the browser. Each of its fights goes by a number, and stays here."""

from collections.abc import Iterator
from typing import Any

from tiltyard.exchange.pages import figure_of
from tiltyard.lab.pages import blocks
from tiltyard.lab.pages.blocks import Block, Page, amount, both
from tiltyard.lab.specimens import Specimen

Shown = dict[str, Any]


class PageView:
    """A drawing's `groups` are its traces, or a heat map's rows.

    Each of their `points` is a label, a figure and a fight.
    """

    def __init__(self, page: Page) -> None:
        self.fights: list[Specimen] = []
        self.blocks = [self._shown(block) for block in page.blocks]

    def _number(self, fight: Specimen | None) -> int | None:
        if fight is None:
            return None
        self.fights.append(fight)
        return len(self.fights) - 1

    def _shown(self, block: Block) -> Shown:
        match block:
            case blocks.Heading(text, tone):
                return {"kind": "heading", "text": text, "tone": tone}
            case blocks.Note(text, tone, brief, fights):
                offered = [(label, self._number(fight)) for label, fight in fights.items()]
                text = text if brief is None else brief
                return {"kind": "note", "text": text, "tone": tone, "fights": offered}
            case blocks.Listing(text, is_a_diff):
                return {"kind": "diff" if is_a_diff else "listing", "text": text}
            case blocks.Table():
                return self._table(block)
        drawn = {"kind": "chart", "title": block.title, "figure": figure_of(block)}
        sides = block.sides if isinstance(block, blocks.Chart) else {}
        return drawn | {"groups": list(self._groups(block)), "sides": sides}

    def _table(self, table: blocks.Table) -> Shown:
        kept = [
            place
            for place in range(len(table.headers))
            if place not in (table.sketch, table.pointer) and any(r[place] for r in table.rows)
        ]
        return {
            "kind": "table",
            "headers": [table.headers[place] for place in kept],
            "rows": [[row[place] for place in kept] for row in table.rows],
            "text_columns": sum(place < table.text_columns for place in kept),
            "fights": list(map(self._number, table.fights)),
        }

    def _groups(self, drawing: blocks.Drawing) -> Iterator[Shown]:
        if isinstance(drawing, blocks.Chart):
            for name, series in drawing.series.items():
                fights, unit = drawing.fights.get(name, {}), drawing.unit
                points = [
                    (at, both(e, unit), self._number(fights.get(at))) for at, e in series.items()
                ]
                yield {"name": name, "points": points}
        elif isinstance(drawing, blocks.Heat) and drawing.fights:
            for name, values, row in zip(drawing.rows, drawing.values, drawing.fights, strict=True):
                figures = (amount(value, drawing.unit) for value in values)
                cells = zip(drawing.columns, figures, map(self._number, row), strict=True)
                yield {"name": name, "points": list(cells)}
