"""Answers an interaction within Discord's three seconds, by deferring one that is slow."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import discord

from bot.discord.transport import payloads
from bot.discord.transport.errors import (
    CallFailed,
    RateLimited,
    Refused,
    TooLateToAnswer,
    calling_discord,
)
from bot.discord.transport.uploads import UploadLimits
from bot.timers import Background
from bot.ui.message import Message

log = logging.getLogger(__name__)
PATIENCE = 1.5
"""Seconds of Discord's three. The rest is for the journey both ways."""
TOKEN_LIFE = 14 * 60
"""A minute short of Discord's fifteen."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A message that an interaction's token can edit, outside Discord's global rate limit."""

    interaction: discord.Interaction
    message: int
    is_original: bool = True
    """Only a follow-up goes by its id. Discord documents no other way to a pressed message."""

    async def edit(self, message: Message, *, may_sleep: bool = True) -> bool:
        """False if a moderator has removed the embed, which this edit cannot bring back."""
        edited: discord.Message
        async with calling_discord(may_sleep=may_sleep):
            parts = payloads.to_edit(message)
            if self.is_original:
                edited = await self.interaction.edit_original_response(**parts)
            else:
                edited = await self.interaction.followup.edit_message(self.message, **parts)
        return not edited.flags.suppress_embeds

    async def delete(self) -> None:
        async with calling_discord():
            if self.is_original:
                await self.interaction.delete_original_response()
            else:
                await self.interaction.followup.delete_message(self.message)


_Call: TypeAlias = Callable[[Message], Awaitable[Answer | None]]


class Reply:
    """When Discord fails, a method gives None: what was saved stands, and the board catches up."""

    def __init__(
        self, interaction: discord.Interaction, background: Background, uploads: UploadLimits
    ) -> None:
        self.interaction = interaction
        pressed = interaction.message
        self.source = pressed.id if pressed else None
        """The message whose control was pressed."""
        self.from_panel = bool(pressed and pressed.flags.ephemeral)
        self.is_deferred = False
        self._uploads = uploads
        self._answered = False
        self._thinking = False
        self._lock = asyncio.Lock()
        background.hold_caller()
        self._timer = asyncio.get_running_loop().call_later(
            PATIENCE, lambda: background.start(self.acknowledge())
        )

    @property
    def pictures(self) -> bool:
        """Whether an answer can have a picture or a file."""
        guild = self.interaction.guild_id
        may_attach = guild is None or self.interaction.app_permissions.attach_files
        return may_attach and self._uploads.allow(guild)

    async def acknowledge(self, *, thinking: bool = False) -> Answer | None:
        """Defers. A command always shows as thinking, in private; a press gives its message."""
        if self._answered:
            return None
        return await self._answer(partial(self._defer, thinking or self.source is None), Message())

    async def private(self, message: Message) -> Answer | None:
        """Sends a message that only the asker sees."""
        return await self._answer(self._send_private, message)

    async def public(self, message: Message) -> Answer | None:
        """Answers in the channel, notifying nobody. Only a first answer can be public."""
        return await self._answer(self._send_public, message)

    async def update(self, message: Message) -> Answer | None:
        """Replaces the pressed message or, once a message has been sent in answer, that one."""
        return await self._answer(self._update, message)

    async def panel(self, message: Message) -> Answer | None:
        """A private message, in place of the private one whose control was pressed."""
        return await (self.update(message) if self.from_panel else self.private(message))

    async def _answer(self, call: _Call, message: Message) -> Answer | None:
        self._timer.cancel()
        async with self._lock:
            try:
                guild = self.interaction.guild_id
                return await self._uploads.attempt(guild, partial(self._attempt, call, message))
            except CallFailed as failure:
                log.warning("An interaction could not be answered: %s", failure)
                return None

    async def _attempt(self, call: _Call, message: Message) -> Answer | None:
        message, counts = self._uploads.fit(self.interaction.guild_id, message), True
        try:
            async with calling_discord():
                return await call(message)
        except (Refused, RateLimited) as refusal:
            # Discord takes only one first answer, but one that it refused does not count.
            counts = isinstance(refusal, TooLateToAnswer)
            raise
        finally:
            self._answered |= counts

    async def _defer(self, thinking: bool, _: Message) -> Answer | None:
        if self._answered:
            return None
        self.is_deferred, self._thinking = True, thinking
        await self.interaction.response.defer(ephemeral=True, thinking=thinking)
        return None if thinking else self._original(self.source)

    async def _send_private(self, message: Message) -> Answer | None:
        if self._thinking:
            answer = await self._update(message)
            self._thinking = False
            return answer
        parts = {**payloads.to_send(message), "ephemeral": True, "silent": True}
        if not self._answered:
            response = await self.interaction.response.send_message(**parts)
            return self._original(response.message_id)
        sent = await self.interaction.followup.send(**parts, wait=True)
        return Answer(self.interaction, sent.id, is_original=False)

    async def _send_public(self, message: Message) -> Answer | None:
        if self._answered:
            return None
        sent = await self.interaction.response.send_message(
            **payloads.to_send(message), silent=True
        )
        return self._original(sent.message_id)

    async def _update(self, message: Message) -> Answer | None:
        parts, pressed = payloads.to_edit(message), self.interaction.message
        if self._answered:
            edited = await self.interaction.edit_original_response(**parts)
            return None if edited.flags.suppress_embeds else self._original(edited.id)
        if pressed and pressed.flags.suppress_embeds:  # a moderator has removed its embed
            parts["suppress_embeds"] = False
        await self.interaction.response.edit_message(**parts)
        return self._original(self.source)

    def _original(self, message_id: int | None) -> Answer | None:
        return Answer(self.interaction, message_id) if message_id else None
