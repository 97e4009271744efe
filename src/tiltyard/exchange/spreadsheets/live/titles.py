"""Names for sheets that Excel accepts, and that no other sheet of the workbook has."""

import re
from collections.abc import Iterable
from itertools import count

from msgspec.structs import asdict

from tiltyard.packs.format.game import FILE_KEYS, Game
from tiltyard.packs.pack import Pack

_LONGEST = 31
_KEPT_BY_EXCEL = "history"


class Titles:
    def __init__(self, pack: Pack, taken: Iterable[str]) -> None:
        sections = (key for key, empty in asdict(Game()).items() if isinstance(empty, dict))
        reserved = (*taken, *sections, *pack.tree, *FILE_KEYS, _KEPT_BY_EXCEL)
        self._taken = {name.casefold() for name in reserved}

    def claim(self, name: str, ending: str = "") -> str:
        """Only letters, digits and spaces are kept, since formulas quote the title."""
        words = re.sub(r"[\W_]+", " ", name).strip() or "sheet"
        words = words[0].upper() + words[1:]
        endings = (ending if n == 1 else f"{ending} {n}" for n in count(1))
        titles = (words[: _LONGEST - len(end)].rstrip() + end for end in endings)
        title = next(title for title in titles if title.casefold() not in self._taken)
        self._taken.add(title.casefold())
        return title
