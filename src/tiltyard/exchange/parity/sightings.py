"""Events from either engine, cut down to one form that holds only what is to be compared."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from msgspec import to_builtins

from tiltyard.errors import InputError
from tiltyard.exchange.parity.forms import CLOCKS, FIELDS, NAMES, Header, LoggedDraw, LoggedEvent
from tiltyard.exchange.parity.likeness import is_same
from tiltyard.exchange.parity.traces import Entry, Trace
from tiltyard.exchange.parity.verdicts import Coverage, Mismatch, Verdict
from tiltyard.play.events import Event, Number, number, time_of
from tiltyard.play.fight import Fight

_TIME_NOISE = 0.25
"""The share of a step by which a logged time may miss it."""


class Sighting(NamedTuple):
    """`place` is a line of the trace, or the number of Tiltyard's event. No field is empty."""

    place: int
    moment: float
    kind: str
    fields: dict[str, Any]

    @property
    def identity(self) -> tuple[str | None, ...]:
        return self.kind, *map(self.fields.get, NAMES)


def mismatches(theirs: Sighting, ours: Sighting, tolerance: float | None) -> list[Mismatch]:
    found = [] if theirs.kind == ours.kind else [Mismatch("kind", theirs.kind, ours.kind)]
    if theirs.fields != ours.fields:
        for name in ours.fields | theirs.fields:
            one, other = theirs.fields.get(name), ours.fields.get(name)
            if not (_same_draws(one, other) if name == "draws" else is_same(one, other, tolerance)):
                found.append(Mismatch(name, one, other))
    return found


def _same_draws(theirs: list[dict[str, Any]] | None, ours: list[dict[str, Any]] | None) -> bool:
    """A logged draw may have only some of the keys."""
    pairs = zip(theirs or (), ours or (), strict=False)
    as_many = len(theirs or ()) == len(ours or ())
    return as_many and all(one.items() <= other.items() for one, other in pairs)


class Clock:
    """Moments are steps or, for a game of turns whose trace gives only `time_s`, rounds."""

    def __init__(self, fight: Fight, first: LoggedEvent | None) -> None:
        self._rules, self._in_rounds = fight.stage.rules, fight.in_rounds
        self._step = Fraction(1) if self._in_rounds else Fraction(*self._rules.step)
        self._lengths = {
            "step": 1,
            "time_s": float(self._step),
            "time_ms": float(self._step * 1000),
        }
        self.key = next((key for key in CLOCKS if getattr(first, key, None) is not None), "step")
        self.counts_rounds = self._in_rounds and self.key != "step"

    def of_ours(self, event: Event) -> float:
        return event.time_s if self.counts_rounds else event.step

    def of_theirs(self, event: LoggedEvent) -> float:
        if self._in_rounds and event.time_ms is not None:
            raise InputError("a game of turns has no `time_ms`; give the round as `time_s`")
        if getattr(event, self.key) is None:
            fix = "every event of a fight needs the same one of `step`, `time_s` and `time_ms`"
            raise InputError(f"this event has no `{self.key}`; {fix}")
        return self._snapped(event, self.key)

    def strays(self, event: LoggedEvent, moment: float) -> dict[str, float]:
        """Any other time that the event gives, if it is not that moment."""
        due = self.seconds(moment) if self._in_rounds else moment
        others = (key for key in CLOCKS if key != self.key and getattr(event, key) is not None)
        return {key: getattr(event, key) for key in others if self._snapped(event, key) != due}

    def seconds(self, moment: float) -> Number:
        if self._in_rounds and not self.counts_rounds:
            return time_of(self._rules, int(moment))
        return number(Fraction(moment) * self._step)

    def reading(self, moment: float, key: str) -> Number:
        """A moment as the clock of that name would show it."""
        shown = (
            moment if key == "step" else self.seconds(moment) * (1000 if key == "time_ms" else 1)
        )
        return number(Fraction(str(round(shown, 6))))

    def _snapped(self, event: LoggedEvent, key: str) -> float:
        steps: float = getattr(event, key) / self._lengths[key]
        return round(steps) if abs(steps - round(steps)) <= _TIME_NOISE else steps


class Scope:
    """Which kinds and fields are compared under one header.

    Kinds are never guessed, since one that is dropped by accident looks like one that is not
    logged. Fields that are not declared are those that the trace has shown on that kind so far.
    """

    def __init__(self, header: Header, verdict: Verdict) -> None:
        self._header, self._verdict = header, verdict
        self._kinds = None if header.kinds is None else set(header.kinds)
        self._shown: dict[str, set[str]] = defaultdict(set)

    def takes(self, kind: str) -> bool:
        return self._kinds is None or kind in self._kinds

    def theirs(self, trace: Trace, entries: Sequence[Entry], clock: Clock) -> list[Sighting]:
        whole = []
        for line, event, given in entries:
            assert isinstance(event, LoggedEvent)
            try:
                moment = clock.of_theirs(event)
            except InputError as error:
                raise trace.error(error, line) from None
            fields = _fields(event)
            self._shown[event.kind].update(
                name for name in fields if name in given or name not in FIELDS
            )
            whole.append((Sighting(line, moment, event.kind, fields), clock.strays(event, moment)))
        wanted = {kind: self._wanted(kind) for kind in self._shown}
        return [
            each._replace(fields=_only(each.fields, wanted[each.kind]) | strays)
            for each, strays in whole
        ]

    def ours(self, events: Sequence[Event], clock: Clock) -> list[Sighting]:
        """Ask after `theirs`. What is compared and what is not goes in the verdict."""
        sightings, verdict = [], self._verdict
        wanted = {kind: self._wanted(kind) for kind in {event.kind for event in events}}
        for event in events:
            if not self.takes(event.kind):
                verdict.skipped[event.kind] = verdict.skipped.get(event.kind, 0) + 1
                continue
            filled = {name: value for name, value in _fields(event).items() if value}
            fields = _only(filled, wanted[event.kind])
            coverage = verdict.kinds.get(event.kind) or verdict.kinds.setdefault(
                event.kind, Coverage()
            )
            coverage.fields.update(fields)
            coverage.not_compared.update(filled.keys() - fields.keys())
            sightings.append(Sighting(event.number, clock.of_ours(event), event.kind, fields))
        return sightings

    def _wanted(self, kind: str) -> set[str]:
        fields = self._header.fields
        declared = fields.get(kind) if isinstance(fields, dict) else fields
        return self._shown[kind] if declared is None else set(declared)


def _fields(event: Event | LoggedEvent) -> dict[str, Any]:
    fields: dict[str, Any] = {name: getattr(event, name) for name in (*NAMES, "amount", "reason")}
    fields["flags"] = sorted(event.flags or ())
    for key, value in (event.details or {}).items():
        fields[f"details.{key}"] = value
    draws = [LoggedDraw(draw) if isinstance(draw, int) else draw for draw in event.draws or ()]
    fields["draws"] = draws and to_builtins(draws, enc_hook=str)
    return fields


def _only(fields: dict[str, Any], wanted: set[str]) -> dict[str, Any]:
    every_detail = "details" in wanted
    return {
        name: value
        for name, value in fields.items()
        if value and (name in wanted or (every_detail and name not in FIELDS))
    }
