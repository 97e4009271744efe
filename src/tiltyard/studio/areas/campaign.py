"""Playing a campaign. Each call names its slot, so any number of tabs can be open."""

import secrets
from typing import Annotated, Any

from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.games.guild.api import ItemComparison, Receipt, RefusedError
from tiltyard.games.guild.campaign.reports import Briefing
from tiltyard.games.guild.campaign.state import Ware
from tiltyard.games.guild.campaign.views.lens import Refusal
from tiltyard.games.guild.campaign.views.records import Archive, CatalogueRow, Honours
from tiltyard.games.guild.campaign.views.sheet import Sheet
from tiltyard.games.guild.openings import Aims, aims_of
from tiltyard.lab.attempts import Comparison
from tiltyard.lab.diagnosis import Diagnosis
from tiltyard.studio import shelf
from tiltyard.studio.calls import call
from tiltyard.studio.campaigns.filming import Beat, Filming
from tiltyard.studio.campaigns.pages import Lobby, Look, lobby_of, look_at
from tiltyard.studio.campaigns.seat import Seat
from tiltyard.studio.opened import Studio

_SEED_BITS = 32

Count = Annotated[int, Meta(ge=0)]


class Done(Struct):
    """It has a `receipt` or a `refusal`, and either way how things now stand."""

    receipt: Receipt | None
    refusal: Refusal | None
    look: Look


class Records(Struct):
    archive: Archive
    honours: Honours


@call
def lobby(studio: Studio) -> Lobby:
    with studio.part(Seat).saves() as (realm, saves):
        return lobby_of(realm, saves.slots)


@call
def found(
    studio: Studio, slot: str, difficulty: str | None = None, seed: int | None = None
) -> None:
    studio.part(Seat).found(
        slot, difficulty, secrets.randbits(_SEED_BITS) if seed is None else seed
    )


@call
def delete(studio: Studio, slot: str) -> None:
    studio.part(Seat).delete(slot)


@call
def look(studio: Studio, slot: str) -> Look:
    seat = studio.part(Seat)
    with seat.playing(slot) as campaign:
        return look_at(campaign, seat.profile)


@call
def do(studio: Studio, slot: str, command: dict[str, Any]) -> Done:
    seat = studio.part(Seat)
    with seat.playing(slot) as campaign:
        profile, receipt, refusal = seat.profile, None, None
        try:
            receipt = campaign.do(command)
        except RefusedError as refused:
            refusal = Refusal(reason=refused.reason, text=refused.text)
        return Done(receipt, refusal, look_at(campaign, profile))


@call
def play(studio: Studio, slot: str, steps: Count = 0, seen: Count | None = None) -> Beat | None:
    """None if there is no battle at hand. One that is over is shown as it ended."""
    seat = studio.part(Seat)
    with seat.playing(slot) as campaign:
        if campaign.where not in ("countdown", "resolve", "outcome"):
            return None
        steps = steps if "advance" in campaign.verbs else 0
        return studio.part(Filming).beat(campaign, seat.profile, steps, seen)


@call
def change_settings(studio: Studio, slot: str, changes: dict[str, Any]) -> Look:
    seat = studio.part(Seat)
    with seat.playing(slot) as campaign:
        languages, lessons = campaign.realm.data.text, campaign.state.lessons
        seat.profile = seat.profile.changed(changes, languages=languages, lessons=lessons)
        if "language" in changes:
            campaign.language = seat.profile.language
    return look(studio, slot)


@call
def sheet(studio: Studio, slot: str, recruit: str) -> Sheet:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.sheet(recruit)


@call
def catalogue(studio: Studio, slot: str) -> list[CatalogueRow]:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.catalogue()


@call
def records(studio: Studio, slot: str) -> Records:
    with studio.part(Seat).playing(slot) as campaign:
        return Records(campaign.archive(), campaign.honours())


@call
def preview(studio: Studio, slot: str, node: int | None = None) -> Briefing:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.preview(node)


@call
def compare(
    studio: Studio,
    slot: str,
    recruit: str,
    piece: int | None = None,
    worn_as: str | None = None,
    choice: int | None = None,
    node: int | None = None,
    ware: Ware | None = None,
) -> ItemComparison:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.compare(recruit, piece, worn_as, choice=choice, node=node, ware=ware)


@call
def aims(studio: Studio, slot: str, directive: str, target: str | None = None) -> Aims:
    with studio.part(Seat).playing(slot) as campaign:
        return aims_of(campaign, directive, target)


@call
def diagnose(studio: Studio, slot: str, battle: str | None = None) -> Diagnosis:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.diagnose(battle)


@call
def train(
    studio: Studio, slot: str, recruit: str, stands: str | None = None, battle: str | None = None
) -> Comparison:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.train(recruit, stands, encounter=battle)


@call
def replay(studio: Studio, slot: str, battle: str | None = None) -> str:
    with studio.part(Seat).playing(slot) as campaign:
        return campaign.battle(battle).replay().to_json() + "\n"


@call
def keep(studio: Studio, slot: str, battle: str | None = None) -> str:
    """One that is being fought is kept only as far as it has gone."""
    with studio.part(Seat).playing(slot) as campaign:
        if battle is not None or campaign.where != "resolve":
            return shelf.keep(studio, campaign.battle(battle))
        if not campaign.fight.now:
            raise InputError("nothing has happened in this battle yet")
        return shelf.keep(studio, campaign.fight.clone())
