"""The Python API: load a game, then fight it or run it."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tiltyard.interpreted import slowness_notice
from tiltyard.lab.arguments import Texts, as_text, listed
from tiltyard.lab.batch import Batch, Run, with_metrics
from tiltyard.lab.running.bench import Bench, Progress
from tiltyard.packs.pack import Overrides, Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.builds import Build
from tiltyard.play.fight import Fight
from tiltyard.play.loadouts import Loadout
from tiltyard.play.records import Replay, Snapshot
from tiltyard.play.replays import play_replay

if TYPE_CHECKING:
    from tiltyard.exchange.parity.traces import Source
    from tiltyard.exchange.parity.verdicts import Verdict
    from tiltyard.exchange.products import Export
    from tiltyard.exchange.spreadsheets.importing import Import
    from tiltyard.lab.tooltips.values import Tooltip
    from tiltyard.laboratory import Lab
    from tiltyard.play.lineage import Provenance
    from tiltyard.play.refits import Refit


class Game:
    """A checked game. It never changes, so any number of fights can share it."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    @property
    def name(self) -> str:
        return self.pack.title

    @property
    def scenarios(self) -> list[str]:
        return [str(name) for name in self.pack.game.scenarios]

    def with_changes(self, changes: Overrides) -> "Game":
        """A copy with values replaced, as `--set` does."""
        return Game(self.pack.with_overrides(changes))

    def with_parameters(self, scenario: str | None = None, /, **values: object) -> "Game":
        """A copy with a scenario's parameters given, as `--param` does."""
        return Game(self.pack.with_parameters(scenario, values))

    def with_scenario(
        self,
        scenario: str | None = None,
        /,
        *,
        open: bool | None = None,
        spawns: Texts | None = None,
        room: int | None = None,
        loadouts: Mapping[str, Mapping[str, Loadout]] | None = None,
    ) -> "Game":
        """A copy in which commands can do more to a scenario. Each argument is one of its keys."""
        given: dict[str, object] = {"open": open, "room": room}
        given["spawns"] = None if spawns is None else listed(spawns)
        given["loadouts"] = loadouts and {
            who: {name: loadout.change for name, loadout in named.items()}
            for who, named in loadouts.items()
        }
        path = f"scenarios.{self.pack.scenario_name(scenario)}"
        return self.with_changes({f"{path}.{k}": v for k, v in given.items() if v is not None})

    def with_players(self, every_side: str | None = None, /, **sides: str) -> "Game":
        """A copy with `careless`, `scripted` or `searching` players, as `--players` does."""
        named = (f"{side}={kind}" for side, kind in sides.items())
        return Game(self.pack.with_players([*filter(None, [every_side]), *named]))

    def build(self, unit: str, /, **stats: int) -> Build:
        """A fighter of this kind that has learnt no talents yet."""
        return Build(self.pack, unit, stats)

    def loadout(self, unit: str | None = None, /, **stats: int) -> Loadout:
        """What a fighter of this kind wears, to start from. With no kind, nothing is worn."""
        return Loadout.of(self.pack, unit, stats)

    def refit(self, unit: str, /, *, unlocked: Iterable[str] = ()) -> "Refit":
        """One fighter of this kind, outside any fight, with stats that follow each change."""
        from tiltyard.play.refits import Refit

        return Refit(self.pack, unit, unlocked)

    def provenance(self, lot: str) -> "Provenance":
        """A lot, and all that it was made from."""
        from tiltyard.play.lineage import provenance

        return provenance(self.pack.game, lot)

    def tooltip(
        self, name: str, wearer: str | Loadout | None = None, /, **properties: int
    ) -> "Tooltip":
        """What an item, set, ability, status or passive does, for a kind of unit or a loadout."""
        from tiltyard.lab.tooltips.book import Tooltips

        return Tooltips(self.pack).of(name, properties, wearer)

    def open_code(self, code: str, unit: str | None = None, /, **stats: int) -> Loadout:
        """The build in a code, worn by a fighter of this kind."""
        return self.loadout(unit, **stats).with_code(code)

    def fight(
        self,
        scenario: str | None = None,
        *,
        seed: int = 0,
        index: int = 0,
        record: bool = True,
        explain: bool = False,
    ) -> Fight:
        """A fight at step 0. `record` keeps its events, and `explain` their working too."""
        return Fight(self.pack, scenario, seed, index, record=record, explain=explain)

    def restore(self, snapshot: Snapshot, *, record: bool = True, trusted: bool = True) -> Fight:
        """Unless it is `trusted`, its state is ignored and the fight is played up to its step."""
        return Fight.restore(self.pack, snapshot, record=record, trusted=trusted)

    def run(
        self,
        scenario: str | None = None,
        fights: int | None = None,
        *,
        seed: int = 0,
        first: int = 0,
        precision: str | float | None = None,
        metrics: Texts = (),
        jobs: int | None = None,
        cluster: str | None = None,
        store: str | Path | None = None,
        progress: Progress = lambda done, asked: None,
    ) -> Batch:
        """Play fights `first` onward. The result is the same whoever plays them."""
        pack, names = with_metrics(self.pack, scenario, listed(metrics))
        precision = None if precision is None else as_text(precision)
        folder = None if store is None else Path(store)
        with Bench(jobs=jobs, cluster=cluster, store=folder, progress=progress) as bench:
            return Run(bench, pack, scenario, seed, first).play(fights, precision, names)

    def lab(
        self,
        *,
        jobs: int | None = None,
        cluster: str | None = None,
        store: str | Path | None = None,
        progress: Progress = lambda done, asked: None,
    ) -> "Lab":
        """For studies of this game. With a `store` folder, no fight is ever played twice."""
        from tiltyard.laboratory import Lab  # NumPy is slow to load

        folder = None if store is None else Path(store)
        return Lab(self.pack, Bench(jobs=jobs, cluster=cluster, store=folder, progress=progress))

    def export(self, format: str, **options: Any) -> "Export":
        """What `tiltyard export` writes in this format. `options` are that verb's."""
        from tiltyard.exchange.exports import export

        return export(self.pack, format, **options)

    def import_sheets(
        self,
        *sources: str | Path,
        section: str | None = None,
        decimal: str | None = None,
        overrule: bool = False,
    ) -> "Import":
        """What a workbook or CSV files would change in this game's files. Its `write` does so."""
        from tiltyard.exchange.spreadsheets.importing import Import

        return Import(self.pack, sources, section=section, decimal=decimal, overrule=overrule)

    def verify(self, trace: "Source", scenario: str | None = None, **terms: Any) -> "Verdict":
        """Compare another engine's trace: a path, a binary file, or its lines as text or dicts.

        `terms` are keys of a trace's header, such as `seed` and `kinds`.
        """
        from tiltyard.exchange.parity.verification import verify

        return verify(self.pack, trace, scenario=scenario, **terms)


def load(
    game: str | Path | dict[str, object],
    changes: Overrides = (),
    *,
    plugins: Iterable[str | Path] = (),
) -> Game:
    """A built-in game by name, a pack by its path, or a whole pack as Python data.

    `plugins` are the Python files or modules to run for its effects, conditions and policies.
    """
    if notice := slowness_notice():
        # Not from the caller's line, so that it is shown only once.
        warnings.warn(notice, RuntimeWarning, stacklevel=1)
    if isinstance(game, dict):
        pack = Pack.from_data(game, "data", Plugins(plugins))
        return Game(pack.with_overrides(changes) if changes else pack)
    return Game(Pack.load(game, changes, Plugins(plugins)))


def replay(path: str | Path, *, plugins: Iterable[str | Path] = ()) -> Fight:
    """Play a replay file again. Raises MismatchError if it does not come out as it was saved."""
    return play_replay(Replay.read(Path(path)), (), Plugins(plugins))
