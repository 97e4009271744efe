"""Fights that are being played by hand. `start` makes one, for `play?match=ID&back=SCREEN`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from secrets import token_hex
from threading import Lock
from typing import NamedTuple

from tiltyard.errors import InputError
from tiltyard.lab.hands.bout import Bout
from tiltyard.lab.hands.orders import Auto
from tiltyard.lab.rosters import playable
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight
from tiltyard.studio.live import Live
from tiltyard.studio.opened import Studio

MOST_MATCHES = 6
"""The one that was looked at longest ago makes room."""


class Panel(NamedTuple):
    """Something beside the field, drawn by `web/screens/SCREEN/panel.js`: see `web/play/panel.js`.

    `read` is given the fight and the played fighter's name at each poll, and must change nothing.
    """

    screen: str
    read: Callable[[Fight, str], object]


def start(
    studio: Studio,
    pack: Pack,
    scenario: str,
    *,
    player: str | None = None,
    seed: int = 0,
    index: int = 0,
    panel: Panel | None = None,
    auto: bool = False,
) -> str:
    """Begin a match, paused, and return its id.

    `player` is a fighter of the scenario: unless given, the first of the player's side. To play a
    loadout or a build, first put its `fighter` in the scenario, with `pack.with_overrides` or
    `pack.with_scenario`. The match keeps this pack, whatever is edited later. With `auto`, the
    fighter starts on autopilot.
    """
    scenario = pack.scenario_name(scenario)
    name = playable(pack, scenario)[0] if player is None else player
    return studio.part(Matches).add(Setup(pack, scenario, name, seed, index, panel, auto))


@dataclass(frozen=True)
class Setup:
    pack: Pack
    scenario: str
    player: str
    seed: int
    index: int
    panel: Panel | None
    auto: bool = False

    def again(self, player: str | None) -> "Setup":
        """The seed's next fight or, for another fighter, the same one."""
        return replace(self, player=player) if player else replace(self, index=self.index + 1)


class Match(NamedTuple):
    setup: Setup
    live: Live

    @property
    def player(self) -> str:
        return next(iter(self.live.bout.pilots))


class Matches:
    def __init__(self, _: Studio) -> None:
        self._matches: dict[str, Match] = {}
        self._lock = Lock()

    def add(self, setup: Setup) -> str:
        fight = Fight(setup.pack, setup.scenario, setup.seed, setup.index)
        live = Live(Bout(fight, [setup.player]))
        if setup.auto:
            live.order(setup.player, Auto(on=True))
        with self._lock:
            self._matches[name := token_hex(6)] = Match(setup, live)
            while len(self._matches) > MOST_MATCHES:
                del self._matches[next(iter(self._matches))]
        return name

    def __getitem__(self, name: str) -> Match:
        with self._lock:
            if name not in self._matches:
                raise InputError(
                    f"this match is gone: the studio keeps the latest {MOST_MATCHES}, "
                    "until it stops or opens another game"
                )
            self._matches[name] = self._matches.pop(name)
            return self._matches[name]
