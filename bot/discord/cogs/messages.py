"""What the gateway says of messages: chat that buries a board, and boards that are removed."""

from contextlib import suppress
from enum import Enum, auto
from typing import Any

import discord
from discord.ext import commands

from bot.discord.sync.runner import SyncRunner
from bot.discord.sync.table_sync import TableSync
from bot.discord.transport.channels import Channels
from bot.discord.transport.payloads import EPHEMERAL, SILENT, SUPPRESS_EMBEDS
from bot.tables.repository import TableReader
from games.engine import Refusal

listener = commands.Cog.listener


class _Posted(Enum):
    CHAT = auto()
    OWN_EMBED = auto()
    RESULT = auto()
    """The only message of the bot's that has an embed and is not silent."""


class MessageCog(commands.Cog):
    def __init__(
        self, bot: discord.Client, tables: TableReader, sync: SyncRunner, channels: Channels
    ) -> None:
        self._bot = bot
        self._tables = tables
        self._sync = sync
        self._channels = channels

    async def cog_load(self) -> None:
        # discord.py would parse every message and edit in every server whole, for us to read
        # a few ids. So there is no `on_message`.
        parsers = self._bot._connection.parsers
        parsers["MESSAGE_CREATE"], parsers["MESSAGE_UPDATE"] = self._read_post, self._read_edit

    @listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._channels.note_missed_events()

    @listener()
    async def on_posted_at_table(self, channel: int, message: int, what: _Posted) -> None:
        if sync := await self._at(channel):
            if what is _Posted.CHAT:
                sync.board.note_chat(message)
            elif what is _Posted.OWN_EMBED:
                sync.board.note_own_embed(message)
            else:
                sync.board.note_result(message)
                self._sync.request(sync.table_id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_embeds_removed(self, channel: int, message: int) -> None:
        if (sync := await self._at(channel)) and await sync.board.note_embed_removed(message):
            self._sync.request(sync.table_id)

    def _read_post(self, data: dict[str, Any]) -> None:
        flags = data.get("flags", 0)
        if flags & EPHEMERAL:
            return
        channel, message = int(data["channel_id"]), int(data["id"])
        is_own = int(data["author"]["id"]) == self._bot._connection.self_id
        self._channels.hear(message, data.get("nonce") if is_own else None)
        if self._tables.at(channel) and (data["embeds"] or not is_own):
            own = _Posted.OWN_EMBED if flags & SILENT else _Posted.RESULT
            self._bot.dispatch("posted_at_table", channel, message, own if is_own else _Posted.CHAT)

    def _read_edit(self, data: dict[str, Any]) -> None:
        if data.get("flags", 0) & SUPPRESS_EMBEDS:
            self._bot.dispatch("embeds_removed", int(data["channel_id"]), int(data["id"]))

    async def _deleted(self, channel: int, messages: set[int]) -> None:
        if (sync := await self._at(channel)) and await sync.board.note_deleted(messages):
            self._sync.request(sync.table_id)

    async def _at(self, channel: int) -> TableSync | None:
        if table_id := self._tables.at(channel):
            with suppress(Refusal):
                return self._sync.of(await self._tables.get(table_id))
        return None
