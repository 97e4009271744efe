"""`studio`."""

import sys
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Argument, Option

from tiltyard.cli.options import Json, Overrides, PluginNames
from tiltyard.cli.output import print_json, say
from tiltyard.errors import InputError
from tiltyard.packs.files.sources import ROOT_FILE
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.folders import data_folder

_USUAL_PORT = 8458


def studio(
    game: Annotated[
        str | None,
        Argument(metavar="[GAME]", help="Unless given, the pack in this folder, if any."),
    ] = None,
    port: Annotated[
        int | None,
        Option(min=0, max=65_535, help=f"Unless given, {_USUAL_PORT} or any that is free."),
    ] = None,
    browser: Annotated[bool, Option(help="Open it in your browser.")] = True,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Edit, watch, understand and play a game in your browser."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise InputError("the studio needs its extra; install `tiltyard[studio]`")
    from tiltyard.studio.opened import Studio
    from tiltyard.studio.server import Server

    game = game or ("." if Path(ROOT_FILE).is_file() else None)
    opened = Studio(game, data_folder() / "studio", Plugins(plugins or []), overrides or [])
    try:
        server = Server(opened, _USUAL_PORT if port is None else port)
    except InputError:
        if port is not None:
            raise
        server = Server(opened, 0)
    if json:
        print_json({"ok": True, "url": server.url, "folder": opened.folder})
    say(f"The studio is at {server.url}. Press Ctrl-C to stop it.", err=json)
    sys.stdout.flush()
    if game is not None:
        Thread(target=opened.refresh, daemon=True).start()
    if browser and sys.stdout.isatty():
        Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
