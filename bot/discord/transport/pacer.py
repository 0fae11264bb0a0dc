"""Shares out two things that run short: Discord's 50 calls a second, and the bot's one core."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from aiolimiter import AsyncLimiter

CALLS_PER_SECOND = 40
BURST = 8
"""With the steady rate, this makes 48 in the busiest second."""
ONLOOKER_CALLS_PER_SECOND = 8
QUIET_CALLS_PER_SECOND = 4
_QUIET_BURST = 60
BUSY_CPU_SHARE = 0.6
GIVE_WAY_SECONDS = 0.1
"""How long work that nobody waits for stands back. It is never put off for good."""
_KEPT_FOR_URGENT = 3
_CPU_BURST_SECONDS = 0.1


class _Lane:
    """A queue that serves each server in turn, so that a busy one cannot crowd out the rest.

    Not a lock for each server: a lock lets one waiter through for each round of the event loop,
    which is too few just when the bot is busy.
    """

    def __init__(self, wait_for_room: Callable[[], Awaitable[None]]) -> None:
        self.waiting: dict[int, deque[asyncio.Event]] = {}
        self._wait_for_room = wait_for_room
        self._serving: asyncio.Task[None] | None = None

    async def wait(self, guild: int) -> None:
        self.waiting.setdefault(guild, deque()).append(turn := asyncio.Event())
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        await turn.wait()

    async def _serve(self) -> None:
        while self.waiting:
            await self._wait_for_room()
            turns = self.waiting.pop(guild := next(iter(self.waiting)))
            turns.popleft().set()
            if turns:
                self.waiting[guild] = turns


class Pacer:
    """discord.py only reacts to the global limit, and then holds up every call for a second."""

    def __init__(self) -> None:
        self._calls = AsyncLimiter(BURST, BURST / CALLS_PER_SECOND)
        self._recent_calls = AsyncLimiter(
            2 * _QUIET_BURST, 2 * _QUIET_BURST / QUIET_CALLS_PER_SECOND
        )
        self._urgent = _Lane(self._calls.acquire)
        self._slow = _Lane(self._wait_for_spare_call)
        self._by_token = _Lane(self._wait_for_spare_cpu)
        self._without_token = _Lane(AsyncLimiter(4 * ONLOOKER_CALLS_PER_SECOND, 4).acquire)
        self._cpu_read = time.monotonic(), time.thread_time()
        self._cpu_overspent = 0.0

    @property
    def has_room_to_spare(self) -> bool:
        """Whether the bot has lately made so few calls that one more would hold nobody up."""
        return self._recent_calls.has_capacity(_QUIET_BURST)

    async def wait(self, guild: int, *, urgent: bool = True) -> None:
        """Waits for room for one call. It is urgent if someone cannot move until it is made."""
        await (self._urgent if urgent else self._slow).wait(guild)
        if self._recent_calls.has_capacity():
            await self._recent_calls.acquire()

    async def wait_as_onlooker(self, guild: int, *, by_token: bool) -> None:
        """Before an edit that nobody needs in order to move, which gets only what can be spared."""
        if by_token:
            await self._by_token.wait(guild)
        else:
            await self._without_token.wait(guild)
            await self.wait(guild, urgent=False)

    async def _wait_for_spare_call(self) -> None:
        if self._urgent.waiting or not self._calls.has_capacity(1 + _KEPT_FOR_URGENT):
            await asyncio.sleep(GIVE_WAY_SECONDS)
        await self._calls.acquire()

    async def _wait_for_spare_cpu(self) -> None:
        await asyncio.sleep(GIVE_WAY_SECONDS if self._is_busy() else 0)

    def _is_busy(self) -> bool:
        """Whether the event loop has lately used more than its share of a core."""
        (then, used), self._cpu_read = self._cpu_read, (time.monotonic(), time.thread_time())
        now, used_now = self._cpu_read
        overspent = self._cpu_overspent + used_now - used - (now - then) * BUSY_CPU_SHARE
        self._cpu_overspent = min(max(overspent, 0), 2 * _CPU_BURST_SECONDS)
        return overspent > _CPU_BURST_SECONDS
