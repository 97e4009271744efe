"""A campaign's words in one language, which falls back to English and then to the pack."""

from typing import NamedTuple

from tiltyard.errors import InputError
from tiltyard.games.guild.campaign.realm import LANGUAGE, Realm
from tiltyard.packs.format.values import Name

_BLANKS_FOR_NAMES = {
    *("recruit", "profession", "item", "facility", "directive", "threat", "law", "name", "tag"),
}


class Passage(NamedTuple):
    """Words of the pack's own, and the key under which a language can replace them."""

    key: str
    otherwise: str


def check_language(realm: Realm, language: str) -> None:
    if language not in realm.data.text:
        known = ", ".join(sorted(realm.data.text))
        raise InputError(f"unknown language `{language}`; {realm.pack.title} has {known}")


class Words:
    def __init__(self, realm: Realm, language: str = LANGUAGE) -> None:
        check_language(realm, language)
        self.realm, self.language = realm, language
        self._table = realm.data.text[Name(LANGUAGE)] | realm.data.text[Name(language)]

    def say(self, key: str, /, **values: object) -> str:
        for blank, value in values.items():
            if isinstance(value, Passage):
                values[blank] = self.passage(*value)
            elif blank in _BLANKS_FOR_NAMES:
                values[blank] = self.title(str(value))
        return self.realm.say(self.language, key, values)

    def passage(self, key: str, otherwise: str | None) -> str:
        return str(self._table.get(Name(key)) or otherwise or "")

    def title(self, name: str) -> str:
        return self.passage(f"name.{name}", name)

    @property
    def titles(self) -> dict[str, str]:
        """Every name that this language has a word of its own for."""
        named = (key.removeprefix("name.") for key in self._table if key.startswith("name."))
        return {name: self.title(name) for name in named}

    def about(self, name: str, otherwise: str | None) -> str:
        return self.passage(f"about.{name}", otherwise)

    def label(self, word: str) -> str:
        """A heading, a column or another single term."""
        return self.say(f"label.{word}")
