"""`export`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from tiltyard.cli.options import GameName, Json, Overrides, PluginNames, load_pack
from tiltyard.cli.output import print_json, say
from tiltyard.errors import InputError
from tiltyard.exchange import exports
from tiltyard.exchange.products import Drift


def export(
    game: GameName,
    format: Annotated[
        str, Option("--format", metavar="FORMAT", help=f"One of {', '.join(exports.FORMATS)}.")
    ] = "",
    out: Annotated[
        Path | None, Option(metavar="PATH", help="The file to write or, for csv, the folder.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Let --out replace a file.")] = False,
    check: Annotated[
        bool, Option("--check", help="Write nothing, and fail unless --out is up to date.")
    ] = False,
    lock: Annotated[
        Path | None, Option(metavar="FILE", help="For code and csv: what holds the numeric keys.")
    ] = None,
    scenarios: Annotated[
        list[str] | None, Option("--scenario", metavar="NAME", help="For vectors: only this one.")
    ] = None,
    fights: Annotated[
        int | None, Option("-n", "--fights", min=1, help="For vectors: how many of each scenario.")
    ] = None,
    seed: Annotated[int | None, Option(help="For vectors: the seed of the fights.")] = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Write a game out as a reference, spreadsheets, engine code or conformance cases."""
    if check and (out is None or force):
        raise InputError("--check compares with a file: give --out, and leave out --force")
    pack = load_pack(game, None, None, overrides, plugins)
    options = {"lock": lock, "scenarios": scenarios or None, "fights": fights, "seed": seed}
    made = exports.export(pack, format or exports.format_for(out), out, **options)
    if out is None:
        text = made.text
        for path in made.keep_ledgers():
            say(f"Wrote {path}", err=True)
        if json:
            print_json({"ok": True, "text": text})
        else:
            # As bytes, so that a redirect holds just what --out would, whatever the locale.
            typer.echo(text.encode(), nl=False)
    elif check:
        _tell_drift(out, made.drift(out), json=json)
    else:
        written = made.write(out, overwrite=force)
        if json:
            print_json({"ok": True, "path": out, "files": written})
        else:
            say("\n".join(f"Wrote {path}" for path in written))
    if not (json or check):
        for note in made.notes:
            say(note, err=out is None)


def _tell_drift(out: Path, drift: list[Drift], *, json: bool) -> None:
    if json:
        print_json({"ok": not drift, "path": out, "drift": [each._asdict() for each in drift]})
    elif not drift:
        say(f"{out} is up to date", colour="green")
    else:
        for each in drift:
            _tell_of_a_file(each)
        if not all(each.missing for each in drift):
            say("To replace it, use --force in place of --check.")
    if drift:
        raise typer.Exit(1)


def _tell_of_a_file(drift: Drift) -> None:
    if drift.missing:
        say(f"{drift.path} does not exist; write it by leaving out --check", colour="red")
    elif not drift.line:
        say(f"{drift.path}: differs from the export", colour="red")
    else:
        say(f"{drift.path}:{drift.line}:{drift.column}: differs from the export", colour="red")
        for whose, excerpt in (("file", drift.found), ("export", drift.expected)):
            say(f"  the {whose} {'has ended' if excerpt is None else f'has {excerpt!r}'}")
