"""The model, worked out from a checked pack."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from tiltyard.exchange.constants import behaviour, kinds
from tiltyard.exchange.constants.behaviour import condition, effect_rows, numbers, selector, times
from tiltyard.exchange.constants.model import FORMAT, Kind, Model, Row, Scalar, Setting, Table
from tiltyard.exchange.constants.numbering import numbered
from tiltyard.exchange.constants.schema import ABILITY_TIMES, LOOKUP_MODES, shapes_for
from tiltyard.exchange.constants.settling import Settler, one_line
from tiltyard.exchange.products import Request
from tiltyard.lab.tooltips.openings import Openings
from tiltyard.packs.format import game as written
from tiltyard.packs.format.content import Ability, Carried, Passive, Status, Unit
from tiltyard.packs.format.effects import Reaction
from tiltyard.packs.format.equipment import Gear, Item, Property, Set
from tiltyard.packs.format.parts import Lot
from tiltyard.packs.format.ratings import ratings_of
from tiltyard.packs.format.scenarios import Instance
from tiltyard.packs.format.systems import Directive, Pool, Rest
from tiltyard.packs.format.talents import Patch, Talent
from tiltyard.packs.format.values import Expression, Name, Number
from tiltyard.packs.linking.fittings import price_of, quality_of
from tiltyard.packs.linking.roster import lone_fighter
from tiltyard.packs.linking.status_table import FOREVER, stacking_of
from tiltyard.packs.linking.words import DISABLED
from tiltyard.packs.pack import Pack

_MOST_GRADES = 100


def model_of(request: Request) -> tuple[Model, Mapping[Path, bytes]]:
    """With the lock file as it should now be."""
    keys, ledgers = numbered(request)
    source, tables = _source_of(request.pack), []
    unit = behaviour.time_unit(source.at)
    for kind, shape in shapes_for(keys, unit, graded=bool(source.grades)).items():
        rows = source.rows[kind]
        tables.append(Table(kind, shape, [rows[name] for name in keys[kind] if name in rows]))
    title = str(request.pack.game.name or "")
    return Model(title, [*source.settings()], tables, keys), ledgers


@lru_cache(maxsize=1)
def _source_of(pack: Pack) -> "_Source":
    """A build that exports one game in several formats works its figures out once."""
    return _Source(pack)


class _Source:
    """Makes a row of each entry. A row may have more than its table has columns for."""

    def __init__(self, pack: Pack) -> None:
        self._game = pack.game
        self._entries = kinds.entries_of(pack.game)
        self._properties: Mapping[str, Property] = self._entries.get(kinds.PROPERTY, {})
        self._openings = Openings(pack.symbols())
        self.at = Settler(pack.symbols())
        # For formulas that are read within other entries, whose numbers may hide what they name.
        dealers = (
            *pack.game.abilities.values(),
            *pack.game.statuses.values(),
            *pack.game.passives.values(),
        )
        hidden = {name for dealer in dealers for name in dealer.numbers}
        self._anywhere = self.at.without(hidden & self.at.symbols.named_formulas.keys())

    def settings(self) -> Iterator[Setting]:
        yield Setting("tables_format", Scalar.WHOLE, FORMAT)
        yield Setting("title", Scalar.TEXT, self._game.name or "")
        yield Setting("precision", Scalar.NUMBER, self._game.precision.value)
        if not self.at.symbols.in_rounds:
            yield Setting("step_ms", Scalar.NUMBER, 1000 * self.at.symbols.step)

    @cached_property
    def grades(self) -> range:
        """The values of the first property, unless it has too many to list."""
        first = next(iter(self._properties.values()), None)
        listed = first and first.max - first.min < _MOST_GRADES
        return range(first.min, first.max + 1) if first and listed else range(0)

    @cached_property
    def rows(self) -> dict[Kind, dict[str, Row]]:
        return {
            kind: {name: self._row(kind, name, entry) for name, entry in entries.items()}
            for kind, entries in self._entries.items()
        }

    def _row(self, kind: Kind, name: Name, entry: Any) -> Row:
        attributes = getattr(entry, "attributes", {}).items()
        return {
            "key": name,
            "name": name,
            "about": getattr(entry, "about", None) or "",
            "tags": self._known(kinds.TAG, getattr(entry, "tags", [])),
            "attributes": [{"attribute": key, "value": value} for key, value in attributes],
            **(self._makers[kind](name, entry) if kind in self._makers else {}),
        }

    @cached_property
    def _makers(self) -> dict[Kind, Callable[[Name, Any], Row]]:
        return {
            kinds.STAT: self._stat,
            kinds.ATTRIBUTE: lambda _, values: {"choices": values},
            kinds.POOL: self._pool,
            kinds.COOLDOWN: lambda _, time: times(self.at, time=time),
            kinds.STATUS: self._status,
            kinds.PASSIVE: self._passive,
            kinds.REACTION: self._reaction,
            kinds.ABILITY: self._ability,
            kinds.PROPERTY: self._property,
            kinds.SLOT: lambda _, slot: {"host": slot.host, "hotkey": slot.key},
            kinds.ITEM: self._item,
            kinds.SET: self._set,
            kinds.LOT: self._lot,
            kinds.TALENT: self._talent,
            kinds.UNIT: self._unit,
            kinds.FORMATION: lambda _, formation: {"status": formation.status},
            kinds.DIRECTIVE: self._doing,
            kinds.REST: self._doing,
            kinds.LOOKUP: self._lookup,
            kinds.PARAMETER: lambda _, text: {"value": self.at.figure(text)},
            kinds.FORMULA: self._formula,
        }

    def _known(self, kind: Kind, names: list[Name]) -> list[Name]:
        return [name for name in dict.fromkeys(names) if name in self._entries.get(kind, ())]

    def _stat(self, name: Name, stat: written.Stat) -> Row:
        texts = {"initial": stat.default, "min": stat.min, "max": stat.max}
        percent = self.at.symbols.stats[name].percent
        return {**{key: self.at.figure(text) for key, text in texts.items()}, "percent": percent}

    def _pool(self, name: Name, pool: Pool) -> Row:
        start = pool.start or pool.max
        texts = {"min": pool.min, "max": pool.max, "start": start, "regen": pool.regen}
        return {key: self.at.figure(text) for key, text in texts.items()}

    def _barring(self, entry: Carried) -> Row:
        tags = [*entry.tags, *[Name(DISABLED)] * ("acting" in entry.prevents)]
        bars = {"prevents": entry.prevents, "silences": entry.silences, "immune": entry.immune}
        return {**bars, "tags": self._known(kinds.TAG, tags)}

    def _passive(self, name: Name, passive: Passive) -> Row:
        at = replace(self.at, numbers=passive.numbers)
        return {**self._barring(passive), **behaviour.carried(at, passive)}

    def _status(self, name: Name, status: Status) -> Row:
        at = replace(self.at, numbers=status.numbers)
        landing, held = at.without(["amount"]), at.without(["stacks", "magnitude"])
        duration = None if status.duration == FOREVER else status.duration
        return {
            **self._barring(status),
            **behaviour.carried(held, status),
            **times(landing, duration=duration),
            "counts_turns": duration is not None and landing.counts_turns(duration),
            "stacking": stacking_of(self._game, status),
            "max_stacks": status.max_stacks,
            "magnitude": landing.figure(status.magnitude),
            "on_apply": [*effect_rows(held, status.on_apply)],
            "on_expire": [*effect_rows(held, status.on_expire)],
            "on_end": [*effect_rows(held, status.on_end)],
        }

    def _reaction(self, name: Name, reaction: Reaction) -> Row:
        at = self.at.without(["amount"])
        return {
            "of": reaction.of or "",
            "meets": reaction.meets or "",
            "condition": condition(at, reaction.when),
            "consumes": reaction.consumes,
            "adjusts": numbers(at, reaction.adjust),
            "effects": [*effect_rows(at, reaction.effects)],
        }

    def _ability(self, name: Name, ability: Ability) -> Row:
        at = replace(self.at, numbers=ability.numbers)
        in_use = at.without([*ability.per_use, *ability.per_target])

        def amounts(at: Settler, pools: Mapping[Name, Expression]) -> list[Row]:
            return [{"pool": pool, "amount": at.figure(text)} for pool, text in pools.items()]

        return {
            **times(at, **{key: getattr(ability, key) or "0" for key in ABILITY_TIMES}),
            **{key: at.figure(getattr(ability, key)) for key in ("range", "min_range", "speed")},
            "charges": ability.charges,
            "shares": ability.shares,
            "target": selector(ability.target) or "enemy",
            "area": selector(ability.area),
            "condition": condition(at, ability.when),
            "costs": amounts(at, ability.cost),
            "gains": amounts(in_use, ability.gain),
            "numbers": numbers(in_use, ability.numbers),
            "inputs": numbers(in_use, ability.inputs),
            "per_use": numbers(in_use, ability.per_use),
            "per_target": numbers(in_use, ability.per_target),
            "effects": [*effect_rows(in_use, [*ability.effects, *ability.afterwards])],
        }

    def _property(self, name: Name, bounds: Property) -> Row:
        initial = self.at.figure(bounds.default or str(bounds.min))
        return {"min": bounds.min, "max": bounds.max, "initial": initial}

    @cached_property
    def _as_worn(self) -> Settler:
        """Properties after the first are at their defaults."""
        others = [*self._properties.items()][1:]
        defaults = {name: self.at.value(each.default or str(each.min)) for name, each in others}
        return self.at.without(self._properties).knowing(defaults)

    def _gear(self, gear: Gear) -> Row:
        def worn(at: Settler) -> Row:
            return {**behaviour.carried(at, gear), "patches": self._patches(at, gear.patches)}

        at, first = replace(self._as_worn, numbers=gear.numbers), next(iter(self._properties), "")
        grades = [{"grade": grade, **worn(at.knowing({first: grade}))} for grade in self.grades]
        return {
            **self._barring(gear),
            "requires": one_line(gear.requires or ""),
            **({"grades": grades} if grades else worn(at)),
        }

    def _patches(self, at: Settler, listed: list[Patch]) -> list[Row]:
        return behaviour.patches(at, self._anywhere, listed)

    def _item(self, name: Name, item: Item) -> Row:
        at = replace(self._as_worn, numbers=item.numbers)
        return {
            **self._gear(item),
            "slots": item.slot,
            "blocks": item.blocks,
            "price": item.price.value,
            "offers": [
                {"hotkey": key, "ability": offer.use, "requires": one_line(offer.requires or "")}
                for key, pool in item.offers.items()
                for offer in pool
            ],
            "ratings": [
                {
                    "rating": stat,
                    "min": at.figure((rating.min or "0") if rating.terms else rating.max),
                    "max": at.figure(rating.max),
                }
                for stat, rating in ratings_of(item)
            ],
        }

    def _set(self, name: Name, entry: Set) -> Row:
        return {**self._gear(entry), "of": entry.of, "pieces": entry.pieces}

    def _lot(self, name: Name, lot: Lot) -> Row:
        game = self._game
        return {"item": lot.of, "quality": quality_of(game, lot), "price": price_of(game, lot)}

    def _talent(self, name: Name, entry: tuple[Name, Talent]) -> Row:
        branch, talent = entry
        is_listed = talent.passive in self._entries.get(kinds.PASSIVE, ())
        return {
            "about": talent.about or "",
            "branch": branch,
            "needs": talent.needs,
            "grant": talent.grant,
            "passive": talent.passive if is_listed else None,
            "patches": self._patches(self.at, [talent.patch] if talent.patch else []),
        }

    def _unit(self, name: Name, unit: Unit) -> Row:
        fighter, view = (
            lone_fighter(self.at.symbols, name, {}),
            self._openings.of(Instance(unit=name)),
        )
        learnt, outfit, first = fighter.learnt, fighter.outfit, next(iter(self._properties), "")
        others = (each for each in unit.abilities if each not in learnt.locked)
        usable = [*(row.use for row in fighter.priority), *others, *fighter.equip]
        stats, pools = (view.stats, view.pools) if view else ({}, {})
        return {
            "abilities": self._known(kinds.ABILITY, [*usable, *learnt.granted, *outfit.abilities]),
            "passives": self._known(kinds.PASSIVE, [*fighter.passives, *fighter.equip]),
            "talents": unit.talents,
            "wears": [
                {"slot": piece.slot, "item": piece.name, "grade": piece.properties.get(first)}
                for piece in outfit.pieces
                if piece.slot
            ],
            "stats": [{"stat": stat, "value": value} for stat, value in stats.items()],
            "pools": [{"pool": pool, "value": value} for pool, value in pools.items()],
            "hooks": behaviour.hooks(self.at, unit.hooks),
        }

    def _doing(self, name: Name, entry: Directive | Rest) -> Row:
        return {"effects": [*effect_rows(self.at, entry.effects)]}

    def _formula(self, name: Name, formula: written.NamedFormula) -> Row:
        at, text = self._anywhere.without(self._properties), formula.value
        return {
            "takes": formula.takes,
            "value": one_line(text) if formula.takes else at.figure(text),
        }

    def _lookup(self, name: Name, table: written.Table) -> Row:
        def point(first: str, second: str, value: Number) -> Row:
            at = None
            with suppress(ValueError):
                at = Number(first).value
            return {"first": first, "second": second, "at": at, "value": value.value}

        curve = sorted((table.stepped or table.interpolated).items(), key=lambda p: p[0].value)
        points = [point(key, "", value) for key, value in curve] + [
            point(key, "" if inner == written.ONE_KEY else inner, value)
            for key, row in table.keyed.items()
            for inner, value in row.items()
        ]
        return {
            "mode": next(mode for mode in LOOKUP_MODES if getattr(table, mode)),
            "fallback": table.default.value if table.default else None,
            "points": points,
        }
