"""A played fight with all that the battle view needs to open it."""

from msgspec import Struct

from tiltyard.engine.numbers import NEVER
from tiltyard.errors import InputError
from tiltyard.lab.film.reel import Film, film_of
from tiltyard.lab.journals import Journal, journal_of
from tiltyard.lab.narration import outcome_of
from tiltyard.play.fight import Fight

MOST_EVENTS_SHOWN = 500_000
"""A browser cannot scroll a list that is much longer."""


class Showing(Struct):
    """`rules` is the game's fingerprint. The seed is text, as it may not fit a number there."""

    game: str
    scenario: str
    about: str
    seed: str
    index: int
    rules: str
    hash: str
    outcome: str
    sides: list[str]
    journal: Journal
    film: Film


def _check_showable(played: Fight) -> None:
    if played.event_count > MOST_EVENTS_SHOWN:
        raise InputError(
            "this fight has too many events: the battle view shows at most "
            f"{MOST_EVENTS_SHOWN:,}; shorten its `time_limit`"
        )


def check_showable_ahead(unrecorded: Fight) -> None:
    """Plays it an eighth further at a time. Counting events is far quicker than keeping them."""
    while not unrecorded.over:
        _check_showable(unrecorded.run(unrecorded.now + unrecorded.now // 8 + 1))


def showing_of(played: Fight) -> Showing:
    _check_showable(played)
    return Showing(
        game=played.pack.title,
        scenario=played.scenario,
        about=str(played.stage.scenario.about or ""),
        seed=str(played.seed),
        index=played.index,
        rules=played.pack.fingerprint,
        hash=played.hash,
        outcome=outcome_of(played),
        sides=list(played.stage.rules.sides),
        journal=journal_of(played),
        film=film_of(played.again(), NEVER if played.over else played.now),
    )
