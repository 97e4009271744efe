"""Rows for what entries do: their effects, hooks, modifiers and patches."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, Self

from msgspec import structs

from tiltyard.exchange.constants.model import Row
from tiltyard.exchange.constants.schema import PLUGIN
from tiltyard.exchange.constants.settling import Settler, one_line
from tiltyard.packs.format import effects
from tiltyard.packs.format.content import Carried
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.talents import Patch
from tiltyard.packs.format.values import Expression, Name, Record, Time


def time_unit(at: Settler) -> str:
    return "rounds" if at.symbols.in_rounds else "ms"


def times(at: Settler, **texts: str | None) -> Row:
    return {f"{name}_{time_unit(at)}": at.time(text) for name, text in texts.items()}


def numbers(at: Settler, formulas: Mapping[Name, Expression]) -> list[Row]:
    """An attribute is an input of hits too, but has a column of its own."""
    own = (pair for pair in formulas.items() if pair[0] not in at.symbols.game.attributes)
    return [{"number": name, "value": at.figure(text)} for name, text in own]


def carried(at: Settler, entry: Carried) -> Row:
    return {
        "numbers": numbers(at, entry.numbers),
        "modifiers": [
            {"stat": stat, "add": at.figure(each.add or "0"), "scale": at.figure(each.scale or "1")}
            for stat, each in entry.modify.items()
        ],
        **times(at, every=entry.every),
        "effects": [*effect_rows(at, entry.effects)],
        "hooks": hooks(at, entry.hooks),
    }


def hooks(at: Settler, listed: Iterable[effects.Hook]) -> list[Row]:
    at = at.without(["amount"])
    return [
        {
            "hook": position,
            "trigger": hook.trigger,
            "condition": condition(at, hook.when),
            "every_nth": hook.every_nth,
            "once": hook.once,
            **times(at, cooldown=hook.cooldown or "0"),
            "adjusts": numbers(at, hook.adjust),
            "effects": [*effect_rows(at, hook.effects)],
        }
        for position, hook in enumerate(listed, 1)
    ]


def patches(at: Settler, theirs: Settler, listed: Iterable[Patch]) -> list[Row]:
    """Only `adds` is read where it is written. The rest is `theirs`: the patched abilities'."""
    return [
        {
            "patch": position,
            "ability": patch.ability,
            **times(theirs, cooldown=patch.cooldown),
            "range": theirs.figure(patch.range),
            "tags": _declared(at, patch.tags),
            "adds": numbers(at, patch.adds),
            "inputs": numbers(theirs, patch.inputs),
            "effects": [*effect_rows(theirs, patch.effects)],
        }
        for position, patch in enumerate(listed, 1)
    ]


def _declared(at: Settler, tags: Iterable[Name]) -> list[Name]:
    return [tag for tag in dict.fromkeys(tags) if tag in at.symbols.game.tags]


def condition(at: Settler, text: str | None) -> str:
    """Empty if it always holds."""
    return "" if text is None or at.value(text) else one_line(text)


def selector(entry: effects.Selector | None) -> str:
    return "" if entry is None else _inline(entry)


def _given(record: Record) -> dict[str, object]:
    """What differs from the defaults, by the keys that a pack writes."""
    blank = _defaults(type(record))
    values = ((k, getattr(record, f.attribute)) for k, f in fields_of(type(record)).items())
    return {key: value for key, value in values if value != blank[key] and key != "about"}


@cache
def _defaults(kind: type[Record]) -> dict[str, object]:
    return {
        field.encode_name: field.default_factory()
        if callable(field.default_factory)
        else field.default
        for field in structs.fields(kind)
    }


def _inline(value: object) -> str:
    """Much as a pack would write it on one line."""
    match value:
        case Record():
            given = _given(value)
            return _inline(given[value.shorthand] if [*given] == [value.shorthand] else given)
        case dict() if [*value] in ([""], [effects.WHOLE_SCORE]):
            return _inline(*value.values())
        case dict():
            return "{" + ", ".join(f"{key}: {_inline(each)}" for key, each in value.items()) + "}"
        case bool():
            return str(value).lower()
    return one_line(str(value))


class _Around(NamedTuple):
    """What an effect has from those that it stands in."""

    to: str = ""
    tests: tuple[str, ...] = ()
    tags: tuple[Name, ...] = ()
    let: tuple[tuple[Name, Expression], ...] = ()
    inputs: tuple[tuple[Name, Expression], ...] = ()

    def given(self, test: str) -> Self:
        return self._replace(tests=(*self.tests, test))

    @property
    def condition(self) -> str:
        tests = self.tests
        return " and ".join(f"({test})" for test in tests) if len(tests) > 1 else "".join(tests)


_NOTHING_AROUND = _Around()


def effect_rows(
    at: Settler, listed: Iterable[effects.Effect], around: _Around = _NOTHING_AROUND
) -> Iterator[Row]:
    """A flat list, which leaves out any that can never happen."""
    for effect in listed:
        if effect.to and effect.to.count and at.value(effect.to.count) == 0:
            continue
        inner = at.without(effect.let)
        then = otherwise = _Around(
            selector(effect.to) or around.to,
            around.tests,
            (*around.tags, *effect.tags),
            (*around.let, *effect.let.items()),
            (*around.inputs, *effect.inputs.items()),
        )
        holds = inner.value(effect.when) if effect.when else 1
        if holds is None:
            test = one_line(effect.when or "")
            then, otherwise = then.given(test), otherwise.given(f"not ({test})")
        if holds != 0 and isinstance(effect, effects.Do):
            yield from effect_rows(inner, effect.do, then)
        elif holds != 0:
            yield from _outcomes(inner, effect, then)
        if not holds:
            yield from effect_rows(inner, effect.otherwise, otherwise)


_AMOUNTS = ("amount", "distance", "count", "share")
_TIMES = ("duration", "by", "delay")
_IN_COLUMNS = {*fields_of(effects.Effect), *_AMOUNTS, *_TIMES, "stacks", "name"}


def _outcomes(at: Settler, effect: effects.Effect, around: _Around) -> Iterator[Row]:
    def first(keys: Iterable[str]) -> str | None:
        return next((str(value) for key in keys if (value := getattr(effect, key, None))), None)

    verb = PLUGIN if isinstance(effect, effects.Called) else type(effect).__name__.lower()
    details = {k: v for k, v in _given(effect).items() if k != verb and k not in _IN_COLUMNS}
    details |= {k: dict(v) for k, v in (("let", around.let), ("with", around.inputs)) if v}
    amount, time = first(_AMOUNTS), first(_TIMES)
    match effect.name if isinstance(effect, effects.Called) else getattr(effect, verb):
        case dict() as several:
            amounts = several
        case Time() as time:
            amounts = {"": None}
        case Expression() as amount:
            amounts = {"": amount}
        case subject:
            amounts = {subject: amount}
    for subject, text in amounts.items():
        yield {
            "verb": verb,
            "subject": subject,
            "amount": at.figure(text),
            **times(at, time=time),
            "stacks": effect.stacks if isinstance(effect, effects.Apply) else None,
            "tags": _declared(at, around.tags),
            "to": around.to,
            "condition": around.condition,
            "details": _inline(details) if details else "",
        }
