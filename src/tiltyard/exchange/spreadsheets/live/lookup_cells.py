"""Reading a pack's tables from the cells of its lookup sheets."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from tiltyard.exchange.spreadsheets.grids import Grid, address
from tiltyard.exchange.spreadsheets.live import terms
from tiltyard.exchange.spreadsheets.live.terms import Term, array, call, number, operation
from tiltyard.packs.format.game import ONE_KEY
from tiltyard.packs.format.values import Name, Number
from tiltyard.packs.linking.symbols import Symbols

_DEFAULT = "(default)"

Key = Fraction | Term
"""A key is a term only if it depends on a lookup itself."""


class _Column:
    def __init__(self, grid: Grid, position: int) -> None:
        self._sheet, self._position, self._last = grid.name, position, len(grid.rows) - 1
        self._rows = {row[0]: index for index, row in enumerate(grid.rows)}

    def cell(self, key: str) -> Term:
        return Term(address(self._rows[key], self._position, self._sheet), live=True)

    def picked(self, which: Term, keys: Iterable[str]) -> Term:
        """The cell of one of these keys, counting from 1. Other tables' rows may lie between."""
        whole = f"{address(0, self._position, self._sheet)}:{address(self._last, self._position)}"
        rows = array(self._rows[key] + 1 for key in keys)
        return call("INDEX", Term(whole, live=True), call("INDEX", rows, terms.ONE, which))


class LookupCells:
    def __init__(self, grids: Sequence[Grid]) -> None:
        self._known: dict[object, Term] = {}
        self._columns = {
            title: _Column(grid, position)
            for grid in grids
            for position, title in enumerate(grid.header)
            if position
        }

    def read(self, symbols: Symbols, name: str, keys: Sequence[Key]) -> Term:
        asked = (name, *keys)
        if asked not in self._known:
            self._known[asked] = self._read(symbols, name, keys)
        return self._known[asked]

    def _read(self, symbols: Symbols, name: str, keys: Sequence[Key]) -> Term:
        table = symbols.game.tables[Name(name)]
        if table.keyed:
            return self._keyed(symbols, name, keys)
        points = dict(sorted((key.value, str(key)) for key in table.stepped or table.interpolated))
        column = self._columns[f"{name} ({'stepped' if table.stepped else 'interpolated'})"]
        if table.stepped or len(points) == 1:
            return _step(column, points, keys[0])
        return _between(column, points, keys[0])

    def _keyed(self, symbols: Symbols, name: str, keys: Sequence[Key]) -> Term:
        table = symbols.game.tables[Name(name)]
        missing = terms.NO_VALUE if table.default is None else self._columns[name].cell(_DEFAULT)

        def under(title: str, inner: str) -> Term:
            rows = {_key(symbols, key): key for key, row in table.keyed.items() if inner in row}
            return _exact(self._columns[title], rows, keys[0], missing)

        if len(keys) == 1:
            return under(name, ONE_KEY)
        found = missing
        for inner in dict.fromkeys(inner for row in table.keyed.values() for inner in row):
            if isinstance(keys[1], Term):
                asked = terms.comparison(keys[1], "=", number(_key(symbols, inner)))
                found = call("IF", asked, under(f"{name}.{inner}", inner), found)
            elif keys[1] == _key(symbols, inner):
                return under(f"{name}.{inner}", inner)
        return found


def _key(symbols: Symbols, written: str) -> Fraction:
    values = symbols.attribute_values
    return Fraction(values.index(written)) if written in values else Number(written).value


def _exact(column: _Column, rows: dict[Fraction, Name], key: Key, missing: Term) -> Term:
    if not isinstance(key, Term):
        return column.cell(rows[key]) if key in rows else missing
    which = call("MATCH", terms.settled(key), array(rows), terms.ZERO)
    return call("IF", call("ISNA", which), missing, column.picked(which, rows.values()))


def _step(column: _Column, points: dict[Fraction, str], key: Key) -> Term:
    first = min(points)
    if not isinstance(key, Term):
        return column.cell(points[max((p for p in points if p <= key), default=first)])
    reached = call("MAX", terms.settled(key), number(first))
    return column.picked(call("MATCH", reached, array(points), terms.ONE), points.values())


def _between(column: _Column, points: dict[Fraction, str], key: Key) -> Term:
    starts, written = [*points][:-1], [*points.values()]
    if isinstance(key, Term):
        within = call("MEDIAN", number(min(points)), key, number(max(points)))
        which = call("MATCH", within, array(starts), terms.ONE)
        left, right = column.picked(which, written[:-1]), column.picked(which, written[1:])
        start = call("INDEX", array(starts), terms.ONE, which)
        width = call("INDEX", array(b - a for a, b in pairwise(points)), terms.ONE, which)
        along = operation(operation(within, "-", start), "/", width)
    elif around := next(((a, b) for a, b in pairwise(points) if a < key < b), None):
        left, right = (column.cell(points[point]) for point in around)
        along = number((key - around[0]) / (around[1] - around[0]))
    else:
        return _step(column, points, key)
    return operation(left, "+", operation(operation(right, "-", left), "*", along))
