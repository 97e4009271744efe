"""Playing a battle out before the player's eyes."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from tiltyard.games.guild.campaign.session import Campaign
from tiltyard.games.guild.campaign.views.battle import Telegraph
from tiltyard.games.guild.holds import held_by
from tiltyard.games.guild.profile import Profile
from tiltyard.lab.narration import is_routine, sentence
from tiltyard.packs.format.values import Name
from tiltyard.play.events import Event
from tiltyard.play.fight import Fight

_WORTH_WATCHING = {
    *("fall", "lost", "revive", "interrupt", "expose", "directive", "announce", "displace"),
    *("shift", "dormant"),
}


def told(fight: Fight, event: Event) -> str:
    return f"{event.time_s:6.1f}s  {sentence(event, fight)}"


def highlights(fight: Fight, events: list[Event]) -> Iterator[str]:
    """Major actions and Signatures, what the former deal, and whatever changes the board."""
    game = fight.pack.game
    for event in events:
        ability = game.abilities.get(Name(event.subject or ""))
        major = ability is not None and ability.telegraph and event.kind in ("use", "damage")
        signature = ability is not None and "signature" in ability.tags and event.kind == "use"
        if major or signature or (event.kind in _WORTH_WATCHING and not is_routine(event, game)):
            yield told(fight, event)


def watch(
    campaign: Campaign, profile: Profile, show: Callable[[str], None], wait: Callable[[float], None]
) -> tuple[int, Telegraph | None]:
    """How many steps were shown, and the telegraph that held them up. It plays only a copy."""
    countdown, start = campaign.desk.encounter.countdown, campaign.fight.now
    fight, held = campaign.fight.again().run(start), None
    shown, step_s = 0, float(campaign.realm.step) / profile.speed
    with suppress(KeyboardInterrupt):  # that is the pause
        wait(countdown * step_s)
        while not fight.over and held is None:
            events = fight.step()
            for line in highlights(fight, events):
                show(line)
            shown += 1
            held = held_by(campaign.desk, profile, fight, events)
            wait(step_s)
    return countdown + shown, held
