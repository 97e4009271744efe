"""What the page draws the list of campaigns from, and a campaign itself."""

from msgspec import Struct, structs

from tiltyard.games.guild.api import Campaign, Profile, Realm, Situation
from tiltyard.games.guild.campaign.saves import Slot
from tiltyard.games.guild.campaign.views.almanac import Almanac
from tiltyard.games.guild.campaign.views.hall import Stage
from tiltyard.games.guild.openings import Given, second_try
from tiltyard.games.guild.profile import HOLD_LESSON


class SlotCard(Struct, kw_only=True):
    """A slot's whole state would give its hidden routes away."""

    name: str
    problem: str | None = None
    difficulty: str = ""
    weave: int = 0
    expeditions: int = 0
    battles: int = 0
    company: list[str] = []


class Lobby(Struct, kw_only=True):
    slots: list[SlotCard]
    expeditions: int
    difficulty: str
    difficulties: dict[str, dict[str, object]]


class Look(Struct, kw_only=True):
    view: Situation
    almanac: Almanac
    journey: list[Stage]
    second_try: Given | None
    caveats: list[str]
    profile: Profile
    languages: list[str]
    knows_holds: bool


def lobby_of(realm: Realm, slots: list[Slot]) -> Lobby:
    levels = sorted(realm.rules.difficulties.items(), key=lambda each: each[1].levels)
    return Lobby(
        slots=[_card(slot) for slot in slots],
        expeditions=realm.expeditions,
        difficulty=str(realm.rules.difficulty),
        difficulties={
            str(name): {key: value for key, value in structs.asdict(each).items() if key != "place"}
            for name, each in levels
        },
    )


def _card(slot: Slot) -> SlotCard:
    if (state := slot.state) is None:
        return SlotCard(name=slot.name, problem=slot.problem)
    return SlotCard(
        name=slot.name,
        difficulty=state.difficulty,
        weave=state.weave,
        expeditions=state.progress,
        battles=state.deeds.get("battles", 0),
        company=list(state.formation.values()),
    )


def look_at(campaign: Campaign, profile: Profile) -> Look:
    """Its caveats are told once."""
    caveats, campaign.caveats = campaign.caveats, []
    return Look(
        view=campaign.view(),
        almanac=campaign.almanac(),
        journey=campaign.journey(),
        second_try=second_try(campaign),
        caveats=caveats,
        profile=profile,
        languages=sorted(map(str, campaign.realm.data.text)),
        knows_holds=HOLD_LESSON in campaign.state.lessons,
    )
