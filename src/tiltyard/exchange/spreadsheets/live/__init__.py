"""The sheets of a workbook that are formulas on its lookup sheets."""

from tiltyard.exchange.spreadsheets.grids import Grid
from tiltyard.exchange.spreadsheets.live.by_property import property_grids
from tiltyard.exchange.spreadsheets.live.lookup_cells import LookupCells
from tiltyard.exchange.spreadsheets.live.on_paper import paper_grids
from tiltyard.exchange.spreadsheets.live.titles import Titles
from tiltyard.packs.pack import Pack


def live_grids(pack: Pack, lookups: list[Grid]) -> list[Grid]:
    cells, titles = LookupCells(lookups), Titles(pack, (grid.name for grid in lookups))
    return [*property_grids(pack, cells, titles), *paper_grids(pack, cells, titles)]
