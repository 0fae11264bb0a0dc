"""What the bot hears from Discord's gateway about its shards, servers and channels."""

import asyncio
from contextlib import suppress

import discord
from discord.ext import commands

from bot.clock import Trouble
from bot.discord.runtime import Runtime
from bot.discord.transport import permissions
from bot.tables import seating
from bot.tables.table import Access
from games.engine import Refusal
from storage.members import NO_SERVER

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
            for guild in await self.runtime.store.servers.known() - {NO_SERVER}:
                if self.runtime.connection.shard_of(guild) == shard:
                    if self.bot.get_guild(guild) is before.get(guild):
                        self.runtime.clock.of(guild).stop(Trouble.SERVER_DOWN)
                        await self.runtime.store.servers.removed(guild, self.runtime.clock.wall())
                    elif self.bot.get_guild(guild):
                        await self.runtime.store.servers.returned(guild)

    @listener("on_shard_ready")
    async def note_outages(self, shard: int) -> None:
        for guild in self.bot.guilds:
            if guild.unavailable and guild.shard_id == shard:
                self.runtime.clock.of(guild.id).stop(Trouble.SERVER_DOWN)

    @listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.runtime.clock.of(guild.id).stop(Trouble.SERVER_DOWN)

    @listener("on_guild_join")
    @listener("on_guild_available")
    async def server_is_back(self, guild: discord.Guild) -> None:
        self._recheck_permissions(guild)
        async with self._one_at_a_time():
            self.runtime.clock.of(guild.id).start(Trouble.SERVER_DOWN)
            await self.runtime.store.servers.returned(guild.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self._one_at_a_time():
            if guild.id in await self.runtime.store.servers.known():
                await self.runtime.store.servers.removed(guild.id, self.runtime.clock.wall())
                for service in self.runtime.services:
                    for each in service.ids(guild.id):
                        await service.lose_channel(each)
                self.runtime.clock.of(guild.id).start(Trouble.SERVER_DOWN)

    @listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        """Discord sends this only where the bot may ban members or view the audit log."""
        await self.runtime.membership.note_gone(guild.id, user.id)
        for table in await self.runtime.tables.holding(user.id):
            if table.guild == guild.id:
                with suppress(Refusal):
                    await self.runtime.tables.change(
                        table.id, seating.note_access, user.id, Access.GONE
                    )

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
        for service in self.runtime.services:
            if held := service.at(channel):
                await service.lose_channel(held)

    def _one_at_a_time(self) -> asyncio.Lock:
        """discord.py runs listeners side by side, so a removal could overtake an invitation."""
        self.runtime.background.hold_caller()
        return self._membership

    def _recheck_permissions(self, guild: discord.Guild) -> None:
        """Also tries failing tables again, since whatever stopped them may have been put right."""
        runner = self.runtime.sync
        for table_id, sync in runner.in_memory().items():
            if sync.guild == guild.id:
                lacks = permissions.still(sync.access.lacks, guild, sync.channel)
                if sync.note_permissions(lacks) or runner.is_behind(table_id):
                    runner.request(table_id)
