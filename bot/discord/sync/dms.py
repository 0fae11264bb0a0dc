"""Posts in the DMs of a table's players, which may be closed now and open later."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.discord.sync.parts import SyncParts
from bot.discord.sync.post import Post
from bot.discord.transport.errors import CallFailed, ChannelGone, DmsClosed

FIRST_WAIT, LONGEST_WAIT = 60, 3600
"""Seconds until closed DMs are tried again. Discord bans a bot that is refused too often."""


class _Refusal(NamedTuple):
    at: float
    wait: float


class DirectMessages:
    def __init__(self, guild: int, parts: SyncParts) -> None:
        self._guild = guild
        self._parts = parts
        self._refusals: dict[int, _Refusal] = {}

    def were_refused(self, person: int) -> bool:
        return person in self._refusals

    def may_try(self, person: int) -> bool:
        refusal = self._refusals.get(person)
        return not (refusal and 0 <= self._parts.clock.wall() - refusal.at < refusal.wait)

    async def show(
        self, post: Post, person: int | None, show: Callable[[], Awaitable[None]]
    ) -> None:
        """Calls `show` once the post is addressed to the person. A refusal is only noted."""
        try:
            if person and not post.exists:
                post.address.channel = await self._channel_of(person)
            await show()
        except ChannelGone:
            post.forget_message()
            post.address.sending = None
            self._parts.channels.forget_dm(person or 0)
            # The same error from the table's own channel would close the table.
            raise CallFailed("a DM channel is gone") from None
        except DmsClosed:
            post.address.moving = False
            if post.shown is None:
                post.forget_message()
            if person:
                earlier = self._refusals.get(person)
                wait = min(2 * earlier.wait, LONGEST_WAIT) if earlier else FIRST_WAIT
                self._refusals[person] = _Refusal(self._parts.clock.wall(), wait)
        else:
            self._refusals.pop(person or 0, None)

    async def _channel_of(self, person: int) -> int:
        if channel := self._parts.channels.known_dm(person):
            return channel
        await self._parts.pacer.wait(self._guild)
        return await self._parts.channels.open_dm(person)
