"""A process for thinking or drawing, so that neither stalls the event loop."""

import asyncio
import heapq
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from enum import IntEnum, auto
from functools import partial
from itertools import count
from typing import TypeVar, TypeVarTuple

from bot.child_process import ChildProcess, ProcessDied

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
        self._process: ChildProcess | None = None
        self._thread = ThreadPoolExecutor(1)
        """Waits for the process, even over a job whose caller has given up."""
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
                    return await asyncio.wait_for(self._submit(partial(job, *args)), limit)
                except ProcessDied:
                    log.warning("A worker process died, and is being replaced")
                except TimeoutError:
                    log.warning("A worker process gave no answer in %g s, and is replaced", limit)
                self.close()
        raise WorkerFailed

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            self._thread.submit(process.close)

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

    def _submit(self, job: Callable[[], T]) -> Awaitable[T]:
        self._process = self._process or ChildProcess(self._niceness)
        return asyncio.wrap_future(self._thread.submit(self._process.perform, job))
