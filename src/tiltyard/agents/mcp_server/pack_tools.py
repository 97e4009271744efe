"""`list` and `check`."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from tiltyard.agents.mcp_server.answers import Answer, filled
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.tools import Changes, Count, Game, Text, about, reads
from tiltyard.errors import InputError, PackError, suggest
from tiltyard.lab.soundness import check_thoroughly
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.packs.contents import counts_of, sections_of
from tiltyard.packs.files.sources import ROOT_FILE, built_in_games
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.pack import Pack

_MOST_FOLDERS = 2_000
_NAMES_ON_A_PAGE = 300
_WITH_TOOLTIPS = ("items", "abilities", "statuses", "passives")


@reads
def list_(
    desk: Desk,
    game: Game | None = None,
    section: Annotated[Text | None, about("One of the game's `counts`, such as `units`.")] = None,
    path: Annotated[Text | None, about("A dotted path, such as `units.rogue`.")] = None,
    offset: Annotated[Count, about("How many of a section's names to skip.")] = 0,
    set: Changes = None,
) -> Answer:
    """With no arguments, the games. With `game`, its scenarios, their parameters, and how much it
    has of each kind. Add `section` for the names of one kind, or `path` for what the rules say
    there, in the form that `set` edits; an item, ability or status comes with its tooltip."""
    if game is None:
        return Answer({"built_in": built_in_games(), "in_the_folder": list(_games_here())})
    pack = desk.library.load(game, set)
    if path is not None:
        return _entry(pack, path)
    if section is None:
        return _overview(pack)
    sections = sections_of(pack.game)
    if section not in sections:
        raise InputError(f"unknown section `{section}`; {suggest(section, sections)}")
    names, end = list(map(str, sections[section])), offset + _NAMES_ON_A_PAGE
    more = {"next_offset": end} if end < len(names) else {}
    return Answer({"count": len(names), "names": names[offset:end], **more})


def _games_here() -> Iterator[str]:
    """Links to folders are not followed."""
    for folder, inner, files in islice(os.walk("."), _MOST_FOLDERS):
        inner[:] = sorted(n for n in inner if not n.startswith(".") and n != "node_modules")
        if ROOT_FILE in files:
            yield Path(folder).as_posix() if folder == "." else f"./{Path(folder).as_posix()}"


def _overview(pack: Pack) -> Answer:
    game = pack.game
    scenarios = {
        str(name): filled(
            {"about": entry.about, "sides": pack.head_count(name), "parameters": entry.parameters}
        )
        for name, entry in game.scenarios.items()
    }
    facts = {"name": pack.title, "about": game.about, "parameters": game.parameters}
    return Answer(filled({**facts, "scenarios": scenarios, "counts": _counts(pack)}))


def _counts(pack: Pack) -> dict[str, int]:
    return {kind: count for kind, count in counts_of(pack.game).items() if count}


def _entry(pack: Pack, path: str) -> Answer:
    found: Any = pack.written
    keys = path.split(".")
    for key in keys:
        places = dict(enumerate(found)) if isinstance(found, list) else found
        inner = {str(k): v for k, v in places.items()} if isinstance(places, dict) else {}
        if key not in inner:
            raise InputError(f"there is no `{key}` on the path `{path}`; {suggest(key, inner)}")
        found = inner[key]
    has_a_tooltip = len(keys) == 2 and keys[0] in _WITH_TOOLTIPS
    tooltip = Tooltips(pack).of(path).text.splitlines() if has_a_tooltip else None
    return Answer(filled({"at": str(found.place), "value": to_plain(found), "tooltip": tooltip}))


@reads
def check(desk: Desk, game: Game, set: Changes = None) -> Answer:
    """Find everything that is wrong with a game's files, each with its file, line, column, cause
    and likely fix. Call it after every edit."""
    try:
        pack = desk.library.load(game, set, openings=True)
        check_thoroughly(pack)
    except PackError as error:
        errors = [filled(problem.to_plain()) for problem in error.problems]
        return Answer({"ok": False, "count": len(errors), "errors": errors}, str(error))
    return Answer({"ok": True, "counts": _counts(pack), "rules": pack.fingerprint})
