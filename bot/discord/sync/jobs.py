"""Runs the parts of a table's sync side by side, so that a slow part holds up no other."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias

from bot.discord.transport.errors import CallFailed, Refused
from storage.errors import WriteFailed

Failures: TypeAlias = list[Exception]


def is_our_trouble(failures: Failures) -> bool:
    """Whether Discord failed. A refusal does not count, or a moderator could stop any clock."""
    return any(isinstance(each, CallFailed) and not isinstance(each, Refused) for each in failures)


class Job:
    """Work that never overlaps itself. Callers who arrive during a run share the next one."""

    __slots__ = ("_asked", "_failures", "_lock", "_served", "_work")

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work = work
        self._lock = asyncio.Lock()
        self._asked = self._served = 0
        self._failures: Failures = []

    async def run(self) -> Failures:
        self._asked += 1
        mine = self._asked
        async with self._lock:
            if self._served < mine:
                asked = self._asked
                self._failures = await _attempt(self._work)
                self._served = asked
            return list(self._failures)


class SlowJob:
    """The same, for work that may wait long for calls, during which callers would pile up.

    Only the newest caller waits for the next run. The others leave it to that one, and go on.
    """

    __slots__ = ("_asked", "_is_running", "_waiter", "_work")

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work = work
        self._asked = 0
        self._is_running = False
        self._waiter: asyncio.Future[None] | None = None

    async def run(self) -> Failures:
        mine = self._asked = self._asked + 1
        self._wake()
        while self._is_running and mine == self._asked:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        if mine != self._asked:
            return []
        self._is_running = True
        try:
            return await _attempt(self._work)
        finally:
            self._is_running = False
            self._wake()

    def _wake(self) -> None:
        waiter, self._waiter = self._waiter, None
        if waiter and not waiter.done():
            waiter.set_result(None)


async def _attempt(work: Callable[[], Awaitable[None]]) -> Failures:
    try:
        await work()
    except (CallFailed, WriteFailed) as failure:
        return [failure]
    return []


async def run_all(*runs: Awaitable[Failures]) -> Failures:
    if len(runs) < 2:  # `gather` would make a task of it
        return await runs[0] if runs else []
    return [failure for failures in await asyncio.gather(*runs) for failure in failures]


async def each(*calls: Awaitable[None]) -> None:
    """Lets every call finish, and then raises the first error."""
    if len(calls) < 2:
        return await calls[0] if calls else None
    for outcome in await asyncio.gather(*calls, return_exceptions=True):
        if outcome:
            raise outcome
    return None


async def in_order(
    first: Coroutine[Any, Any, Failures], then: Job | SlowJob, patience: float
) -> Failures:
    """Runs `then` after `first`. If `first` outlasts `patience`, it runs `then` meanwhile too."""
    task = asyncio.create_task(first)
    try:
        await asyncio.wait([task], timeout=patience)
        if not task.done():
            await then.run()
        return await task + await then.run()
    finally:
        task.cancel()
