"""Finding an entry and a wearer for it, and putting its tooltip together."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property

from msgspec import structs

from tiltyard.errors import InputError, Problems, suggest
from tiltyard.lab.tooltips import parts
from tiltyard.lab.tooltips.designs import design_of
from tiltyard.lab.tooltips.openings import Openings
from tiltyard.lab.tooltips.reckoning import Reckoner
from tiltyard.lab.tooltips.values import Figure, Grant, Option, Tooltip
from tiltyard.lab.tooltips.wearers import Wearer, every_stat
from tiltyard.lab.tooltips.wording import spoken, text_of
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.format.content import Ability, Carried, Dealer, Passive, Status, Unit, Worn
from tiltyard.packs.format.equipment import Equipment, Gear, Item, Set
from tiltyard.packs.format.expansion import Operation, operation_name
from tiltyard.packs.format.filling import QUOTED
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.equipment import NOTHING, Piece, offers_of, patches_of
from tiltyard.packs.linking.fittings import item_named
from tiltyard.packs.linking.patches import patched
from tiltyard.packs.linking.roster import roster_of
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import Words
from tiltyard.packs.pack import Pack
from tiltyard.play.builds import Build
from tiltyard.play.events import Number
from tiltyard.play.loadouts import Loadout

Whom = str | Build | Loadout | Wearer | None
"""A kind of unit, a build, a loadout, a fighter in a fight, or one with only the default stats."""

_ANYONE = Name("the default wearer")
_KINDS = {Item: "item", Set: "set", Ability: "ability", Status: "status", Passive: "passive"}
_TIMES = ("cooldown", "windup", "cast", "channel", "every", "delay", "recovery")


class Tooltips:
    """A pack's tooltips. They share what is linked, so keep one to ask for many."""

    def __init__(self, pack: Pack) -> None:
        game = self._game = structs.replace(pack.game, units={**pack.game.units, _ANYONE: Unit()})
        # Its problems go unread: the pack is sound, and a tooltip shows what one cannot yet wear.
        self._symbols = Symbols(game, Words(game, pack.plugins), Problems(), explaining=False)
        self._equipment = game.equipment or Equipment(slots={})
        self._openings = Openings(self._symbols)
        self._wearers: dict[str, Wearer] = {}
        self._sections: dict[str, Mapping[Name, Ability | Carried]] = {
            "items": game.items,
            "sets": self._equipment.sets,
            "abilities": game.abilities,
            "statuses": game.statuses,
            "passives": game.passives,
            "lots": {name: game.items[lot.of] for name, lot in game.lots.items()},
        }

    def of(
        self, name: str, properties: Mapping[str, int] | None = None, wearer: Whom = None
    ) -> Tooltip:
        """`name` may start with its section, as `statuses.stun` does."""
        name, entry = self._find(name)
        given = self._checked(properties or {})
        tip = self._tooltip(self._reckoner(name, entry, given, wearer), entry)
        if given and not tip.properties:
            raise InputError(f"`{name}` has no `{next(iter(given))}`, since it comes with no item")
        first, values = self._rungs(tip)
        if values and (value := tip.properties[first] + 1) in values:
            at = self._reckoner(name, entry, {**tip.properties, first: value}, wearer)
            better = self._tooltip(at, entry)
            tip = structs.replace(tip, next=structs.replace(better, text=text_of(better)))
        return structs.replace(tip, text=text_of(tip))

    def ladder(self, name: str, most: int) -> tuple[Tooltip, list[Tooltip]]:
        """The default wearer's tooltip, and one at each value of its first property.

        Of more than `most` values it takes an even spread. None has a `text` or a `next`.
        """
        name, entry = self._find(name)
        tip = self._tooltip(self._reckoner(name, entry, {}, None), entry)
        first, values = self._rungs(tip)

        def at(value: int) -> Tooltip:
            given = {**tip.properties, first: value}
            if given == tip.properties:
                return tip
            return self._tooltip(self._reckoner(name, entry, given, None), entry)

        count = min(len(values), most)
        spread = (values[step * (len(values) - 1) // max(count - 1, 1)] for step in range(count))
        return tip, list(map(at, spread))

    def of_stand_in(self, name: str, entry: Passive) -> Tooltip:
        """For something else that acts as this passive would, such as terrain."""
        self._symbols.named_parts = 0
        wearer = self._wearer(self._instance(None))
        return self._tooltip(Reckoner(self._symbols, wearer, name, entry, entry.tags), entry)

    def wearer(self, whom: str | Build | Loadout) -> Wearer:
        """The fighter, and the stats with which it would open a fight."""
        return self._wearer(self._instance(whom))

    def _rungs(self, tip: Tooltip) -> tuple[str, range]:
        """Its first property, and the values that it is free to have."""
        first = Name(next(iter(tip.properties), ""))
        if not first or any(first in self._equipment.slots[Name(at)].fixes for at in tip.slots):
            return "", range(0)
        bounds = self._equipment.properties[first]
        return str(first), range(bounds.min, bounds.max + 1)

    def about(self, name: str, wearer: Whom = None) -> str:
        """Just the entry's `about`, with its blanks filled."""
        name, entry = self._find(name)
        if not QUOTED.search(entry.about or ""):
            return str(entry.about or "")
        return self._reckoner(name, entry, {}, wearer).filled(entry.about)

    def _find(self, name: str) -> tuple[Name, Ability | Carried]:
        for section, entries in self._sections.items():
            if (short := Name(name.removeprefix(f"{section}."))) in entries:
                return short, entries[short]
        known = {each for entries in self._sections.values() for each in entries}
        kinds = "item, set, ability, status or passive"
        raise InputError(f"there is no {kinds} `{name}`; {suggest(name, known)}")

    def _checked(self, properties: Mapping[str, int]) -> dict[str, int]:
        declared = self._equipment.properties
        for name, value in properties.items():
            if (bounds := declared.get(Name(name))) is None:
                fix = suggest(name, declared) if declared else "this game's items have none"
                raise InputError(f"unknown property `{name}`; {fix}")
            if not isinstance(value, int) or not bounds.min <= value <= bounds.max:
                limits = f"a whole number from {bounds.min} to {bounds.max}"
                raise InputError(f"`{name}` is {limits}, not {value}")
        return dict(properties)

    def _reckoner(
        self, name: Name, entry: Ability | Carried, given: dict[str, int], whom: Whom
    ) -> Reckoner:
        self._symbols.named_parts = 0  # that limit is for one tooltip, and not for all ever asked
        wearer = whom if isinstance(whom, Wearer) else self._wearer(self._instance(whom))
        is_a_lot = isinstance(entry, Item) and name in self._game.lots
        item = self._game.lots[name].of if is_a_lot else name
        piece = self._piece(item, entry, wearer, bare=whom is None)
        if piece is None:
            patches = list(wearer.fighter.patches)
        else:
            piece = piece._replace(properties=piece.properties | given)
            worn = name if is_a_lot else piece.name
            if _must_be_put_on(entry, piece, wearer, worn, in_a_fight=isinstance(whom, Wearer)):
                wearer = self._wearer(self._wearing(wearer.fighter.instance, piece, worn))
            own = f"{piece.name} "
            patches = [each for each in wearer.fighter.patches if not each.key.startswith(own)]
            patches += patches_of(self._symbols, piece)
        if isinstance(entry, Ability):
            entry = patched(entry, (each.patch for each in patches if each.suits(self._game, name)))
        values = piece.properties if piece else {}
        slot = piece.slot if piece else ""
        return Reckoner(self._symbols, wearer, str(name), entry, entry.tags, values, slot)

    def _instance(self, whom: str | Build | Loadout | None) -> Instance:
        if isinstance(whom, Build | Loadout):
            return read_record(Instance, from_plain(whom.fighter, "wearer"), Problems())
        if whom is not None and whom not in self._game.units:
            raise InputError(
                f"unknown unit `{whom}`; {suggest(whom, {*self._game.units} - {_ANYONE})}"
            )
        return Instance(unit=Name(whom or _ANYONE))

    def _piece(self, name: Name, entry: Dealer, wearer: Wearer, *, bare: bool) -> Piece | None:
        """The entry as it is worn, or the item that offers it. A `bare` wearer borrows one."""
        carriers = [name] if isinstance(entry, Gear) else []
        slot = entry.slot if isinstance(entry, Operation) else None
        if isinstance(entry, Operation):
            carriers, bare = [entry.item], True
        elif isinstance(entry, Ability):
            carriers = self._offerers.get(name, [])
        for piece in wearer.fighter.outfit.pieces:
            if piece.name in carriers and slot in (None, piece.slot):
                return piece
        if not carriers or not (bare or isinstance(entry, Gear)):
            return None
        at = Reckoner(self._symbols, wearer, name, Dealer(), None)
        defaults = {
            str(key): int((bounds.default and at.figure(bounds.default).value) or bounds.min)
            for key, bounds in self._equipment.properties.items()
        }
        item = self._game.items.get(carriers[0])
        if item is None or not item.slot:
            return Piece(carriers[0], "", defaults)
        slot = slot or item.slot[0]
        fixed = self._equipment.slots[slot].fixes
        return Piece(carriers[0], slot, defaults | {str(k): v for k, v in fixed.items()})

    def _wearing(self, instance: Instance, piece: Piece, worn: Name) -> Instance:
        """`worn` names the piece's item, or a lot of it."""
        if not piece.slot:
            return instance
        values = {Name(key): Expression(str(value)) for key, value in piece.properties.items()}
        wears = dict.fromkeys(self._game.items[piece.name].blocks, Worn(item=Name(NOTHING)))
        wears[Name(piece.slot)] = Worn(item=worn, properties=values)
        return structs.replace(instance, wears=instance.wears | wears)

    @cached_property
    def _offerers(self) -> dict[Name, list[Name]]:
        """The items that offer each ability."""
        found: dict[Name, list[Name]] = {}
        for name, item in self._game.items.items():
            for offer in offers_of(item):
                found.setdefault(offer.use, []).append(name)
        return found

    def _wearer(self, instance: Instance) -> Wearer:
        def stats() -> Mapping[str, Number]:
            view = self._openings.of(instance)
            return every_stat(view) if view else {}  # so that formulas are shown as written

        if (key := repr(instance)) not in self._wearers:
            self._symbols.problems = Problems()
            fighter = roster_of(self._symbols, Scenario.mirror(instance))[0]
            self._wearers[key] = Wearer(fighter, cache(stats))
        return self._wearers[key]

    def _tooltip(self, at: Reckoner, written: Ability | Carried) -> Tooltip:
        entry = at.entry if isinstance(at.entry, Ability) else written
        listed = [*entry.effects, *(entry.afterwards if isinstance(entry, Ability) else ())]
        is_a_reaction = isinstance(entry, Passive) and at.name in self._game.reactions
        tip = Tooltip(
            name=at.name,
            kind="reaction" if is_a_reaction else _KINDS.get(type(entry), "ability"),
            about=at.filled(entry.about),
            numbers=at.quoted(entry.about),
            tags=[str(tag) for tag in entry.tags],
            properties={name: int(value) for name, value in at.values.items()},
            inputs=parts.figures(at, entry.inputs),
            effects=list(parts.outcomes(at, listed)),
            grants=[],
        )
        tip = _as_used(tip, at, entry) if isinstance(entry, Ability) else _as_held(tip, at, entry)
        if isinstance(entry, Gear):
            tip = self._as_worn(tip, at, entry)
        if isinstance(entry, Item) and entry.is_a_part:
            kind = "lot" if at.name in self._game.lots else tip.kind
            tip = structs.replace(tip, kind=kind, design=design_of(at, entry, self._action(at)))
        done = [*tip.effects, *(effect for hook in tip.hooks for effect in hook.effects)]
        applied = {each.subject: each for each in done if each.verb == "apply"}
        grants = [parts.grant(at, k, each.amount, time=each.time) for k, each in applied.items()]
        return structs.replace(tip, grants=[*self._fields(at, entry), *grants])

    def _action(self, at: Reckoner) -> Tooltip | None:
        name = operation_name(item_named(self._game, Name(at.name)), at.slot)
        if (action := self._game.abilities.get(name)) is None:
            return None
        # It would only repeat its item's own tags and words.
        action = structs.replace(
            action, about=None if action.about == at.entry.about else action.about
        )
        tip = self._tooltip(replace(at, name=str(name), entry=action, tags=action.tags), action)
        return structs.replace(tip, tags=[tag for tag in tip.tags if tag not in (at.tags or ())])

    def _fields(self, at: Reckoner, entry: Dealer) -> Iterator[Grant]:
        """Its aura, and the formations that ask for it by name."""
        if isinstance(entry, Passive) and (aura := entry.aura):
            reach = f" within {at.figure(aura.area.within).text}" if aura.area.within else ""
            yield parts.grant(at, aura.link, at.figure(aura.amount), where=f"Aura{reach}")
        for name, formation in self._game.formations.items():
            if isinstance(entry, Passive) and at.name in re.findall(r"[\w-]+", formation.members):
                who = f" ({formation.about.rstrip('.')})" if formation.about else ""
                yield parts.grant(at, formation.status, None, where=spoken(name).capitalize() + who)

    def _as_worn(self, tip: Tooltip, at: Reckoner, gear: Gear) -> Tooltip:
        requires = [at.written_out(gear.requires)] if gear.requires else []
        patches = [parts.alteration(at, patch) for patch in gear.patches]
        if isinstance(gear, Set):
            requires.insert(0, f"{gear.of} x{gear.pieces}")
        if not isinstance(gear, Item):
            return structs.replace(tip, requires=requires, patches=patches)
        sockets = [
            str(name)
            for name, slot in self._equipment.slots.items()
            if slot.host in gear.slot and (not slot.when or at.figure(slot.when).value)
        ]
        return structs.replace(
            tip,
            requires=requires,
            patches=patches,
            slots=[str(slot) for slot in gear.slot],
            sockets=sockets,
            blocks=[str(slot) for slot in gear.blocks],
            offers=list(self._options(at, gear)),
        )

    def _options(self, at: Reckoner, item: Item) -> Iterator[Option]:
        piece = Piece(
            item_named(self._game, Name(at.name)),
            "",
            {name: int(value) for name, value in at.values.items()},
        )
        patches = list(patches_of(self._symbols, piece))
        for key, pool in item.offers.items():
            for offer in pool:
                suited = (each.patch for each in patches if each.suits(self._game, offer.use))
                ability = patched(self._game.abilities[offer.use], suited)
                about = replace(at, entry=ability, tags=ability.tags).filled(ability.about)
                requires = at.written_out(offer.requires) if offer.requires else None
                yield Option(str(key), str(offer.use), about, requires)


def _must_be_put_on(
    entry: Dealer, piece: Piece, wearer: Wearer, worn: Name, *, in_a_fight: bool
) -> bool:
    """A part's figures are its own, so they cannot come from a wearer that has another there."""
    fitted = {each.slot: each for each in wearer.fighter.outfit.fittings}.get(piece.slot)
    has_it = fitted is not None and worn in (fitted.name, fitted.worn.item)
    if isinstance(entry, Operation) or (isinstance(entry, Item) and entry.is_a_part and in_a_fight):
        return not has_it
    return not in_a_fight and not isinstance(entry, Set)


def _as_used(tip: Tooltip, at: Reckoner, ability: Ability) -> Tooltip:
    def worth_saying(found: Mapping[str, Figure | None]) -> dict[str, Figure]:
        return {name: each for name, each in found.items() if each and each.value != 0}

    cost = {str(pool): at.figure(text, percent=False) for pool, text in ability.cost.items()}
    times = {key: getattr(ability, key) for key in _TIMES}
    times |= {f"shared {name}": at.symbols.game.cooldowns[name] for name in ability.shares}
    return structs.replace(
        tip,
        cost=worth_saying(cost),
        times=worth_saying({key: parts.time_of(at, text) for key, text in times.items()}),
        range=at.figure(ability.range, percent=False) if ability.range else None,
    )


def _as_held(tip: Tooltip, at: Reckoner, entry: Carried) -> Tooltip:
    times = {
        "duration": entry.duration if isinstance(entry, Status) else None,
        "every": entry.every,
    }
    return structs.replace(
        tip,
        times={key: time for key, text in times.items() if (time := parts.time_of(at, text))},
        changes=parts.changes(at, entry),
        hooks=[parts.answer(at, hook) for hook in entry.hooks],
        prevents=list(entry.prevents),
        silences=[str(word) for word in entry.silences],
        immune=[str(word) for word in entry.immune],
    )
