"""Work that nobody waits for: now, in `Background`, or later, through `Timers`."""

import asyncio
import heapq
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple, TypeAlias, TypeVar

from bot.clock import Clock
from games.engine import Refusal
from storage.errors import WriteFailed

log = logging.getLogger(__name__)
T = TypeVar("T")
Job: TypeAlias = Callable[..., Awaitable[object]]
_Key: TypeAlias = tuple[Job, tuple[Hashable, ...]]

TICK_SECONDS = 0.1
MOST_PER_TICK = 50
"""Keeps all that fell due during an outage from starting in one burst."""
RETRY_SECONDS = 5
BACKLOG_SECONDS_APART = 0.2
HEAD_START = 2
"""The seconds' worth of a backlog that starts at once."""


class Background:
    """Holds tasks until they end, and logs those that fail."""

    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._hold(task := asyncio.create_task(work))
        return task

    def hold_caller(self) -> None:
        """For a task that discord.py started, so that a bot that is stopping lets it finish."""
        if task := asyncio.current_task():
            self._hold(task)

    async def finish(self, seconds: float) -> None:
        """Waits a little for the work to end, and cancels what is left."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.tasks:
                    await asyncio.wait(self.tasks)
        await self.cancel()

    async def cancel(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)

    def _hold(self, task: asyncio.Task[Any]) -> None:
        self.tasks.add(task)
        task.add_done_callback(self._ended)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


class _Timer(NamedTuple):
    look_at: float
    """In steady time. The timer's clock may have lost time by then, and it is then put off."""
    number: int
    key: _Key
    clock: Clock | None
    reading: float


class Timers:
    """The one way to do something later. A timer is known by its job and the job's arguments.

    Setting a timer replaces the last one of the same job and arguments, and their runs never
    overlap. A job that fails is run again. Timers are not saved, so a job works out what is due
    from what is saved, and one that runs twice must do no harm.
    """

    def __init__(self, clock: Clock, background: Background) -> None:
        self._clock = clock
        self._background = background
        self._set: dict[_Key, _Timer] = {}
        self._heap: list[_Timer] = []
        """Also holds timers that have been replaced, which are skipped."""
        self._numbers = count()
        self._running: dict[_Key, Clock | None] = {}
        """The jobs that are at work. One with a clock has been asked for again meanwhile."""
        self._backlog_ends = -math.inf

    def at(self, clock: Clock, reading: float, job: Job, *args: Hashable) -> None:
        """Runs a job once a running clock has reached `reading`. Infinity only clears the timer."""
        self._push((job, args), clock, reading, reading - clock.now())

    def after(self, seconds: float, job: Job, *args: Hashable) -> None:
        """As `at`, for a job that is to run whether or not any clock is stopped."""
        self._push((job, args), None, 0, seconds)

    def soon(self, clock: Clock, job: Job, *args: Hashable) -> None:
        """Starts a job at once or, if it is at work or the clock is stopped, when it can."""
        if (job, args) in self._running:
            self._running[job, args] = clock
        elif clock.is_running:
            self._start((job, args))
        else:
            self.at(clock, -math.inf, job, *args)

    def in_turn(self, job: Job, *args: Hashable) -> None:
        """Adds a job to the backlog, which goes slowly so that live games keep their calls."""
        if (job, args) not in self._set:
            earliest = self._clock.now() - HEAD_START
            self._backlog_ends = max(earliest, self._backlog_ends) + BACKLOG_SECONDS_APART
            self.at(self._clock, self._backlog_ends, job, *args)

    def every(self, seconds: float, job: Job, *args: object) -> None:
        """Runs a job again and again, with a rest of `seconds` before each run."""

        async def repeat() -> None:
            await job(*args)
            self.after(seconds, repeat)

        repeat.__qualname__ = job.__qualname__
        self.after(seconds, repeat)

    async def run(self) -> None:
        """Runs until it is cancelled."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.tick()

    def tick(self) -> None:
        """Starts the jobs that are due, the longest overdue first."""
        now, room, later = self._clock.steady(), MOST_PER_TICK, []
        while room and self._heap and self._heap[0].look_at <= now:
            timer = heapq.heappop(self._heap)
            if self._set.get(timer.key) is timer:
                left = timer.reading - timer.clock.now() if timer.clock else 0
                is_stopped = timer.clock and not timer.clock.is_running
                if left > 0 or is_stopped or timer.key in self._running:
                    later.append((timer, left))
                else:
                    self._start(timer.key)
                    room -= 1
        for timer, seconds in later:
            self._push(timer.key, timer.clock, timer.reading, seconds)

    def _push(self, key: _Key, clock: Clock | None, reading: float, seconds: float) -> None:
        self._set.pop(key, None)
        if seconds < math.inf:
            timer = _Timer(self._clock.steady() + seconds, next(self._numbers), key, clock, reading)
            self._set[key] = timer
            heapq.heappush(self._heap, timer)
        if len(self._heap) > 2 * len(self._set) + 100:
            self._heap = sorted(self._set.values())

    def _start(self, key: _Key) -> None:
        self._set.pop(key, None)
        self._running[key] = None
        self._background.start(self._attempt(key))

    async def _attempt(self, key: _Key) -> None:
        job, args = key
        try:
            await job(*args)
        except Exception as error:
            if not isinstance(error, Refusal | WriteFailed):  # a failed save is logged already
                log.exception("%s%s failed", job.__qualname__, args)
            if key not in self._set:
                self.after(RETRY_SECONDS, job, *args)
        finally:
            clock = self._running.pop(key)
        if clock:
            self.soon(clock, job, *args)
