"""Shares out two things that run short: Discord's 50 calls a second, and the bot's one core."""

import asyncio
from weakref import WeakValueDictionary

from aiolimiter import AsyncLimiter

CALLS_PER_SECOND = 40
BURST = 8
"""With the steady rate, this makes 48 in the busiest second."""
QUIET_CALLS_PER_SECOND = 10
ONLOOKER_EDITS_PER_SECOND = 30
_KEPT_FOR_URGENT = 3
_GIVE_WAY_SECONDS = 0.1


class _FairLimiter:
    """Each server has one place in the queue, so that a busy one cannot crowd out the rest."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._limiter = AsyncLimiter(burst, burst / per_second)
        self._places: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()
        self._slow_lane = asyncio.Lock()

    async def wait(self, guild: int, urgent: bool) -> None:
        async with self._places.setdefault((guild, urgent), asyncio.Lock()):
            if urgent:
                return await self._limiter.acquire()
            async with self._slow_lane:
                if not self._limiter.has_capacity(1 + _KEPT_FOR_URGENT):
                    await asyncio.sleep(_GIVE_WAY_SECONDS)
                return await self._limiter.acquire()


class Pacer:
    """discord.py only reacts to the global limit, and then holds up every call for a second."""

    def __init__(self) -> None:
        self._calls = _FairLimiter(CALLS_PER_SECOND, BURST)
        self._onlookers = _FairLimiter(ONLOOKER_EDITS_PER_SECOND, ONLOOKER_EDITS_PER_SECOND)
        self._quiet = AsyncLimiter(QUIET_CALLS_PER_SECOND * 6, 6)

    @property
    def has_room_to_spare(self) -> bool:
        """Whether the bot has lately made so few calls that one more, for a check, costs nobody."""
        return self._quiet.has_capacity(self._quiet.max_rate / 2)

    async def wait(self, guild: int = 0, *, urgent: bool = True) -> None:
        """Waits for room for one call. It is urgent if someone cannot move until it is made."""
        await self._calls.wait(guild, urgent)
        if self._quiet.has_capacity():
            await self._quiet.acquire()

    async def wait_as_onlooker(self, guild: int) -> None:
        """For an edit by token that nobody needs in order to move. Only CPU limits those."""
        await self._onlookers.wait(guild, urgent=True)
