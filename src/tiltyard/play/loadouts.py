"""What one fighter wears, as a value that can be changed, checked, shared and put in a scenario."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from tiltyard.errors import InputError, PackError, Place, Problems, suggest
from tiltyard.packs.files.sources import read_bounded
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.format.content import Worn
from tiltyard.packs.format.equipment import Equipment
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.values import Expression, Name, Number
from tiltyard.packs.linking.equipment import NOTHING, Outfit, outfit_of
from tiltyard.packs.linking.fittings import tier_number
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.shortfalls import Requirements
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.pack import Pack
from tiltyard.play.belongings import (
    SETTINGS,
    Copy,
    Need,
    Setting,
    Wear,
    needs_of,
    read_belongings,
    settings_of,
)

if TYPE_CHECKING:
    from tiltyard.play.loadout_views import LoadoutView

__all__ = ["Loadout", "Wear"]

_PICKS = "picks"

Belongings = str | PathLike[str] | Iterable[str | Mapping[str, object] | Wear]
"""A list with an entry for each copy, written as under `wears`, or a file that holds one."""


@dataclass(frozen=True)
class Loadout:
    """Each change gives a new one. It may be illegal on the way, and `problems` then says why.

    `notes` are for its owner: that the rules have changed since its code was made, for one.
    `settings` are those of its parts, by slot.
    """

    pack: Pack = field(compare=False, repr=False)
    unit: str
    stats: Mapping[str, int | str]
    wears: Mapping[str, Wear]
    picks: tuple[str, ...]
    notes: tuple[str, ...] = field(default=(), compare=False)
    settings: Mapping[str, Mapping[str, Setting]] = field(default_factory=dict)

    @classmethod
    def of(cls, pack: Pack, unit: str | None, stats: Mapping[str, int | str]) -> "Loadout":
        """What this kind of unit wears, given these stats. With no kind, nothing is worn."""
        game = pack.game
        if game.equipment is None:
            raise InputError(f"{pack.title} has no `equipment`")
        name = _first_wearer(pack) if unit is None else unit
        _check_wearer(pack, name, stats)
        bare = cls(pack, name, dict(stats), {}, ())
        kind = game.units[Name(name)]
        return bare if unit is None else bare._as_written(pack.symbols(), kind.wears, kind.picks)

    @classmethod
    def of_a_fighter(cls, pack: Pack, scenario: str, fighter: Fighter) -> "Loadout":
        """What it starts that scenario in."""
        if pack.game.equipment is None:
            raise InputError(f"{pack.title} has no `equipment`")
        symbols, kind, own = pack.symbols(), fighter.kind, fighter.instance
        symbols.use_parameters(pack.scenario(scenario).parameters)
        # Outside the scenario its parameters mean nothing, so those stats are worked out here.
        tests = Requirements(symbols, fighter.stats, {})
        stats: dict[str, int | str] = {}
        for name, formula in own.stats.items():
            value = None if name in pack.game.attributes else tests.value(formula)
            stats[str(name)] = int(value) if value is not None and value % 1 == 0 else str(formula)
        wears = {slot: w for slot, w in (kind.wears | own.wears).items() if w.item != NOTHING}
        bare = cls(pack, str(fighter.kind_name), stats, {}, ())
        return bare._as_written(symbols, wears, kind.picks if own.picks is None else own.picks)

    def _as_written(
        self, symbols: Symbols, wears: dict[Name, Worn], picks: list[Name]
    ) -> "Loadout":
        outfit = outfit_of(symbols, self.base_stats, wears, [])
        properties: dict[str, Mapping[str, int]] = {slot: {} for slot in outfit.misfits}
        properties |= {piece.slot: piece.properties for piece in outfit.pieces if piece.slot}
        written = {slot: wears[Name(slot)] for slot in properties}
        return replace(
            self,
            wears={slot: Wear(str(worn.item), properties[slot]) for slot, worn in written.items()},
            picks=tuple(map(str, picks)),
            settings={k: given for k, worn in written.items() if (given := settings_of(worn))},
        )

    def wear(self, slot: str, item: str, /, **properties: int) -> "Loadout":
        """What is in the slot's sockets stays, and shares with the new item what it did before."""
        if item == NOTHING and slot in self.rules.slots:
            return self.take_off(slot)
        wears = {**self.wears, slot: Wear(item, properties)}
        shared = self.wears[slot].properties if slot in self.wears else {}
        for socket in (
            s for s in wears if s in self.rules.slots and self.rules.slots[Name(s)].host == slot
        ):
            own = {k: v for k, v in wears[socket].properties.items() if v != shared.get(k)}
            wears[socket] = wears[socket]._replace(properties=own)
        return replace(self, wears=wears, settings=self._settings_but(slot))

    def with_settings(self, slot: str, /, **settings: Setting) -> "Loadout":
        """Those of the part in a slot, as under `wears`: `power="high"`, for one."""
        if slot not in self.wears:
            raise InputError(f"nothing is worn in `{slot}`; {suggest(slot, self.wears)}")
        for name in (name for name in settings if name not in SETTINGS):
            raise InputError(f"unknown setting `{name}`; {suggest(name, SETTINGS)}")
        merged = {**self.settings.get(slot, {}), **settings}
        kept = {name: value for name, value in merged.items() if value is not False}
        return replace(self, settings=self._settings_but(slot) | ({slot: kept} if kept else {}))

    def _settings_but(self, *slots: str) -> dict[str, Mapping[str, Setting]]:
        return {slot: given for slot, given in self.settings.items() if slot not in slots}

    def take_off(self, *slots: str) -> "Loadout":
        wears = {slot: worn for slot, worn in self.wears.items() if slot not in slots}
        return replace(self, wears=wears, settings=self._settings_but(*slots))

    def pick(self, *abilities: str) -> "Loadout":
        """Each takes the place of any earlier pick from the same pool."""
        offers = (item.offers for item in self.pack.game.items.values())
        pools = [{str(offer.use) for offer in pool} for each in offers for pool in each.values()]
        picks = self.picks
        for name in abilities:
            rivals = {name}.union(*(pool for pool in pools if name in pool))
            picks = (*(other for other in picks if other not in rivals), name)
        return replace(self, picks=picks)

    def with_stats(self, /, **stats: int | str) -> "Loadout":
        _check_wearer(self.pack, self.unit, stats)
        return replace(self, stats={**self.stats, **stats})

    def with_code(self, code: str) -> "Loadout":
        """The same wearer, in a code's items and picks and no others."""
        from tiltyard.play import codes

        pieces, picks, same_rules = codes.decode(self.pack, code)
        known = self.rules.properties
        wears = {
            slot: Wear(item, {name: value for name, value in properties.items() if name in known})
            for slot, item, properties in pieces
        }
        changed = "The rules have changed since this code was made, so it may fight differently."
        notes = (changed,) * (not same_rules)
        return replace(self, wears=wears, picks=tuple(picks), notes=notes, settings={})

    def fitted(self) -> "Loadout":
        """Without whatever it cannot wear or pick. Its `notes` say why."""
        loadout = self
        while (draft := loadout.draft).misfits or draft.bad_picks:
            # One at a time, since the rest may have been at fault only on its account.
            if draft.misfits:
                place, lighter = draft.misfits[0], loadout.take_off(draft.misfits[0])
            else:
                picks = tuple(name for name in loadout.picks if name not in draft.bad_picks)
                place, lighter = _PICKS, replace(loadout, picks=picks)
            causes = (each for each in loadout.problems if each.startswith(f"{place}: "))
            loadout = replace(
                lighter, notes=(*loadout.notes, *(f"Left out of {c}" for c in causes))
            )
        return loadout

    @property
    def copies(self) -> dict[str, Copy]:
        """What is in each slot, with its settings."""
        return {slot: Copy(*worn, self.settings.get(slot, {})) for slot, worn in self.wears.items()}

    @property
    def problems(self) -> list[str]:
        """Every reason why it cannot be worn."""
        return self._dressed[1]

    @property
    def draft(self) -> Outfit:
        """Its outfit as far as that goes, in spite of any problems."""
        return self._dressed[0]

    @property
    def outfit(self) -> Outfit:
        if self.problems:
            raise InputError("; ".join(self.problems))
        return self.draft

    @property
    def fighter(self) -> dict[str, object]:
        """Its entry for a scenario's side."""
        own, copies = self.pack.game.units[Name(self.unit)].wears, self.copies
        wears: dict[str, object] = {str(slot): NOTHING for slot in own}
        for piece in self.outfit.pieces:
            if piece.slot:
                wears[piece.slot] = copies[piece.slot]._replace(properties=piece.properties).entry
        return {
            "unit": self.unit,
            "stats": dict(self.stats),
            "wears": wears,
            "picks": list(self.picks),
        }

    @property
    def change(self) -> dict[str, object]:
        """Its entry among a scenario's `loadouts`, which leaves nothing else on."""
        entry = self.fighter
        bare = dict.fromkeys(map(str, self.rules.slots), NOTHING)
        assert isinstance(entry["wears"], dict)
        return {"wears": bare | entry["wears"], "picks": entry["picks"]}

    @property
    def code(self) -> str:
        """Its items and picks, to share. Nothing of the wearer is in it."""
        from tiltyard.play import codes

        outfit = self.outfit
        for slot, (item, _, settings) in self.copies.items():
            if item in self.pack.game.lots:
                raise InputError(f"a code cannot hold the lot `{item}` in `{slot}`")
            if settings:
                raise InputError(f"a code cannot hold the `{next(iter(settings))}` of `{slot}`")
        pools = [pool.offers for pool in outfit.pools.values()]
        offered = Counter(offer.use for offers in pools for offer in offers)
        open_choices = {offer.use for offers in pools if len(offers) > 1 for offer in offers}
        # A first offer is named too, since another wearer's may differ. One that two keys
        # offer is not, since naming it would pick it for both.
        picks = {
            str(name)
            for name in outfit.abilities
            if name in open_choices and (name in self.picks or offered[name] == 1)
        }
        pieces = (codes.Coded(p.slot, str(p.name), p.properties) for p in outfit.pieces if p.slot)
        return codes.encode(self.pack, pieces, picks)

    def needs(self, owned: Belongings) -> list[Need]:
        """Each item in it, and whether a player who owns these has it."""
        if isinstance(owned, str | PathLike):
            problems = Problems()
            tree = YamlReader(problems).read(read_bounded(Path(owned)), str(owned))
            problems.raise_any()
        else:
            plain = [{"item": c.item, **c.properties} if isinstance(c, Wear) else c for c in owned]
            tree = from_plain(plain, "owned")
        copies = read_belongings(self.pack, self.rules, tree)
        return list(needs_of(self.pack.game, self.draft.pieces, self.copies, copies))

    def view(self) -> "LoadoutView":
        """All that `tiltyard loadout` shows."""
        from tiltyard.play.loadout_views import view_loadout

        return view_loadout(self)

    @property
    def rules(self) -> Equipment:
        assert self.pack.game.equipment is not None
        return self.pack.game.equipment

    @property
    def base_stats(self) -> dict[Name, Expression]:
        """Those that its kind or it gives, before any modifier."""
        given = {Name(name): Expression(str(value)) for name, value in self.stats.items()}
        return self.pack.game.units[Name(self.unit)].stats | given

    @cached_property
    def _dressed(self) -> tuple[Outfit, list[str]]:
        symbols, wears = self.pack.symbols(), {}
        for slot, (item, properties, settings) in self.copies.items():
            place, worn = Place(slot), Worn(item=Name(item))
            if settings:
                tree = from_plain({"item": item, **settings}, slot)
                worn = read_record(Worn, tree, symbols.problems)
                tier_number(symbols, worn.power)
            values = {Name(k, place): Expression(str(v), place) for k, v in properties.items()}
            wears[Name(slot, place)] = structs.replace(
                worn, item=Name(item, place), properties=values
            )
        picks = [Name(name, Place(_PICKS)) for name in self.picks]
        outfit = outfit_of(symbols, self.base_stats, wears, picks)
        try:
            symbols.problems.raise_any()
        except PackError as error:
            return outfit, [str(problem) for problem in error.problems]
        return outfit, []


def _first_wearer(pack: Pack) -> str:
    """The first kind that uses equipment, or else the first of all."""
    units, rules = pack.game.units, pack.game.equipment
    keys = rules.keys if rules else []
    users = (n for n, u in units.items() if u.wears or any(row.use in keys for row in u.priority))
    if not units:
        raise InputError(f"{pack.title} has no unit to wear anything")
    return str(next(users, next(iter(units))))


def _check_wearer(pack: Pack, unit: str, stats: Mapping[str, int | str]) -> None:
    game = pack.game
    for names, known, what in (([unit], game.units, "unit"), (stats, game.stats, "stat")):
        for name in names:
            if name not in known:
                raise InputError(f"unknown {what} `{name}`; {suggest(name, known)}")
    for name, value in stats.items():
        try:
            if value not in game.attributes.get(Name(name), ()):
                _ = Number(str(value)).value
        except ValueError as error:
            raise InputError(f"{name}: {'; '.join(error.args)}") from None
