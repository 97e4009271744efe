"""One fight to watch: its film and journal, why each thing happened, and its files."""

from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from tiltyard.errors import InputError
from tiltyard.exchange.battle_page import battle_page
from tiltyard.lab.diagnosis import Diagnosis, diagnose
from tiltyard.lab.explanations import explain_stat, explain_why_not
from tiltyard.lab.journals import Why, why_of, whys_from
from tiltyard.lab.showings import Showing, showing_of
from tiltyard.lab.unit_cards import UnitCard, unit_card
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight
from tiltyard.play.records import Replay, Step
from tiltyard.play.replays import play_replay
from tiltyard.studio import shelf
from tiltyard.studio.calls import call
from tiltyard.studio.opened import Studio

Typed = Annotated[str, Meta(max_length=100)]


class Which(Struct, forbid_unknown_fields=True):
    """A `kept` fight, or one of the open game. Its numbers are text, as an address has them.

    Given `rules`, it is refused if the game has others by now.
    """

    kept: str | None = None
    scenario: str | None = None
    seed: Typed = "0"
    index: Typed = "0"
    changes: dict[str, Any] | None = None
    rules: str | None = None


class Opened(Struct):
    """`replay` names the file that it was verified from."""

    showing: Showing
    has_todays_rules: bool
    replay: str | None


class _Projector:
    """The latest fight stays played, since a page asks many things of it."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._latest: tuple[object, Fight] | None = None
        self.replays: dict[str, str] = {}

    def played(self, which: Which) -> Fight:
        kept = None if which.kept is None else shelf.take(self._studio, which.kept)
        pack = kept.pack if kept else self._studio.pack
        key = (pack, structs.replace(which, rules=None), kept and (kept.now, kept.hash))
        if self._latest is None or self._latest[0] != key:
            self._latest = key, _so_far(kept) if kept else _named(pack, which).run()
        fight = self._latest[1]
        if which.rules not in (None, fight.pack.fingerprint):
            raise InputError("the game has been edited since this fight was played")
        return fight


def _so_far(kept: Fight) -> Fight:
    """One that has not begun is played to its end."""
    return kept.again().run(kept.now if kept.now and not kept.over else None)


def _named(pack: Pack, which: Which) -> Fight:
    pack = pack.with_overrides(which.changes) if which.changes else pack
    scenario = which.scenario or next(iter(pack.game.scenarios), None)
    seed, index = (int(text) if text.isdecimal() else -1 for text in (which.seed, which.index))
    return Fight(pack, scenario, seed, index)


def _played(studio: Studio, which: Which) -> Fight:
    return studio.part(_Projector).played(which)


@call
def show(studio: Studio, which: Which) -> Opened:
    fight = _played(studio, which)
    replay = studio.part(_Projector).replays.get(which.kept or "")
    return Opened(showing_of(fight), fight.pack.fingerprint == studio.pack.fingerprint, replay)


@call
def diagnosis(studio: Studio, which: Which, side: str | None = None) -> Diagnosis:
    return diagnose(_played(studio, which), side)


@call
def why(studio: Studio, which: Which, event: int) -> Why:
    return next(whys_from(_played(studio, which), event))


@call
def card(studio: Studio, which: Which, unit: str, step: Step) -> UnitCard:
    return unit_card(_played(studio, which), unit, step)


@call
def stat(studio: Studio, which: Which, unit: str, name: str, step: Step) -> Why:
    fight = _played(studio, which)
    return why_of(explain_stat(fight, unit, name, step), fight)


@call
def why_not(studio: Studio, which: Which, unit: str, name: str, step: Step) -> Why:
    fight = _played(studio, which)
    return why_of(explain_why_not(fight, unit, name, step), fight)


@call
def replay(studio: Studio, which: Which) -> str:
    return _played(studio, which).replay().to_json() + "\n"


@call
def page(studio: Studio, which: Which, side: str | None = None) -> str:
    return battle_page(_played(studio, which), side)


@call
def open_replay(studio: Studio, name: str, text: str) -> str:
    """Returns what to ask for as `kept`. One that does not verify is refused."""
    fight = play_replay(Replay.from_json(text, f"`{name}`"), plugins=studio.plugins)
    kept = shelf.keep(studio, fight)
    studio.part(_Projector).replays[kept] = name
    return kept
