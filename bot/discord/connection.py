"""Whether players can reach the bot, and what that means for their deadlines."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.clock import Clock, Trouble
from bot.discord.supervisor import SupervisedBot
from bot.service import Service
from bot.tables.table import Table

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
    """Stops the clocks of a shard's servers while it is down, and the bot's while all are."""

    def __init__(
        self, client: SupervisedBot, services: Sequence[Service[Any]], clock: Clock
    ) -> None:
        self._client = client
        self._services = services
        self._clock = clock
        self._links = defaultdict[int, _Link](_Link)

    def open(self) -> None:
        """Holds every server until its own shard has connected."""
        for guild in self._servers():
            self._clock.of(guild).stop(Trouble.OFFLINE)

    async def close(self) -> None:
        self._clock.stop(Trouble.OFFLINE)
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
        self._go_down(shard, self._clock.steady())

    def note_heard(self, shard: int) -> None:
        link = self._links[shard]
        if link.has_session and not link.is_up and not self._client.rate_limits.block_the_bot:
            link.is_up = True
            for clock in self._clock.stopped_by(Trouble.OFFLINE):
                if not clock.scope or self.shard_of(clock.scope[0]) == shard:
                    clock.start(Trouble.OFFLINE)
            for clock in self._clock.stopped_by(Trouble.NO_DMS) if shard == 0 else ():
                clock.start(Trouble.NO_DMS)
        link.heard_at = self._clock.steady()

    async def test_links(self) -> None:
        """Finds a link that has gone silent, or come back, while there is a game to care."""
        if self._servers():
            await asyncio.gather(*(self._test(shard, even_if_down=True) for shard in self._links))

    async def test_link(self, table: Table) -> None:
        """Stops a table's clock if its players' presses could not reach the bot."""
        # Discord sends every press in a DM to shard 0, wherever the table is.
        if await self._test(self.shard_of(table.guild)) and not await self._test(0):
            self._clock.of(table.guild, table.id).stop(Trouble.NO_DMS, table.since)

    async def _test(self, shard: int, even_if_down: bool = False) -> bool:
        link = self._links[shard]
        async with link.testing:
            is_quiet = self._clock.steady() - link.heard_at > FRESH_SECONDS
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
        # discord.py keeps a server that removed the bot between sessions, and it never answers.
        down = {clock.scope[0] for clock in self._clock.stopped_by(Trouble.SERVER_DOWN)}
        guilds = [g for g in self._client.guilds if g.shard_id == shard and g.id not in down]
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
        """`since` is when, in steady time, the shard was last known to be up."""
        was_up, self._links[shard].is_up = self._links[shard].is_up, False
        lost = self._clock.steady() - since if was_up else 0
        for guild in self._servers():
            if self.shard_of(guild) == shard:
                clock = self._clock.of(guild)
                clock.stop(Trouble.OFFLINE, clock.now() - lost)
        if not any(link.is_up for link in self._links.values()):
            self._clock.stop(Trouble.OFFLINE)

    def _servers(self) -> set[int]:
        return {guild for service in self._services for guild in service.servers()}
