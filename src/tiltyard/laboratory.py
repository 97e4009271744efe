"""The balance lab from Python. `Game.lab` makes one."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol, Self, TypeVar
from weakref import finalize

from tiltyard.lab.arguments import Texts, listed
from tiltyard.lab.batch import Run, with_metrics
from tiltyard.lab.rewriting import Rewrite
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.studies import compare, gate, hunt, matrix, optimise, sheet, sweep, tune, weights
from tiltyard.lab.studies.buckets import Buckets, buckets
from tiltyard.lab.studies.compare import Comparison
from tiltyard.lab.studies.players import players
from tiltyard.lab.studies.tune import Tuning
from tiltyard.packs.pack import Pack
from tiltyard.packs.revisions import load_version

if TYPE_CHECKING:
    import polars


class _HasAPack(Protocol):
    @property
    def pack(self) -> Pack: ...


P = ParamSpec("P")
R = TypeVar("R")


def _offered(study: Callable[Concatenate[Bench, Pack, P], R]) -> Callable[Concatenate["Lab", P], R]:
    @wraps(study)
    def method(lab: "Lab", /, *arguments: P.args, **options: P.kwargs) -> R:
        return study(lab.bench(), lab.pack, *arguments, **options)

    return method


class Lab:
    """It keeps its workers from one study to the next, until it is closed or forgotten."""

    def __init__(self, pack: Pack, bench: Bench) -> None:
        self.pack = pack
        self._bench = bench
        self.close = finalize(self, bench.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def bench(self) -> Bench:
        """Ready to count another study's effort."""
        self._bench.restart_count()
        return self._bench

    sweep = _offered(sweep.sweep)
    weights = _offered(weights.weights)
    matrix = _offered(matrix.matrix)
    optimise = _offered(optimise.optimise)
    hunt = _offered(hunt.hunt)
    gate = _offered(gate.gate)
    tune = _offered(tune.tune)
    sheet = _offered(sheet.sheet)
    players = _offered(players)

    def buckets(self, scenario: str | None = None, *, fights: int = 20, seed: int = 0) -> Buckets:
        """Each side's damage by bucket and by source, from fights played with their working."""
        return buckets(self.pack, scenario, fights=fights, seed=seed)

    def compare(
        self,
        new: _HasAPack | str | Path,
        scenarios: Texts = (),
        *,
        metrics: Texts = (),
        fights: int = 4000,
        seed: int = 0,
    ) -> Comparison:
        """This lab's game is the old version. The new may be named as on the command line."""
        if isinstance(new, Path):
            pack = Pack.load(new, (), self.pack.plugins)
        else:
            pack = load_version(new, (), self.pack.plugins) if isinstance(new, str) else new.pack
        return compare.compare(
            self.bench(),
            self.pack,
            pack,
            listed(scenarios),
            metrics=listed(metrics),
            fights=fights,
            seed=seed,
        )

    def rows(
        self,
        scenario: str | None = None,
        fights: int = 10_000,
        *,
        metrics: Texts = (),
        seed: int = 0,
    ) -> "polars.DataFrame":
        """Each fight of a batch, with any further `metrics` as `metric_1` and so on."""
        from tiltyard.lab.rows import frame_of

        running = Run(
            self.bench(),
            with_metrics(self.pack, scenario, listed(metrics))[0],
            scenario,
            seed,
            0,
            keeps_rows=True,
        )
        running.play(fights)
        return frame_of(running)

    def write(self, tuning: Tuning) -> list[Path]:
        """Make a tuning's edit in the pack's files, and return those that changed."""
        rewrite = Rewrite.of_a_tuning(self.pack, tuning)
        rewrite.write()
        return list(rewrite.files)
