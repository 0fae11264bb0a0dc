"""The calls that are made with the bot's own token. Each raises `CallFailed` if it fails.

Callers wait for the pacer themselves, so that they can do so without holding a lock.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final, NamedTuple

import discord
from cachetools import LRUCache
from discord.http import Route

from bot.discord.transport import payloads
from bot.discord.transport.errors import (
    ChannelGone,
    MessageGone,
    Refused,
    ThreadExists,
    TimedOut,
    calling_discord,
)
from bot.ui.message import Message

_MOST_UNCONFIRMED = 10_000
_MOST_DM_CHANNELS = 20_000
_DMS_OPENED_AT_ONCE = 7
_MOST_SEARCHED = 300
_LONGEST_THREAD_NAME = 100
_WEEK_IN_MINUTES: Final = 10080


class Search(NamedTuple):
    found: int | None
    is_certain: bool = True
    """False if the message may be there after all, because the bot could not look everywhere."""


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._dm_channels: LRUCache[int, int] = LRUCache(_MOST_DM_CHANNELS)
        self.newest_heard = 0
        """The id of the last message heard of. A search for one sent later can begin there."""
        self._unconfirmed: LRUCache[str, int | None] = LRUCache(_MOST_UNCONFIRMED)
        """The nonce of each send that has had no answer, with its message once that is heard."""

    async def send(self, channel: int, message: Message, nonce: int, loud: bool) -> int:
        """For a few minutes, a repeated nonce gives the earlier message and posts nothing."""
        flags = 0 if loud else payloads.SILENT
        body = payloads.body(message, nonce=str(nonce), enforce_nonce=True, flags=flags)
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel)
        self._unconfirmed.setdefault(str(nonce), None)
        async with self._calling():
            sent = await self._client.http.request(route, data=body.encoded())
        self._unconfirmed.pop(str(nonce), None)
        return int(sent["id"])

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        """Also brings back an embed that a moderator has removed."""
        path, request = "/channels/{channel_id}/messages/{message_id}", self._client.http.request
        route = Route("PATCH", path, channel_id=channel, message_id=message_id)
        body = payloads.body(message)
        async with self._calling():
            flags = (await request(route, data=body.encoded())).get("flags", 0)
            if flags & payloads.SUPPRESS_EMBEDS:
                await request(route, json={"flags": flags & ~payloads.SUPPRESS_EMBEDS})

    async def delete(self, channel: int, message_id: int) -> None:
        with suppress(MessageGone, ChannelGone):
            async with self._calling():
                await self._at(channel).get_partial_message(message_id).delete()

    def hear(self, message_id: int, own_nonce: object) -> None:
        """The gateway reports each message that the bot sends, even if its answer is lost."""
        self.newest_heard = message_id
        if str(own_nonce) in self._unconfirmed:
            self._unconfirmed[str(own_nonce)] = message_id

    def note_missed_events(self) -> None:
        """After a new gateway session, not having heard of a message no longer proves anything."""
        for nonce in [nonce for nonce, heard in self._unconfirmed.items() if heard is None]:
            del self._unconfirmed[nonce]

    async def find(self, channel: int, nonce: int, fingerprint: str, after: int) -> Search:
        """Looks for a message whose send had no answer. Discord's history holds no nonces."""
        if heard := self._unconfirmed.get(str(nonce)):
            return Search(heard)
        place, count = self._at(channel), 0
        async with self._calling():
            async for each in place.history(limit=_MOST_SEARCHED, after=discord.Object(after)):
                count += 1
                if each.author == self._client.user and payloads.matches(each, fingerprint):
                    return Search(each.id)
            # Without Read Message History, Discord gives an empty list and no error.
            can_read = bool(count or [each async for each in place.history(limit=1)])
        would_have_heard = str(nonce) in self._unconfirmed
        return Search(None, would_have_heard or (can_read and count < _MOST_SEARCHED))

    async def find_answer(self, token: str) -> int | None:
        """The public message, if any, with which an interaction was answered."""
        client = self._client
        webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
        with suppress(Refused):
            async with calling_discord():
                answer = await webhook.fetch_message("@original")  # type: ignore[arg-type]
            return None if answer.flags.ephemeral else answer.id
        return None

    async def open_dm(self, person: int) -> int:
        """`Client.create_dm` would answer from its cache, even with a channel that is gone."""
        # Until Discord names a route's limit, discord.py makes its calls one at a time.
        lane = str(person % _DMS_OPENED_AT_ONCE)
        route = Route("POST", "/users/@me/channels", metadata=lane)
        async with self._calling():
            opened = await self._client.http.request(route, json={"recipient_id": person})
        channel = self._dm_channels[person] = int(opened["id"])
        return channel

    def known_dm(self, person: int) -> int | None:
        return self._dm_channels.get(person)

    def forget_dm(self, person: int) -> None:
        self._dm_channels.pop(person, None)

    async def start_thread(self, channel: int, message_id: int, name: str) -> None:
        """A message has at most one thread, whose id is its own, so repeating this is safe."""
        with suppress(ThreadExists):
            async with self._calling():
                await self._client.http.start_thread_with_message(
                    channel,
                    message_id,
                    name=name[:_LONGEST_THREAD_NAME],
                    auto_archive_duration=_WEEK_IN_MINUTES,
                )

    async def add_to_thread(self, thread: int, person: int) -> None:
        async with self._calling():
            await self._client.http.add_user_to_thread(thread, person)

    def _at(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator[None]:
        try:
            async with calling_discord():
                yield
        except TimedOut:
            # Cut off while it waits out a global 429, discord.py would hold every call for ever.
            self._client.http._global_over.set()
            raise
