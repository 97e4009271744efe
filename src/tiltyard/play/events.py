"""Events in the form that replays and front ends share: plain names, points and seconds."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from msgspec import Struct, to_builtins

from tiltyard.engine import journal, vocabulary, working
from tiltyard.engine.rules import Rules
from tiltyard.engine.world import World

Number = int | float

_IN_HP = {"absorbed", "overkill", "hp", "wasted", "unused", "intercepted"}
_HOOK_CHAIN = {vocabulary.HOOK, vocabulary.APPLY, vocabulary.EXPIRE, vocabulary.REMOVE}


def number(value: tuple[int, int] | Fraction) -> Number:
    """Whole where it is whole. The engine's own value is exact; this is for reading."""
    numerator, denominator = value if isinstance(value, tuple) else value.as_integer_ratio()
    whole, rest = divmod(numerator, denominator)
    return numerator / denominator if rest and abs(whole) < 2**53 else whole


def figure(value: Number) -> str:
    return f"{value:,.6f}".rstrip("0").rstrip(".")


def wins(side: str) -> str:
    """`blue wins` and `boss wins`, but `heroes win`."""
    is_plural = side.endswith("s") and not side.endswith(("ss", "us", "is", "aos"))
    return f"{side} {'win' if is_plural else 'wins'}"


def time_of(rules: Rules, step: int) -> Number:
    """Seconds or, in a game of turns, the number of the round. The opening is round 0."""
    return number(rules.seconds(step))


class Draw(Struct, frozen=True, omit_defaults=True):
    """The source's `number`th draw from `stream` gave `roll`, from 0 to `sides - 1`.

    A chance came true if the roll was under `needed`.
    """

    stream: str
    number: int
    roll: int
    sides: int
    needed: int | None = None


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of working. `exact` is its value as a fraction, where `value` is rounded."""

    label: str
    formula: str = ""
    value: Number | None = None
    exact: str = ""
    verdict: str = ""
    lines: tuple["Line", ...] = ()


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened. `cause` is the number of the event that led to it."""

    number: int
    step: int
    time_s: Number
    kind: str
    cause: int | None = None
    source: str | None = None
    target: str | None = None
    subject: str | None = None
    amount: Number = 0
    reason: str | None = None
    flags: tuple[str, ...] = ()
    details: dict[str, Any] = {}
    draws: tuple[Draw, ...] = ()
    working: tuple[Line, ...] = ()

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = to_builtins(self, enc_hook=str)
        return data


def lines_of(note: working.Note) -> tuple[Line, ...]:
    """A note's lines. A value that one formula reads twice is listed once; every draw is listed."""
    return _lines(note)[0] if note.notes else ()


def _lines(note: working.Note) -> tuple[tuple[Line, ...], bool]:
    """With whether any of them, at any depth, is a draw."""
    lines: dict[Line | int, Line] = {}
    any_drawn = False
    for position, inner in enumerate(note.notes):
        below, drawn = _lines(inner) if inner.notes else ((), False)
        line, drawn = _line(inner, below), drawn or inner.is_a_draw
        lines.setdefault(position if drawn else line, line)
        any_drawn |= drawn
    return tuple(lines.values()), any_drawn


def _line(note: working.Note, below: tuple[Line, ...]) -> Line:
    value, exact = None, ""
    if (ratio := note.value) is not None:
        value = number(ratio)
        exact = str(Fraction(*ratio)) if ratio[0] * 10**6 % ratio[1] else ""
    return Line(note.label, note.text, value, exact, note.verdict, below)


def describe(event: journal.Event, world: World, log: list[journal.Event], first: int) -> Event:
    """`log` holds the events so far, the first of which has the number `first`."""
    rules = world.rules
    details: dict[str, Any] = {}
    for key, value in event.details.items():
        if isinstance(value, dict):
            details[key] = {stat: number(change) for stat, change in value.items()}
        elif isinstance(value, int) and key == "cut_s":
            details[key] = time_of(rules, value)
        elif isinstance(value, int) and (key in _IN_HP or key == "level"):
            details[key] = number(
                (value, rules.health_scale if key in _IN_HP else rules.pool_scale)
            )
        else:
            details[key] = value
    if event.working.rolled:
        details["rolled"] = {name: number(v) for name, v in event.working.rolled.items()}
    if event.working.passed:
        details["passed"] = [[ability, reason.name] for ability, reason in event.working.passed]
    if event.reason is not None and event.reason.name == "CASCADE_LIMIT":
        details["chain"] = [*reversed([*_hooks_behind(event, log, first)]), event.subject.name]
    return Event(
        number=event.number,
        step=event.step,
        time_s=time_of(rules, event.step),
        kind=event.kind.name,
        cause=None if event.cause == journal.NO_CAUSE else event.cause,
        source=event.source_name or None,
        target=event.target_name or None,
        subject=event.subject.name or None,
        amount=number(rules.in_natural_units(event.amount, event.kind.measure)),
        reason=event.reason.name if event.reason else None,
        flags=_flags(rules, event.flags) if event.flags else (),
        details=details,
        draws=_draws(event.working) if event.working.draws else (),
        working=lines_of(event.working.root),
    )


def _flags(rules: Rules, bits: int) -> tuple[str, ...]:
    return tuple(flag for bit, flag in enumerate(rules.flag_names) if bits >> bit & 1)


def _draws(done: working.Working) -> tuple[Draw, ...]:
    return tuple(Draw(d.stream, d.number, d.roll, d.sides, d.needed) for d in done.draws)


def _hooks_behind(event: journal.Event, log: list[journal.Event], first: int) -> Iterator[str]:
    step = event.step
    while event.cause >= first and (event := log[event.cause - first]).step == step:
        if event.kind in _HOOK_CHAIN:
            yield event.subject.name
