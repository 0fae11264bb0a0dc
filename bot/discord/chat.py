"""What the gateway says of messages: chat that buries a board, and boards that are removed."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.discord.runtime import Runtime
from bot.discord.sync.table_sync import TableSync
from bot.service import Missing

listener = commands.Cog.listener


class ChatCog(commands.Cog):
    def __init__(self, bot: discord.Client, runtime: Runtime) -> None:
        self._bot = bot
        self._tables = runtime.tables
        self._sync = runtime.sync
        self._channels = runtime.channels

    @listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._channels.note_missed_events()

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return
        is_own = message.author == self._bot.user
        self._channels.hear(message.id, message.nonce if is_own else None)
        if (message.embeds or not is_own) and (sync := await self._at(message.channel.id)):
            if not is_own:
                sync.board.note_chat(message.id)
            elif message.flags.suppress_notifications:
                sync.board.note_own_embed(message.id)
            else:  # only a result has an embed and is not silent
                sync.board.note_result(message.id)
                self._sync.request(sync.table_id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        sync = await self._at(event.channel_id) if event.message.flags.suppress_embeds else None
        if sync and await sync.board.note_embed_removed(event.message_id):
            self._sync.request(sync.table_id)

    async def _deleted(self, channel: int, messages: set[int]) -> None:
        if (sync := await self._at(channel)) and await sync.board.note_deleted(messages):
            self._sync.request(sync.table_id)

    async def _at(self, channel: int) -> TableSync | None:
        if table_id := self._tables.at(channel):
            with suppress(Missing):
                return self._sync.of(await self._tables.get(table_id))
        return None
