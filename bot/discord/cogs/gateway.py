"""What the bot hears from Discord's gateway about its shards, servers and channels."""

import asyncio

import discord
from discord.ext import commands

from bot.discord.runtime import Runtime
from bot.discord.transport import permissions
from bot.tables.outages import Cause

listener = commands.Cog.listener


class GatewayCog(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, runtime: Runtime) -> None:
        self.bot = bot
        self.runtime = runtime
        self._cached_before: dict[int, dict[int, discord.Guild]] = {}
        """For each shard, the servers that discord.py held when it was cut off."""
        self._membership = asyncio.Lock()

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def shard_is_back(self, shard: int) -> None:
        self.runtime.connection.note_connected(shard)

    @listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        connection = self.runtime.connection
        connection.note_heard(connection.shard_of(interaction.guild_id or 0))

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.runtime.connection.note_disconnected(shard)
        self._cached_before[shard] = {g.id: g for g in self.bot.guilds if g.shard_id == shard}

    @listener("on_shard_connect")
    async def find_missing_servers(self, shard: int) -> None:
        """Notes the servers that removed the bot, or invited it back, while it was away.

        A new session lists every server that has the bot, and discord.py makes a new object for
        each. So a server that still has its old object, or none, was not listed. Its tables are
        held and not closed, because the host may only have started with another bot's token.
        """
        before = self._cached_before.pop(shard, {})
        async with self._one_at_a_time():
            for guild in await self.runtime.store.servers.known():
                if self.runtime.connection.shard_of(guild) == shard:
                    if self.bot.get_guild(guild) is before.get(guild):
                        self.runtime.outages.begin(Cause.SERVER, [guild])
                        await self.runtime.store.servers.removed(guild, self.runtime.clock.wall())
                    elif self.bot.get_guild(guild):
                        await self.runtime.store.servers.returned(guild)

    @listener("on_shard_ready")
    async def note_outages(self, shard: int) -> None:
        for guild in self.bot.guilds:
            if guild.unavailable and guild.shard_id == shard:
                self.runtime.outages.begin(Cause.SERVER, [guild.id])

    @listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.runtime.outages.begin(Cause.SERVER, [guild.id])

    @listener("on_guild_join")
    @listener("on_guild_available")
    async def server_is_back(self, guild: discord.Guild) -> None:
        self._recheck_permissions(guild)
        async with self._one_at_a_time():
            await self.runtime.outages.end(Cause.SERVER, [guild.id])
            await self.runtime.store.servers.returned(guild.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self._one_at_a_time():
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
        self._recheck_permissions(after.guild)

    async def _channel_is_gone(self, channel: int) -> None:
        if table_id := self.runtime.tables.at(channel):
            await self.runtime.close_tables([table_id])

    def _one_at_a_time(self) -> asyncio.Lock:
        """discord.py runs listeners side by side, so a removal could overtake an invitation."""
        self.runtime.background.hold_caller()
        return self._membership

    def _recheck_permissions(self, guild: discord.Guild) -> None:
        sync = self.runtime.sync
        for shown in sync.in_server(guild.id):
            sync.note_permissions(
                shown, permissions.still(shown.access.lacks, guild, shown.channel)
            )
