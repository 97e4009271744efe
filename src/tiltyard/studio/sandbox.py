"""The one fight that every tab of the sandbox shares, and which tab has which player."""

from time import monotonic
from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.lab.hands.bout import Bout
from tiltyard.lab.hands.orders import Head
from tiltyard.lab.rosters import amended, playable, roster
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight
from tiltyard.studio.live import Live
from tiltyard.studio.opened import Studio

SEATS = 4
KEPT_S = 10.0
"""How long a seat is kept for a silent tab, which may only be reloading."""
STRIDE_S = 2.0
"""How long its player goes on walking, since the key's release may never come."""
BY_HAND_LIMIT = "10min"

Text = Annotated[str, Meta(max_length=200)]


class Tuning(Struct, frozen=True, forbid_unknown_fields=True):
    """A `scripted` exercise plays as it is written. `changes` are as for `--set`."""

    exercise: Text
    scripted: bool = False
    parameters: Annotated[dict[Text, Text], Meta(max_length=200)] = {}
    changes: Annotated[list[Text], Meta(max_length=20)] = []


def exercises(pack: Pack) -> list[str]:
    names = map(str, pack.game.scenarios)
    return [name for name in names if any(f.kind.engagement for f in roster(pack, name))]


class Seats:
    """A tab keeps its seat through a reset. One with no player moves up when it can."""

    def __init__(self) -> None:
        self._tabs: list[str | None] = [None] * SEATS
        self._heard_at = [0.0] * SEATS

    def silence_s(self, seat: int) -> float:
        return monotonic() - self._heard_at[seat]

    def is_taken(self, seat: int) -> bool:
        return self._tabs[seat] is not None and self.silence_s(seat) <= KEPT_S

    def find(self, tab: str) -> int | None:
        return self._tabs.index(tab) if tab in self._tabs else None

    def take(self, tab: str, players: int) -> None:
        seat = self.find(tab)
        if seat is None or seat >= players:
            self.leave(tab)
            seat = next((each for each in range(SEATS) if not self.is_taken(each)), None)
        if seat is not None:
            self._tabs[seat], self._heard_at[seat] = tab, monotonic()

    def leave(self, tab: str) -> None:
        if (seat := self.find(tab)) is not None:
            self._tabs[seat], self._heard_at[seat] = None, 0.0


class Sandbox:
    """`run` counts the resets, each of which plays the seed's next fight."""

    def __init__(self, studio: Studio) -> None:
        self.seats, self.run = Seats(), -1
        if not (known := exercises(studio.pack)):
            raise InputError("no scenario of this game has a unit with an `engagement`")
        self.reset(studio.pack, Tuning(known[0]))

    def reset(self, pack: Pack, tuning: Tuning) -> None:
        """If the tuning is refused, the fight goes on as it was."""
        name = pack.scenario_name(tuning.exercise)
        pack = pack.with_parameters(name, tuning.parameters)
        pack = pack.with_overrides(tuning.changes) if tuning.changes else pack
        players = [] if tuning.scripted else playable(pack, name)[:SEATS]
        if players:
            pack = amended(pack, name, {"time_limit": BY_HAND_LIMIT})
        self.live = Live(Bout(Fight(pack, name, 0, self.run + 1), players))
        self.tuning, self.players, self.run = tuning, players, self.run + 1

    def player_of(self, tab: str) -> str | None:
        seat = self.seats.find(tab)
        return self.players[seat] if seat is not None and seat < len(self.players) else None

    def hear(self, tab: str) -> None:
        self.seats.take(tab, len(self.players))
        for seat, player in enumerate(self.players):
            if self.seats.silence_s(seat) > STRIDE_S:
                self.live.order(player, Head((0, 0)))
