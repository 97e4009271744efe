"""Other processes to play fights: this machine's cores, or a Dask cluster's workers."""

import signal
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol

from tiltyard.errors import InputError
from tiltyard.packs.collector import collect_seldom

_CONNECT_SECONDS = 10


class Crew(Protocol):
    @property
    def size(self) -> int: ...

    def submit(self, function: Callable[..., Any], *arguments: object) -> Future[Any]: ...

    def is_a_loss(self, error: BaseException) -> bool:
        """Whether a task failed only because its worker went away, and so can be given again."""

    def close(self, *, busy: bool) -> None: ...


def usable_cores() -> int:
    import loky  # slow to import, and most commands never need it

    return int(loky.cpu_count())


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what it means
    collect_seldom()


class LocalCrew:
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = self._start()

    def _start(self) -> Any:
        import loky

        return loky.ProcessPoolExecutor(self.size, initializer=_prepare_worker)

    def submit(self, function: Callable[..., Any], *arguments: object) -> Future[Any]:
        try:
            future: Future[Any] = self._pool.submit(function, *arguments)
        except Exception as error:
            if not self.is_a_loss(error):
                raise
            # One lost worker breaks the whole pool.
            self._pool = self._start()
            future = self._pool.submit(function, *arguments)
        return future

    def is_a_loss(self, error: BaseException) -> bool:
        import loky

        return isinstance(error, loky.BrokenProcessPool)

    def close(self, *, busy: bool) -> None:
        self._pool.shutdown(kill_workers=busy)


class ClusterCrew:
    """Dask gives a lost worker's tasks to another by itself, a few times."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError("--cluster needs Dask; install `tiltyard[cluster]`") from None
        connect: Any = distributed.Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot reach a Dask scheduler at `{address}`: {error}") from None
        threads = self._client.nthreads()
        if not threads or max(threads.values()) > 1:
            self._client.close()
            fix = "start them with `dask worker ADDRESS --nthreads 1 --nworkers N`"
            raise InputError(f"the cluster at `{address}` needs workers of one thread each; {fix}")
        self.size = len(threads)
        self._executor = self._client.get_executor(pure=False)

    def submit(self, function: Callable[..., Any], *arguments: object) -> Future[Any]:
        future: Future[Any] = self._executor.submit(function, *arguments)
        return future

    def is_a_loss(self, error: BaseException) -> bool:
        from distributed import KilledWorker

        return isinstance(error, KilledWorker)

    def close(self, *, busy: bool) -> None:
        self._client.close()
