"""What would change if a recruit wore another item. It never says which is better."""

from collections.abc import Iterable
from typing import Any

from msgspec import json

from tiltyard.games.guild.campaign import commands, workshop
from tiltyard.games.guild.campaign.desk import Desk
from tiltyard.games.guild.campaign.readings import Fact, Reading, Topic, Value
from tiltyard.games.guild.campaign.realm import BAND, BEHAVIOUR, COMPANY, FAMILY, catalogue_key
from tiltyard.games.guild.campaign.refusals import Why, known, require
from tiltyard.games.guild.campaign.reports import encounter_in_view
from tiltyard.games.guild.campaign.staging import fighter_entry, guests, scenario_entry, staged
from tiltyard.games.guild.campaign.state import Encounter, Piece, Ware
from tiltyard.games.guild.campaign.views.lens import Lens, PieceView, View
from tiltyard.play.events import Number
from tiltyard.play.fight import Fight

_Facts = dict[tuple[Topic, str, str], Value]


class Shift(View, frozen=True, kw_only=True):
    """None stands for what is not there on one side. `delta` is given between two numbers."""

    subject: str
    measure: str
    before: Value | None
    after: Value | None
    delta: Number | None


class Dormancy(View, frozen=True, kw_only=True):
    recruit: str
    item: str


class ItemComparison(View, frozen=True, kw_only=True):
    """Each list has only what differs. `effects` are the amounts and behaviours that fit no other.

    `against` is the encounter that it was worked out for, with the recruit at `stands`. With none,
    it leaves out what depends on an enemy. `dormant` and `woken` are about unique effects.
    """

    recruit: str
    slot: str
    stands: str
    against: str | None
    worn: PieceView | None
    offered: PieceView
    band_difference: int | None
    attributes: list[Shift]
    derived: list[Shift]
    timing: list[Shift]
    targets: list[Shift]
    chances: list[Shift]
    resources: list[Shift]
    effects: list[Shift]
    first_targets: list[Shift]
    protection: list[Shift]
    tags_lost: list[str]
    tags_gained: list[str]
    dormant: list[Dormancy]
    woken: list[Dormancy]


def compare(
    lens: Lens,
    recruit: str,
    piece: int | None,
    choice: int | None,
    slot: str | None,
    node: int | None,
    ware: Ware | None = None,
) -> ItemComparison:
    encounter = _opposition(lens.desk, node)
    before = _standing(lens.desk, recruit, encounter)
    after = Desk(lens.realm, before.state.copy(), {})
    offered = _bring(after, piece, choice) if ware is None else _sample(after, ware)
    wears, fits = before.state.roster[recruit].wears, lens.slots_of(offered.item)
    slot = slot or next((each for each in fits if each not in wears), fits[0])
    workshop.equip(after, commands.Equip(recruit=recruit, slot=slot, piece=offered.id))
    old, new = (Reading(_fight(d, encounter), recruit, lens.tooltips) for d in (before, after))
    was, would_be = (_facts(each, opposed=encounter is not None) for each in (old, new))
    worn = before.piece(wears[slot]) if slot in wears else None
    stats, attributes = _shifts("stats", was, would_be), lens.realm.attributes
    filing = {FAMILY, BEHAVIOUR, *lens.realm.item_slots, *(f"{BAND}_{n}" for n in lens.realm.bands)}
    return ItemComparison(
        recruit=recruit,
        slot=slot,
        stands=next(place for place, name in before.state.formation.items() if name == recruit),
        against=encounter.scenario if encounter else None,
        worn=lens.piece(worn) if worn else None,
        offered=lens.piece(offered),
        band_difference=offered.band - worn.band if worn else None,
        attributes=[each for each in stats if each.measure in attributes],
        derived=[each for each in stats if each.measure not in attributes],
        timing=_shifts("timing", was, would_be),
        targets=_shifts("targets", was, would_be),
        chances=_shifts("chances", was, would_be),
        resources=_shifts("resources", was, would_be),
        effects=_shifts("effects", was, would_be),
        first_targets=_shifts("first_targets", was, would_be),
        protection=_shifts("protection", was, would_be),
        tags_lost=sorted(old.tags - new.tags - filing),
        tags_gained=sorted(new.tags - old.tags - filing),
        dormant=_dormancies(new.dormant),
        woken=_dormancies(each for each in old.dormant if each not in new.dormant),
    )


def stats_of(desk: Desk, recruit: str) -> dict[str, Number]:
    """As it would start a battle."""
    return _fight(_standing(desk, recruit, None), None).unit(f"{COMPANY}.{recruit}").stats


def _opposition(desk: Desk, node: int | None) -> Encounter | None:
    """The node asked for, the encounter at hand, or else the last battle. A trial's is no use."""
    if node is not None:
        return encounter_in_view(desk, node)
    battles = (desk.state.encounter, *reversed(desk.state.archive))
    usable = (each for each in battles if each and each.node is not None)
    return next((each for each in usable if each.scenario in desk.realm.game.scenarios), None)


def _scenario(desk: Desk, encounter: Encounter | None) -> str:
    """Stats need some battle to be worked out in, whoever is on its other side."""
    usual = desk.realm.chapters[desk.chapter - 1].conflicts[0]
    return encounter.scenario if encounter else str(usual)


def _standing(desk: Desk, recruit: str, encounter: Encounter | None) -> Desk:
    """A draft in which the recruit is deployed: in an empty slot if need be, or else the last."""
    desk.adventurer(recruit)
    state, taken = desk.state.copy(), guests(desk.realm, _scenario(desk, encounter))
    state.formation = {slot: name for slot, name in state.formation.items() if slot not in taken}
    if recruit not in state.formation.values():
        slots = [slot for slot in desk.realm.slots if slot not in taken]
        state.formation[next((s for s in slots if s not in state.formation), slots[-1])] = recruit
    return Desk(desk.realm, state, {})


def _bring(draft: Desk, piece: int | None, choice: int | None) -> Piece:
    """Put what is asked about in the draft's purse, wherever it is now."""
    state, asked = draft.state, "name either a `piece` or a `choice`"
    require((piece is None) != (choice is None), Why.MALFORMED, detail=asked)
    if piece is not None:
        state.purse.pieces += state.expedition.cache.pieces if state.expedition else []
        return draft.piece(piece)
    wares = state.encounter.draft if state.encounter else []
    known(str(choice), [str(position) for position in range(len(wares))])
    assert choice is not None
    state.purse.pieces.append(draft.mint(wares[choice]))
    return state.purse.pieces[-1]


def _sample(draft: Desk, ware: Ware) -> Piece:
    """A row of the catalogue, which keeps its behaviour to itself until it has been found."""
    known(catalogue_key(ware), {catalogue_key(each) for each in draft.realm.wares})
    is_open = draft.realm.is_plain(ware.item) or catalogue_key(ware) in draft.state.catalogue
    require(is_open, Why.NOT_CATALOGUED, item=ware.item)
    draft.state.purse.pieces.append(draft.mint(ware))
    return draft.state.purse.pieces[-1]


def _fight(desk: Desk, encounter: Encounter | None) -> Fight:
    realm, scenario = desk.realm, _scenario(desk, encounter)
    entry: dict[str, Any]
    if encounter is None:
        entry = realm.written("scenarios", scenario)
        entry.pop("choices", None)
    elif encounter.snapshot:
        entry = json.decode(encounter.snapshot)
    else:
        entry = scenario_entry(desk, encounter)
    company = [fighter_entry(desk, name, slot) for slot, name in desk.state.formation.items()]
    entry["sides"][COMPANY] = [*company, *guests(realm, scenario).values()]
    pack = staged(realm, scenario, json.encode(entry).decode())
    return Fight(pack, scenario, int(encounter.seed) if encounter else 0)


def _facts(reading: Reading, *, opposed: bool) -> _Facts:
    """Two effects of one kind from one source are told together."""
    found: list[Fact] = [*reading.of_its_own(), *(reading.against_the_enemy() if opposed else ())]
    facts: _Facts = {}
    for topic, subject, measure, value in found:
        key = topic, subject, measure
        facts[key] = f"{facts[key]}; {value}" if key in facts else value
    return facts


def _shifts(topic: Topic, was: _Facts, would_be: _Facts) -> list[Shift]:
    shifts = []
    for key in {**was, **would_be}:
        before, after, delta = was.get(key), would_be.get(key), None
        if isinstance(before, int | float) and isinstance(after, int | float):
            delta = round(after - before, 6)
        if key[0] == topic and before != after:
            shifts.append(
                Shift(subject=key[1], measure=key[2], before=before, after=after, delta=delta)
            )
    return shifts


def _dormancies(pairs: Iterable[tuple[str, str]]) -> list[Dormancy]:
    return [Dormancy(recruit=recruit, item=item) for recruit, item in pairs]
