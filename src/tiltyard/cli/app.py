"""The verbs, and the one place where errors become messages and exit codes."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module

import typer

from tiltyard.cli.output import plain_problems, print_json, say
from tiltyard.errors import MismatchError, PackError, TiltyardError
from tiltyard.interpreted import slowness_notice
from tiltyard.packs.collector import collect_seldom

FAILED = 1
BAD_INPUT = 2

_MODULES = {
    "pack_verbs": ("new", "list", "check", "schema"),
    "studio_verb": ("studio",),
    "mcp_verb": ("mcp",),
    "lab_verbs": ("compare", "sweep", "weights", "matrix", "optimise", "hunt", "gate", "tune"),
    "players_verb": ("players",),
    "table_verbs": ("sheet", "buckets"),
    "export_verb": ("export",),
    "import_verb": ("import",),
    "verify_verb": ("verify",),
    "tooltip_verb": ("tooltip",),
    "loadout_verb": ("loadout",),
    "lot_verbs": ("provenance", "upgrade"),
    "run_verb": ("run",),
    "fight_verbs": ("preview", "fight", "replay", "retry", "explain"),
    "campaign_verbs": ("campaign", "pacing"),
}
VERBS = {verb: module for module, verbs in _MODULES.items() for verb in verbs}
_FUNCTIONS = {"list": "list_content", "import": "import_sheets"}


def _app_for(arguments: list[str]) -> typer.Typer:
    """With only the verb that was named, if one was, since each takes time to set up."""
    app = typer.Typer(
        help="A deterministic combat engine and balance lab. Start with `tiltyard new my-game`.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        callback=lambda: None,  # or Typer would take a lone verb for the whole program
    )
    for verb in VERBS.keys() & arguments[:1] or VERBS:
        module = import_module(f"tiltyard.cli.{VERBS[verb]}")
        app.command(verb)(getattr(module, _FUNCTIONS.get(verb, verb)))
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    collect_seldom()
    atexit.register(gc.freeze)  # a last sweep of the heap would only delay the exit
    _prepare_output()
    if notice := slowness_notice():
        say(notice, colour="yellow", err=True)
    try:
        _app_for(arguments)(arguments, prog_name="tiltyard")
    except TiltyardError as error:
        if "--json" in arguments:
            problems = error.problems if isinstance(error, PackError) else []
            with suppress(BrokenPipeError):
                print_json({"ok": False, "error": str(error), "errors": plain_problems(problems)})
        with suppress(BrokenPipeError):
            say(str(error), err=True)
        sys.exit(FAILED if isinstance(error, MismatchError) else BAD_INPUT)
    finally:
        _flush_output()


def _prepare_output() -> None:
    """Windows would write to a pipe or a file in its old code page, which lacks most letters."""
    encoding = "utf-8" if sys.platform == "win32" else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _flush_output() -> None:
    """A reader such as `head` may have left, and Python would complain of that on its way out."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
