"""A table's thread: that it exists, and that its players are in it."""

import secrets
from contextlib import suppress
from functools import partial

from bot.discord.sync.parts import SyncParts
from bot.discord.sync.post import Post
from bot.discord.transport.errors import Refused
from bot.tables.table import Table
from bot.ui.look import AnyLook
from bot.ui.message import Message

_WAVE = "👋"


class ThreadSync:
    def __init__(self, look: AnyLook, board: Post, parts: SyncParts) -> None:
        self._look = look
        self._board = board
        self._was_started = False
        self._parts = parts
        self._added: set[int] = set()
        self._nonce = secrets.randbits(63)
        """Kept through a failure, so that the next try finds the same message."""

    async def start(self, table: Table) -> None:
        """For a table whose channel is to be the thread of the message with the same id."""
        title = self._look.title(self._parts.catalogues[table.language])
        name = f"{title} · {''.join(table.names[:1])} #{table.channel % 10_000:04}"
        await self._parts.pacer.wait(table.guild)
        await self._parts.channels.start_thread(table.audience, table.channel, name)
        self._was_started = True

    def linked_channel(self, table: Table) -> int:
        """Where a link to the table leads: to its thread's parent, until the thread exists."""
        was_shown = self._board.address.sent_at or self._board.address.message
        # A table that others wait for is opened only once its thread has been.
        return table.channel if was_shown or self._was_started or table.due_by else table.audience

    def missing_players(self, table: Table) -> set[int]:
        """Only until their first move: someone who then leaves the thread is not pulled back in."""
        if not is_in_public_thread(table):
            return set()
        return {
            seat.person for seat in table.people if seat.person and not seat.moves
        } - self._added

    async def add_players(self, table: Table) -> None:
        """By editing their mentions into a short-lived message. Any other way would ping them."""
        people, channels = tuple(self.missing_players(table)), self._parts.channels
        mentions = Message(" ".join((_WAVE, *(f"<@{p}>" for p in people))), mentions=people)
        wait = partial(self._parts.pacer.wait, table.guild, urgent=False)
        with suppress(Refused):
            await wait()
            sent = await channels.send(table.channel, Message(_WAVE), self._nonce, loud=False)
            await wait()
            with suppress(Refused):
                await channels.edit(table.channel, sent, mentions)
            await wait()
            await channels.delete(table.channel, sent)
        self._added.update(people)
        self._nonce = secrets.randbits(63)


def is_in_public_thread(table: Table) -> bool:
    return table.audience != table.channel
