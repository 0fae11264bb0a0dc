"""One message that the bot keeps current."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from enum import IntEnum
from http import HTTPStatus

import discord

from bot.discord.transport import payloads
from bot.discord.transport.reply import Reply
from bot.ui.message import Link, Message, Select

TOKEN_LIFE = 14 * 60
"""A minute short of Discord's fifteen."""


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    THREAD_ARCHIVED = 50083


# A new message mends each of these. Sending one also reopens a thread.
NEEDS_NEW_MESSAGE = (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_EDITS, Code.THREAD_ARCHIVED)


@dataclass(slots=True)
class Address:
    """The part of a post that is stored."""

    channel: int = 0
    message: int | None = None
    sent: int = 0
    """Counts the messages sent. It goes in the nonce, so that a retry never posts twice."""
    moving: bool = False
    """Whether a new message is to take this one's place."""
    answering: str = ""
    """The token of an interaction that may have been answered with that new message."""


@dataclass(slots=True)
class Post:
    address: Address = field(default_factory=Address)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held round each call, so that an older state never lands on a newer one."""
    shown: int | None = None
    """The hash of what Discord is known to show."""
    token: discord.Webhook | None = None
    token_expiry: float = 0
    reservations: int = 0
    unreserved: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.unreserved.set()

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Holds back other edits and sends while an interaction is to answer with this post."""
        self.reservations += 1
        self.unreserved.clear()
        try:
            yield
        finally:
            self.reservations -= 1
            if not self.reservations:
                self.unreserved.set()

    @property
    def needs_sending(self) -> bool:
        return self.address.message is None or self.address.moving

    def shows(self, message: Message) -> bool:
        return not self.needs_sending and self.shown == hash(message)

    def borrow_token(self, reply: Reply, now: float) -> None:
        """An edit through an interaction's token is outside Discord's global rate limit."""
        self.token, self.token_expiry = reply.interaction.followup, now + TOKEN_LIFE

    def has_token(self, now: float) -> bool:
        return self.token is not None and now < self.token_expiry and not self.needs_sending

    def becomes(self, message_id: int | None, shown: Message | None = None) -> None:
        self.address.message, self.address.moving = message_id, False
        self.shown, self.token = shown and hash(shown), None

    async def answer(self, reply: Reply, message: Message, now: float) -> None:
        """Edits the message in the answer to a press on it: one call for both."""
        self.shown = None
        if await reply.update(message):
            self.shown = hash(message)
            self.borrow_token(reply, now)

    async def edit_by_token(self, message: Message) -> bool:
        token, self.token, self.shown = self.token, None, None
        if token and self.address.message:
            with suppress(*payloads.FAILURES):
                async with asyncio.timeout(payloads.TIMEOUT):
                    await token.edit_message(self.address.message, **payloads.for_editing(message))
                self.token, self.shown = token, hash(message)
        return self.token is not None

    async def edit(self, client: discord.Client, message: Message) -> None:
        self.shown = None
        async with payloads.in_time(client):
            await self._message(client).edit(**payloads.for_editing(message))
        self.shown = hash(message)

    async def send(self, client: discord.Client, message: Message, nonce: str) -> None:
        channel = client.get_partial_messageable(self.address.channel)
        try:
            async with payloads.in_time(client):
                sent = await channel.send(**payloads.for_sending(message), nonce=nonce)
        except discord.NotFound as error:
            # An earlier try got through under this nonce, and someone has deleted it since.
            self.address.sent += error.code == Code.UNKNOWN_MESSAGE
            raise
        self.address.sent += 1
        self.becomes(sent.id, message if _is_as_sent(sent, message) else None)

    async def find_answer(self, client: discord.Client) -> int | None:
        """The public message, if any, with which that interaction was answered."""
        token = discord.Webhook.partial(
            client.application_id or 0, self.address.answering, client=client
        )
        try:
            async with asyncio.timeout(payloads.TIMEOUT):
                answer = await token.fetch_message("@original")  # type: ignore[arg-type]
        except discord.HTTPException as error:
            if error.status in (HTTPStatus.NOT_FOUND, HTTPStatus.UNAUTHORIZED):
                return None
            raise
        return None if answer.flags.ephemeral else answer.id

    async def delete(self, client: discord.Client) -> None:
        with suppress(discord.NotFound):
            async with payloads.in_time(client):
                await self._message(client).delete()

    def _message(self, client: discord.Client) -> discord.PartialMessage:
        channel = client.get_partial_messageable(self.address.channel)
        return channel.get_partial_message(self.address.message or 0)


def _is_as_sent(sent: discord.Message, message: Message) -> bool:
    """A repeated nonce brings back the earlier message, which may be out of date."""
    body = "".join(embed.description or "" for embed in sent.embeds)
    rows = (row for row in sent.components if isinstance(row, discord.ActionRow))
    shown = [part.custom_id for row in rows for part in row.children if part.custom_id]
    wanted = [
        part.control.custom_id
        for row in message.rows
        for part in ((row,) if isinstance(row, Select) else row)
        if not isinstance(part, Link)
    ]
    return (sent.content, body, shown) == (message.text, message.body, wanted)
