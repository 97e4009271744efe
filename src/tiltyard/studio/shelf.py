"""Fights that the page cannot name by scenario and seed. `battle?kept=ID` shows one."""

from secrets import token_hex

from tiltyard.errors import InputError
from tiltyard.play.fight import Fight
from tiltyard.studio.opened import Studio

MOST_KEPT = 20


def keep(studio: Studio, fight: Fight) -> str:
    """It need not have been played yet. The oldest makes room."""
    with studio.lock:
        fights = studio.part(_fights)
        fights[name := token_hex(6)] = fight
        if len(fights) > MOST_KEPT:
            del fights[next(iter(fights))]
    return name


def take(studio: Studio, name: str) -> Fight:
    if (fight := studio.part(_fights).get(name)) is None:
        raise InputError(
            f"this fight is gone: the studio keeps the latest {MOST_KEPT}, "
            "until it stops or opens another game"
        )
    return fight


def _fights(_: Studio) -> dict[str, Fight]:
    return {}
