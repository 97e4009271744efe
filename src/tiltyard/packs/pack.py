"""A checked game: from files, or from the plain data that workers and replays hold."""

import json
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from msgspec import structs

from tiltyard.errors import InputError, Problems, suggest
from tiltyard.packs.collector import collector_paused
from tiltyard.packs.files.inheritance import inherit
from tiltyard.packs.files.sources import Gatherer, built_in_games, locate
from tiltyard.packs.files.tree import (
    Entries,
    Plain,
    Text,
    Tree,
    entries,
    from_plain,
    to_plain,
)
from tiltyard.packs.format.expansion import expand_entry, expand_game
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.reading import read_entry, read_record
from tiltyard.packs.format.scenarios import Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.checking import check_game
from tiltyard.packs.linking.reuse import KeptContent
from tiltyard.packs.linking.roster import roster_of
from tiltyard.packs.linking.stage import Stage, link_alone
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import Words
from tiltyard.packs.overrides import override, parse_override
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.packs.seating import read_seats, seating

Overrides = Iterable[str] | Mapping[str, object]
"""Either `dotted.path=YAML` strings, or paths mapped to Python values."""

_ORDERED = {
    "reactions",
    "damage",
    "heal",
    "sides",
    "where",
    "lowest",
    "highest",
    "per_use",
    "per_target",
    "let",
    "actions",
    "others",
    "own",
}
"""The mappings whose order means something."""


class Pack:
    """`origin` is the name or path that it was loaded by. `checked` skips the search for errors.

    `tree` is as the files have it, and `written` has every `like` written out. `game` is
    the outcome of reading it with the overrides, if that has been done already.

    `base` is the game that this one was made from by overrides or the like, if it was: its tree
    or, where only that is known, its fingerprint.
    """

    @collector_paused()
    def __init__(
        self,
        tree: Entries,
        origin: str,
        overrides: Overrides = (),
        problems: Problems | None = None,
        *,
        plugins: Plugins | None = None,
        checked: bool = False,
        openings: bool = False,
        game: Game | None = None,
        base: Entries | str | None = None,
    ) -> None:
        self.base = base or tree
        problems = problems or Problems()
        if isinstance(overrides, Mapping):
            changes = [(path, from_plain(v, f"--set {path}")) for path, v in overrides.items()]
        else:
            changes = [parse_override(text, problems) for text in overrides]
        for path, value in changes:
            tree = override(tree, path, value)
        self.origin = origin
        self.tree = tree
        self.plugins = plugins or Plugins()
        called = self.plugins.of_kind("effect")
        self.written = inherit(tree, problems)
        if game is None:
            game = read_record(Game, self.written, problems, called)
            expand_game(game, problems)
        self.game = game
        self._words = Words(self.game, self.plugins)
        if not checked:
            check_game(self.game, self._words, problems, openings=openings)
        problems.raise_any()
        self._stages: dict[tuple[str, bool], Stage] = {}
        self._kept = KeptContent()
        self._added: set[str] = set()

    @classmethod
    @collector_paused()
    def load(
        cls,
        game: str | Path,
        overrides: Overrides = (),
        plugins: Plugins | None = None,
        *,
        checked: bool = False,
        openings: bool = False,
    ) -> "Pack":
        """With `openings`, it also works out the stats with which every scenario opens.

        Without that, a built-in game as it ships is taken as `checked`, since the tests check it.
        """
        problems = Problems()
        name = f"./{game}" if isinstance(game, Path) and not game.is_absolute() else str(game)
        as_shipped = is_as_shipped(name, overrides, plugins)
        return cls(
            Gatherer(problems).gather(locate(name)),
            name,
            overrides,
            problems,
            plugins=plugins,
            checked=checked or (as_shipped and not openings),
            openings=openings,
        )

    @classmethod
    @collector_paused()
    def from_data(
        cls,
        data: object,
        origin: str,
        plugins: Plugins | None = None,
        *,
        checked: bool = False,
        base: str | None = None,
    ) -> "Pack":
        tree = from_plain(data, f"{origin}:")
        if not isinstance(tree, Entries):
            raise InputError(f"{origin}: the rules must be a mapping")
        for key in tree.keys() & {"extend", "include"}:
            fix = "load that game and use `with_changes`"
            raise InputError(f"{origin}: only a file can `{key}`; {fix}")
        return cls(tree, origin, plugins=plugins, checked=checked, base=base)

    def with_overrides(self, overrides: Overrides) -> "Pack":
        return Pack(self.tree, self.origin, overrides, plugins=self.plugins, base=self.base)

    def with_scenario(self, name: str, entry: Tree) -> "Pack":
        """A copy with a scenario added or replaced. It has no `like`, and only it is read.

        Off a plane, all such copies of a pack share what they link, which is most of the cost.
        """
        problems, twin = Problems(), copy(self)
        scenario = read_entry(
            self.game, "scenarios", entry, problems, self.plugins.of_kind("effect")
        )
        problems.raise_any()
        scenarios = {**self.game.scenarios, Name(name): scenario}
        game = structs.replace(self.game, scenarios=scenarios, abilities=dict(self.game.abilities))
        expand_entry(game, scenario, problems)
        problems.raise_any()
        twin.tree, twin.written = (_with(each, name, entry) for each in (self.tree, self.written))
        twin.game = game
        twin._words, twin._stages = Words(game, self.plugins), {}
        twin._added = set() if game.plane else {*self._added, name}
        for worked_out in ("data", "fingerprint"):
            vars(twin).pop(worked_out, None)
        return twin

    @property
    def title(self) -> str:
        return str(self.game.name or self.origin)

    @cached_property
    def data(self) -> Plain:
        """The whole game in one piece, with includes, `extend` and overrides worked in."""
        return to_plain(self.tree)

    @cached_property
    @collector_paused()
    def fingerprint(self) -> str:
        """Names these rules and their plugins' code, whatever the layout of their files."""
        return self._fingerprint_of(self.data)

    @property
    def base_fingerprint(self) -> str:
        """That of the game as it was loaded, before anything was changed for one run or fight."""
        if isinstance(self.base, str):
            return self.base
        if self.base is self.tree:
            return self.fingerprint
        return self._fingerprint_of(to_plain(self.base))

    def _fingerprint_of(self, data: Plain) -> str:
        text = json.dumps(_canonical(data)) + "".join(sorted(self.plugins.digests.values()))
        return blake2b(text.encode(), digest_size=8).hexdigest()

    def symbols(self, *, explaining: bool = False) -> Symbols:
        """A fresh table to link with."""
        return Symbols(self.game, self._words, Problems(), explaining=explaining)

    def scenario_name(self, name: str | None) -> str:
        """The name, checked. It can be left out of a game that has only one scenario."""
        known = self.game.scenarios
        if name is None and len(known) == 1:
            return str(next(iter(known)))
        if name is None:
            raise InputError(f"name a scenario; {suggest('', known)}")
        if name not in known:
            raise InputError(f"{self.title} has no scenario `{name}`; {suggest(name, known)}")
        return name

    def scenario(self, name: str | None) -> Scenario:
        return self.game.scenarios[Name(self.scenario_name(name))]

    def head_count(self, scenario: str) -> dict[str, int]:
        """How many fighters each side has, without linking what they can do."""
        entry, symbols = self.game.scenarios[Name(scenario)], self.symbols()
        symbols.use_parameters(entry.parameters)
        sides = [fighter.side for fighter in roster_of(symbols, entry)]
        return {str(name): sides.count(side) for side, name in enumerate(entry.sides)}

    def with_parameters(self, scenario: str | None, parameters: Mapping[str, object]) -> "Pack":
        if not parameters:
            return self
        if (
            scenario is None
            and len(self.game.scenarios) > 1
            and parameters.keys() <= self.game.parameters.keys()
        ):
            return self.with_overrides(
                {f"parameters.{name}": value for name, value in parameters.items()}
            )
        scenario = self.scenario_name(scenario)
        known = self.game.parameters | self.game.scenarios[Name(scenario)].parameters
        for name in parameters:
            if name not in known:
                raise InputError(f"unknown parameter `{name}`; {suggest(name, known)}")
        path = f"scenarios.{scenario}.parameters"
        return self.with_overrides({f"{path}.{name}": value for name, value in parameters.items()})

    def with_players(self, players: Sequence[str], scenario: str | None = None) -> "Pack":
        """Each is a kind, or `side=kind`. A `scenario` only narrows which sides are known."""
        if not players:
            return self
        scenarios = [self.scenario(scenario)] if scenario else self.game.scenarios.values()
        sides = dict.fromkeys(side for entry in scenarios for side in entry.sides)
        return self.with_overrides(seating(self.game, read_seats(players, sides)))

    def stage(self, scenario: str | None, *, explaining: bool = False) -> Stage:
        """A scenario's rules. Those built for explaining play the same, but more slowly."""
        name = self.scenario_name(scenario)
        if name in self._added and (name, explaining) not in self._stages:
            stage = self._kept.stage(self.game, self._words, name, explaining=explaining)
            self._stages[name, explaining] = stage
        if (name, explaining) not in self._stages:
            symbols = self.symbols(explaining=explaining)
            stage = link_alone(symbols, Name(name))
            symbols.problems.raise_any()
            self._stages[name, explaining] = stage
        return self._stages[name, explaining]


def is_as_shipped(game: str, overrides: Overrides, plugins: Plugins | None) -> bool:
    return game in built_in_games() and not (overrides or (plugins and plugins.digests))


def _with(pack: Entries, scenario: str, entry: Tree) -> Entries:
    """Laying it over one of the same name would keep keys that the new one does not have."""
    known = pack.get("scenarios")
    scenarios = {**(known if isinstance(known, Entries) else {}), Text(scenario): entry}
    return entries({**pack, Text("scenarios"): entries(scenarios, entry.place)}, pack.place)


def is_ordered(keys: tuple[str, ...]) -> bool:
    """Whether the order of the mapping at this path means something."""
    return bool(keys) and (keys[-1] in _ORDERED or keys[-2:-1] == ("pipelines",))


def _canonical(data: Plain, keys: tuple[str, ...] = ()) -> object:
    if isinstance(data, dict):
        listed = list(data) if is_ordered(keys) else sorted(data)
        return {key: _canonical(data[key], (*keys[-1:], key)) for key in listed}
    return [_canonical(item) for item in data] if isinstance(data, list) else data
