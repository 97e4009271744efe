"""What a player is shown around a battle: its preview, its diagnosis, and training."""

from msgspec import Struct, json, structs

from tiltyard.errors import InputError
from tiltyard.games.guild.campaign.battles import draft_of, fight_of, replayed, spoils_of
from tiltyard.games.guild.campaign.desk import Desk
from tiltyard.games.guild.campaign.expeditions import encounter_at, fork_ahead
from tiltyard.games.guild.campaign.realm import COMPANY
from tiltyard.games.guild.campaign.refusals import Why, known, require
from tiltyard.games.guild.campaign.results import rallying_point
from tiltyard.games.guild.campaign.staging import fighter_entry, guests
from tiltyard.games.guild.campaign.state import Encounter
from tiltyard.lab.attempts import Comparison, compare_attempts
from tiltyard.lab.diagnosis import Diagnosis, diagnose
from tiltyard.lab.preview import Preview, preview
from tiltyard.play.fight import Fight

_KEPT_IN_TRAINING = ("level", "strain")


class Loss(Struct, frozen=True):
    crowns: int
    thread: int
    pieces: list[str]


class Stakes(Struct, frozen=True):
    """What a victory brings, and the exact price of the other two ends.

    `family` is the slot of the items in its draft, once that has been scouted. `rally_supplies`
    is None if a defeat would end the expedition.
    """

    rank: str
    crowns: int
    thread: int
    experience: int
    choices: int
    family: str | None
    secured: bool
    retreat_loses: Loss
    retreat_supplies: int
    retreat_strains: list[str]
    defeat_loses: Loss
    defeat_strain: int
    rally_supplies: int | None


class Briefing(Struct, frozen=True):
    """`sitting_out` are those whose slot a guest takes. A trial has no `stakes`."""

    encounter: str
    battle: Preview
    stakes: Stakes | None
    sitting_out: list[str]


def loss_of(desk: Desk, percent: int) -> Loss:
    lost = desk.expedition.cache.share(percent)
    return Loss(lost.crowns, lost.thread, [piece.item for piece in lost.pieces])


def encounter_in_view(desk: Desk, node: int | None) -> Encounter:
    """The one at hand, or the one at a node of the fork ahead."""
    if node is None:
        require(desk.state.encounter, Why.NO_ENCOUNTER)
        return desk.encounter
    ahead = {i: desk.expedition.nodes[i] for i in fork_ahead(desk)} if desk.where == "fork" else {}
    battles = [index for index, each in ahead.items() if each.family and not each.done]
    require(node in battles, Why.OUT_OF_REACH, nodes=battles)
    return encounter_at(desk, node)


def briefing(desk: Desk, node: int | None = None) -> Briefing:
    encounter = encounter_in_view(desk, node)
    battle = preview(fight_of(desk, encounter))
    if encounter.node is None:
        return Briefing(encounter.id, battle, None, [])
    taken, formation = guests(desk.realm, encounter.scenario), desk.state.formation
    sitting_out = [name for slot, name in formation.items() if slot in taken]
    return Briefing(encounter.id, battle, stakes_of(desk, encounter), sitting_out)


def stakes_of(desk: Desk, encounter: Encounter) -> Stakes:
    assert encounter.node is not None
    expedition, difficulty = desk.expedition, desk.difficulty
    rank, spoils = spoils_of(desk, encounter)
    scouted = expedition.nodes[expedition.trail[-1]].scouted
    rallies = rallying_point(desk) is not None
    return Stakes(
        rank=rank,
        crowns=spoils.crowns * desk.band,
        thread=spoils.thread * desk.band,
        experience=spoils.experience,
        choices=len(draft_of(desk, encounter)),
        family=expedition.nodes[encounter.node].family if scouted else None,
        secured=spoils.secured,
        retreat_loses=loss_of(desk, difficulty.retreat_loses),
        retreat_supplies=min(desk.rules.supplies.retreat, expedition.supplies),
        retreat_strains=_lost_so_far(desk, encounter),
        defeat_loses=loss_of(desk, difficulty.defeat_loses),
        defeat_strain=difficulty.defeat_strain if rallies else 0,
        rally_supplies=difficulty.rally if rallies else None,
    )


def _lost_so_far(desk: Desk, encounter: Encounter) -> list[str]:
    units = fight_of(desk, encounter).units if encounter.phase == "resolve" else ()
    lost = {
        unit.name.removeprefix(f"{COMPANY}.")
        for unit in units
        if unit.state == "lost" and unit.side == COMPANY
    }
    return [name for name in desk.expedition.members if name in lost]


def fought(desk: Desk, name: str | None) -> Encounter:
    """A battle that is over: the one with this id, or else the latest."""
    at_hand = desk.state.encounter
    over = {each.id: each for each in (*desk.state.archive, at_hand) if each and each.result}
    require(over, Why.NO_ENCOUNTER)
    return over[list(over)[-1] if name is None else known(name, over)]


def _as_it_was(desk: Desk, encounter: Encounter) -> Fight:
    try:
        fight = replayed(desk.realm, encounter, encounter.snapshot).run()
    except InputError:
        fight = None
    require(fight and fight.hash == encounter.hash, Why.RULES_CHANGED_SINCE)
    assert fight is not None
    return fight


def battle(desk: Desk, name: str | None = None) -> Fight:
    return _as_it_was(desk, fought(desk, name))


def diagnosis(desk: Desk, name: str | None = None) -> Diagnosis:
    encounter = fought(desk, name)
    kind = encounter.operation.rpartition("/")[2]
    transactions = {"encounter": encounter.id, kind: encounter.operation}
    return structs.replace(diagnose(_as_it_was(desk, encounter)), transactions=transactions)


def training(desk: Desk, recruit: str, slot: str | None, name: str | None) -> Comparison:
    """A past battle on the same seed, with one recruit moved to a `slot` or else dressed as now."""
    desk.require_service("train")
    encounter = fought(desk, name)
    before, entry = _as_it_was(desk, encounter), json.decode(encounter.snapshot)
    # The company is written ahead of its guests, and a trial has none of it.
    named = dict(zip(encounter.health, entry["sides"][COMPANY], strict=False))
    fighter = named[known(recruit, named)]
    if slot is None:
        now = fighter_entry(desk, recruit, fighter["at"])
        now["stats"] |= {key: fighter["stats"][key] for key in _KEPT_IN_TRAINING}
        fighter |= {**now, "hp": fighter["hp"]}
    else:
        free = set(desk.realm.slots) - guests(desk.realm, encounter.scenario).keys()
        slot = str(known(slot.upper(), free))
        for other in named.values():
            if other["at"] == slot and other is not fighter:
                other["at"] = fighter["at"]
        fighter["at"] = slot
    again = replayed(desk.realm, encounter, json.encode(entry).decode())
    again.training = True
    return compare_attempts(before, again.run())
