"""A game's characters, each in a save file of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from tiltyard.errors import InputError
from tiltyard.games import builds
from tiltyard.games.builds.characters import title
from tiltyard.games.builds.refusals import one_of
from tiltyard.play.folders import portable
from tiltyard.studio.gear.cards import Cards
from tiltyard.studio.gear.shelves import folder_of, make_room_for, part_for_pack
from tiltyard.studio.opened import Studio

MOST_CHARACTERS = 20


class Household:
    def __init__(self, studio: Studio) -> None:
        self.pack, self._folder = studio.pack, folder_of(studio, "characters")

    @cached_property
    def realm(self) -> builds.Realm:
        return builds.Realm(self.pack)

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.pack)

    def names(self) -> list[str]:
        return sorted(file.stem for file in self._folder.glob("*.json"))

    def load(self, name: str) -> builds.Character:
        character = builds.load(self.realm, self._file(name))
        if character.name != name:
            raise InputError(f"`{self._file(name)}` holds {character.name}; name the file to match")
        return character

    def add(self, character: builds.Character) -> None:
        names = self.names()
        if character.name.casefold() in map(str.casefold, names):
            raise InputError(f"there is a character called {character.name} already")
        if portable(character.name) != character.name:
            raise InputError(f"Windows cannot name a file {character.name}; choose another name")
        if len(names) >= MOST_CHARACTERS:
            raise InputError(f"there is room for {MOST_CHARACTERS} characters; delete one")
        builds.save(character, make_room_for(self._folder / f"{title(character.name)}.json"))

    def delete(self, name: str) -> None:
        try:
            self._file(name).unlink()
        except OSError as error:
            raise InputError(f"cannot delete {name}: {error.strerror}") from None

    @contextmanager
    def changing(self, name: str) -> Iterator[builds.Character]:
        """It is saved unless the block raises."""
        character = self.load(name)
        yield character
        builds.save(character, self._file(name), overwrite=True)

    def _file(self, name: str) -> Path:
        return self._folder / f"{one_of(name, self.names(), 'a character')}.json"


def household_of(studio: Studio) -> Household:
    return part_for_pack(studio, Household)
