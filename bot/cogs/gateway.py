"""What the bot hears from Discord's gateway, apart from interactions."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.delivery.delivery import Delivery
from bot.venue import Venue
from games.engine import Refusal

listener = commands.Cog.listener


class GatewayCog(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, venue: Venue) -> None:
        self.bot = bot
        self.venue = venue
        self._shards_down: set[int] = set()

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def start_clock(self, shard: int) -> None:
        self._shards_down.discard(shard)
        if not self._shards_down:
            self.venue.clock.start()

    @listener("on_shard_disconnect")
    async def stop_clock(self, shard: int) -> None:
        """Nobody can move while we are cut off, so nobody is charged for it."""
        self._shards_down.add(shard)
        self.venue.clock.stop()

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral and (delivery := await self._at(message.channel.id)):
            delivery.board.chat.append(message.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_is_gone(channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_is_gone(event.thread_id)

    @listener("on_guild_role_update")
    @listener("on_guild_channel_update")
    @listener("on_member_update")
    async def permissions_changed(self, _: object, after: discord.Role) -> None:
        await self._catch_up(after.guild)

    @listener("on_guild_join")
    @listener("on_guild_available")
    async def server_is_back(self, guild: discord.Guild) -> None:
        await self.venue.store.servers.returned(guild.id)
        await self._catch_up(guild)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.venue.close_tables(await self.venue.hall.in_server(guild.id))
        if guild.id in await self.venue.store.servers.known():
            await self.venue.store.servers.removed(guild.id, self.venue.clock.wall())

    @listener()
    async def on_ready(self) -> None:
        """Notes servers that removed the bot while it was down. Those in an outage are listed."""
        servers = self.venue.store.servers
        for guild in await servers.known():
            if self.bot.get_guild(guild) is None:
                await servers.removed(guild, self.venue.clock.wall())
            else:
                await servers.returned(guild)

    async def _at(self, channel: int) -> Delivery | None:
        if table_id := self.venue.hall.at(channel):
            with suppress(Refusal):
                return self.venue.courier.delivery(await self.venue.hall.get(table_id))
        return None

    async def _deleted(self, channel: int, messages: set[int]) -> None:
        if (delivery := await self._at(channel)) and await delivery.board.note_deleted(messages):
            self.venue.courier.deliver(delivery.table_id)

    async def _channel_is_gone(self, channel: int) -> None:
        if table_id := self.venue.hall.at(channel):
            await self.venue.close_tables([table_id])

    async def _catch_up(self, guild: discord.Guild) -> None:
        for table_id in self.venue.courier.behind():
            with suppress(Refusal):
                if (await self.venue.hall.get(table_id)).guild == guild.id:
                    self.venue.courier.retry_now(table_id)
