"""Keeping the estimates in step with the game, for as long as someone is looking at them."""

from functools import partial
from threading import Condition, Timer

from msgspec import Struct

from tiltyard.studio.opened import Studio
from tiltyard.studio.studies import estimating
from tiltyard.studio.studies.estimating import Figures, Ruling
from tiltyard.studio.studies.workers import Order, Worker
from tiltyard.studio.versions import Version

UNWATCHED_SECONDS = 5.0
_LONGEST_WAIT_SECONDS = 1.0
_GRACE_SECONDS = {"figures": 2.0, "gates": 0.3}


class GateNews(Struct):
    name: str
    about: str
    before: Ruling | None
    after: Ruling | None


class Estimates(Struct):
    """`stamp` changes whenever the rest does. `old` and `new` are fingerprints."""

    stamp: int
    old: str | None
    new: str
    pinned: str | None
    figures: Figures
    gates: list[GateNews]
    sharpening: bool
    judging: bool
    error: str | None


class _Round:
    """The work on one edit. `left` has what is unfinished, and `begun` what a worker has."""

    def __init__(self, old: Version | None, new: Version, gates: dict[str, str]) -> None:
        self.old, self.new, self.gates = old, new, gates
        self.figures, self.begun = Figures(), set[str]()
        self.left = {"figures", "gates"} if gates else {"figures"}
        self.error: str | None = None


class Estimator:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._store = studio, studio.fight_store
        self._changed, self._stamp = Condition(), 0
        self._workers: dict[str, Worker] = {}
        self._round: _Round | None = None
        self._rulings: dict[tuple[str, str], Ruling] = {}
        self._pinned: str | None = None
        self._watch: Timer | None = None
        self._closed = False

    def pin(self, scenario: str | None) -> None:
        with self._changed:
            self._pinned = scenario
            if now := self._round:
                self._begin(now.old, now.new, now.gates)

    def latest(self, seen: int | None) -> Estimates:
        """If the stamp is still the one `seen`, it waits a little for news."""
        with self._studio.lock, self._changed:
            pack, versions = self._studio.pack, self._studio.versions[-2:]
            if self._round is None or self._round.new is not versions[-1]:
                gates = {str(name): str(g.about or "") for name, g in pack.game.gates.items()}
                self._begin(versions[0] if versions[1:] else None, versions[-1], gates)
        with self._changed:
            assert self._round is not None
            self._carry_on(self._round)
            self._expect_a_look()
            if self._round.left:
                self._changed.wait_for(lambda: self._stamp != seen, _LONGEST_WAIT_SECONDS)
            return self._told(self._round)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            if self._watch:
                self._watch.cancel()
        for worker in self._workers.values():
            worker.close()

    def _begin(self, old: Version | None, new: Version, gates: dict[str, str]) -> None:
        self._rest()
        self._round, kept = _Round(old, new, gates), {new.fingerprint, old and old.fingerprint}
        self._rulings = {key: each for key, each in self._rulings.items() if key[0] in kept}
        self._announce()

    def _rest(self) -> None:
        with self._changed:
            for worker in self._workers.values():
                worker.give(None)
            if self._round:
                self._round.begun.clear()

    def _expect_a_look(self) -> None:
        if self._watch:
            self._watch.cancel()
        self._watch = Timer(UNWATCHED_SECONDS, self._rest)
        self._watch.daemon = True
        self._watch.start()

    def _carry_on(self, now: _Round) -> None:
        """The gates wait for the first figures. Work that was put down goes on from the store."""
        waiting = {"gates"} if "figures" in now.left and not now.figures.outlooks else set()
        for work in () if self._closed else now.left - now.begun - waiting:
            if work not in self._workers:
                self._workers[work] = Worker(estimating, _GRACE_SECONDS[work])
            given = self._pinned if work == "figures" else list(self._rulings)
            task, arguments = getattr(estimating, work), [now.old, now.new, given, self._store]
            hear, end = partial(self._hear, now), partial(self._end, now, work)
            self._workers[work].give(Order(task, arguments, hear, end))
            now.begun.add(work)

    def _hear(self, about: _Round, news: Figures | Ruling) -> None:
        with self._changed:
            if isinstance(news, Ruling):
                self._rulings[news.rules, news.gate] = news
            else:
                about.figures = news
            self._announce()

    def _end(self, about: _Round, work: str, error: str | None) -> None:
        with self._changed:
            about.left.discard(work)
            about.error = about.error or error
            self._announce()

    def _announce(self) -> None:
        self._stamp += 1
        self._changed.notify_all()

    def _told(self, now: _Round) -> Estimates:
        old, new, ruling = now.old and now.old.fingerprint, now.new.fingerprint, self._rulings.get
        return Estimates(
            stamp=self._stamp,
            old=old,
            new=new,
            pinned=self._pinned,
            figures=now.figures,
            gates=[
                GateNews(name, about, ruling((old or "", name)), ruling((new, name)))
                for name, about in now.gates.items()
            ],
            sharpening="figures" in now.left,
            judging="gates" in now.left,
            error=now.error,
        )
