"""Which events show in the picture, and how."""

from tiltyard.engine.journal import Event
from tiltyard.lab.film.areas import Surveyor, ability_of
from tiltyard.lab.film.cast_list import CastList
from tiltyard.lab.film.frames import Aim, Caption, Cue, CueKind, Frame
from tiltyard.lab.narration import is_footwork, sentence
from tiltyard.packs.format.expansion import Pause
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name
from tiltyard.play.events import describe, number
from tiltyard.play.fight import Fight

_AMOUNTS: dict[str, CueKind] = {"damage": "hit", "heal": "heal", "barrier": "barrier"}
_MOMENTS: dict[str, CueKind] = {
    "fall": "fall",
    "revive": "rise",
    "summon": "rise",
    "arrive": "rise",
    "transform": "rise",
}
_WORDS = {"block": "blocked", "interrupt": "interrupted", "skip": "turn lost", "break": "broken"}
_SET_OFF_BY = {"hook", "pulse", "react"}
_CAPTIONED = {
    *_MOMENTS,
    *("announce", "interrupt", "directive", "retreat", "wave", "clear", "rest", "expose"),
    *("phase", "leave", "stage", "shutdown", "brownout", "react", "end"),
}


def shown_name(game: Game, ability: str) -> str:
    fake = game.abilities[Name(ability)].fake
    return str(fake.poses_as) if fake else ability


class Prompter:
    def __init__(self, fight: Fight, cast: CastList, surveyor: Surveyor) -> None:
        self._fight, self._cast, self._surveyor = fight, cast, surveyor
        self._game = game = fight.pack.game
        self._unseen = {
            name
            for name, ability in game.abilities.items()
            if isinstance(ability, Pause) or is_footwork(ability)
        }
        flags = enumerate(fight.stage.rules.flag_names)
        self._flags = [(1 << bit, flag) for bit, flag in flags if flag not in game.hit.quiet]

    def event(self, number: int) -> Event | None:
        """None if it was before the fight was restored or cloned."""
        log = self._fight.world.journal.events
        return log[number - log[0].number] if log and number >= log[0].number else None

    def note(self, event: Event, frame: Frame) -> None:
        kind, numbers = event.kind.name, self._cast.numbers
        if event.subject.name in self._unseen:
            return
        source, target = numbers.get(event.source_name), numbers.get(event.target_name)
        if cue := self._cue(event, source, target):
            frame.cues.append(cue)
        if text := self._caption(event):
            frame.captions.append(Caption(event.number, text))
        if kind == "turn":
            frame.turn = source
        chooses = kind in ("use", "retarget", "engage") and source != target
        if chooses and source is not None and target is not None:
            units = self._fight.world.units
            hostile = units[event.source].side != units[event.target].side
            frame.aims[source] = Aim(event.number, target, hostile)

    def _cue(self, event: Event, source: int | None, target: int | None) -> Cue | None:
        kind, subject, world = event.kind.name, event.subject.name, self._fight.world
        if kind in _AMOUNTS and (event.amount or kind == "damage"):
            amount = number((event.amount, world.rules.health_scale))
            flags = " ".join(flag for bit, flag in self._flags if event.flags & bit)
            how = _AMOUNTS[kind]
            return Cue(event.number, how, source, target, subject, amount, flags, self._auto(event))
        if kind in _MOMENTS:
            return Cue(event.number, _MOMENTS[kind], source, target, subject)
        if kind == "react":
            return Cue(event.number, "word", source, target, subject, 0, subject.upper())
        if kind in _WORDS or (kind == "report" and "quiet" not in event.details):
            word = _WORDS.get(kind, subject)
            return Cue(event.number, "word", source, target, subject, 0, word, self._auto(event))
        if kind in ("refuse", "fizzle") and event.reason:
            reason = event.reason.name
            return Cue(
                event.number, "refusal", source, target, subject, 0, reason, self._auto(event)
            )
        if kind == "use" and not event.amount:
            return Cue(event.number, "use", source, target, subject)
        if kind == "complete" and world.rules.plane is not None:
            user, aim = world.units[event.source], world.units[event.target]
            ability = ability_of(user, subject)
            if ability and not ability.flight and (area := self._surveyor.area(ability, user, aim)):
                return Cue(event.number, "burst", source, target, subject, area=area)
        return None

    def _auto(self, event: Event) -> bool:
        cause = self.event(event.cause)
        while cause is not None and cause.kind.name not in ("use", "complete"):
            if cause.kind.name in _SET_OFF_BY:
                return True
            cause = self.event(cause.cause)
        return False

    def _caption(self, event: Event) -> str | None:
        kind, name, fight = event.kind.name, event.subject.name, self._fight
        if kind == "use" and self._game.abilities[Name(name)].telegraph:
            # The journal's sentence would give a fake away.
            return f"{event.source_name} telegraphs {shown_name(self._game, name)}"
        if kind not in _CAPTIONED:
            return None
        log = fight.world.journal.events
        return sentence(describe(event, fight.world, log, log[0].number), fight)
