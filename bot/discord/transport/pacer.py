"""Shares out two things that run short: Discord's 50 calls a second, and the bot's one core."""

import asyncio
import time
from weakref import WeakValueDictionary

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
    """A queue in which each server has one place, so that a busy one cannot crowd out the rest."""

    def __init__(self) -> None:
        self.front = asyncio.Lock()
        self._places: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def place(self, guild: int) -> asyncio.Lock:
        return self._places.setdefault(guild, asyncio.Lock())


class Pacer:
    """discord.py only reacts to the global limit, and then holds up every call for a second."""

    def __init__(self) -> None:
        self._calls = AsyncLimiter(BURST, BURST / CALLS_PER_SECOND)
        self._recent_calls = AsyncLimiter(
            2 * _QUIET_BURST, 2 * _QUIET_BURST / QUIET_CALLS_PER_SECOND
        )
        self._onlooker_calls = AsyncLimiter(4 * ONLOOKER_CALLS_PER_SECOND, 4)
        self._urgent, self._slow = _Lane(), _Lane()
        self._by_token, self._without_token = _Lane(), _Lane()
        self._cpu_read = time.monotonic(), time.thread_time()
        self._cpu_overspent = 0.0

    @property
    def has_room_to_spare(self) -> bool:
        """Whether the bot has lately made so few calls that one more would hold nobody up."""
        return self._recent_calls.has_capacity(_QUIET_BURST)

    async def wait(self, guild: int = 0, *, urgent: bool = True) -> None:
        """Waits for room for one call. It is urgent if someone cannot move until it is made."""
        lane = self._urgent if urgent else self._slow
        async with lane.place(guild), lane.front:
            if not (urgent or self._has_room_for_slow_call()):
                await asyncio.sleep(GIVE_WAY_SECONDS)
            await self._calls.acquire()
        if self._recent_calls.has_capacity():
            await self._recent_calls.acquire()

    async def wait_as_onlooker(self, guild: int, *, by_token: bool) -> None:
        """Before an edit that nobody needs in order to move, which gets only what can be spared."""
        lane = self._by_token if by_token else self._without_token
        async with lane.place(guild), lane.front:
            if by_token:
                return await asyncio.sleep(GIVE_WAY_SECONDS if self._is_busy() else 0)
            await self._onlooker_calls.acquire()
        return await self.wait(guild, urgent=False)

    def _has_room_for_slow_call(self) -> bool:
        return not self._urgent.front.locked() and self._calls.has_capacity(1 + _KEPT_FOR_URGENT)

    def _is_busy(self) -> bool:
        """Whether the event loop has lately used more than its share of a core."""
        (then, used), self._cpu_read = self._cpu_read, (time.monotonic(), time.thread_time())
        now, used_now = self._cpu_read
        overspent = self._cpu_overspent + used_now - used - (now - then) * BUSY_CPU_SHARE
        self._cpu_overspent = min(max(overspent, 0), 2 * _CPU_BURST_SECONDS)
        return overspent > _CPU_BURST_SECONDS
