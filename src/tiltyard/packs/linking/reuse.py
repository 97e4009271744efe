"""Linking many scenarios of one set of rules, each with the content that the others have linked."""

from threading import Lock

from tiltyard.errors import Problems
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.scenarios import Metric
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.stage import Stage, link_stage
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import Words

_MOST_REUSES = 500
"""Linked content only grows, so now and then it is started afresh."""
_MOST_KEPT = 4


class KeptContent:
    """For games that differ only in scenarios and units' stats.

    A plane is linked in place, so there a stage is good only until the next is asked for.
    """

    def __init__(self) -> None:
        self._kept: dict[object, Content] = {}
        self._reuses = 0
        self._lock = Lock()

    def stage(
        self,
        game: Game,
        words: Words,
        scenario: str,
        metrics: dict[str, Metric] | None = None,
        *,
        shared_with: object = None,
        explaining: bool = False,
    ) -> Stage:
        """Content is shared by stages with the same parameters and the same `shared_with`."""
        entry, problems = game.scenarios[Name(scenario)], Problems()
        meanings = (frozenset(entry.parameters.items()), frozenset(words.percentages))
        key = (shared_with, explaining, *meanings)
        with self._lock:
            self._reuses += 1
            if self._reuses % _MOST_REUSES == 0:
                self._kept.clear()
            # Taken out, since what is linked in spite of a problem is not to be trusted.
            content = self._kept.pop(key, None)
            if content is None:
                symbols = Symbols(game, words, problems, explaining=explaining)
                symbols.use_parameters(entry.parameters)
                content = Content(symbols)
            content.symbols.game, content.symbols.problems = game, problems
            stage = link_stage(content, scenario, entry, metrics)
            problems.raise_any()
            self._kept = dict([*self._kept.items(), (key, content)][-_MOST_KEPT:])
        return stage
