"""An encounter as it stands, with whatever the enemy is telegraphing."""

from tiltyard.errors import InputError
from tiltyard.games.guild.campaign.battles import fight_of
from tiltyard.games.guild.campaign.desk import Desk
from tiltyard.games.guild.campaign.realm import COMPANY
from tiltyard.games.guild.campaign.staging import enemy_kinds, mastered_threats
from tiltyard.games.guild.campaign.state import Encounter, Phase, Result
from tiltyard.games.guild.campaign.views.lens import Lens, Named, View, WareView
from tiltyard.packs.format.values import Name
from tiltyard.play.events import Event, Number, number
from tiltyard.play.fight import Fight


class Telegraph(View, frozen=True, kw_only=True):
    """A major action under way. A fake goes by the name that it poses as, and has a `tell`.

    `first` is whether it is that action's first use in this battle. It is `mastered` if every
    kind of enemy here has been met before and every threat here is mastered.
    """

    caster: str
    action: str
    target: str | None
    area: list[str]
    tags: list[str]
    interruptible: bool
    tell: str | None
    lands_in_s: Number
    first: bool
    mastered: bool


class FighterView(View, frozen=True, kw_only=True):
    name: str
    side: str
    slot: str | None
    state: str
    hp: Number
    max_hp: Number
    barrier: Number
    statuses: dict[str, int]


class EncounterView(Named, frozen=True, kw_only=True):
    """`countdown` is in steps. A trial has a `candidate` and a `branch` in place of a `node`.

    `operation` is the id under which its result will be applied, once it has one.
    `standing_order` is whether the player has left that on, or None if there is none.
    """

    id: str
    phase: Phase
    node: int | None
    candidate: str | None
    branch: str | None
    countdown: int
    step: int
    time_s: Number
    charges: int
    meter: int
    standing_order: bool | None
    fighters: list[FighterView]
    telegraphs: list[Telegraph]
    result: Result | None
    draft: list[WareView]
    operation: str | None


def encounter_view(lens: Lens) -> EncounterView:
    encounter = lens.desk.encounter
    fight, scenario = _playable(lens.desk), Name(encounter.scenario)
    return EncounterView(
        **lens.naming(scenario, lens.realm.game.scenarios[scenario].about),
        id=encounter.id,
        phase=encounter.phase,
        node=encounter.node,
        candidate=encounter.candidate,
        branch=encounter.branch,
        countdown=encounter.countdown,
        step=encounter.step,
        time_s=number(encounter.step * lens.realm.step),
        charges=_charges_left(fight) if fight else 0,
        meter=fight.sides[COMPANY].meter if fight else 0,
        standing_order=_is_left_on(encounter) if lens.state.standing_order else None,
        fighters=_fighters(fight) if fight else [],
        telegraphs=telegraphs(lens.desk, fight) if fight else [],
        result=encounter.result,
        draft=[lens.ware(ware) for ware in encounter.draft],
        operation=encounter.operation if encounter.result else None,
    )


def _charges_left(fight: Fight) -> int:
    """A directive is obeyed in the next step, but its charge is gone once it is given."""
    due = [c for c in fight.commands if c["do"] == "directive" and c["step"] >= fight.now]
    return fight.sides[COMPANY].charges - (0 if fight.over else len(due))


def _is_left_on(encounter: Encounter) -> bool:
    toggles = [each for each in encounter.commands if each["do"] == "standing_order"]
    return not toggles or bool(toggles[-1].get("enabled", True))


def _playable(desk: Desk) -> Fight | None:
    """There is none with no one deployed, nor if it is over and the rules no longer allow it."""
    try:
        return fight_of(desk, desk.encounter)
    except InputError:
        return None


def _fighters(fight: Fight) -> list[FighterView]:
    return [
        FighterView(
            name=str(unit.name),
            side=str(unit.side),
            slot=unit.slot,
            state=unit.state,
            hp=unit.hp,
            max_hp=unit.stats["max_hp"],
            barrier=unit.barrier,
            statuses={str(name): stacks for name, stacks in unit.statuses.items()},
        )
        for unit in fight.units
        if unit.state != "waiting"  # one that has yet to arrive is only a silhouette
    ]


def is_a_major(fight: Fight, event: Event) -> bool:
    """Whether this is the start of a telegraphed action, by either side."""
    ability = fight.pack.game.abilities.get(Name(event.subject or ""))
    return event.kind == "use" and ability is not None and ability.telegraph


def telegraphs(desk: Desk, fight: Fight) -> list[Telegraph]:
    abilities, found = fight.pack.game.abilities, []
    enemies = [] if fight.over else [unit for unit in fight.units if unit.side != COMPANY]
    uses = [event for event in fight.events if is_a_major(fight, event)]
    for unit in enemies:
        alike = [use for use in uses if use.subject == unit.casting]
        if not (own := [use for use in alike if use.source == unit.name]):
            continue
        use, ability = own[-1], abilities[Name(unit.casting or "")]
        name = ability.fake.poses_as if ability.fake else Name(unit.casting or "")
        found.append(
            Telegraph(
                caster=str(unit.name),
                action=str(name),
                target=unit.aim and str(unit.aim),
                area=list(map(str, use.details.get("area", ()))),
                tags=list(map(str, abilities[name].tags)),
                interruptible=abilities[name].can_be_interrupted,
                tell=str(ability.fake.tell) if ability.fake else None,
                lands_in_s=max(round(use.time_s + use.amount - fight.time_s, 6), 0),
                first=use is alike[0],
                mastered=_is_mastered(desk, fight.scenario),
            )
        )
    return found


def _is_mastered(desk: Desk, scenario: str) -> bool:
    threats = desk.realm.game.scenarios[Name(scenario)].threats
    met = desk.state.enemies_met.keys() >= set(enemy_kinds(desk.realm, scenario))
    return met and set(mastered_threats(desk)).issuperset(threats)
