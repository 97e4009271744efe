"""The scenario of one of a pack's `sheets`, at each setting of its parameters."""

import re
from collections.abc import Iterator, Sequence

from msgspec import structs

from tiltyard.engine.clock import advance
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.opening import create_world
from tiltyard.engine.world import World
from tiltyard.errors import Problems
from tiltyard.lab.gate_checks import settings_of
from tiltyard.packs.files.tree import Entries, Items, Tree
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.lab import Sheet
from tiltyard.packs.format.scenarios import Metric, Scenario
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.equipment import Piece
from tiltyard.packs.linking.roster import roster_of
from tiltyard.packs.linking.stage import Stage, link_stage
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import Words
from tiltyard.packs.pack import Pack

_NOT_CONTENT = {"scenarios", "sheets", "gates", "metrics", "data"}


class Settings:
    """Its methods take the pack's game, or one with other tables. `formulas` are measured."""

    def __init__(self, pack: Pack, entry: Sheet, formulas: Sequence[str]) -> None:
        self._name, self._words = entry.scenario, Words(pack.game, pack.plugins)
        self._metrics = {f"{i:04}": Metric(value=Expression(f)) for i, f in enumerate(formulas)}
        usual, self._rows = pack.scenario(entry.scenario), list[tuple[list[str], Scenario]]()
        for at, _ in settings_of(entry):
            chosen = {Name(name): Expression(value, entry.place) for name, value in at.items()}
            scenario = structs.replace(usual, parameters=usual.parameters | chosen)
            self._rows.append(([*at.values()], scenario))
        content = (tree for key, tree in pack.tree.items() if key not in _NOT_CONTENT)
        # Linking abilities and statuses is most of the cost, and mostly the same for every row.
        self._share_content = {word for tree in content for word in _words(tree)}.isdisjoint(
            entry.over
        )

    def fights(self, game: Game) -> Iterator[tuple[list[str], Stage, World]]:
        """Each is good until the next is asked for."""
        content = None
        for at, scenario in self._rows:
            if content is None or not self._share_content:
                content = Content(self._symbols(game, scenario))
            stage = link_stage(content, self._name, scenario, self._metrics)
            stage.symbols.problems.raise_any()
            world = create_world(stage.rules)
            world.reset(0, 0)
            while not world.over:
                advance(world, NEVER)
            yield at, stage, world

    def outfits(self, game: Game) -> list[tuple[Piece, ...]]:
        symbols, outfits = self._symbols(game, self._rows[0][1]), list[tuple[Piece, ...]]()
        for _, scenario in self._rows:
            symbols.use_parameters(scenario.parameters)
            outfits += (fighter.outfit.pieces for fighter in roster_of(symbols, scenario))
            symbols.problems.raise_any()
        return outfits

    def _symbols(self, game: Game, scenario: Scenario) -> Symbols:
        symbols = Symbols(game, self._words, Problems(), explaining=False)
        symbols.use_parameters(scenario.parameters)
        return symbols


def _words(tree: Tree) -> Iterator[str]:
    if isinstance(tree, Entries):
        ruling = (value for key, value in tree.items() if key != "about")
        yield from (word for value in ruling for word in _words(value))
    elif isinstance(tree, Items):
        yield from (word for value in tree for word in _words(value))
    else:
        yield from re.findall(r"\w+", tree)
