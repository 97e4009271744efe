"""The rules as JSON, with nothing left for a reader to look up or to guess."""

from contextlib import suppress
from decimal import Decimal, localcontext
from fractions import Fraction

import msgspec
from msgspec import structs

from tiltyard.errors import Problems
from tiltyard.exchange.products import Export, Request
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.format.content import Ability, Entry, Status
from tiltyard.packs.format.effects import Called, Effect, NamedUse, Selector
from tiltyard.packs.format.equipment import Equipment
from tiltyard.packs.format.game import USUAL_STEP, Game
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.systems import Pool
from tiltyard.packs.format.values import IN_ROUNDS, Duration, Expression, Fragment, Number, Record
from tiltyard.packs.linking.selectors import flatten
from tiltyard.packs.linking.status_table import stacking_of
from tiltyard.packs.pack import Pack, is_ordered

FORMAT = "tiltyard-rules"
VERSION = 1
_TRUTHS = {"true": True, "false": False}


def as_json(request: Request) -> Export:
    pack = request.pack
    # The pack's own game has been rewritten for linking: its items are passives too, and so on.
    game = read_record(Game, pack.written, Problems(), pack.plugins.of_kind("effect"))
    document = {"format": FORMAT, "version": VERSION, "rules": _Resolver(pack).value(game)}
    compact = msgspec.json.Encoder(decimal_format="number").encode(document)
    return Export(msgspec.json.format(compact) + b"\n")


class _Resolver:
    def __init__(self, pack: Pack) -> None:
        self._symbols = pack.symbols()

    def value(self, value: object, keys: tuple[str, ...] = ()) -> object:
        """`keys` lead to it from the nearest record."""
        match value:
            case Number():
                return _decimal(value.value)
            case Duration() | Expression():
                return _typed(value)
            case str():
                return str(value)
            case list():
                return [self.value(each) for each in value]
            case dict():
                # An entry's own name says nothing of order, even if it is `damage`.
                named = {str(k): self.value(each, (*keys[:1], "")) for k, each in value.items()}
                return _in_order(named) if is_ordered(keys) else named
            case Record():
                return self._record(value)
            case Fragment():
                return to_plain(value.tree)
        return value

    def _record(self, record: Record) -> dict[str, object]:
        record = self._completed(record)
        values = {
            key: self.value(getattr(record, field.attribute), (key,))
            for key, field in fields_of(type(record)).items()
        }
        match record:
            case Game():
                del values["effects"]
            case Entry() | Selector():
                del values["like"]
            case Equipment():
                values["properties"] = _in_order(values["properties"])
            case Effect():
                return {"verb": _verb(record), **values}
        return values

    def _completed(self, record: Record) -> Record:
        """With the defaults that depend on other values."""
        symbols = self._symbols
        match record:
            case Game():
                step = None if symbols.in_rounds else record.step or USUAL_STEP
                return structs.replace(record, step=step, time_limit=record.usual_time_limit)
            case Status():
                return structs.replace(record, stacking=stacking_of(symbols.game, record))
            case Pool():
                return structs.replace(record, start=record.start or record.max)
            case Ability():
                target = flatten(symbols, record.target or Selector())
                target = structs.replace(target, side=target.side or "enemy")
                return structs.replace(record, target=target)
            case Selector():
                return structs.replace(flatten(symbols, record), about=record.about)
        return record


def _in_order(named: object) -> list[dict[str, object]]:
    """Many readers of JSON forget the order of an object's keys."""
    assert isinstance(named, dict)
    return [{"name": name, "value": value} for name, value in named.items()]


def _verb(effect: Effect) -> str:
    if isinstance(effect, Called):
        return "plugin"
    return "do" if isinstance(effect, NamedUse) else type(effect).__name__.lower()


def _typed(text: str) -> object:
    """A lone number, duration or truth as what it is. Anything else is a formula, as text."""
    with suppress(ValueError):
        return _decimal(Number(text).value)
    if unit := (duration := Duration(text)).unit:
        if unit in IN_ROUNDS:
            return {f"{unit}s": _decimal(duration.value)}
        return {"ms": _decimal(1000 * duration.value)}
    return _TRUTHS.get(text.lower(), str(text))


def _decimal(value: Fraction) -> int | Decimal:
    """Exact, since every number of a pack is written in decimals."""
    if value.denominator == 1:
        return value.numerator
    with localcontext(prec=60):
        return Decimal(value.numerator) / value.denominator
