"""Whether players can reach the bot, and what that means for their deadlines."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.background import Background
from bot.discord.shards import Sessions, Shard, describe, is_fatal, retry_delays
from bot.tables.clock import Clock
from bot.tables.outages import Cause, Outages
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui.look import Looks

log = logging.getLogger(__name__)
T = TypeVar("T")
ATTEMPT_SECONDS = 60


async def keep_trying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Waits out an outage at start-up. Raises only what `is_fatal`."""
    delays = retry_delays()
    while True:
        try:
            async with asyncio.timeout(ATTEMPT_SECONDS):
                return await attempt()
        except Exception as error:
            if is_fatal(error):
                raise
            wait = next(delays)
            log.warning(
                "Discord cannot be reached (%s). Trying again in %.0f s.", describe(error), wait
            )
        await asyncio.sleep(wait)


class Connection:
    """Stops the clock while every shard is down, and holds a shard's own tables while it is."""

    def __init__(
        self,
        client: discord.Client,
        tables: TableRepository,
        service: TableService,
        looks: Looks,
        clock: Clock,
        background: Background,
        on_reconnect: Callable[[], None],
    ) -> None:
        self.outages = Outages(tables, service, clock, self._carries_presses_of)
        self._client = client
        self._tables = tables
        self._looks = looks
        self._clock = clock
        self._background = background
        self._on_reconnect = on_reconnect
        self._shards: list[Shard] = []
        self._tasks: list[asyncio.Task[None]] = []

    async def run(self) -> None:
        """Runs the shards until `close`, or until one meets a fatal error, which it raises."""
        client, sessions = self._client, Sessions(self._client)
        count, _, _ = await keep_trying(client.http.get_bot_gateway)
        client.shard_count = client._connection.shard_count = count
        client._connection.shard_ids = range(count)  # type: ignore[attr-defined]
        self._shards += (Shard(client, n, sessions, self._clock, self) for n in range(count))
        self.outages.begin(Cause.SHARD, self._tables.servers())
        self._tasks += (asyncio.create_task(shard.run()) for shard in self._shards)
        [ended, *_], _ = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        if not ended.cancelled():
            ended.result()

    async def close(self) -> None:
        self._clock.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def test_links(self) -> None:
        await asyncio.gather(*(shard.is_answering() for shard in self._shards))

    def shard_down(self, shard: Shard, since: float) -> None:
        self.outages.begin(Cause.SHARD, filter(shard.serves, self._tables.servers()), since)
        if not any(each.is_up for each in self._shards):
            self._clock.stop()

    def shard_up(self, shard: Shard) -> None:
        self._clock.start()
        guilds = filter(shard.serves, self.outages.servers())
        self._background.start(self.outages.end(Cause.SHARD, guilds))
        self._on_reconnect()

    async def _carries_presses_of(self, table: Table) -> bool:
        """Discord sends every press in a DM to shard 0, wherever the table is."""
        has_dms = self._looks[table.game.name].plays_from_hand
        needed = [s for s in self._shards if s.serves(table.guild) or (has_dms and s.number == 0)]
        return all([await shard.is_answering() for shard in needed])
