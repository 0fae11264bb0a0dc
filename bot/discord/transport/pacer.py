"""Keeps the bot under Discord's limit of 50 calls a second, which discord.py only reacts to."""

import asyncio

from aiolimiter import AsyncLimiter

CALLS_PER_SECOND = 40
BURST = 8


class Pacer:
    def __init__(self) -> None:
        self._limiter = AsyncLimiter(BURST, BURST / CALLS_PER_SECOND)
        self._slow_lane = asyncio.Lock()

    async def wait(self, urgent: bool = True) -> None:
        """Waits for room for one call. A call is urgent if someone cannot move until it is made.

        The others join the queue one at a time, so that they never hold an urgent one up for long.
        """
        if urgent:
            await self._limiter.acquire()
        else:
            async with self._slow_lane:
                await self._limiter.acquire()
