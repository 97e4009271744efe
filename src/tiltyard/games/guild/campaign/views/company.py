"""The adventurers: what each is, and what each could become."""

from typing import Literal

from tiltyard.games.guild.campaign import growth
from tiltyard.games.guild.campaign.roster import switch_price, unlocked_directives
from tiltyard.games.guild.campaign.state import Adventurer, Row, StandingOrder
from tiltyard.games.guild.campaign.views.lens import (
    Cost,
    Lens,
    Named,
    Naming,
    Offer,
    View,
    cost_of,
)
from tiltyard.packs.format.values import Name

Rank = Literal["novice", "adept", "master"]


class SkillView(Named, frozen=True, kw_only=True):
    """`kind` is its slot in a loadout. One that is not yet usable has a `price` in skill points.

    Only one that is `active` can have a priority row, whose `usual` condition is a formula.
    """

    kind: str
    active: bool
    usual: str | None
    equipped: bool
    price: int | None


class BuildView(Named, frozen=True, kw_only=True):
    """Of a learnt profession."""

    mastery: int
    rank: Rank
    skills: list[SkillView]
    rows: list[Row]


class RecruitView(Named, frozen=True, kw_only=True):
    """`place` is its slot, `reserve` or `home`. Its points are those left to spend.

    `prospects` are the professions that it could switch to, learn or be tried for.
    """

    place: str
    profession: str
    level: int
    experience: int
    growth: dict[str, int]
    growth_points: int
    skill_points: int
    wears: dict[str, int]
    builds: list[BuildView]
    prospects: list[Offer]


class CompanyView(View, frozen=True, kw_only=True):
    """`known_directives`, `conditions`, `policies` and `alarms` are what can be chosen from."""

    roster: list[RecruitView]
    level_cap: int
    formation: dict[str, str]
    directives: list[str]
    standing_order: StandingOrder | None
    known_directives: list[Named]
    conditions: list[str]
    policies: list[str]
    alarms: list[str]


def company_view(lens: Lens) -> CompanyView:
    state, rules, directives = lens.state, lens.rules, lens.realm.game.directives
    assert directives is not None
    return CompanyView(
        roster=[_recruit(lens, name, each) for name, each in state.roster.items()],
        level_cap=growth.level_cap(lens.desk),
        formation=state.formation,
        directives=state.directives,
        standing_order=state.standing_order,
        known_directives=[
            lens.named(name, directives.orders[Name(name)].about)
            for name in unlocked_directives(lens.desk)
        ],
        conditions=list(map(str, rules.conditions)),
        policies=list(map(str, rules.policies)),
        alarms=list(map(str, rules.alarms)),
    )


def _recruit(lens: Lens, name: str, adventurer: Adventurer) -> RecruitView:
    realm, state = lens.realm, lens.state
    slots = {who: slot for slot, who in state.formation.items()}
    return RecruitView(
        **lens.naming(name, lens.rules.recruits[Name(name)].about),
        place=slots.get(name, "reserve" if name in state.reserves else "home"),
        profession=adventurer.profession,
        level=growth.level_of(realm, adventurer),
        experience=adventurer.experience,
        growth=adventurer.growth,
        growth_points=growth.growth_points(realm, adventurer) - sum(adventurer.growth.values()),
        skill_points=growth.skill_points_left(realm, adventurer),
        wears=adventurer.wears,
        builds=[_build(lens, adventurer, profession) for profession in adventurer.builds],
        prospects=_prospects(lens, name, adventurer),
    )


def _profession(lens: Lens, name: str) -> Naming:
    return lens.naming(name, lens.realm.unit(name).about)


def _build(lens: Lens, adventurer: Adventurer, profession: str) -> BuildView:
    realm, build, needs = lens.realm, adventurer.builds[profession], lens.rules.growth
    mastery = adventurer.mastery.get(profession, 0)
    usable = growth.usable_skills(realm, adventurer, profession)

    def skill(name: str) -> SkillView:
        section = "abilities" if name in realm.game.abilities else "passives"
        return SkillView(
            **lens.naming(name, lens.tooltips.about(f"{section}.{name}")),
            kind=next(str(tag) for tag in realm.skill(name).tags if tag in realm.loadout.slots),
            active=name in realm.game.abilities,
            usual=realm.usual_rows(profession).get(name, {}).get("when"),
            equipped=name in build.equip,
            price=None if name in usable else growth.skill_price(realm, name),
        )

    return BuildView(
        **_profession(lens, profession),
        mastery=mastery,
        rank="master"
        if mastery >= needs.master
        else "adept"
        if mastery >= needs.adept
        else "novice",
        skills=[skill(name) for name in realm.unit(profession).kit],
        rows=build.rows,
    )


def _prospects(lens: Lens, name: str, adventurer: Adventurer) -> list[Offer]:
    def offer(verb: str, field: str, profession: str, price: Cost) -> Offer:
        command = {"do": verb, "recruit": name, field: profession}
        return lens.offer(_profession(lens, profession), price, **command)

    learnt, bases = adventurer.builds, lens.rules.recruits[Name(name)].bases
    change, tuition = Cost(supplies=switch_price(lens.desk, name)), cost_of(lens.rules.prices.learn)
    branches = (branch for branch, each in lens.realm.data.branches.items() if each.of in learnt)
    return [
        *(offer("switch", "profession", p, change) for p in learnt if p != adventurer.profession),
        *(offer("learn", "profession", base, tuition) for base in bases if base not in learnt),
        *(offer("trial", "branch", branch, Cost()) for branch in branches if branch not in learnt),
    ]
