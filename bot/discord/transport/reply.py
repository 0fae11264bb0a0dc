"""Answers an interaction, and in time: one that is slow to answer is deferred by itself."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.background import Background
from bot.discord.transport import payloads
from bot.ui.message import Message

log = logging.getLogger(__name__)
PATIENCE = 1.5
"""Seconds of Discord's three. The rest is for the journey both ways."""


class Reply:
    """No method raises when Discord fails: what was saved stands, and the board catches up."""

    def __init__(self, interaction: discord.Interaction, background: Background) -> None:
        self.interaction = interaction
        source = interaction.message
        self.source = source.id if source else None
        """The message whose control was pressed."""
        self.from_panel = bool(source and source.flags.ephemeral)
        self.pictures = interaction.guild_id is None or interaction.app_permissions.attach_files
        self.is_deferred = False
        self._answered = False
        self._thinking = False
        self._lock = asyncio.Lock()
        background.hold_caller()
        self._timer = asyncio.get_running_loop().call_later(
            PATIENCE, lambda: background.start(self.acknowledge())
        )

    async def acknowledge(self, *, thinking: bool = False) -> None:
        """Tells Discord that we heard. A command always shows as thinking, in private."""
        if not self._answered:
            async with self._call() as is_first:
                if is_first:
                    self.is_deferred = True
                    self._thinking = thinking or self.source is None
                    await self.interaction.response.defer(ephemeral=True, thinking=self._thinking)

    async def private(self, message: Message) -> int | None:
        """Sends a message that only the asker sees. Gives its id."""
        parts = payloads.for_sending(message)
        async with self._call() as is_first:
            if is_first:
                sent = await self.interaction.response.send_message(**parts, ephemeral=True)
                return sent.message_id
            if self._thinking:
                self._thinking = False
                parts["attachments"] = parts.pop("files")
                return (await self.interaction.edit_original_response(**parts)).id
            return (await self.interaction.followup.send(**parts, ephemeral=True, wait=True)).id
        return None

    async def public(self, message: Message) -> int | None:
        """Answers in the channel. Gives the message's id, or None if it is too late for that."""
        if not self._answered:
            parts = payloads.for_sending(message)
            async with self._call() as is_first:
                if is_first:
                    return (await self.interaction.response.send_message(**parts)).message_id
        return None

    async def update(self, message: Message) -> bool:
        """Replaces the pressed message or, once a message has been sent in answer, that one."""
        parts = payloads.for_editing(message)
        async with self._call() as is_first:
            if is_first:
                await self.interaction.response.edit_message(**parts)
            else:
                await self.interaction.edit_original_response(**parts)
            return True
        return False

    async def panel(self, message: Message) -> int | None:
        """A private message, in place of the private one whose control was pressed."""
        if self.from_panel:
            return self.source if await self.update(message) else None
        return await self.private(message)

    @asynccontextmanager
    async def _call(self) -> AsyncIterator[bool]:
        """Yields whether this is the first answer, of which Discord takes only one."""
        self._timer.cancel()
        async with self._lock:
            is_first, self._answered = not self._answered, True
            try:
                async with asyncio.timeout(payloads.TIMEOUT):
                    yield is_first
            except payloads.FAILURES as error:
                log.warning("An interaction could not be answered: %s", payloads.describe(error))
