"""A pack's lookup tables, and the nodes that read them."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from tiltyard.engine.formula.core import Node
from tiltyard.engine.formula.tables import Curve, Entry, Keyed
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.game import ONE_KEY, Table
from tiltyard.packs.format.values import Name, Number

if TYPE_CHECKING:
    from tiltyard.packs.linking.symbols import Symbols

_NOTHING = (0, 1)
_Row = tuple[Text, Fraction | None, tuple[Fraction, list[Entry]]]
"""A key as written, what it comes to, and its value or the entries under it."""


class LinkedTable:
    def __init__(self, symbols: Symbols, name: Name, table: Table) -> None:
        self._symbols = symbols
        self._table = table
        self._codes = {value: code for code, value in enumerate(symbols.attribute_values)}
        if sum(map(bool, (table.keyed, table.stepped, table.interpolated))) != 1:
            cause = f"`{name}` needs exactly one of `keyed`, `stepped` and `interpolated`"
            symbols.problems.add(table.place, cause)
        if table.default is not None and not table.keyed:
            cause = "only a `keyed` table takes a `default`"
            symbols.problems.add(table.default.place, cause, "the others keep their end values")
        depths = {1 if ONE_KEY in row else 2 for row in table.keyed.values()}
        if len(depths) > 1:
            symbols.problems.add(
                table.place, f"the rows of `{name}` must all be values, or all mappings"
            )
        self.keys = max(depths, default=1)
        self.written_keys = [str(key) for key in table.keyed]
        points = table.stepped or table.interpolated
        rows: list[_Row] = [
            (key, self._key(key), self._row(row)) for key, row in table.keyed.items()
        ]
        rows += [(key, key.value, (value.value, [])) for key, value in points.items()]
        self._root = Entry(
            _NOTHING, _NOTHING, self._entries(rows) or [Entry(_NOTHING, _NOTHING, [])]
        )

    def _key(self, key: Name) -> Fraction | None:
        try:
            return Number(key).value
        except ValueError:
            known = self._symbols.knows(key, self._codes, "value of an attribute")
            return Fraction(self._codes[key]) if known else None

    def _row(self, row: dict[Name, Number]) -> tuple[Fraction, list[Entry]]:
        if ONE_KEY in row:
            return row[Name(ONE_KEY)].value, []
        return Fraction(0), self._entries(
            [(k, self._key(k), (v.value, [])) for k, v in row.items()]
        )

    def _entries(self, rows: list[_Row]) -> list[Entry]:
        entries: dict[Fraction, Entry] = {}
        for written, key, (value, inner) in rows:
            if key is None:
                continue
            if key in entries:
                self._symbols.problems.add(written.place, f"the key `{written}` is given twice")
            entries[key] = Entry(key.as_integer_ratio(), value.as_integer_ratio(), inner)
        return [entries[key] for key in sorted(entries)]

    def read(self, keys: list[Node]) -> Node:
        table = self._table
        if not table.keyed:
            return Curve(self._root, keys[0], interpolates=bool(table.interpolated))
        default = table.default.value.as_integer_ratio() if table.default else _NOTHING
        return Keyed(self._root, keys, default, has_default=table.default is not None)
