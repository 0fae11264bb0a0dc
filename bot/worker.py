"""A process for thinking and drawing, so that neither stalls the event loop."""

import asyncio
import heapq
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from enum import IntEnum, auto
from functools import partial
from itertools import count
from typing import TypeAlias, TypeVar, TypeVarTuple

from bot.child_process import ChildProcess, ProcessDied

log = logging.getLogger(__name__)
T = TypeVar("T")
Args = TypeVarTuple("Args")
TIME_LIMIT = 30
MOVES_WAIT_FOR = 1
"""Seconds for which another job may run before moves stop waiting for it."""
SPARE_KEPT_FOR = 30
MOST_OVERTAKING = 20
"""Moves that may pass a job that someone waits for. Many hard computers leave no gap."""


class Priority(IntEnum):
    """Which waiting job goes next. A job that has begun is never interrupted."""

    QUICK_MOVE = auto()
    MOVE = auto()
    URGENT = auto()
    """Someone expects the answer within a second."""
    NORMAL = auto()
    SPARE_TIME = auto()
    """Nobody is waiting for it."""


class WorkerFailed(Exception):
    """Two processes in a row died or ran out of time on a job."""


class Slot:
    """Room for one job at a time. Its process starts with the first job, and after a `close`."""

    def __init__(self) -> None:
        self.is_busy = False
        self._timer: asyncio.TimerHandle | None = None
        self._process: ChildProcess | None = None
        self._thread = ThreadPoolExecutor(1)
        """Waits for the process, even over a job whose caller has given up."""

    def set_timer(self, seconds: float, then: Callable[[], None] | None) -> None:
        """In place of any earlier one."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, then) if then else None

    def submit(self, job: Callable[[], T]) -> Awaitable[T]:
        self._process = self._process or ChildProcess()
        return asyncio.wrap_future(self._thread.submit(self._process.perform, job))

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            self._thread.submit(process.close)


_Queue: TypeAlias = list[tuple[Priority, int, asyncio.Future[Slot]]]


class Worker:
    """Runs jobs one at a time, since each process takes 60 MiB.

    Only while some other job runs long do computers' moves get a spare process.
    """

    def __init__(self) -> None:
        self._main, self._spare = Slot(), Slot()
        self._is_held_up = False
        self._moves: _Queue = []
        self._others: _Queue = []
        self._overtaken = 0
        self._arrivals = count()

    @property
    def queued(self) -> int:
        """The jobs that people are waiting for, other than moves."""
        return sum(job[0] <= Priority.NORMAL for job in self._others)

    async def run(
        self,
        job: Callable[[*Args], T],
        *args: *Args,
        priority: Priority = Priority.NORMAL,
        seconds: float = TIME_LIMIT,
    ) -> T:
        """Raises what the job raises, or `WorkerFailed`. Waiting is not counted in `seconds`."""
        async with self._turn(priority) as slot:
            for _ in range(2):  # the process is more often to blame than the job
                try:
                    return await asyncio.wait_for(slot.submit(partial(job, *args)), seconds)
                except ProcessDied:
                    log.warning("A worker process died, and is being replaced")
                except TimeoutError:
                    log.warning("A worker process gave no answer in %g s, and is replaced", seconds)
                slot.close()
        raise WorkerFailed

    def close(self) -> None:
        self._main.close()
        self._spare.close()

    @asynccontextmanager
    async def _turn(self, priority: Priority) -> AsyncIterator[Slot]:
        """A lock that goes to the highest priority first, and then to whoever came first."""
        granted: asyncio.Future[Slot] = asyncio.get_running_loop().create_future()
        queue = self._moves if priority <= Priority.MOVE else self._others
        heapq.heappush(queue, (priority, next(self._arrivals), granted))
        self._grant_next()
        try:
            yield await granted
        finally:
            if not granted.cancelled():
                self._release(granted.result())

    def _grant_next(self) -> None:
        slot = self._spare if self._is_held_up else self._main
        while not slot.is_busy and (queue := self._next_queue()):
            *_, granted = heapq.heappop(queue)
            if not granted.cancelled():
                is_move = queue is self._moves
                self._overtaken = self._overtaken + 1 if is_move and self.queued else 0
                slot.is_busy = True
                slot.set_timer(MOVES_WAIT_FOR, None if is_move else self._overrun)
                granted.set_result(slot)

    def _next_queue(self) -> _Queue:
        has_waited_enough = self._overtaken >= MOST_OVERTAKING and self.queued
        if self._is_held_up or (self._moves and not has_waited_enough):
            return self._moves
        return self._others

    def _overrun(self) -> None:
        self._is_held_up = True
        self._grant_next()

    def _release(self, slot: Slot) -> None:
        slot.is_busy = False
        self._is_held_up &= slot is self._spare
        slot.set_timer(SPARE_KEPT_FOR, slot.close if slot is self._spare else None)
        self._grant_next()
