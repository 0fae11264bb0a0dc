"""Keeps each player's secrets current in one DM, or in a private reply where DMs are closed."""

from functools import partial

import discord

from bot.discord.sync.tracked import SyncParts, TrackedPosts
from bot.discord.transport import payloads
from bot.discord.transport.post import Code, Post
from bot.discord.transport.reply import Reply
from bot.tables.table import Table
from bot.ui import notices
from bot.ui.hand import direct_hand, hand_panel
from bot.ui.look import AnyLook
from bot.ui.message import Message, lines
from bot.words import Catalogues, Words


class HandSync:
    def __init__(
        self, look: AnyLook, catalogues: Catalogues, posts: TrackedPosts, parts: SyncParts
    ) -> None:
        self._look = look
        self._catalogues = catalogues
        self._posts = posts
        self._parts = parts
        self._panels: dict[int, tuple[Post, Words, bool]] = {}

    def post(self, index: int) -> Post:
        return self._posts.by_key[f"hand{index}"]

    async def keep(self, table: Table, index: int) -> None:
        await self._keep(table, index)
        if table.seats[index].person is None:
            # If someone was erased from the seat, the address of their DMs would point to them.
            self._posts.by_key.pop(f"hand{index}", None)

    async def _keep(self, table: Table, index: int) -> None:
        seat, key = table.seats[index], f"hand{index}"
        has_dm = key in self._posts.by_key and not self._posts.by_key[key].needs_sending
        wants_one = (
            seat.is_person and table.is_open and self._look.has_secrets(table.play.view(index))
        )
        if not (has_dm or wants_one):
            return
        person = await self._parts.store.people.get(seat.person) if seat.person else None
        words = self._catalogues[person.language if person else table.language]
        dms_are_on = person is None or person.dms
        may_send = wants_one and dms_are_on and not self._is_closed(index)
        if has_dm or may_send:
            compose = partial(direct_hand, seat=index, look=self._look, words=words, on=dms_are_on)
            await self._keep_dm(table, index, compose, may_send)
        if self._is_closed(index) or not dms_are_on:
            await self._keep_panel(table, index)
        if self._is_closed(index) and table.is_open:
            public = self._catalogues[table.language]
            notice = partial(notices.dms_closed, table, index, public)
            await self._posts.send_once(f"closed{index}", table.channel, notice)

    async def answer(self, reply: Reply, table: Table, index: int, words: Words) -> None:
        """Answers a press in a DM with the hand."""
        post = self.post(index)
        async with post.lock:
            await self._posts.load()
            message = direct_hand(
                await self._parts.tables.get(table.id), index, self._look, words, True
            )
            if post.address.message == reply.source:
                await post.answer(reply, message, self._parts.clock.wall())
            else:
                await reply.update(message)

    async def show(self, reply: Reply, table: Table, index: int, words: Words, note: str) -> None:
        """Answers with the hand in private. For a player without a DM, it is then kept current."""
        post, pictures = Post(), reply.pictures
        self._panels[index] = post, words, pictures
        async with post.lock:
            message = hand_panel(table, index, self._look, words, pictures)
            noted = message._replace(text=lines(message.text, note))
            post.becomes(await reply.panel(noted), message)
            post.borrow_token(reply, self._parts.clock.wall())

    async def _keep_dm(
        self, table: Table, index: int, compose: partial[Message], may_send: bool
    ) -> None:
        key, person = f"hand{index}", table.seats[index].person
        post = self._posts.by_key[key]
        try:
            if not post.address.channel and person:
                post.address.channel = await self._open_dm(person)
            await self._posts.keep(key, compose, may_send=may_send)
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_CHANNEL:
                post.becomes(None)
                post.address.channel = 0
                # Told apart from the same error in the table's channel, which closes the table.
                raise ConnectionError from error
            if not (isinstance(error, discord.Forbidden) or error.code == Code.DMS_CLOSED):
                raise
            post.becomes(None)
            self._posts.by_key[f"closed{index}"].address.channel = table.channel

    async def _open_dm(self, person: int) -> int:
        """`Client.create_dm` would answer from its cache, even with a channel that is gone."""
        await self._parts.pacer.acquire()
        async with payloads.in_time(self._parts.client):
            return int((await self._parts.client.http.start_private_message(person))["id"])

    async def _keep_panel(self, table: Table, index: int) -> None:
        if index in self._panels:
            post, words, pictures = self._panels[index]
            async with post.lock:
                table = await self._parts.tables.get(table.id)
                message = hand_panel(table, index, self._look, words, pictures)
                if not post.shows(message) and post.has_token(self._parts.clock.wall()):
                    await post.edit_by_token(message)

    def _is_closed(self, index: int) -> bool:
        return f"closed{index}" in self._posts.by_key
