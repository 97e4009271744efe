"""Sharing trials out. Results never depend on how they were cut up, or on who played them."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from hashlib import blake2b
from pathlib import Path
from types import TracebackType
from typing import NamedTuple, Self

from msgspec import Struct

from tiltyard.errors import FightError, InputError
from tiltyard.lab.running.crews import ClusterCrew, Crew, LocalCrew, usable_cores
from tiltyard.lab.running.store import Store
from tiltyard.lab.running.work import (
    Bundle,
    Chunk,
    Player,
    Shift,
    Trial,
    engine_digest,
    play_in_worker,
)
from tiltyard.packs.files.inheritance import SECTIONS
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import check_luck

MOST_JOBS = 256
_TASK_SECONDS = 0.1
"""Short enough for the progress bar, long enough to hide the cost of a task."""
_LONGEST_TASK_SECONDS = 1.0
_WORTH_WORKERS_SECONDS = 0.5
_MORE_SECONDS_AN_ENTRY = 0.0002
"""Each worker has to read the pack before it can help."""
_MOST_LOSSES = 3

Progress = Callable[[int, int], object]
"""Told how many fights are done, and how many have been asked for so far."""


class Effort(Struct, frozen=True):
    """`reused` fights came from the store. The rate is of those played, and leaves out start-up."""

    played: int
    reused: int
    fights_per_second: float
    jobs: int


class _Part(NamedTuple):
    """Some of the fights of the trial with this number."""

    number: int
    trial: Trial


class Bench:
    """With no `jobs`, every core is used once there is enough to share."""

    def __init__(
        self,
        *,
        jobs: int | None = None,
        cluster: str | None = None,
        store: Path | None = None,
        progress: Progress = lambda done, asked: None,
    ) -> None:
        if jobs is not None and not 1 <= jobs <= MOST_JOBS:
            raise InputError(f"jobs must be from 1 to {MOST_JOBS}")
        if jobs is not None and cluster is not None:
            raise InputError("a cluster has its own workers, so leave `jobs` out")
        self._jobs = jobs
        self._progress = progress
        self._crew: Crew | None = ClusterCrew(cluster) if cluster else None
        self._store = None if store is None else Store(store)
        self._player: Player | None = None
        self._bundled: tuple[Pack, Bundle] | None = None
        self._busy = False
        self.restart_count()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    @property
    def is_busy(self) -> bool:
        """Between studies, that means that one was abandoned, and its workers are still at it."""
        return self._busy

    def close(self) -> None:
        crew, store, self._crew, self._store = self._crew, self._store, None, None
        if crew is not None:
            crew.close(busy=self._busy)
        if store is not None:
            store.close()

    def restart_count(self) -> None:
        """For another study, whose fights may be of quite another length."""
        self._seconds_a_fight: float | None = None
        self._most_in_a_task = 1
        self._played = self._reused = self._asked = 0
        self._began, self._start_up = time.time(), 0.0

    def effort(self) -> Effort:
        seconds = max(time.time() - self._began - self._start_up, 1e-6)
        return Effort(
            self._played, self._reused, self._played / seconds, self._crew.size if self._crew else 1
        )

    def stream(self, pack: Pack, trials: Sequence[Trial]) -> Iterator[tuple[int, Chunk]]:
        """Chunks that between them cover each trial, with its number, in no set order."""
        keys = [self._key(pack, trial) for trial in trials] if self._store else []
        left = deque[_Part]()
        for number, trial in enumerate(trials):
            if trial.count < 1:
                raise InputError("there must be at least one fight")
            check_luck(trial.setup.seed, trial.first)
            check_luck(trial.setup.seed, trial.first + trial.count - 1)
            self._asked += trial.count
            end = trial.first + trial.count
            found = self._store.within(keys[number], trial.first, end) if self._store else []
            left.extend(_Part(number, gap) for gap in _gaps(trial, found))
            for chunk in found:
                self._reused += chunk.count
                yield number, chunk
        for parts, shift in self._shifts(pack, left):
            done = [(part.number, chunk) for part, chunk in zip(parts, shift.chunks, strict=True)]
            if self._store:
                self._store.keep((keys[number], chunk) for number, chunk in done)
            self._count(shift)
            for number, chunk in done:
                if chunk.refused is not None or chunk.broken is not None:
                    self._drop(left, number)
                yield number, chunk

    def _key(self, pack: Pack, trial: Trial) -> str:
        text = f"{engine_digest()} {pack.fingerprint} {trial.setup.key}"
        return blake2b(text.encode(), digest_size=16).hexdigest()

    def _drop(self, left: deque[_Part], number: int) -> None:
        """A trial that has failed goes no further. Its parts are next in line, if any are left."""
        while left and left[0].number == number:
            self._asked -= left.popleft().trial.count

    def _count(self, shift: Shift) -> None:
        asked = sum(chunk.count for chunk in shift.chunks)
        played = sum(c.count for c in shift.chunks if c.refused is None and c.broken is None)
        self._played += played
        self._asked -= asked - played
        self._seconds_a_fight = max(shift.ended - shift.began, 1e-6) / asked
        self._most_in_a_task = 16 * asked
        self._progress(self._played + self._reused, self._asked)

    def _take(self, left: deque[_Part], seconds: float) -> list[_Part]:
        """About this long a task, by the pace of the last."""
        room = min(int(seconds / (self._seconds_a_fight or seconds)), self._most_in_a_task) or 1
        slack = room // 2
        task: list[_Part] = []
        while left and room > 0:
            number, trial = left.popleft()
            # A small rest goes along, to spare another worker linking the same rules for it.
            count = trial.count if trial.count <= room + slack else room
            if count < trial.count:
                left.appendleft(
                    _Part(number, Trial(trial.setup, trial.count - count, trial.first + count))
                )
            task.append(_Part(number, Trial(trial.setup, count, trial.first)))
            room -= count
        return task

    def _seconds_left(self, left: deque[_Part]) -> float:
        return sum(part.trial.count for part in left) * (self._seconds_a_fight or 0)

    def _shifts(self, pack: Pack, left: deque[_Part]) -> Iterator[tuple[list[_Part], Shift]]:
        while left and self._crew is None:
            if self._wants_workers(pack, left):
                yield from self._start_workers(pack, left)
            else:
                task = self._take(left, _TASK_SECONDS)
                if self._player is None or self._player.pack is not pack:
                    self._player = Player(pack)
                yield task, self._player.play([part.trial for part in task])
        if left and self._crew is not None:
            yield from self._shared(self._crew, pack, left)

    def _wants_workers(self, pack: Pack, left: deque[_Part]) -> bool:
        if self._jobs == 1 or self._seconds_a_fight is None:
            return False
        spent = time.time() - self._began
        paced = self._most_in_a_task > 16 * 16 or spent > _TASK_SECONDS
        entries = sum(len(getattr(pack.game, section)) for section in SECTIONS)
        worth = _WORTH_WORKERS_SECONDS + entries * _MORE_SECONDS_AN_ENTRY
        return bool(self._jobs) or (paced and spent + self._seconds_left(left) > worth)

    def _start_workers(self, pack: Pack, left: deque[_Part]) -> Iterator[tuple[list[_Part], Shift]]:
        paused = time.time()
        self._jobs = self._jobs or usable_cores()
        if self._jobs > 1:
            self._crew, resumed = LocalCrew(self._jobs), float("inf")
            for task, shift in self._shared(self._crew, pack, left):
                resumed = min(resumed, shift.began)
                self._start_up = resumed - paused
                yield task, shift

    def _shared(
        self, crew: Crew, pack: Pack, left: deque[_Part]
    ) -> Iterator[tuple[list[_Part], Shift]]:
        if self._bundled is None or self._bundled[0] is not pack:
            self._bundled = pack, Bundle.of(pack)
        bundle, losses = self._bundled[1], 0
        running: dict[Future[Shift | None], list[_Part]] = {}

        def give(task: list[_Part], text: str | None = None) -> None:
            trials = [part.trial for part in task]
            running[crew.submit(play_in_worker, bundle.name, text, trials)] = task

        self._busy = True
        while left or running:
            # Tasks shrink near the end, so that the workers finish together.
            share = min(self._seconds_left(left) / (4 * crew.size), _LONGEST_TASK_SECONDS)
            while left and len(running) < 2 * crew.size:
                give(self._take(left, max(share, _TASK_SECONDS / 8)))
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                task, error = running.pop(future), future.exception()
                if error is None and (shift := future.result()) is not None:
                    losses = 0
                    yield task, shift
                elif error is None:
                    give(task, bundle.text)
                elif not crew.is_a_loss(error):
                    raise error
                elif (losses := losses + 1) > _MOST_LOSSES * 2 * crew.size:
                    raise FightError("the workers keep dying; they may be short of memory")
                else:
                    left.extendleft(reversed(task))
        self._busy = False


def _gaps(trial: Trial, found: list[Chunk]) -> Iterator[Trial]:
    start = trial.first
    for first, count in (*((c.first, c.count) for c in found), (trial.first + trial.count, 0)):
        if first > start:
            yield Trial(trial.setup, first - start, start)
        start = first + count
