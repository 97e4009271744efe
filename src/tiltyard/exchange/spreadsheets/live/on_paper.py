"""Those of a pack's `sheets` that are calculations on paper, as formulas.

Each is drafted from the engine's own fights, and again with the tables nudged. A formula that
follows the tables reads the same in every draft. A number that was frozen into one does not.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.series import METRIC_SCALE, measure
from tiltyard.engine.world import World
from tiltyard.errors import TiltyardError
from tiltyard.exchange.spreadsheets.grids import Cell, Grid, Live
from tiltyard.exchange.spreadsheets.live import terms
from tiltyard.exchange.spreadsheets.live.fighters import Scene
from tiltyard.exchange.spreadsheets.live.lookup_cells import LookupCells
from tiltyard.exchange.spreadsheets.live.nudges import DOWN, UP, Nudge, nudged
from tiltyard.exchange.spreadsheets.live.settings import Settings
from tiltyard.exchange.spreadsheets.live.terms import UntranslatableError
from tiltyard.exchange.spreadsheets.live.titles import Titles
from tiltyard.exchange.spreadsheets.live.working import Working
from tiltyard.lab.quantities import Quantity, quantity
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.lab import Sheet
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.linking.directives import side_context
from tiltyard.packs.pack import Pack

_LIVE = "Formulas on the lookups. What is worn, and which statuses are held, stay as at export."
_UNPLAYABLE = "Its fights cannot be played. `tiltyard sheet` says why."


def paper_grids(pack: Pack, cells: LookupCells, titles: Titles) -> Iterator[Grid]:
    for name, entry in pack.game.sheets.items():
        if columns := _paper_columns(pack, entry):
            title = titles.claim(name)
            paper = _Paper(pack, entry, columns, cells, titles.claim(title, " working"))
            try:
                yield from paper.grids(title)
            except (TiltyardError, RuleError):
                yield Grid(title, _UNPLAYABLE, paper.header, [])


def _paper_columns(pack: Pack, entry: Sheet) -> list[Quantity]:
    """None of them, unless it is one fight a row and they read nothing that happened in it."""
    if entry.fights != 1:
        return []
    scenario = pack.scenario(entry.scenario)
    named = entry.columns or pack.game.metrics | scenario.metrics
    columns = [quantity(pack, entry.scenario, str(text)) for text in named]
    symbols, context = pack.symbols(), side_context("a metric", scenario)
    symbols.use_parameters(scenario.parameters)
    for column in columns:
        if column.formula is None:
            return []
        _, reads = compile_formula(symbols, Expression(column.formula), context)
        if reads.health or reads.actions or reads.clock or reads.draws or symbols.lookouts:
            return []
    return columns


class _Draft(NamedTuple):
    rows: list[list[Cell]]
    working: Working


class _Paper:
    def __init__(
        self, pack: Pack, entry: Sheet, columns: list[Quantity], cells: LookupCells, working: str
    ) -> None:
        self._game, self._about, self._columns = pack.game, entry.about, columns
        self._cells, self._working_title = cells, working
        self._settings = Settings(pack, entry, [str(column.formula) for column in columns])
        self.header = [*map(str, entry.over), *(column.name for column in columns)]

    def grids(self, title: str) -> list[Grid]:
        about = self._about or ""
        try:
            draft = self._draft(self._game)
            unchecked = self._check(draft)
        except UntranslatableError as error:
            note = f"NOT LIVE: these are the figures at export, because {error}. {about}"
            return [Grid(title, note.strip(), self.header, self._figures())]
        if unchecked:
            about = f"It may not follow a change to `{'`, `'.join(unchecked)}`. {about}"
        sheet = Grid(title, f"{_LIVE} {about}".strip(), self.header, draft.rows)
        return [sheet, draft.working.grid()] if draft.working.cells else [sheet]

    def _measured(self, world: World) -> list[float]:
        return [measure(world, metric) / METRIC_SCALE for metric in range(len(self._columns))]

    def _figures(self) -> list[list[Cell]]:
        return [[*at, *self._measured(world)] for at, _, world in self._settings.fights(self._game)]

    def _draft(self, game: Game) -> _Draft:
        draft = _Draft([], Working(self._working_title))
        for at, stage, world in self._settings.fights(game):
            scene = Scene(self._cells, draft.working, stage, world, ", ".join(at))
            row: list[Cell] = [*at]
            for column, value in zip(self._columns, self._measured(world), strict=True):
                term = scene.metric(str(column.formula))
                formula = terms.formula_of(terms.stored(term, METRIC_SCALE))
                style = "0.0%" if column.unit == "%" else "0.00"
                row.append(Live(formula, value, style))
            draft.rows.append(row)
        return draft

    def _check(self, draft: _Draft) -> list[Name]:
        """Returns the tables that bore no nudge either way.

        A draft is costly, so tables are nudged together unless that spoils a fight.
        """
        checked: set[Name] = set()
        for sizes in (UP, DOWN):
            borne = {name: self._borne(name, sizes) for name in self._game.tables}
            together = {name: nudges[0] for name, nudges in borne.items() if nudges}
            if together and self._compare(draft, together):
                checked.update(together)
                continue
            for name, nudges in borne.items():
                if any(self._compare(draft, {name: nudge}) for nudge in nudges):
                    checked.add(name)
        return [name for name in self._game.tables if name not in checked]

    def _borne(self, name: Name, sizes: Sequence[Nudge]) -> Sequence[Nudge]:
        """From the largest nudge to a table that leaves everyone wearing the same."""
        for position, nudge in enumerate(sizes):
            with suppress(TiltyardError):
                if self._settings.outfits(nudged(self._game, {name: nudge})) == self._worn:
                    return sizes[position:]
        return ()

    @cached_property
    def _worn(self) -> object:
        return self._settings.outfits(self._game)

    def _compare(self, draft: _Draft, nudges: Mapping[Name, Nudge]) -> bool:
        """Whether the fights can still be played. If so, every formula must read the same."""
        try:
            other = self._draft(nudged(self._game, nudges))
        except (TiltyardError, RuleError):
            return False
        if what := next(self._differences(draft, other), None):
            raise UntranslatableError(f"no formula can follow how {what} depends on the lookups")
        return True

    def _differences(self, one: _Draft, other: _Draft) -> Iterator[str]:
        for (fighter, label), cell in one.working.cells.items():
            if _as_written(cell) != _as_written(other.working.cells.get((fighter, label))):
                yield f"`{label}` of {fighter}"
        for row, other_row in zip(one.rows, other.rows, strict=True):
            for name, result, other_result in zip(self.header, row, other_row, strict=True):
                if _as_written(result) != _as_written(other_result):
                    yield f"`{name}`"


def _as_written(cell: Cell) -> Cell:
    return cell.formula if isinstance(cell, Live) else cell
