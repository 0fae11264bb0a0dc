"""Runs slow jobs in another process, so that thinking and drawing never stall the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

from bot.child_process import ChildProcess, ProcessDied

log = logging.getLogger(__name__)
T = TypeVar("T")
Args = TypeVarTuple("Args")
TIME_LIMIT = 30
IDLE_SECONDS = 300
"""How long a process is kept with nothing to do. It takes 60 MiB, and a second to start again."""


class WorkerFailed(Exception):
    """Two processes in a row died or ran out of time on a job."""


class WorkerProcess:
    """Holds a worker's process, which starts with the first job, and again after a `close`."""

    def __init__(self) -> None:
        self._process: ChildProcess | None = None
        self._thread = ThreadPoolExecutor(1)
        """Waits on the process's pipes, which would block the event loop."""

    def submit(self, job: Callable[[], T]) -> Awaitable[T]:
        self._process = self._process or ChildProcess()
        return asyncio.wrap_future(self._thread.submit(self._process.perform, job))

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            self._thread.submit(process.close)


class Worker:
    """Runs jobs one at a time, in the order in which they come.

    Long work should be a series of short jobs, so that others get their turn in between.
    """

    def __init__(self) -> None:
        self._slot = WorkerProcess()
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[*Args], T], *args: *Args, seconds: float = TIME_LIMIT) -> T:
        """Gives the job's result, or raises its error or `WorkerFailed`.

        `seconds` limits each try at the job, and leaves out the wait for its turn.
        """
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                return await self._try_twice(partial(job, *args), seconds)
            except asyncio.CancelledError:
                self.close()  # or the next job would wait for an answer that nobody wants
                raise
            finally:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)

    def close(self) -> None:
        """Ends the process. A later job starts another."""
        self._slot.close()

    async def _try_twice(self, job: Callable[[], T], seconds: float) -> T:
        for _ in range(2):  # the process is more often to blame than the job
            try:
                async with asyncio.timeout(seconds):
                    return await self._slot.submit(job)
            except ProcessDied:
                log.warning("A worker process died, and is being replaced")
            except TimeoutError:
                log.warning("A worker process gave no answer in %g s, and is replaced", seconds)
            self.close()
        raise WorkerFailed
