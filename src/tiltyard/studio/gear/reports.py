"""How a character's fight went."""

from msgspec import Struct

from tiltyard.games.builds import Encounter
from tiltyard.games.builds.loot import Quarry
from tiltyard.games.builds.sheets import Bag
from tiltyard.studio import shelf
from tiltyard.studio.opened import Studio


class Report(Struct, kw_only=True):
    """`kept` is the fight's place on the shelf, for watching it."""

    quarry: Quarry | None
    won: bool
    drawn: bool
    fallen: list[str]
    length: str
    used: Bag
    spoils: Bag
    kept: str


def settled(studio: Studio, encounter: Encounter, who: str) -> Report:
    """`who` leads the side that began it."""
    outcome, fight = encounter.settle(), encounter.fight
    return Report(
        quarry=encounter.quarry,
        won=outcome.winner == next(iter(fight.pack.scenario(fight.scenario).sides)),
        drawn=outcome.winner is None,
        fallen=outcome.fallen,
        length=fight.span(fight.time_s),
        used=outcome.used[who],
        spoils=outcome.spoils.get(who, Bag()),
        kept=shelf.keep(studio, fight),
    )
