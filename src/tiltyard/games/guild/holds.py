"""When a front end must slow a battle down, so that its player can answer a telegraph."""

from msgspec import Struct

from tiltyard.games.guild.campaign.desk import Desk
from tiltyard.games.guild.campaign.session import Campaign
from tiltyard.games.guild.campaign.views.battle import Telegraph, is_a_major, telegraphs
from tiltyard.games.guild.profile import Profile
from tiltyard.play.events import Event
from tiltyard.play.fight import Fight

SECONDS_TO_DECIDE = 2


class Hold(Struct, frozen=True):
    """Stand still for `pause_s` of real time, and then play at 1x until the action lands."""

    pause_s: float


def decision_hold(profile: Profile, telegraph: Telegraph) -> Hold | None:
    """At 2x and 4x, for the first use of a major action that has not been mastered."""
    if profile.speed == 1 or not profile.decision_hold or telegraph.mastered or not telegraph.first:
        return None
    return Hold(pause_s=max(round(SECONDS_TO_DECIDE - telegraph.lands_in_s, 6), 0))


def held_by(desk: Desk, profile: Profile, fight: Fight, events: list[Event]) -> Telegraph | None:
    """The telegraph, begun in the step that had these events, that calls for a hold."""
    casters = {event.source for event in events if is_a_major(fight, event)}
    begun = (each for each in telegraphs(desk, fight) if each.caster in casters) if casters else ()
    return next((each for each in begun if decision_hold(profile, each)), None)


def play_on(campaign: Campaign, profile: Profile, steps: int) -> Telegraph | None:
    """Advance by this many steps, or only as far as a telegraph that calls for a hold."""
    while True:
        ahead, events = campaign.fight.clone(), list[Event]()
        played = min(campaign.desk.encounter.countdown, steps)
        while played < steps and not ahead.over and not any(is_a_major(ahead, e) for e in events):
            events, played = ahead.step(), played + 1
        campaign.do(do="advance", steps=played)
        held, steps = held_by(campaign.desk, profile, campaign.fight, events), steps - played
        if held or not steps or ahead.over:
            return held
