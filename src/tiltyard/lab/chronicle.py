"""A fight's journal as lines of text, a page at a time, with lines for its counters."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct

from tiltyard.engine.units import VACANT
from tiltyard.lab.narration import sentence
from tiltyard.lab.tallies import Tallies, Tally
from tiltyard.lab.telling import short_telling
from tiltyard.play.events import Event
from tiltyard.play.fight import Fight

Topic = Literal["abilities", "hits", "states", "reactions", "triggers", "counters", "falls", "all"]
_KINDS: dict[Topic, tuple[str, ...]] = {
    "abilities": ("use", "complete", "retarget", "fizzle", "interrupt", "refuse"),
    "hits": ("damage", "heal", "barrier", "absorb", "block", "intercept", "break"),
    "states": ("apply", "remove", "expire"),
    "reactions": ("react",),
    "triggers": ("hook",),
    "falls": ("fall", "lost", "revive", "leave", "end"),
}
_LONGEST_PAGE = 12_000


class JournalPage(Struct, frozen=True):
    """`next` is the event that the next page starts from, if there is more."""

    lines: list[str]
    next: int | None


class Chronicle:
    """The fight has kept every event from step 0, and may still be going on.

    A counter makes no event, so a second copy of the fight follows it, as far as anyone has read.
    """

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self._worth_telling: dict[int, Event] = {}
        self._sifted = 0
        self._counters = _CounterWatch(fight)

    def page(
        self, first: int, most: int, topics: Collection[Topic] = (), unit: str | None = None
    ) -> JournalPage:
        """About `most` lines, as an event's stay together. No `topics` is the short telling."""
        name = None if unit is None else self.fight.unit(unit).name
        lines, size = list[str](), 0
        for event in self.fight.events[first:]:
            if told := list(self._lines(event, topics, name)):
                if len(lines) >= most or size >= _LONGEST_PAGE:
                    return JournalPage(lines, event.number)
                lines += told
                size += sum(map(len, told))
        return JournalPage(lines, None)

    def _lines(self, event: Event, topics: Collection[Topic], unit: str | None) -> Iterator[str]:
        if unit not in (None, event.source, event.target):
            return
        fight = self.fight
        if (told := self._as_told(event, topics)) is not None:
            words = sentence(told, fight, in_full="all" in topics)
            yield f"{fight.moment(event.time_s)} #{event.number} {words}"
        if not topics or "counters" in topics or "all" in topics:
            for owner, moved in self._counters.after(event).items():
                if unit in (None, owner):
                    pips = ", ".join(f"{tally.name} {tally}" for tally in moved)
                    yield f"{fight.moment(event.time_s)} {owner}'s counters: {pips}"

    def _as_told(self, event: Event, topics: Collection[Topic]) -> Event | None:
        if topics:
            wanted = "all" in topics or any(event.kind in _KINDS.get(t, ()) for t in topics)
            return event if wanted else None
        if event.number >= self._sifted:
            self._worth_telling |= {e.number: e for e in short_telling(self.fight, self._sifted)}
            self._sifted = self.fight.event_count
        return self._worth_telling.get(event.number)


class _CounterWatch:
    """What moved in a step is put with its owner's last event in that step."""

    def __init__(self, fight: Fight) -> None:
        self._fight, self._tallies = fight, Tallies(fight.pack)
        self._follower = Fight(fight.pack, fight.scenario, fight.seed, fight.index, record=False)
        self._given = self._followed = 0
        self._last = {
            unit.name: self._tallies.of(self._follower, unit)
            for unit in self._follower.world.fighters
            if unit.state != VACANT
        }
        self._moved: dict[int, dict[str, list[Tally]]] = {}

    def after(self, event: Event) -> dict[str, list[Tally]]:
        if event.number >= self._followed:
            self._follow(event.step)
        return self._moved.get(event.number, {})

    def _follow(self, last_step: int) -> None:
        events, follower = self._fight.events, self._follower
        for command in self._fight.commands[self._given :]:
            follower.command(command)
        self._given = len(self._fight.commands)
        unread = (events[number] for number in range(self._followed, len(events)))
        for step, in_step in groupby(unread, lambda event: event.step):
            if step > last_step:
                break
            latest: dict[str | None, int] = {}
            for event in in_step:
                latest[event.source] = latest[event.target] = event.number
                self._followed = event.number + 1
            # The opening's events come before step 0 is played, and it may yet get commands.
            follower.run(min(step + 1, self._fight.now + self._fight.over))
            self._note(latest)

    def _note(self, latest: dict[str | None, int]) -> None:
        for unit in self._follower.world.fighters:
            if unit.state != VACANT and unit.name in latest:
                now, before = self._tallies.of(self._follower, unit), self._last.get(unit.name, [])
                self._last[unit.name] = now
                shown = {(tally.name, str(tally)) for tally in before}
                if moved := [tally for tally in now if (tally.name, str(tally)) not in shown]:
                    self._moved.setdefault(latest[unit.name], {})[unit.name] = moved
