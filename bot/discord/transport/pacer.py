"""Shares out what runs short: Discord's 50 calls a second, the host's uplink, and the one core."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from aiolimiter import AsyncLimiter

from bot.discord.transport.congestion import Congestion

CALLS_PER_SECOND = 40
BURST = 8
"""With the steady rate, this makes 48 in the busiest second."""
ONLOOKER_CALLS_PER_SECOND = 8
QUIET_CALLS_PER_SECOND = 4
_QUIET_BURST = 60
DMS_OPENED_A_MINUTE = 8
"""Enough for a full table at once. Opening dozens quickly can get a bot quarantined."""
BUSY_WHEN_LATE_BY = 0.004
FULL_WHEN_LATE_BY = 0.02
GIVE_WAY_SECONDS = 0.1
"""How long work that nobody waits for stands back. It is never put off for good."""
BACKLOG_FOR_ONLOOKERS, BACKLOG_FOR_EXTRAS, BACKLOG_FOR_TURNS = 0.2, 0.26, 0.4
"""The longest backlog on the uplink, in seconds, that each kind of picture may join."""
SHORTEST_GAP, LONGEST_GAP = 0.001, 0.5
"""Seconds between onlookers' edits: on a free uplink, and on one that stays full."""
_LOOK_AGAIN = 0.02
_KEPT_FOR_URGENT = 3


class _Lane:
    """A queue that serves each server in turn, so that a busy one cannot crowd out the rest.

    Not a lock for each server: a lock lets one waiter through for each round of the event loop,
    which is too few just when the bot is busy.
    """

    def __init__(self, wait_for_room: Callable[[], Awaitable[None]]) -> None:
        self.waiting: dict[int, deque[asyncio.Future[None]]] = {}
        self._wait_for_room = wait_for_room
        self._serving: asyncio.Task[None] | None = None

    async def wait(self, guild: int, *, first: bool = False) -> None:
        turn = asyncio.get_running_loop().create_future()
        turns = self.waiting.setdefault(guild, deque())
        turns.insert(0 if first else len(turns), turn)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        await turn

    async def _serve(self) -> None:
        while self.waiting:
            await self._wait_for_room()
            turns = self.waiting.pop(guild := next(iter(self.waiting)))
            if not (turn := turns.popleft()).cancelled():
                turn.set_result(None)
            if turns:
                self.waiting[guild] = turns


class Pacer:
    """discord.py only reacts to the global limit, and then holds up every call for a second."""

    def __init__(self, congestion: Congestion) -> None:
        self._congestion = congestion
        self._is_core_full = False
        self._calls = AsyncLimiter(BURST, BURST / CALLS_PER_SECOND)
        self._recent_calls = AsyncLimiter(
            2 * _QUIET_BURST, 2 * _QUIET_BURST / QUIET_CALLS_PER_SECOND
        )
        self._dm_openings = AsyncLimiter(DMS_OPENED_A_MINUTE)
        self._urgent = _Lane(self._calls.acquire)
        self._slow = _Lane(self._wait_for_spare_call)
        self._onlookers = _Lane(self._wait_for_spare_room)
        self._without_token = _Lane(AsyncLimiter(4 * ONLOOKER_CALLS_PER_SECOND, 4).acquire)

    @property
    def has_room_to_spare(self) -> bool:
        """Whether the bot has lately made so few calls that one more would hold nobody up."""
        return self._recent_calls.has_capacity(_QUIET_BURST)

    def has_room_for_picture(self, *, urgent: bool) -> bool:
        """It is urgent if someone is to move from it. Others also give way to a full core."""
        if urgent:
            return self._congestion.backlog < BACKLOG_FOR_TURNS
        return self._congestion.backlog < BACKLOG_FOR_EXTRAS and not self._is_core_full

    async def wait(self, guild: int, *, urgent: bool = True, first: bool = False) -> None:
        """Waits for room for one call. It is urgent if someone cannot move until it is made.

        With `first`, it goes ahead of its own server's other calls of the same urgency.
        """
        await (self._urgent if urgent else self._slow).wait(guild, first=first)
        if self._recent_calls.has_capacity():
            await self._recent_calls.acquire()

    async def may_open_dm(self) -> bool:
        """Takes a turn at opening a DM if one is free now. It never waits for one."""
        if is_free := self._dm_openings.has_capacity():
            await self._dm_openings.acquire()
        return is_free

    async def wait_as_onlooker(self, guild: int, *, by_token: bool) -> None:
        """Before an edit that nobody needs in order to move, which gets only what can be spared."""
        await self._onlookers.wait(guild)
        if not by_token:
            await self._without_token.wait(guild)
            await self.wait(guild, urgent=False)

    async def _wait_for_spare_call(self) -> None:
        if self._urgent.waiting or not self._calls.has_capacity(1 + _KEPT_FOR_URGENT):
            await asyncio.sleep(GIVE_WAY_SECONDS)
        await self._calls.acquire()

    async def _wait_for_spare_room(self) -> None:
        loop = asyncio.get_running_loop()
        # A short sleep that ends late shows that the event loop has other work waiting.
        due = loop.time() + SHORTEST_GAP
        await asyncio.sleep(SHORTEST_GAP)
        self._is_core_full = loop.time() > due + FULL_WHEN_LATE_BY
        if loop.time() > due + BUSY_WHEN_LATE_BY:
            await asyncio.sleep(GIVE_WAY_SECONDS)
        for _ in range(round(LONGEST_GAP / _LOOK_AGAIN)):
            if self._congestion.backlog < BACKLOG_FOR_ONLOOKERS:
                break
            await asyncio.sleep(_LOOK_AGAIN)
