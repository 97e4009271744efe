"""A unit of work, its result, and the code that any process runs to get from one to the other."""

import json
import time
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.rules import Rules
from tiltyard.engine.series import Series
from tiltyard.engine.world import World
from tiltyard.errors import InputError
from tiltyard.lab.running.totals import Totals
from tiltyard.packs.opener import Opener
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.packs.variants import Variants
from tiltyard.play.interrupts import held_interrupts

FIXED_COLUMNS = 4
"""A row has its winner, its steps and the two halves of its hash, and then its metrics."""
_MOST_PLAYERS = 8
_PLAYERS: dict[str, "Player"] = {}
"""A worker's, by the names of their bundles, with the latest to play last."""


class Setup(Struct, frozen=True):
    """Which fights are meant, whatever their numbers, and what to keep of them.

    `metrics` are formulas to measure in place of the scenario's own.
    """

    scenario: str
    changes: dict[str, Any] = {}
    seed: int = 0
    metrics: tuple[str, ...] | None = ()
    keeps_rows: bool = True
    keeps_totals: bool = False

    @property
    def key(self) -> str:
        return json.dumps([getattr(self, name) for name in self.__struct_fields__])


class Trial(Struct, frozen=True):
    setup: Setup
    count: int
    first: int = 0


class Chunk(Struct):
    """Consecutive fights. If the rules are `refused` or a fight is `broken`, it says only that.

    With `players_idle`, there are careless or searching players, and none had anything to decide.
    """

    first: int
    count: int
    hash: int = 0
    rows: bytes = b""
    totals: list[list[Any]] = []
    rows_used: list[int] = []
    players_idle: bool = False
    step_length: float = 0.0
    time_limit: int = 0
    refused: str | None = None
    broken: int | None = None


class Shift(Struct):
    """What one task gave, and when it `began` and `ended` on its own machine's clock."""

    chunks: list[Chunk]
    began: float
    ended: float


@cache
def engine_digest() -> str:
    """Names this release's way of playing, so that no result outlives a change to it."""
    digest, package = blake2b(digest_size=8), Path(__file__).parents[2]
    for folder in ("engine", "packs", "lab/running"):
        for path in sorted((package / folder).rglob("*.py")):
            digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


class Player:
    """Plays the trials of one pack. It keeps the last world, since a trial often comes in parts."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._variants = Variants(pack)
        self._opener = Opener()
        self._last: tuple[object, Rules] | None = None

    def play(self, trials: list[Trial]) -> Shift:
        began = time.time()
        return Shift([self._play(trial) for trial in trials], began, time.time())

    def _world(self, setup: Setup) -> World:
        key = (setup.scenario, setup.changes, setup.metrics)
        if self._last is None or self._last[0] != key:
            self._last = None
            if setup.metrics is None and not setup.changes:
                stage = self.pack.stage(setup.scenario)
            else:
                stage = self._variants.stage(setup.changes, setup.scenario, setup.metrics)
            if stage.scenario.is_endless:
                raise InputError(f"`{stage.name}` is `open`, so a batch needs its `time_limit`")
            self._last = key, stage.rules
        return self._opener.open(self._last[1])

    def _play(self, trial: Trial) -> Chunk:
        setup, chunk = trial.setup, Chunk(trial.first, trial.count)
        try:
            world = self._world(setup)
        except (InputError, RuleError) as error:
            chunk.refused = str(error)
            return chunk
        series, rules = Series(world, setup.seed, keeps_rows=setup.keeps_rows), world.rules
        try:
            with held_interrupts() as breathe:
                series.play(trial.first, trial.count, breathe)
        except RuleError:
            chunk.broken = series.index
            return chunk
        chunk.hash, chunk.rows = series.hash, bytes(memoryview(series.rows))
        chunk.totals = Totals.of(series).to_plain() if setup.keeps_totals else []
        chunk.rows_used = list(world.journal.rows_used)[: rules.roster]
        chunk.players_idle = rules.players is not None and not world.journal.players_had_a_choice
        chunk.step_length = int(rules.step[0]) / int(rules.step[1] * rules.round_steps)
        chunk.time_limit = rules.time_limit
        return chunk


class Bundle(NamedTuple):
    """Its `text` is all that a worker needs of a pack, so it needs none of this machine's files."""

    name: str
    text: str

    @classmethod
    def of(cls, pack: Pack) -> "Bundle":
        text = json.dumps([engine_digest(), pack.data, pack.plugins.portable])
        return cls(blake2b(text.encode(), digest_size=16).hexdigest(), text)


def _player_of(bundle: str) -> Player:
    digest, data, plugins = json.loads(bundle)
    if digest != engine_digest():
        raise InputError("a worker has another version of Tiltyard; install the same one on all")
    return Player(Pack.from_data(data, "worker", Plugins.from_portable(plugins), checked=True))


def play_in_worker(name: str, text: str | None, trials: list[Trial]) -> Shift | None:
    """None asks for the task again with its bundle's `text`, which is too long to send with all."""
    player = _PLAYERS.pop(name, None)
    if player is None and text is not None:
        player = _player_of(text)
    if player is None:
        return None
    _PLAYERS[name] = player
    if len(_PLAYERS) > _MOST_PLAYERS:
        del _PLAYERS[next(iter(_PLAYERS))]
    return player.play(trials)
