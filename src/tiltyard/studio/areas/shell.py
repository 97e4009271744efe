"""What the frame round every screen needs: which game is open, and which screens suit it."""

from collections.abc import Callable

from msgspec import Struct

from tiltyard.errors import InputError, Problems
from tiltyard.packs.files.sources import ROOT_FILE, built_in_games, locate, read_bounded
from tiltyard.packs.files.tree import Entries
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.format.game import Game
from tiltyard.studio.calls import call
from tiltyard.studio.opened import Studio

_SUITS: dict[str, Callable[[Game], object]] = {
    "campaign": lambda game: "campaign" in game.data,
    "loadout": lambda game: game.equipment and game.equipment.codes,
    "crafting": lambda game: "economy" in game.data,
    "talents": lambda game: game.talents,
    "fitting": lambda game: any(item.is_a_part for item in game.items.values()),
    "sandbox": lambda game: any(unit.engagement for unit in game.units.values()),
}
"""Screens go by what a pack has, so a designer's own game gets them too."""


class Scenario(Struct):
    name: str
    about: str


class Status(Struct, kw_only=True):
    """A game that has never loaded has `problems`, and no `scenarios` or `screens`."""

    game: str | None = None
    title: str = ""
    about: str = ""
    built_in: bool = False
    opening: int = 0
    opened_at: str = ""
    revision: int = 0
    problems: int = 0
    loaded: bool = False
    scenarios: list[Scenario] = []
    screens: list[str] = []


class Offer(Struct):
    game: str
    title: str
    about: str
    built_in: bool


@call
def status(studio: Studio) -> Status:
    with studio.lock:
        if studio.game is None:
            return Status()
        studio.refresh()
        game = studio.pack.game if studio.has_a_pack else Game()
        return Status(
            game=studio.game,
            title=str(game.name or studio.game),
            about=str(game.about or ""),
            built_in=studio.game in built_in_games(),
            opening=studio.opening,
            opened_at=studio.opened_at,
            revision=studio.revision,
            problems=len(studio.problems),
            loaded=studio.has_a_pack,
            scenarios=[Scenario(name, str(s.about or "")) for name, s in game.scenarios.items()],
            screens=[name for name, suits in _SUITS.items() if suits(game)],
        )


@call
def games(studio: Studio) -> list[Offer]:
    """All that the page may open: the game that was named, the studio's copies and built-ins."""
    copies = [str(file.parent) for file in sorted(studio.copies.glob(f"*/{ROOT_FILE}"))]
    named = dict.fromkeys(filter(None, [studio.first_game, *copies, *built_in_games()]))
    return [_offer(game) for game in named]


@call
def open_game(studio: Studio, game: str) -> Status:
    if game not in (offer.game for offer in games(studio)):
        raise InputError(f"to open `{game}`, start the studio on it: tiltyard studio PATH")
    studio.open(game)
    return status(studio)


def _offer(game: str) -> Offer:
    """From its root file alone, which is quick."""
    try:
        root = locate(game)
        tree = YamlReader(Problems()).read(read_bounded(root), game)
    except InputError:
        tree = Entries()
    top = tree if isinstance(tree, Entries) else Entries()
    title, about = (
        value if isinstance(value := top.get(key), str) else "" for key in ("name", "about")
    )
    return Offer(game, title or game, about, game in built_in_games())
