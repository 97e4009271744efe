"""The working sheet: a column for each fighter, and a row for each stat and named formula."""

from tiltyard.exchange.spreadsheets.grids import Cell, Grid, Live, address
from tiltyard.exchange.spreadsheets.live.terms import Term, UntranslatableError, formula_of
from tiltyard.exchange.spreadsheets.live.translation import Figure

_LEADING = ("figure", "made from")
_MOST_COLUMNS = 16_384
_MOST_SOURCES = 20
_NOTE = (
    "Each fighter as its fight ends. A stat is (base + adds) * scales, capped and floored."
    " Plain numbers depend on no lookup, and a blank is not needed. Edit the lookups, not this."
)


class Working:
    """Rows are in the order in which they are first needed."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._columns: dict[str, int] = {}
        self._rows: dict[str, int] = {}
        self._sources: dict[str, dict[str, None]] = {}
        self.cells: dict[tuple[str, str], float | Live] = {}

    def find(self, fighter: str, label: str, *, from_outside: bool = False) -> Term | None:
        if (cell := self.cells.get((fighter, label))) is None:
            return None
        sheet = self.title if from_outside else ""
        where = address(self._rows[label], self._columns[fighter], sheet)
        return Term(where, live=isinstance(cell, Live))

    def put(
        self, fighter: str, label: str, figure: Figure, sources: list[str], style: str = "General"
    ) -> None:
        if self._columns.setdefault(fighter, len(_LEADING) + len(self._columns)) >= _MOST_COLUMNS:
            raise UntranslatableError("its working would have too many columns for Excel")
        self._rows.setdefault(label, len(self._rows))
        self._sources.setdefault(label, {}).update(dict.fromkeys(sources))
        term, value = figure.term, float(figure.value)
        self.cells[fighter, label] = Live(formula_of(term), value, style) if term.live else value

    def grid(self) -> Grid:
        rows: list[list[Cell]] = [
            [label, self._made_from(label), *(self.cells.get((f, label)) for f in self._columns)]
            for label in self._rows
        ]
        return Grid(self.title, _NOTE, [*_LEADING, *self._columns], rows)

    def _made_from(self, label: str) -> str:
        sources = [*self._sources[label]]
        return ", ".join(sources[:_MOST_SOURCES]) + ", ..." * (len(sources) > _MOST_SOURCES)
