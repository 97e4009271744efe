"""Where a game's loadouts and characters are kept."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from tiltyard.errors import InputError
from tiltyard.packs.pack import Pack
from tiltyard.play.folders import portable
from tiltyard.studio.opened import Studio

T = TypeVar("T")


def _parts(_: Studio) -> dict[object, tuple[Pack, Any]]:
    return {}


def part_for_pack(studio: Studio, make: Callable[[Studio], T]) -> T:
    """Like `Studio.part`, but it is made again whenever the rules change."""
    with studio.lock:
        parts = studio.part(_parts)
        if make not in parts or parts[make][0] is not studio.pack:
            parts[make] = studio.pack, make(studio)
        part: T = parts[make][1]
        return part


def folder_of(studio: Studio, kind: str) -> Path:
    """It goes by the prefix of the game's codes, so an edited copy keeps what the original had."""
    rules = studio.pack.game.equipment
    name = rules.codes.prefix if rules and rules.codes else studio.pack.title
    return studio.folder / kind / portable(re.sub(r"[^a-z0-9]+", "-", name.lower())[:60] or "-")


def make_room_for(file: Path) -> Path:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make `{file.parent}`: {error.strerror}") from None
    return file
