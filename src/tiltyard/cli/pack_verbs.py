"""`new`, `list`, `check` and `schema`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tiltyard.cli.options import GameName, Json, Overrides, PluginNames, load_pack
from tiltyard.cli.output import heading, plain_problems, print_json, say, table
from tiltyard.errors import MOST_PROBLEMS, PackError
from tiltyard.packs.contents import counts_of, sections_of
from tiltyard.packs.files.sources import built_in_games
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    model: Annotated[str, Option("--from", metavar="GAME", help="The game to copy.")] = "starter",
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Start a pack of your own, with editor completion wired up."""
    from tiltyard.packs.scaffold import copy_pack

    loaded = Plugins(plugins or [])
    files = copy_pack(folder, Pack.load(model, overrides or [], loaded), changed=bool(overrides))
    scenarios = [str(name) for name in Pack.load(folder, [], loaded).game.scenarios]
    if json:
        print_json({"path": folder, "files": files, "scenarios": scenarios})
        return
    game = shlex.quote(f"./{folder}" if str(folder) in built_in_games() else str(folder))
    say(f"Started {folder} from {model}. Edit {files[0]}, then:")
    say(f"  tiltyard check {game}")
    for verb in ("fight", "run") if scenarios else ():
        say(f"  tiltyard {verb} {game} {shlex.quote(scenarios[0])}")


def list_content(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="Leave it out to list games.")
    ] = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """List the built-in games, or one game's scenarios and content."""
    if game is None:
        if json:
            print_json({"games": built_in_games()})
        else:
            games = {name: Pack.load(name).game for name in built_in_games()}
            rows = [(name, str(g.about or ""), ", ".join(g.scenarios)) for name, g in games.items()]
            table(["game", "about", "scenarios"], rows, text_columns=3)
        return
    pack = load_pack(game, None, None, overrides, plugins)
    names = {kind: list(map(str, entries)) for kind, entries in sections_of(pack.game).items()}
    if json:
        scenarios, counts = names["scenarios"], counts_of(pack.game)
        print_json({"name": pack.title, "scenarios": scenarios, "counts": counts, "content": names})
        return
    say(": ".join(filter(None, [pack.title, pack.game.about])), bold=True)
    heading("Scenarios")
    rows = [
        (
            name,
            " v ".join(f"{side} {size}" for side, size in pack.head_count(name).items()),
            entry.about or "",
        )
        for name, entry in pack.game.scenarios.items()
    ]
    table(["", "", ""], rows, text_columns=3)
    heading("Content")
    content = [(f"{len(v)} {k}", ", ".join(v)) for k, v in names.items() if v and k != "scenarios"]
    table(["", ""], content, text_columns=2)


def check(
    game: GameName, overrides: Overrides = None, plugins: PluginNames = None, json: Json = False
) -> None:
    """Report everything that is wrong with a pack, with its place and a likely fix."""
    from tiltyard.lab.soundness import check_thoroughly

    try:
        pack = Pack.load(game, overrides or [], Plugins(plugins or []), openings=True)
        check_thoroughly(pack)
    except PackError as error:
        if json:
            print_json({"ok": False, "errors": plain_problems(error.problems)})
        else:
            count = len(error.problems)
            say(str(error))
            more = "; there may be more" if count >= MOST_PROBLEMS else ""
            say(f"{count} error{'s' * (count > 1)}{more}", colour="red")
        raise typer.Exit(1) from None
    counts = counts_of(pack.game)
    if json:
        print_json({"ok": True, "errors": [], "counts": counts, "rules": pack.fingerprint})
    else:
        summary = ", ".join(f"{kind} {count}" for kind, count in counts.items() if count)
        say(f"{pack.title} is sound: {summary}", colour="green")


def schema(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="Include its own effects.")] = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Print the JSON Schema of the pack format, for editors."""
    from tiltyard.packs.scaffold import schema_text

    print(schema_text(load_pack(game, None, None, overrides, plugins) if game else None), end="")
