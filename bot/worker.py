"""A process for thinking or drawing, so that neither stalls the event loop."""

import asyncio
import heapq
import logging
import multiprocessing
import signal
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from enum import IntEnum, auto
from functools import partial
from itertools import count
from typing import TypeVar, TypeVarTuple

from bot import child_process

log = logging.getLogger(__name__)
T = TypeVar("T")
Args = TypeVarTuple("Args")


class Priority(IntEnum):
    """Which waiting job goes next. A job that has begun is never interrupted."""

    URGENT = auto()
    """Someone expects the answer within a second."""
    NORMAL = auto()
    SPARE_TIME = auto()
    """Nobody is waiting for it."""


class WorkerFailed(Exception):
    """Two processes in a row died or ran out of time on a job."""


class Worker:
    """Runs one job at a time. The process starts with the first job, and again if it fails."""

    def __init__(self, niceness: int, seconds: float = 30) -> None:
        """`seconds` is the time limit of a job that has none of its own."""
        self._niceness = niceness
        self._seconds = seconds
        self._pool: Executor | None = None
        self._is_busy = False
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    @property
    def queued(self) -> int:
        """The jobs that a new one of normal priority would wait for."""
        return self._is_busy + sum(job[0] <= Priority.NORMAL for job in self._waiting)

    async def run(
        self,
        job: Callable[[*Args], T],
        *args: *Args,
        priority: Priority = Priority.NORMAL,
        seconds: float | None = None,
    ) -> T:
        """Raises what the job raises, or `WorkerFailed`. Waiting is not counted in `seconds`."""
        limit = seconds or self._seconds
        async with self._turn(priority):
            for _ in range(2):  # the process is more often to blame than the job
                try:
                    return await asyncio.wait_for(self._submit(job, *args), limit)
                except BrokenExecutor:
                    log.warning("A worker process died, and is being replaced")
                except TimeoutError:
                    log.warning("A worker process gave no answer in %g s, and is replaced", limit)
                self.close()
        raise WorkerFailed

    def close(self) -> None:
        """Kills the process, which holds nothing of value. A frozen one would ignore a request."""
        pool, self._pool = self._pool, None
        if isinstance(pool, ProcessPoolExecutor):
            for process in list(pool._processes.values()):  # `kill_workers`, from Python 3.14
                process.kill()
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)

    @asynccontextmanager
    async def _turn(self, priority: Priority) -> AsyncIterator[None]:
        """A lock that goes to the highest priority first, and then to whoever came first."""
        granted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), granted))
        self._grant_next()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():
                self._is_busy = False
                self._grant_next()

    def _grant_next(self) -> None:
        while self._waiting and not self._is_busy:
            *_, granted = heapq.heappop(self._waiting)
            if not granted.cancelled():
                self._is_busy = True
                granted.set_result(None)

    def _submit(self, job: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        self._pool = self._pool or self._start()
        with _ctrl_c_held_back():
            return asyncio.wrap_future(
                self._pool.submit(child_process.perform, partial(job, *args))
            )

    def _start(self) -> Executor:
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, child_process.prepare, (self._niceness,))


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started in the block inherits this, so Ctrl-C cannot break into its start-up."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
