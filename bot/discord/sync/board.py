"""Keeps a table's one live board current, and near the bottom of its channel."""

import math
from collections import deque
from contextlib import suppress
from dataclasses import replace

import discord

from bot.discord.sync.tracked import SyncParts, TrackedPosts
from bot.discord.transport.post import Code
from bot.discord.transport.reply import Reply
from bot.tables.table import Table
from bot.ui.board import board
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.ui.notices import PICTURES
from bot.words import Words

KEY = "board"
BURIED_UNDER = 5
SECONDS_BETWEEN_MOVES_DOWN = 30


class BoardSync:
    def __init__(
        self, table: Table, look: AnyLook, words: Words, posts: TrackedPosts, parts: SyncParts
    ):
        self.lacks: tuple[str, ...] = ()
        """The permissions that the bot was last known to be missing in the channel."""
        self.chat: deque[int] = deque(maxlen=2 * BURIED_UNDER)
        """The ids of the latest messages in the channel."""
        self.post = posts.by_key[KEY]
        self.post.address.channel = table.channel
        self._table = table.id
        self._look = look
        self._words = words
        self._posts = posts
        self._tables = parts.tables
        self._clock = parts.clock
        self._client = parts.client
        self._composed: tuple[object, Message] | None = None
        self._progress = _progress(table)
        self._moved_down_at = -math.inf

    async def keep(self) -> None:
        await self._recover_answer()
        await self._follow_chat()
        if self.post.address.moving:
            with suppress(discord.Forbidden):  # then the board stays where it is
                return await self._posts.keep(KEY, self._compose)
        try:
            await self._posts.keep(KEY, self._compose)
        except discord.Forbidden as error:
            lacks = self.lacks
            if error.code != Code.MISSING_PERMISSIONS or PICTURES in lacks:
                raise
            # Discord does not say which permission is missing, so try without the picture.
            self.lacks = (*lacks, PICTURES)
            try:
                await self._posts.keep(KEY, self._compose)
            except discord.Forbidden:
                self.lacks = lacks
                raise
        return None

    async def answer(self, reply: Reply) -> None:
        """Answers a press on the board with the board."""
        async with self.post.lock:
            await self._posts.load()
            await self._follow_chat()
            address = self.post.address
            if address.message is None:
                self.post.becomes(reply.source)
            if address.message != reply.source:
                self._posts.discard(replace(address, message=reply.source))
            elif not address.moving:
                message = self._compose(await self._tables.get(self._table))
                await self.post.answer(reply, message, self._clock.wall())

    async def post_anew(self, reply: Reply) -> bool:
        """Answers with a new board in place of the old. If that fails, it is sent another way."""
        async with self.post.lock:
            await self._posts.load()
            address = self.post.address
            address.answering = reply.interaction.token
            await self._posts.save()  # an answer takes no nonce, so a restart has to ask after it
            message = self._compose(await self._tables.get(self._table))
            sent = await reply.public(message)
            if sent or reply.is_deferred:  # a deferred press would lead back to what was pressed
                address.answering = ""
            if sent is None:
                address.moving = True
                return False
            self._posts.adopt(KEY, sent, message)
            self.post.borrow_token(reply, self._clock.wall())
            await self._posts.save()
            return True

    async def note_deleted(self, messages: set[int]) -> bool:
        """Whether the board was among them."""
        for message in messages.intersection(self.chat):
            self.chat.remove(message)
        await self._posts.load()
        async with self.post.lock:
            if is_lost := self.post.address.message in messages:
                self.post.becomes(None)
        return is_lost

    async def _recover_answer(self) -> None:
        """Takes over a board that was posted in an answer whose outcome was never learnt."""
        if self.post.address.answering:
            async with self.post.lock:
                if self.post.address.answering:
                    if found := await self.post.find_answer(self._client):
                        self._posts.adopt(KEY, found)
                    self.post.address.answering = ""

    async def _follow_chat(self) -> None:
        table, now = await self._tables.get(self._table), self._clock.now()
        has_moved, self._progress = self._progress != _progress(table), _progress(table)
        below = sum(message > (self.post.address.message or math.inf) for message in self.chat)
        is_buried = below >= BURIED_UNDER and table.is_open
        if has_moved and is_buried and now >= self._moved_down_at + SECONDS_BETWEEN_MOVES_DOWN:
            self.post.address.moving, self._moved_down_at = True, now

    def _compose(self, table: Table) -> Message:
        clock = self._clock
        inputs = (table.revision, self.lacks, clock.timestamp(0))
        if self._composed is None or self._composed[0] != inputs:
            self._composed = inputs, board(table, self._look, self._words, clock, self.lacks)
        return self._composed[1]


def _progress(table: Table) -> tuple[int, int]:
    """Changes with each move, and with each seat taken in a lobby."""
    return len(table.steps), len(table.seats)
