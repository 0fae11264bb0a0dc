"""Whether players can reach the bot, and what that means for their deadlines."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.background import Background
from bot.discord.supervisor import SupervisedBot
from bot.tables.clock import Clock
from bot.tables.outages import Cause, Outages
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.ui.look import Looks

log = logging.getLogger(__name__)
ANSWER_SECONDS = 4
"""A link that takes longer to answer could not carry a press in time either."""
FRESH_SECONDS = 1
"""A link heard from this recently needs no test. Discord allows two sends a second."""
HANG_UP_SECONDS = 1


@dataclass
class _Link:
    """What is known of one shard."""

    has_session: bool = False
    is_up: bool = False
    """False also while it has a session but is silent, which discord.py takes a minute to see."""
    heard_at: float = 0
    failed_tests: int = 0
    testing: asyncio.Lock = field(default_factory=asyncio.Lock)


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
        assert isinstance(client, SupervisedBot)
        self.outages = Outages(tables, service, clock, self._carries_presses_of)
        self._client = client
        self._tables = tables
        self._looks = looks
        self._clock = clock
        self._background = background
        self._on_reconnect = on_reconnect
        self._links = defaultdict[int, _Link](_Link)

    def open(self) -> None:
        """Holds every table until its shard has connected."""
        self.outages.begin(Cause.SHARD, self._tables.servers())

    async def close(self) -> None:
        self._clock.stop()
        with suppress(TimeoutError):  # a silent link never confirms
            async with asyncio.timeout(HANG_UP_SECONDS):
                await asyncio.gather(*(each.disconnect() for each in self._client.shards.values()))

    def is_up(self, shard: int) -> bool:
        return self._links[shard].is_up

    def shard_of(self, guild: int) -> int:
        return (guild >> 22) % (self._client.shard_count or 1)

    def note_connected(self, shard: int) -> None:
        self._links[shard].has_session = True
        self.note_heard(shard)

    def note_disconnected(self, shard: int) -> None:
        self._links[shard].has_session = False
        self._go_down(shard, self._clock.now())

    def note_heard(self, shard: int) -> None:
        link = self._links[shard]
        if link.has_session and not link.is_up and not self._client.rate_limits.block_the_bot:
            link.is_up = True
            self._clock.start()
            guilds = self._served_by(shard, self.outages.servers())
            self._background.start(self.outages.end(Cause.SHARD, guilds))
            self._on_reconnect()
        link.heard_at = self._clock.now()

    async def test_links(self) -> None:
        await asyncio.gather(*(self._test(shard, even_if_down=True) for shard in self._links))

    async def _carries_presses_of(self, table: Table) -> bool:
        """Discord sends every press in a DM to shard 0, wherever the table is."""
        has_dms = self._looks[table.game.name].plays_from_hand
        needed = {self.shard_of(table.guild), *([0] if has_dms else [])}
        return all([await self._test(shard) for shard in needed])

    async def _test(self, shard: int, even_if_down: bool = False) -> bool:
        link = self._links[shard]
        async with link.testing:
            is_quiet = self._clock.now() - link.heard_at > FRESH_SECONDS
            if self._client.rate_limits.block_the_bot:  # presses arrive, but get no answer
                self._go_down(shard, link.heard_at)
            elif link.has_session and (is_quiet if link.is_up else even_if_down):
                if await self._answers(shard):
                    self.note_heard(shard)
                elif link.is_up:
                    log.warning("Shard %d is cut off from Discord (no answer).", shard)
                    self._go_down(shard, link.heard_at)
        return link.is_up

    async def _answers(self, shard: int) -> bool:
        """Asks for the bot's own member. After a failure it asks another server, if it has one."""
        link = self._links[shard]
        guilds = [g for g in self._client.guilds if g.shard_id == shard and not g.unavailable]
        try:
            if guilds and (me := self._client.user):
                guild = guilds[link.failed_tests % len(guilds)]
                async with asyncio.timeout(ANSWER_SECONDS):
                    await guild.query_members(user_ids=[me.id], cache=False)
        except (OSError, discord.ConnectionClosed):  # a TimeoutError is an OSError
            link.failed_tests += 1
            return False
        return True

    def _go_down(self, shard: int, since: float) -> None:
        self._links[shard].is_up = False
        self.outages.begin(Cause.SHARD, self._served_by(shard, self._tables.servers()), since)
        if not any(link.is_up for link in self._links.values()):
            self._clock.stop()

    def _served_by(self, shard: int, guilds: Iterable[int]) -> list[int]:
        return [guild for guild in guilds if self.shard_of(guild) == shard]
