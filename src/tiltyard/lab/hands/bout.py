"""A fight with its pilots, which goes on for as long as it is told to, or until a turn is due."""

from collections.abc import Sequence

from msgspec import Struct

from tiltyard.engine.clock import next_due
from tiltyard.engine.reasons import REASONS
from tiltyard.errors import InputError
from tiltyard.lab.film.scene import BEAT_S
from tiltyard.lab.hands.dashboard import is_next_to_act, refusal_next_turn
from tiltyard.lab.hands.keys import why_barred
from tiltyard.lab.hands.pilot import Pilot, Point
from tiltyard.play.events import Event, number
from tiltyard.play.fight import Fight


class Refused(Struct, frozen=True):
    """`number` tells one refusal from the next."""

    number: int
    subject: str
    reason: str
    why: str


class Bout:
    """It puts the `players` under manual control."""

    def __init__(self, fight: Fight, players: Sequence[str]) -> None:
        self.fight = fight
        self.pilots = {pilot.name: pilot for pilot in (Pilot(fight, name) for name in players)}
        self.refusals: dict[str, Refused] = {}
        self.waiting_for: str | None = None
        self.step_s = BEAT_S if fight.in_rounds else number(fight.stage.rules.step)
        for pilot in self.pilots.values():
            pilot.take_over()
            pilot.next_target()
        self.look_ahead()

    def step(self) -> bool:
        """Returns whether it could."""
        if self.fight.over or self.waiting_for:
            return False
        for pilot in self.pilots.values():
            pilot.steer()
        for event in self.fight.step():
            self._note(event)
        self.look_ahead()
        return True

    def use(self, pilot: Pilot, key: str, pointer: Point | None) -> None:
        """In turns a refused order would cost the turn, so it is stopped here."""
        if self.fight.in_rounds and (reason := refusal_next_turn(pilot, pilot.key(key))):
            self._refuse(pilot.name, pilot.key(key).ability, reason.name)
            return
        pilot.use(key, pointer)
        self.end_turn(pilot)

    def end_turn(self, pilot: Pilot) -> None:
        if self.waiting_for == pilot.name:
            self.waiting_for = None

    def pilot(self, name: str | None) -> Pilot:
        if name not in self.pilots:
            raise InputError("this tab is watching, and has no fighter")
        return self.pilots[name]

    def look_ahead(self) -> None:
        if self.fight.in_rounds:
            self.fight.run(next_due(self.fight.world))  # or each trial would walk the empty steps
        due = (p.name for p in self.pilots.values() if not p.auto and is_next_to_act(p))
        self.waiting_for = next(due, None)

    def _note(self, event: Event) -> None:
        if event.kind == "refuse" and event.source in self.pilots and event.details.get("command"):
            self._refuse(str(event.source), event.subject or "", str(event.reason))
        elif event.kind in ("fall", "leave"):
            for pilot in self.pilots.values():
                if pilot.target and not pilot.has_a_target_standing:
                    pilot.next_target()

    def _refuse(self, name: str, subject: str, reason: str) -> None:
        count = self.refusals[name].number + 1 if name in self.refusals else 1
        key = next((key for key in self.pilots[name].keys if key.ability == subject), None)
        why = why_barred(key, REASONS[reason]) if key else REASONS[reason].meaning
        self.refusals[name] = Refused(count, subject, reason, why)
