"""A campaign in play: the one door for people, agents and policies alike."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec

from tiltyard.errors import InputError, suggest
from tiltyard.games.guild.campaign import comparison, hall, reports
from tiltyard.games.guild.campaign.battles import fight_of
from tiltyard.games.guild.campaign.commands import Base, Command
from tiltyard.games.guild.campaign.desk import Desk, Where
from tiltyard.games.guild.campaign.dispatch import obey, verbs_at
from tiltyard.games.guild.campaign.realm import LANGUAGE, Realm
from tiltyard.games.guild.campaign.refusals import RefusedError, Why, require
from tiltyard.games.guild.campaign.state import State, Ware
from tiltyard.games.guild.campaign.views import records
from tiltyard.games.guild.campaign.views.almanac import Almanac, almanac
from tiltyard.games.guild.campaign.views.battle import EncounterView, encounter_view
from tiltyard.games.guild.campaign.views.hall import Stage, journey
from tiltyard.games.guild.campaign.views.lens import Lens
from tiltyard.games.guild.campaign.views.sheet import Sheet, sheet
from tiltyard.games.guild.campaign.views.situation import Situation, situation
from tiltyard.games.guild.campaign.wording import Words
from tiltyard.lab.attempts import Comparison
from tiltyard.lab.diagnosis import Diagnosis
from tiltyard.play.fight import Fight, check_luck

Given = Base | Mapping[str, object]


class Receipt(msgspec.Struct, frozen=True):
    """`notices` tell the player what came of a command, and `keys` name each for a program."""

    step: int
    where: Where
    notices: list[str]
    keys: list[str]


class Campaign:
    """A command works on a copy of the state, which takes over only once `commit` has kept it.

    `caveats` are what the player should know on opening it, such as that the rules have changed.
    """

    def __init__(
        self,
        realm: Realm,
        state: State,
        *,
        commit: Callable[[State], None] = lambda state: None,
        language: str = LANGUAGE,
    ) -> None:
        self.realm, self.state, self.commit = realm, state, commit
        self.words = Words(realm, language)
        self.caveats: list[str] = []
        self._live: dict[str, Fight] = {}

    @classmethod
    def found(
        cls, realm: Realm, *, seed: int = 0, difficulty: str | None = None, language: str = LANGUAGE
    ) -> "Campaign":
        check_luck(seed, 0)
        known, difficulty = realm.rules.difficulties, difficulty or str(realm.rules.difficulty)
        if difficulty not in known:
            raise InputError(f"unknown difficulty `{difficulty}`; {suggest(difficulty, known)}")
        return cls(realm, hall.found(realm, seed, difficulty), language=language)

    @property
    def language(self) -> str:
        return self.words.language

    @language.setter
    def language(self, language: str) -> None:
        self.words = Words(self.realm, language)

    @property
    def desk(self) -> Desk:
        """For reading only."""
        return Desk(self.realm, self.state, self._live)

    @property
    def where(self) -> Where:
        return self.desk.where

    @property
    def finished(self) -> bool:
        return self.desk.finished

    @property
    def verbs(self) -> list[str]:
        """The commands that belong here. Each may still be refused."""
        return verbs_at(self.where)

    @property
    def fight(self) -> Fight:
        """The encounter's battle, to read. Commands go through `do`."""
        if self.state.encounter is None:
            raise InputError("there is no encounter at hand")
        with self._wording_refusals():
            return fight_of(self.desk, self.state.encounter)

    def say(self, key: str, /, **values: object) -> str:
        return self.words.say(key, **values)

    def do(self, command: Given | None = None, /, **fields: object) -> Receipt:
        """Raises RefusedError, having changed nothing, if the rules do not allow it."""
        desk = self.trying(command, **fields)
        self.commit(desk.state)
        self.state = desk.state
        notices = [self.say(key, **values) for key, values in desk.notices]
        return Receipt(self.state.step, self.where, notices, [key for key, _ in desk.notices])

    def trying(self, command: Given | None = None, /, **fields: object) -> Desk:
        """How things would stand after a command, which is not given."""
        desk = Desk(self.realm, self.state.copy(), self._live)
        with self._wording_refusals():
            obey(desk, _read(command, fields))
        return desk

    @contextmanager
    def _wording_refusals(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as refusal:
            refusal.text = self.say(refusal.why, **refusal.values)
            raise

    @property
    def _lens(self) -> Lens:
        """On a copy, so that no view shares a list with the state."""
        return Lens(Desk(self.realm, self.state.copy(), self._live), self.words, self.trying)

    def view(self) -> Situation:
        """All that the player may know of where the campaign is, and nothing that is hidden."""
        return situation(self._lens)

    def encounter(self) -> EncounterView:
        """That part of the view alone, which is far quicker."""
        with self._wording_refusals():
            require(self.state.encounter, Why.NO_ENCOUNTER)
            return encounter_view(self._lens)

    def archive(self) -> records.Archive:
        return records.archive(self._lens)

    def catalogue(self) -> list[records.CatalogueRow]:
        return records.catalogue(self._lens)

    def honours(self) -> records.Honours:
        """Lessons, achievements and completion records."""
        return records.honours(self._lens)

    def almanac(self) -> Almanac:
        """The shape of the rules, for a front end to lay its controls out by."""
        return almanac(self._lens)

    def journey(self) -> list[Stage]:
        """Every chapter, and which of its expeditions are done or open."""
        return journey(self._lens)

    def sheet(self, recruit: str) -> Sheet:
        with self._wording_refusals():
            return sheet(self._lens, recruit)

    def compare(
        self,
        recruit: str,
        piece: int | None = None,
        slot: str | None = None,
        *,
        choice: int | None = None,
        node: int | None = None,
        ware: Ware | None = None,
    ) -> comparison.ItemComparison:
        """A piece, a `choice` of the draft or a `ware`, against what the recruit has there."""
        with self._wording_refusals():
            return comparison.compare(self._lens, recruit, piece, choice, slot, node, ware)

    def preview(self, node: int | None = None) -> reports.Briefing:
        """Of the encounter at hand, or of one at the fork ahead. It is the same every time."""
        with self._wording_refusals():
            return reports.briefing(self.desk, node)

    def battle(self, encounter: str | None = None) -> Fight:
        """The latest to end, or one in the archive, played again."""
        with self._wording_refusals():
            return reports.battle(self.desk, encounter)

    def diagnose(self, encounter: str | None = None) -> Diagnosis:
        """Of the latest battle to end, or of one in the archive."""
        with self._wording_refusals():
            return reports.diagnosis(self.desk, encounter)

    def train(
        self, recruit: str, slot: str | None = None, *, encounter: str | None = None
    ) -> Comparison:
        """That battle again with one recruit in another slot, or else dressed as it now is."""
        with self._wording_refusals():
            return reports.training(self.desk, recruit, slot, encounter)

    def why_not(self, command: Given | None = None, /, **fields: object) -> RefusedError | None:
        try:
            self.trying(command, **fields)
        except RefusedError as refusal:
            return refusal
        return None


def command_schema() -> dict[str, Any]:
    """The JSON Schema of everything that `Campaign.do` takes."""
    return msgspec.json.schema(Command)


def _read(command: Given | None, fields: Mapping[str, object]) -> Base:
    """Even a typed command is checked, since making one checks nothing."""
    try:
        plain = msgspec.to_builtins(command or {}, enc_hook=str) | msgspec.to_builtins(
            fields, enc_hook=str
        )
        read: Base = msgspec.convert(plain, Command)
        msgspec.json.encode(read)  # text that is not Unicode could never be saved
    except (msgspec.ValidationError, TypeError, RecursionError, UnicodeError) as error:
        raise RefusedError(Why.MALFORMED, detail=str(error)) from None
    return read
