"""Filming a fight, either as it is played or from start to end."""

from msgspec import Struct

from tiltyard.engine.clock import next_due
from tiltyard.engine.journal import Event
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.statuses import barrier_of
from tiltyard.engine.units import HP, MAX_HP, ORIGINAL, Unit
from tiltyard.errors import InputError
from tiltyard.lab.film.areas import Surveyor
from tiltyard.lab.film.cast_list import CastList
from tiltyard.lab.film.cues import Prompter
from tiltyard.lab.film.doings import Doings
from tiltyard.lab.film.frames import Flight, Footage, Frame, Patch, Place, Vitals
from tiltyard.lab.film.places import patches, places
from tiltyard.lab.film.scene import BEAT_S, Scene, scene_of
from tiltyard.play.events import number, time_of
from tiltyard.play.fight import Fight
from tiltyard.play.views import STATES

MOST_MOVES = 2_000_000
"""In a whole film. A page could not hold many more."""
QUIET_BEAT_S = 0.05
"""In a game of turns, the length of a step in which nothing shows but a change of figures."""


class Film(Struct, frozen=True):
    scene: Scene
    footage: Footage


def film_of(fight: Fight, until: int = NEVER) -> Film:
    """Plays the fight on, to its end or a step. For one already played, give `again()`."""
    reel = Reel(fight)
    reel.play_out(until)
    return Film(reel.scene, reel.since(None))


class Reel:
    """Call `capture` after each step. Steps played between two captures become one frame."""

    def __init__(self, fight: Fight) -> None:
        self.fight, self.scene = fight, scene_of(fight)
        self.frames: list[Frame] = []
        self._world = world = fight.world
        self._cast, surveyor = CastList(world), Surveyor(world)
        self._prompter = Prompter(fight, self._cast, surveyor)
        self._doings = Doings(fight, self._cast, surveyor, self._prompter)
        self._events_seen = len(world.journal.events)
        self._captured: tuple[int, bool] | None = None
        self._moves = 0
        self._beat_ends = 0.0
        # What the frames so far have said.
        self._signs: dict[int, tuple[int, ...]] = {}
        self._said: dict[tuple[str, int], object] = {}
        self._places: dict[int, Place] = {}
        self._flights: list[Flight] = []
        self._patches: list[Patch] = []
        self.capture()

    def since(self, seen: int | None) -> Footage:
        """`seen` is that of the last footage. One that this reel never gave starts afresh."""
        self.capture()
        first = seen if seen is not None and seen <= len(self.frames) else 0
        fight = self.fight
        until = self._beat_ends if fight.in_rounds else self._seconds(self._last_played())
        return Footage(
            first, len(self.frames), self.frames[first:], until, fight.over, fight.winner
        )

    def play_out(self, until: int = NEVER) -> None:
        fight, world = self.fight, self._world
        may_jump = fight.in_rounds or not world.rules.restless
        while not fight.over and fight.now < until:
            due = max(next_due(world), world.now) if may_jump else world.now
            fight.run(min(due + 1, until))
            self.capture()
            if self._moves > MOST_MOVES:
                raise InputError(
                    f"the fight is too long to show: things in it have moved more than "
                    f"{MOST_MOVES:,} times by {fight.moment(fight.time_s)}"
                )

    def capture(self) -> None:
        world = self._world
        if self._captured == (world.now, world.over):
            return
        self._captured = world.now, world.over
        fresh = world.journal.events[self._events_seen :]
        self._events_seen += len(fresh)
        step = fresh[-1].step if fresh and self.fight.in_rounds else self._last_played()
        heading = self._seconds(step), step, time_of(world.rules, max(step, 0)), world.journal.count
        frame = Frame(*heading)
        self._note_fighters(frame, fresh)
        self._note_field(frame)
        for event in fresh:
            self._prompter.note(event, frame)
        if fresh or frame != Frame(*heading):
            self._keep(frame)

    def _last_played(self) -> int:
        return self._world.now if self._world.over else self._world.now - 1

    def _seconds(self, step: int) -> float:
        return round(max(step, 0) * self.scene.step_s, 6)

    def _keep(self, frame: Frame) -> None:
        if self.fight.in_rounds:
            frame.at = self._beat_ends
            shows = frame.cues or frame.captions or frame.places
            self._beat_ends = round(frame.at + (BEAT_S if shows else QUIET_BEAT_S), 6)
        self._moves += len(frame.places) + len(frame.flights or ())
        self.frames.append(frame)

    def _note_fighters(self, frame: Frame, fresh: list[Event]) -> None:
        frame.actors, gone = self._cast.call_roll()
        for actor in gone:
            frame.vitals[actor] = Vitals("gone", 0, 0, 0)
        touched = {event.target for event in fresh}
        for actor, unit in self._cast.present.items():
            # Few change in any one step, so a few numbers decide who is worth a closer look.
            cells = unit.cells
            signs = unit.state, cells[HP], cells[MAX_HP], len(unit.held), unit.cast_due, unit.aim
            if unit.index in touched or signs != self._signs.get(actor):
                self._signs[actor] = signs
                self._note_fighter(frame, actor, unit)

    def _note_fighter(self, frame: Frame, actor: int, unit: Unit) -> None:
        scale = self._world.rules.health_scale
        figures = unit.cells[HP], unit.cells[MAX_HP], barrier_of(unit)
        vitals = Vitals(STATES[unit.state], *(number((each, scale)) for each in figures))
        if self._is_news("vitals", actor, vitals, None):
            frame.vitals[actor] = vitals
        if self._is_news("statuses", actor, statuses := self._doings.statuses(unit), ()):
            frame.statuses[actor] = statuses
        if self._is_news("cast", actor, cast := self._doings.cast(unit), None):
            frame.casts[actor] = cast
        form = "" if unit.form in (ORIGINAL, unit.summoned_as) else unit.blueprint.name
        if self._is_news("form", actor, form, ""):
            frame.forms[actor] = form

    def _is_news(self, sort: str, actor: int, row: object, at_first: object) -> bool:
        before = self._said.get((sort, actor), at_first)
        self._said[sort, actor] = row
        return row != before

    def _note_field(self, frame: Frame) -> None:
        for unit, place in places(self._world):
            actor = self._cast.by_slot[unit.index]
            if place != self._places.get(actor):
                frame.places[actor] = self._places[actor] = place
        if (flying := self._doings.flights()) != self._flights:
            frame.launches = self._doings.launches({flight.event for flight in self._flights})
            frame.flights = self._flights = flying
        if (lying := patches(self._world)) != self._patches:
            frame.patches = self._patches = lying
