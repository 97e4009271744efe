"""The open game's saves and profile, and the one campaign that is being played."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tiltyard.games.guild.api import Campaign, Profile, Realm, SaveError, Saves
from tiltyard.games.guild.campaign.realm import LANGUAGE
from tiltyard.games.guild.campaign.saves import file_name_for
from tiltyard.games.guild.profile import make_room_for
from tiltyard.studio.opened import Studio


class Seat:
    """Every command is saved as it is obeyed, so another slot can take the seat at any time."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._profile_file = studio.folder / "campaigns" / "profile.json"
        self._realm: Realm | None = None
        self._saves = Saves(self._file)
        self._seated: tuple[str, Campaign] | None = None

    @property
    def _file(self) -> Path:
        return self._profile_file.with_name(file_name_for(str(self._studio.game)))

    @property
    def realm(self) -> Realm:
        """When the rules are edited, the campaign is opened again under them."""
        pack = self._studio.pack
        if self._realm is None or self._realm.pack is not pack:
            self._realm, self._saves, self._seated = Realm(pack), Saves(self._file), None
        return self._realm

    @property
    def profile(self) -> Profile:
        return Profile.read(self._profile_file)

    @profile.setter
    def profile(self, profile: Profile) -> None:
        profile.write(self._profile_file)

    @contextmanager
    def saves(self) -> Iterator[tuple[Realm, Saves]]:
        """Closed after each use, since the next call may come on another thread."""
        realm = self.realm
        with self._saves:
            try:
                yield realm, self._saves
            except SaveError:
                self._seated = None
                raise

    @contextmanager
    def playing(self, slot: str) -> Iterator[Campaign]:
        with self.saves() as (realm, saves):
            if self._seated is None or self._seated[0] != slot:
                wanted = self.profile.language
                language = wanted if wanted in realm.data.text else LANGUAGE
                self._seated = slot, saves.open(realm, slot, language=language)
            yield self._seated[1]

    def found(self, slot: str, difficulty: str | None, seed: int) -> None:
        with self.saves() as (realm, saves):
            if any(each.name == slot for each in saves.slots):
                raise SaveError(f"there is already a campaign called `{slot}`; choose another name")
            campaign = Campaign.found(realm, seed=seed, difficulty=difficulty)
            make_room_for(saves.path)
            saves.keep(campaign, slot)

    def delete(self, slot: str) -> None:
        with self.saves() as (_, saves):
            saves.delete(slot)
            self._seated = None
