"""A bout that keeps pace with the wall clock for as long as some tab keeps asking after it."""

from time import monotonic
from typing import Literal

from msgspec import Struct

from tiltyard.lab.film.reel import Reel
from tiltyard.lab.hands.bout import Bout, Refused
from tiltyard.lab.hands.dashboard import Dashboard, Readings
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.wearers import Wearer
from tiltyard.lab.tooltips.wording import lines_for_a_player
from tiltyard.packs.format.expansion import Operation
from tiltyard.packs.format.values import Name
from tiltyard.play.events import Number
from tiltyard.studio.orders import Order, obey

Speed = Literal[1, 2, 4]
LONGEST_GAP_S = 0.5
"""A longer silence counts as this long, so a fight that no one watches stands still."""


class KeyCard(Struct):
    """`worn` says whether `name` is one of the equipment's keys. `lines` are its tooltip."""

    name: str
    ability: str
    title: str
    worn: bool
    automatic: bool
    lines: list[str]


class Kit(Struct):
    """What does not change in a fight. `ground` is `plane` or `tiles`, if the player can walk."""

    player: str
    ground: str | None
    in_turns: bool
    keys: list[KeyCard]


class Outcome(Struct):
    """`won` is None for a draw, and for a tab with no fighter."""

    winner: str | None
    ending: str | None
    why: str
    won: bool | None
    dealt: Number
    taken: Number
    commands: int
    hash: str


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
        pilot, pack = self.bout.pilot(player), self.fight.pack
        tips, wearer = Tooltips(pack), Wearer.in_fight(self.fight, player)
        cards = []
        for key in (key for key in pilot.keys if not key.walks):
            entry = pack.game.abilities[Name(key.ability)]
            tip = tips.of(f"abilities.{key.ability}", None, wearer)
            title = str(entry.item) if isinstance(entry, Operation) else key.ability
            worn = key.name in wearer.fighter.outfit.keys
            lines = lines_for_a_player(tip)
            cards.append(KeyCard(key.name, key.ability, title, worn, key.automatic, lines))
        return Kit(player, pilot.ground, self.fight.in_rounds, cards)

    def _outcome(self, player: str | None) -> Outcome:
        if player not in self._outcomes:
            fight, reason = self.fight, self.fight.world.ending_reason()
            hits = [event for event in fight.events if player and event.kind == "damage"]
            self._outcomes[player] = Outcome(
                winner=fight.winner,
                ending=fight.ending,
                why=reason.meaning if reason else "",
                won=fight.unit(player).side == fight.winner if player and fight.winner else None,
                dealt=sum(hit.amount for hit in hits if hit.source == player != hit.target),
                taken=sum(hit.amount for hit in hits if hit.target == player),
                commands=len(fight.commands),
                hash=fight.hash,
            )
        return self._outcomes[player]
