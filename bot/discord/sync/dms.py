"""Posts in the DMs of a table's players, which may be closed now and open later."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.discord.sync.parts import SyncParts
from bot.discord.sync.post import Post
from bot.discord.transport.errors import CallFailed, ChannelGone, DmsClosed, NoAccess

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
        self._put_off: set[int] = set()
        """Those whose DMs had to wait, because others had just been opened."""

    def are_closed(self, person: int) -> bool:
        return person in self._refusals

    def were_refused(self, person: int) -> bool:
        """Whether the last try did not reach them, so that they must be told another way."""
        return self.are_closed(person) or person in self._put_off

    def may_try(self, person: int) -> bool:
        refusal = self._refusals.get(person)
        return not (refusal and 0 <= self._parts.clock.wall() - refusal.at < refusal.wait)

    async def show(
        self, post: Post, person: int | None, show: Callable[[], Awaitable[None]]
    ) -> None:
        """Calls `show` once the post is addressed to the person. A refusal is only noted.

        So is a DM that may not be opened yet. It is tried again at the table's next change.
        """
        try:
            if person and not post.exists:
                if not (channel := await self._stored_channel(person) or await self._open(person)):
                    self._put_off.add(person)
                    return
                post.address.channel = channel
            await show()
        except (ChannelGone, NoAccess):  # as when the database has been another bot's
            post.forget_message()
            post.address.sending = None
            await self._parts.store.people.set_dm_channel(person or 0, None)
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
            self._put_off.discard(person or 0)

    async def _stored_channel(self, person: int) -> int | None:
        stored = await self._parts.store.people.get(person)
        return stored.dm_channel if stored else None

    async def _open(self, person: int) -> int | None:
        parts = self._parts
        async with parts.channels.opening_dm:
            channel = await self._stored_channel(person)
            if not channel and self.may_try(person) and await parts.pacer.may_open_dm():
                await parts.pacer.wait(self._guild)
                channel = await parts.channels.open_dm(person)
                await parts.store.people.set_dm_channel(person, channel)
        return channel
