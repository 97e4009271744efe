"""A fight played by hand: its clock, its orders, and what becomes of it afterwards."""

import re
import shlex
from itertools import count
from typing import Annotated, Any

from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.lab.film.frames import Footage
from tiltyard.lab.film.scene import Scene
from tiltyard.lab.hands.cards import Kit
from tiltyard.lab.hands.orders import Order
from tiltyard.lab.rosters import playable
from tiltyard.studio import shelf
from tiltyard.studio.calls import call
from tiltyard.studio.live import News, Speed
from tiltyard.studio.matches import Matches, start
from tiltyard.studio.opened import Studio

Seen = Annotated[int, Meta(ge=0)]


class Opening(Struct):
    """`panel` is the screen that has a side panel for it."""

    scenario: str
    about: str
    players: list[str]
    kit: Kit
    scene: Scene
    panel: str | None


class Update(Struct):
    news: News
    footage: Footage
    panel: object


@call
def begin(
    studio: Studio,
    scenario: str | None = None,
    player: str | None = None,
    seed: str = "0",
    index: int = 0,
    changes: dict[str, Any] | None = None,
) -> str:
    """The seed is text, since it may be too large for JavaScript."""
    if not re.fullmatch(r"[0-9]{1,39}", seed):
        raise InputError("a seed is a whole number from 0 to 2**128 - 1")
    pack = studio.pack.with_overrides(changes) if changes else studio.pack
    name = pack.scenario_name(scenario)
    return start(studio, pack, name, player=player, seed=int(seed), index=index)


@call
def again(studio: Studio, match: str, player: str | None = None) -> str:
    matches = studio.part(Matches)
    return matches.add(matches[match].setup.again(player))


@call
def opening(studio: Studio, match: str) -> Opening:
    found = studio.part(Matches)[match]
    setup, live = found
    return Opening(
        scenario=setup.scenario,
        about=str(setup.pack.scenario(setup.scenario).about or ""),
        players=playable(setup.pack, setup.scenario),
        kit=live.kit(found.player),
        scene=live.reel.scene,
        panel=setup.panel.screen if setup.panel else None,
    )


@call
def poll(studio: Studio, match: str, seen: Seen | None = None, watching: bool = True) -> Update:
    """`seen` is that of the last footage that this tab had."""
    found = studio.part(Matches)[match]
    setup, live = found
    if watching:
        live.catch_up()
    panel = setup.panel.read(live.fight, found.player) if setup.panel else None
    return Update(live.news(found.player), live.reel.since(seen), panel)


@call
def pace(
    studio: Studio, match: str, speed: Speed | None = None, paused: bool | None = None
) -> None:
    studio.part(Matches)[match].live.set_pace(speed, paused)


@call
def order(studio: Studio, match: str, order: Order) -> None:
    found = studio.part(Matches)[match]
    found.live.order(found.player, order)


@call
def shelve(studio: Studio, match: str) -> str:
    """For `battle?kept=ID`."""
    return shelf.keep(studio, studio.part(Matches)[match].live.fight)


@call
def save(studio: Studio, match: str) -> str:
    """Returns the new file's path, quoted for a shell."""
    fight, folder = studio.part(Matches)[match].live.fight, studio.folder / "replays"
    stem = re.sub(r"[^\w-]+", "-", f"{fight.pack.title}-{fight.scenario}".lower(), flags=re.A)[:80]
    path = next(path for n in count(1) if not (path := folder / f"{stem}-{n}.json").exists())
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make {folder}: {error.strerror}") from None
    fight.save(path)
    return shlex.quote(str(path))
