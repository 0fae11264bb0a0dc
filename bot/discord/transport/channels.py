"""The calls that are made with the bot's own token. Each raises `CallFailed` if it fails.

Callers wait for the pacer themselves, so that they can do so without holding a lock.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Final, NamedTuple

import discord
from cachetools import LRUCache

from bot.discord.transport import payloads
from bot.discord.transport.errors import (
    ChannelGone,
    MessageGone,
    Quarantined,
    Refused,
    ThreadExists,
    calling_discord,
)
from bot.ui.message import Message

log = logging.getLogger(__name__)
_MOST_UNCONFIRMED = 10_000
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
        self._is_quarantined = False
        self.opening_dm = asyncio.Lock()
        """Held from looking for a person's DM until it is stored, so that it is opened once."""
        self.newest_heard = 0
        """The id of the last message heard of. A search for one sent later can begin there."""
        self._unconfirmed: LRUCache[str, int | None] = LRUCache(_MOST_UNCONFIRMED)
        """The nonce of each send that has had no answer, with its message once that is heard."""

    async def send(self, channel: int, message: Message, nonce: int, loud: bool) -> int:
        """For a few minutes, a repeated nonce gives the earlier message and posts nothing."""
        self._unconfirmed.setdefault(str(nonce), None)
        async with calling_discord():
            parts = payloads.to_send(message)
            sent = await self._at(channel).send(**parts, nonce=nonce, silent=not loud)
        self._unconfirmed.pop(str(nonce), None)
        return sent.id

    async def edit(self, channel: int, message_id: int, message: Message) -> discord.Message:
        """Also brings back an embed that a moderator has removed."""
        async with calling_discord():
            target = self._at(channel).get_partial_message(message_id)
            edited = await target.edit(**payloads.to_edit(message))
            return await edited.edit(suppress=False) if edited.flags.suppress_embeds else edited

    async def delete(self, channel: int, message_id: int) -> None:
        with suppress(MessageGone, ChannelGone):
            async with calling_discord():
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
        async with calling_discord():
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
                # After a restart there is no `Interaction` to ask. Discord takes this as an id.
                answer = await webhook.fetch_message("@original")  # type: ignore[arg-type]
            return None if answer.flags.ephemeral else answer.id
        return None

    async def open_dm(self, person: int) -> int:
        try:
            async with calling_discord():
                # Not public, but `create_dm` answers from a cache even once the channel is gone.
                opened = await self._client.http.start_private_message(person)
        except Quarantined:
            if not self._is_quarantined:
                log.error(
                    "Discord has quarantined the bot, so it cannot open DMs. Games go on in their "
                    "channels. Appeal at https://dis.gd/app-quarantine"
                )
            self._is_quarantined = True
            raise
        self._is_quarantined = False
        return int(opened["id"])

    async def start_thread(self, channel: int, message_id: int, name: str) -> None:
        """A message has at most one thread, whose id is its own, so repeating this is safe."""
        client = self._client
        with suppress(ThreadExists):
            async with calling_discord():
                parent = client.get_channel(channel) or await client.fetch_channel(channel)
                if not isinstance(parent, discord.TextChannel):
                    raise Refused("only a text channel has threads")
                await parent.get_partial_message(message_id).create_thread(
                    name=name[:_LONGEST_THREAD_NAME], auto_archive_duration=_WEEK_IN_MINUTES
                )

    def _at(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)
