"""Runs the parts of a table's sync side by side, so that a slow part holds up no other."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias

from bot.discord.transport.errors import CallFailed
from storage.errors import WriteFailed

Failures: TypeAlias = list[Exception]


class Job:
    """Work that never overlaps itself. Callers who arrive during a run share the next one."""

    __slots__ = ("_asked", "_begun", "_failures", "_lock", "_served", "_work")

    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work = work
        self._lock = asyncio.Lock()
        self._asked = self._served = 0
        self._failures: Failures = []
        self._begun = 0

    @property
    def is_queued(self) -> bool:
        """Whether a caller is waiting for a run that has not begun."""
        return self._asked > self._begun

    async def run(self) -> Failures:
        self._asked += 1
        mine = self._asked
        async with self._lock:
            if self._served < mine:
                asked = self._begun = self._asked
                try:
                    await self._work()
                    self._failures = []
                except (CallFailed, WriteFailed) as failure:
                    self._failures = [failure]
                self._served = asked
            return list(self._failures)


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


async def in_order(first: Coroutine[Any, Any, Failures], then: Job, patience: float) -> Failures:
    """Runs `then` after `first`. If `first` outlasts `patience`, it runs `then` meanwhile too."""
    task = asyncio.create_task(first)
    try:
        await asyncio.wait([task], timeout=patience)
        if not task.done():
            await then.run()
        return await task + await then.run()
    finally:
        task.cancel()
