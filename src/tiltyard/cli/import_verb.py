"""`import`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tiltyard.cli.options import GameName, Json, PluginNames, load_pack
from tiltyard.cli.output import print_json, say, say_diff, table
from tiltyard.errors import InputError

_MOST_LISTED = 40
_LONGEST_SHOWN = 50


def import_sheets(
    game: GameName,
    sources: Annotated[
        list[Path], Argument(metavar="FILE...", help="A workbook, CSV files, or a folder of them.")
    ],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Show the changes, and write nothing.")
    ] = False,
    force: Annotated[
        bool, Option("--force", help="Let a cell win where the pack has changed too.")
    ] = False,
    section: Annotated[
        str | None,
        Option(metavar="NAME", help="What the rows are, if the file's name does not say."),
    ] = None,
    decimal: Annotated[
        str | None, Option(metavar="MARK", help="`.` or `,`, if the numbers do not tell.")
    ] = None,
    overrides: Annotated[list[str] | None, Option("--set", hidden=True)] = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Apply the edits in a workbook to a pack's files, keeping their comments."""
    from tiltyard.exchange.spreadsheets.importing import Import

    if overrides:
        raise InputError("`import` changes the pack's files, so it takes no --set")
    pack = load_pack(game, None, None, None, plugins)
    found = Import(pack, sources, section=section, decimal=decimal, overrule=force)
    if not dry_run:
        found.write()
    if json:
        answer = {key: getattr(found, key) for key in ("changes", "notes", "files", "diff")}
        print_json({"ok": True, "written": bool(found.files) and not dry_run, **answer})
        return
    if listed := found.changes[:_MOST_LISTED]:
        rows = ((each.path, _brief(each.before), _brief(each.after), each.cell) for each in listed)
        table(("Value", "Was", "Becomes", "From"), rows, text_columns=4)
        say()
        say_diff(found.diff)
        say()
    for note in found.notes:
        say(f"Note: {note}", colour="yellow")
    count = f"{len(found.changes):,} value{'s' * (len(found.changes) != 1)}"
    if not found.changes:
        say("Nothing to change.")
    elif dry_run:
        say(f"This would change {count}. Nothing was written.")
    else:
        say(f"Changed {count} in {', '.join(map(str, found.files))}.", colour="green")


def _brief(value: str | None) -> str:
    text = "-" if value is None else " ".join(value.split())
    return text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 3]}..."
