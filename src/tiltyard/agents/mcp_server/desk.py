"""What the server keeps between calls: packs, workers, and the latest fights."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from tiltyard.errors import InputError
from tiltyard.lab.chronicle import Chronicle
from tiltyard.lab.hands.sitting import Sitting
from tiltyard.lab.running.bench import Bench
from tiltyard.packs.library import Library
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.fight import Fight

MOST_KEPT = 8
"""Of fights, and as many again of matches. The one that was used longest ago makes room."""


@dataclass
class KeptFight:
    id: str
    fight: Fight

    @cached_property
    def chronicle(self) -> Chronicle:
        return Chronicle(self.fight)


@dataclass
class KeptMatch(KeptFight):
    """`told` counts the events that its player has had the news of."""

    sitting: Sitting
    told: int = 0

    def follow(self) -> None:
        """A change of loadout gives the sitting another fight."""
        self.fight, self.told = self.sitting.fight, self.told if self.sitting.has_begun else 0
        vars(self).pop("chronicle", None)


class Desk:
    """`report` tells the caller how much is done, of how much if that is known, and of what."""

    def __init__(self, plugins: Plugins, jobs: int | None) -> None:
        self.library = Library(plugins)
        self.report: Callable[[int, int | None, str], None] = lambda done, total, doing: None
        self._jobs = jobs
        self._bench = self._new_bench()
        self._kept: dict[str, KeptFight] = {}
        self._numbers = count(1)

    def bench(self) -> Bench:
        self._bench.restart_count()
        return self._bench

    def _new_bench(self) -> Bench:
        return Bench(jobs=self._jobs, progress=lambda n, asked: self.report(n, asked, "fights"))

    def tidy(self) -> None:
        """After a call. If that was cancelled, its workers are stopped."""
        if self._bench.is_busy:
            self._bench.close()
            self._bench = self._new_bench()

    def close(self) -> None:
        self._bench.close()

    def keep_fight(self, fight: Fight) -> KeptFight:
        self._keep(kept := KeptFight(f"f{next(self._numbers)}", fight))
        return kept

    def keep_match(self, sitting: Sitting) -> KeptMatch:
        self._keep(kept := KeptMatch(f"m{next(self._numbers)}", sitting.fight, sitting))
        return kept

    def fight(self, name: str | None) -> KeptFight:
        return self._find(name, list(self._kept), "fight", "`fight`, `replay` or `start_match`")

    def match(self, name: str | None) -> KeptMatch:
        found = self._find(name, self._ids(KeptMatch), "match", "`start_match`")
        assert isinstance(found, KeptMatch)
        return found

    def _find(self, name: str | None, ids: list[str], kind: str, makers: str) -> KeptFight:
        if not ids:
            raise InputError(f"there is no {kind} yet; call {makers} first")
        if name is not None and name not in ids:
            raise InputError(f"no {kind} `{name}` is kept; choose from {', '.join(ids)}")
        self._keep(found := self._kept[name or ids[-1]])
        return found

    def _ids(self, kind: type[KeptFight]) -> list[str]:
        return [name for name, kept in self._kept.items() if type(kept) is kind]

    def _keep(self, kept: KeptFight) -> None:
        self._kept.pop(kept.id, None)
        self._kept[kept.id] = kept
        for oldest in self._ids(type(kept))[:-MOST_KEPT]:
            del self._kept[oldest]
