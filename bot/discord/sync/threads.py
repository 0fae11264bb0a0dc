"""A table's thread: that it exists, and that its players are in it."""

from contextlib import suppress

from bot.discord.sync.parts import SyncParts
from bot.discord.transport.errors import Refused
from bot.tables.table import Table
from bot.ui.look import AnyLook


class ThreadSync:
    def __init__(self, look: AnyLook, parts: SyncParts) -> None:
        self._look = look
        self._parts = parts
        self._added: set[int] = set()

    async def start(self, table: Table) -> None:
        """For a table whose channel is to be the thread of the message with the same id."""
        title = self._look.title(self._parts.catalogues[table.language])
        name = f"{title} · {''.join(table.names[:1])} #{table.channel % 10_000:04}"
        await self._parts.pacer.wait(table.guild)
        await self._parts.channels.start_thread(table.audience, table.channel, name)

    def missing_players(self, table: Table) -> set[int]:
        """Only until their first move: someone who then leaves the thread is not pulled back in."""
        if not is_in_public_thread(table):
            return set()
        return {
            seat.person for seat in table.people if seat.person and not seat.moves
        } - self._added

    async def add_players(self, table: Table) -> None:
        for person in self.missing_players(table):
            await self._parts.pacer.wait(table.guild, urgent=False)
            with suppress(Refused):
                await self._parts.channels.add_to_thread(table.channel, person)
            self._added.add(person)


def is_in_public_thread(table: Table) -> bool:
    return table.audience != table.channel
