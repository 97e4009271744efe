"""The model as flat grids: one for each kind, and one in long form for each list of records."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tiltyard.exchange.constants.model import Many, Maybe, Row, Scalar, Shape, Type
from tiltyard.exchange.constants.tables import model_of
from tiltyard.exchange.products import Request
from tiltyard.exchange.spreadsheets.grids import Cell, Grid

_NOTE = "Worked out from the rules. An edit here changes nothing."


def figure_grids(request: Request) -> tuple[list[Grid], Mapping[Path, bytes]]:
    """With the lock file as it should now be."""
    model, ledgers = model_of(request)
    settings: list[list[Cell]] = [[s.name, _cell(s.type, s.value)] for s in model.settings]
    grids = [Grid("settings", _NOTE, ["name", "value"], settings)]
    for kind, shape, rows in model.tables:
        keyed = [((model.keys[kind][row["key"]], str(row["name"])), row) for row in rows]
        own = {name: type for name, type in shape.columns.items() if name not in ("key", "name")}
        grids += _grids(kind.plural, ["key", "name"], own, keyed)
    return grids, ledgers


def _grids(
    name: str,
    lead: list[str],
    columns: Mapping[str, Type],
    rows: Sequence[tuple[Sequence[Cell], Row]],
    *,
    nested: bool = False,
) -> Iterator[Grid]:
    """Each row comes with the cells that say whose it is, and `lead` names those."""
    children = {
        column: type.inner
        for column, type in columns.items()
        if isinstance(type, Many) and isinstance(type.inner, Shape)
    }
    flat = {column: type for column, type in columns.items() if column not in children}
    header = [*lead, *flat]
    cells = [[*whose, *(_cell(flat[c], row[c]) for c in flat)] for whose, row in rows]
    if cells:
        yield Grid(name, _NOTE, header, cells)
    depth = len(lead) + nested
    for column, shape in children.items():
        owners = zip(cells, rows, strict=True)
        inner = [(line[:depth], child) for line, (_, row) in owners for child in row[column]]
        yield from _grids(f"{name}_{column}", header[:depth], shape.columns, inner, nested=True)


def _cell(type: Type, value: Any) -> str | float:
    match type:
        case Maybe(inner):
            return "" if value is None else _cell(inner, value)
        case Many():
            return ", ".join(value)  # a name never holds a comma
        case Scalar.WHOLE:
            return int(value)
        case Scalar.FLAG:
            return "true" if value else "false"
    return str(value) if isinstance(value, str) else float(value)
