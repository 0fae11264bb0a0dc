"""What the bot hears from Discord's gateway, apart from interactions."""

import asyncio

import discord
from discord.ext import commands

from bot.discord.runtime import Runtime
from bot.discord.transport import permissions

listener = commands.Cog.listener


class GatewayCog(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, runtime: Runtime) -> None:
        self.bot = bot
        self.runtime = runtime
        self._shards_up: set[int] = set()
        self._cached_before: dict[int, dict[int, discord.Guild]] = {}
        """For each shard, the servers that discord.py held when it was cut off."""
        self._membership = asyncio.Lock()

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def start_clock(self, shard: int) -> None:
        self._shards_up.add(shard)
        if len(self._shards_up) == self.bot.shard_count:
            self.runtime.resume()

    @listener("on_shard_disconnect")
    async def stop_clock(self, shard: int) -> None:
        """Nobody can move while we are cut off, so nobody is charged for it."""
        self._shards_up.discard(shard)
        self.runtime.clock.stop()
        self._cached_before[shard] = {g.id: g for g in self.bot.guilds if g.shard_id == shard}

    @listener("on_shard_connect")
    async def call_the_roll(self, shard: int) -> None:
        """A new session lists every server that has the bot, even one in an outage.

        discord.py makes a new object for each that is listed, and keeps its old one for the rest.
        A missing server's tables are only held: the host may have started with the wrong token.
        """
        before = self._cached_before.pop(shard, {})
        async with self._in_turn():
            for guild in await self.runtime.store.servers.known():
                if (guild >> 22) % self.bot.shard_count == shard:
                    if self.bot.get_guild(guild) is before.get(guild):
                        self.runtime.scheduler.begin_outage(guild)
                        await self.runtime.store.servers.removed(guild, self.runtime.clock.wall())
                    elif self.bot.get_guild(guild):
                        await self.runtime.store.servers.returned(guild)

    @listener("on_shard_ready")
    async def note_outages(self, shard: int) -> None:
        for guild in self.bot.guilds:
            if guild.unavailable and guild.shard_id == shard:
                self.runtime.scheduler.begin_outage(guild.id)

    @listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.runtime.scheduler.begin_outage(guild.id)

    @listener("on_guild_join")
    @listener("on_guild_available")
    async def server_is_back(self, guild: discord.Guild) -> None:
        self._catch_up(guild)
        async with self._in_turn():
            await self.runtime.scheduler.end_outage(guild.id)
            await self.runtime.store.servers.returned(guild.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self._in_turn():
            if guild.id in await self.runtime.store.servers.known():
                await self.runtime.store.servers.removed(guild.id, self.runtime.clock.wall())
                await self.runtime.close_tables(await self.runtime.tables.in_server(guild.id))

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_is_gone(channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_is_gone(event.thread_id)

    @listener("on_guild_role_update")
    @listener("on_guild_channel_update")
    @listener("on_member_update")
    @listener("on_thread_update")
    async def permissions_changed(self, _: object, after: discord.Role) -> None:
        self._catch_up(after.guild)

    async def _channel_is_gone(self, channel: int) -> None:
        if table_id := self.runtime.tables.at(channel):
            await self.runtime.close_tables([table_id])

    def _in_turn(self) -> asyncio.Lock:
        """Keeps a removal and an invitation in the order in which they happened."""
        self.runtime.background.hold_caller()
        return self._membership

    def _catch_up(self, guild: discord.Guild) -> None:
        sync = self.runtime.sync
        for shown in sync.in_server(guild.id):
            sync.note_permissions(
                shown, permissions.still(shown.access.lacks, guild, shown.channel)
            )
