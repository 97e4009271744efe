"""The formats that a game can be exported in."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from tiltyard.errors import InputError, suggest
from tiltyard.exchange.products import Export, Request
from tiltyard.packs.pack import Pack


class Format(NamedTuple):
    """`writer` goes from a `Request` to an `Export`, and is named so that it is imported late."""

    writer: str
    suffix: str
    options: tuple[str, ...] = ()


FORMATS = {
    "markdown": Format("reference.page:as_markdown", ".md"),
    "html": Format("reference.web_page:as_html", ".html"),
    "csv": Format("spreadsheets.folders:as_csv", ".csv", ("lock",)),
    "xlsx": Format("spreadsheets.workbooks:as_xlsx", ".xlsx"),
    "json": Format("resolved:as_json", ".json"),
    "rust": Format("constants.rust:as_rust", ".rs", ("lock",)),
    "csharp": Format("constants.csharp:as_csharp", ".cs", ("lock",)),
    "gdscript": Format("constants.gdscript:as_gdscript", ".gd", ("lock",)),
    "vectors": Format("parity.vectors:as_vectors", ".jsonl", ("scenarios", "fights", "seed")),
}


def format_for(out: Path | None) -> str:
    """The format that a file's name suggests."""
    suffix = out.suffix.lower() if out else ""
    return next((name for name, each in FORMATS.items() if each.suffix == suffix), "markdown")


def export(pack: Pack, format: str, out: Path | None = None, **options: Any) -> Export:
    if format not in FORMATS:
        raise InputError(f"unknown format `{format}`; {suggest(format, FORMATS)}")
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() - FORMATS[format].options:
        takers = ", ".join(other for other, each in FORMATS.items() if name in each.options)
        raise InputError(
            f"the format `{format}` takes no `{name}`" + f"; that is for {takers}" * bool(takers)
        )
    made: Export = resolve_name(f"{__package__}.{FORMATS[format].writer}")(
        Request(pack, out, **given)
    )
    return made
