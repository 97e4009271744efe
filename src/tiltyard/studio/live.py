"""A bout that keeps pace with the wall clock for as long as some tab keeps asking after it."""

from time import monotonic
from typing import Literal

from msgspec import Struct

from tiltyard.lab.film.reel import Reel
from tiltyard.lab.hands.bout import Bout, Refused
from tiltyard.lab.hands.cards import Kit, Outcome, kit_of, outcome_for
from tiltyard.lab.hands.dashboard import Dashboard, Readings
from tiltyard.lab.hands.orders import Order, obey
from tiltyard.play.events import Number

Speed = Literal[1, 2, 4]
LONGEST_GAP_S = 0.5
"""A longer silence counts as this long, so a fight that no one watches stands still."""


class News(Struct, kw_only=True):
    step: int
    in_turns: bool
    time_s: Number
    speed: int
    paused: bool
    begun: bool
    your_turn: bool
    readings: Readings | None
    refusal: Refused | None
    outcome: Outcome | None


class Live:
    """Its area's calls come one at a time, so it needs no lock."""

    def __init__(self, bout: Bout) -> None:
        self.bout, self.fight = bout, bout.fight
        self.reel = Reel(bout.fight)
        self.speed: Speed = 1
        self.paused, self._begun = True, False
        self._dashboards = {name: Dashboard(pilot) for name, pilot in bout.pilots.items()}
        self._asked_at, self._owed_s = monotonic(), 0.0
        self._outcomes: dict[str | None, Outcome] = {}

    def catch_up(self) -> None:
        now = monotonic()
        gap, self._asked_at = min(now - self._asked_at, LONGEST_GAP_S), now
        self._owed_s += 0 if self.paused else gap * self.speed
        while self._owed_s >= self.bout.step_s:
            self._owed_s -= self.bout.step_s
            if not self.bout.step() or monotonic() - now > LONGEST_GAP_S:
                self._owed_s = 0  # a fight too heavy for its speed slows down
            self.reel.capture()

    def set_pace(self, speed: Speed | None, paused: bool | None) -> None:
        self.catch_up()
        self.speed = speed or self.speed
        self.paused = self.paused if paused is None else paused
        self._begun |= not self.paused

    def order(self, player: str | None, order: Order) -> None:
        """One that comes just too late is no error."""
        pilot = self.bout.pilot(player)
        if not self.fight.over:
            obey(self.bout, pilot, order)

    def news(self, player: str | None) -> News:
        return News(
            step=self.fight.now,
            in_turns=self.fight.in_rounds,
            time_s=self.fight.time_s,
            speed=self.speed,
            paused=self.paused,
            begun=self._begun,
            your_turn=player is not None and self.bout.waiting_for == player,
            readings=self._dashboards[player].read() if player else None,
            refusal=self.bout.refusals.get(player or ""),
            outcome=self._outcome(player) if self.fight.over else None,
        )

    def kit(self, player: str) -> Kit:
        return kit_of(self.bout.pilot(player))

    def _outcome(self, player: str | None) -> Outcome:
        if player not in self._outcomes:
            self._outcomes[player] = outcome_for(self.fight, player)
        return self._outcomes[player]
