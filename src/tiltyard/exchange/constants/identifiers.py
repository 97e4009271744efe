"""Any name as an identifier: in ASCII, unique, and unchanged when other entries come or go."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z0-9]+|[^\x00-\x7f]")


@lru_cache(maxsize=256)
def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in _words(name))


def camel(name: str) -> str:
    spelt = pascal(name)
    return spelt[:1].lower() + spelt[1:]


def shouted(name: str) -> str:
    return "_".join(_words(name)).upper()


def _words(name: str) -> list[str]:
    """Accents go, and any other letter beyond ASCII is a word that gives its code point."""
    letters = unicodedata.normalize("NFKD", name.replace("'", "").replace("ß", "ss"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = (word for word in _WORD.findall(plain) if word.isalnum())
    return [word if word.isascii() else f"u{ord(word):04x}" for word in words]


def identifiers(
    noun: str, keys: Mapping[str, int], spell: Callable[[str], str], reserved: Collection[str]
) -> dict[str, str]:
    """Of names that come out alike, the first keeps the plain form and the rest add their keys."""
    spelt: dict[str, str] = {}
    taken = set[str]()
    for name, key in keys.items():
        plain = spell(name)
        words = name if plain[:1].isalpha() and plain not in reserved else f"{noun} {name}"
        while spell(words) in taken:
            words += f" key {key}"
        spelt[name] = spell(words)
        taken.add(spelt[name])
    return spelt


def game_identifier(title: str) -> str:
    name = pascal(title)[:60]
    return f"{name if name[:1].isalpha() else f'Game{name}'}Rules"
