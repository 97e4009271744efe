"""A campaign's battle as the page watches it, a few steps at a time."""

from msgspec import Struct

from tiltyard.games.guild.api import Campaign, Hold, Profile, decision_hold
from tiltyard.games.guild.campaign.views.battle import EncounterView
from tiltyard.games.guild.holds import play_on
from tiltyard.lab.film.frames import Footage
from tiltyard.lab.film.reel import Reel
from tiltyard.lab.film.scene import Scene
from tiltyard.play.fight import Fight
from tiltyard.studio.opened import Studio


class Beat(Struct, kw_only=True):
    """`hold` has only just been called. `held_for` are the casters that slow the battle down."""

    step: int
    encounter: EncounterView
    scene: Scene | None
    footage: Footage
    hold: Hold | None
    held_for: list[str]


class Filming:
    """The campaign plays many steps at once, so a double follows it one by one, to be filmed."""

    def __init__(self, _: Studio) -> None:
        self._reel: Reel | None = None

    def beat(self, campaign: Campaign, profile: Profile, steps: int, seen: int | None) -> Beat:
        begun = play_on(campaign, profile, steps) if steps else None
        reel, encounter = self._follow(campaign.fight), campaign.encounter()
        return Beat(
            step=campaign.state.step,
            encounter=encounter,
            scene=reel.scene if seen is None else None,
            footage=reel.since(seen),
            hold=decision_hold(profile, begun) if begun else None,
            held_for=[each.caster for each in encounter.telegraphs if decision_hold(profile, each)],
        )

    def _follow(self, fight: Fight) -> Reel:
        if self._reel is None or not _can_become(self._reel.fight, fight):
            self._reel = Reel(fight.again())
        double = self._reel.fight
        for command in fight.commands[len(double.commands) :]:
            double.command(command)
        while not double.over and (fight.over or double.now < fight.now):
            double.run(double.now + 1)
            self._reel.capture()
        return self._reel


def _can_become(double: Fight, fight: Fight) -> bool:
    given, to_give = fight.commands[: len(double.commands)], fight.commands[len(double.commands) :]
    return (
        double.pack is fight.pack
        and (double.scenario, double.seed, double.commands) == (fight.scenario, fight.seed, given)
        and double.now <= min([fight.now, *(command["step"] for command in to_give)])
        and double.over <= fight.over
    )
