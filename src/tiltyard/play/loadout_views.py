"""A loadout in plain names and figures: what is in it, and what that comes to."""

from collections.abc import Iterator

from msgspec import Struct

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.opening import create_world
from tiltyard.errors import FightError, InputError, Problems
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.format.content import Worn
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.equipment import NOTHING, Piece, set_properties
from tiltyard.packs.linking.shortfalls import Requirements
from tiltyard.packs.linking.stage import link_stage
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.play.belongings import Copy, Setting
from tiltyard.play.events import Number
from tiltyard.play.loadouts import Loadout
from tiltyard.play.views import view_unit


class SlotView(Struct, frozen=True):
    """`host` is the slot that it is a socket in. An empty one may be `blocked_by` an item.

    A part may be from a `lot`, and have `settings`.
    """

    slot: str
    host: str | None
    item: str | None
    properties: dict[str, int]
    blocked_by: str | None
    lot: str | None = None
    settings: dict[str, Setting] = {}


class SetView(Struct, frozen=True):
    """`worn` of the `pieces` that it takes. With enough of them, `requires` is what it lacks."""

    name: str
    of: str
    worn: int
    pieces: int
    lit: bool
    properties: dict[str, int]
    requires: str | None


class KeyView(Struct, frozen=True):
    """`others` could be picked instead. `locked` has what each of the rest requires."""

    key: str
    ability: str | None
    item: str
    others: list[str]
    locked: dict[str, str]


class StatView(Struct, frozen=True):
    """At the start of a fight, and as it would be with nothing worn."""

    name: str
    value: Number
    bare: Number
    percent: bool


class LoadoutView(Struct, frozen=True):
    """One with `problems` has no `stats`, `code` or `fighter`."""

    unit: str
    slots: list[SlotView]
    sets: list[SetView]
    keys: list[KeyView]
    stats: list[StatView]
    problems: list[str]
    notes: list[str]
    code: str | None
    fighter: dict[str, object] | None


def view_loadout(loadout: Loadout, *, stats: bool = True) -> LoadoutView:
    """Its `stats` take a link, which is most of the cost."""
    is_legal, notes, code = not loadout.problems, list(loadout.notes), None
    if is_legal and loadout.rules.codes:
        try:
            code = loadout.code
        except InputError as error:
            notes.append(f"It has no code: {error}.")
    symbols = loadout.pack.symbols()
    return LoadoutView(
        unit=loadout.unit,
        slots=list(_slots(loadout, symbols)),
        sets=list(_sets(loadout, symbols)),
        keys=list(_keys(loadout, symbols)),
        stats=list(_stats(loadout)) if is_legal and stats else [],
        problems=loadout.problems,
        notes=notes,
        code=code,
        fighter=_briefly(loadout) if is_legal else None,
    )


def _worn(loadout: Loadout) -> dict[str, Piece]:
    return {piece.slot: piece for piece in loadout.draft.pieces if piece.slot}


def _slots(loadout: Loadout, symbols: Symbols) -> Iterator[SlotView]:
    """Each with its sockets after it, and without the empty ones that are not there."""
    slots, worn, items = loadout.rules.slots, _worn(loadout), loadout.pack.game.items
    blockers = {slot: str(p.name) for p in worn.values() for slot in items[p.name].blocks}
    order = {name: place for place, name in enumerate(slots)}
    for name in sorted(slots, key=lambda n: (order[slots[n].host or n], bool(slots[n].host))):
        slot, host = slots[name], worn.get(slots[name].host or "")
        tests = Requirements(symbols, loadout.base_stats, host.properties if host else {})
        is_there = (host or not slot.host) and (not slot.when or tests.value(slot.when))
        if is_there or name in loadout.wears:
            item, given, settings = loadout.copies.get(name, (None, {}, {}))
            lot = loadout.pack.game.lots.get(Name(item or ""))
            properties = dict(worn[name].properties if name in worn else given)
            yield SlotView(
                slot=str(name),
                host=slot.host and str(slot.host),
                item=str(lot.of) if lot else item,
                properties=properties,
                blocked_by=blockers.get(name),
                lot=item if lot else None,
                settings=dict(settings),
            )


def _sets(loadout: Loadout, symbols: Symbols) -> Iterator[SetView]:
    items = loadout.pack.game.items
    for name, entry in loadout.rules.sets.items():
        worn = [piece for piece in _worn(loadout).values() if entry.of in items[piece.name].tags]
        properties, wanting, is_whole = {}, None, len(worn) >= entry.pieces
        if is_whole:
            properties = set_properties(worn, entry.pieces)
            tests = Requirements(symbols, loadout.base_stats, properties, entry.numbers)
            wanting = tests.shortfall(entry.requires)
        if worn:
            lit = is_whole and not wanting
            yield SetView(
                str(name), str(entry.of), len(worn), entry.pieces, lit, properties, wanting
            )


def _keys(loadout: Loadout, symbols: Symbols) -> Iterator[KeyView]:
    outfit, items = loadout.draft, loadout.pack.game.items
    for key in filter(outfit.pools.__contains__, outfit.keys):
        (item, _, properties), offers = outfit.pools[key]
        tests = Requirements(symbols, loadout.base_stats, properties, items[item].numbers)
        wanting = {str(offer.use): tests.shortfall(offer.requires) for offer in offers}
        ability = str(offer.use) if (offer := outfit.keys[key]) else None
        others = [name for name, lack in wanting.items() if not lack and name != ability]
        locked = {name: lack for name, lack in wanting.items() if lack}
        yield KeyView(key, ability, str(item), others, locked)


def _stats(loadout: Loadout) -> Iterator[StatView]:
    """Those that it changes, as the engine works them out."""
    unit, game = Name(loadout.unit), loadout.pack.game
    bare = {slot: Worn(item=Name(NOTHING)) for slot in game.units[unit].wears}
    dressed = read_record(Instance, from_plain(loadout.fighter, "loadout"), Problems()).wears
    picks = list(map(Name, loadout.picks))
    sides = {
        Name(side): [Instance(unit=unit, stats=loadout.base_stats, wears=wears, picks=picks)]
        for side, wears in (("dressed", dressed), ("bare", bare))
    }
    # Its problems go unread. They are of this scenario, which is never played.
    stage = link_stage(Content(loadout.pack.symbols()), unit, Scenario(sides=sides), {})
    try:
        world = create_world(stage.rules)
    except RuleError as error:
        raise FightError(f"this loadout cannot start a fight: {error}") from None
    now, before = (view_unit(stage, world, index).stats for index in (0, 1))
    for name in map(str, game.stats):
        if now.get(name) != before.get(name):
            yield StatView(name, now[name], before[name], stage.symbols.stats[name].percent)


def _briefly(loadout: Loadout) -> dict[str, object]:
    """Its entry for a scenario, with only what its kind and the defaults do not give."""
    rules, worn = loadout.rules, _worn(loadout)
    usual = Loadout.of(loadout.pack, loadout.unit, loadout.stats)
    tests = Requirements(loadout.pack.symbols(), loadout.base_stats, {})
    defaults = {
        str(name): tests.value(bounds.default) if bounds.default else bounds.min
        for name, bounds in rules.properties.items()
    }
    kind, wears = loadout.pack.game.units[Name(loadout.unit)], dict[str, object]()
    as_usual, copies, usual_copies = _worn(usual), loadout.copies, usual.copies

    def is_as_usual(slot: str | None) -> bool:
        if slot is None:
            return True
        now, before = (each.get(slot, Copy(NOTHING, {}, {})) for each in (copies, usual_copies))
        is_alike = (now.item, now.settings) == (before.item, before.settings)
        return is_alike and slot not in usual.draft.misfits and worn.get(slot) == as_usual.get(slot)

    for name, slot in rules.slots.items():
        if name not in worn:
            wears |= {str(name): NOTHING} if name in usual.wears else {}
        elif not (is_as_usual(name) and is_as_usual(slot.host)):
            implied = {**(worn[slot.host].properties if slot.host else defaults), **slot.fixed}
            own = {k: v for k, v in worn[name].properties.items() if v != implied[k]}
            copy = copies[name]._replace(properties=own)
            wears[str(name)] = copy.entry if own or copy.settings else copy.item
    entry: dict[str, object] = {"unit": loadout.unit}
    entry |= {"stats": dict(loadout.stats)} if loadout.stats else {}
    entry |= {"wears": wears} if wears else {}
    return entry | ({} if list(loadout.picks) == kind.picks else {"picks": list(loadout.picks)})
