"""The saved tables. Each is read when it is needed, and stays in memory while it is in use."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol
from weakref import WeakValueDictionary

from bot.tables import saving
from bot.tables.clock import Clock
from bot.tables.not_saved import not_saved
from bot.tables.reasons import TableReason
from bot.tables.table import Table
from games.engine import AnyGame, Refusal
from storage.errors import WriteFailed
from storage.results import Result
from storage.saved_tables import Entry, SavedTables

log = logging.getLogger(__name__)


class TableReader(Protocol):
    """For parts that may see tables and not change them."""

    def at(self, channel: int) -> int | None: ...

    async def get(self, table_id: int) -> Table: ...


class TableRepository:
    """Only `TableService` calls `load`, `save` and `delete`, and it holds the table's lock."""

    def __init__(self, rows: SavedTables, games: Mapping[str, AnyGame], clock: Clock) -> None:
        self._rows = rows
        self._games = games
        self._clock = clock
        self._loaded: dict[int, Table] = {}
        self._used_at: dict[int, float] = {}
        self._places: dict[int, tuple[int, int]] = {}
        """The server and channel of each open table. The next two are its indexes."""
        self._by_channel: dict[int, int] = {}
        self._by_guild: dict[int, set[int]] = {}
        self._unsaved: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._set_aside: set[int] = set()
        self._last_id = 0

    async def restore(self) -> list[Entry]:
        """Lists the stored tables, without reading their games."""
        entries = await self._rows.index()
        self._last_id = await self._rows.last_id()
        for entry in entries:
            if entry.open:
                self._list(entry.id, entry.guild, entry.channel)
        return entries

    def new_id(self) -> int:
        """Made from the time. After a restored backup, a counter would reuse old buttons' ids."""
        self._last_id = max(self._last_id + 1, int(self._clock.wall() * 1e6))
        return self._last_id

    def at(self, channel: int) -> int | None:
        """The open table in a channel."""
        return self._by_channel.get(channel)

    def open_tables(self) -> list[int]:
        return list(self._by_channel.values())

    def open_in(self, guild: int) -> list[int]:
        return sorted(self._by_guild.get(guild, ()))

    def servers(self) -> list[int]:
        """Those that have an open table."""
        return list(self._by_guild)

    def last_save_failed(self, table_id: int) -> bool:
        return table_id in self._unsaved

    async def in_server(self, guild: int) -> list[int]:
        """Closed tables too."""
        return await self._rows.in_server(guild)

    async def get(self, table_id: int) -> Table:
        if table := self._loaded.get(table_id):
            return self._keep(table)
        async with self.lock(table_id):
            return await self.load(table_id)

    async def peek(self, table_id: int) -> Table:
        """As `get`, without keeping the table in memory."""
        async with self.lock(table_id):
            return self._loaded.get(table_id) or await self._read(table_id)

    async def holding(self, person: int) -> list[Table]:
        """Every table that mentions a person, open or not, without keeping any in memory."""
        found = []
        for table_id in await self._rows.holding(person):
            with suppress(Refusal):
                found.append(await self.peek(table_id))
        return found

    def in_memory(self, table_id: int) -> Table | None:
        return self._loaded.get(table_id)

    def latest(self, table: Table) -> Table:
        return self._loaded.get(table.id, table)

    def evict_unused_since(self, wall: float) -> None:
        for table_id in [key for key, at in self._used_at.items() if at < wall]:
            self._evict(table_id)

    def lock(self, table_or_channel: int) -> asyncio.Lock:
        return self._locks.setdefault(table_or_channel, asyncio.Lock())

    async def load(self, table_id: int) -> Table:
        return self._keep(self._loaded.get(table_id) or await self._read(table_id))

    async def save(self, table: Table, result: Result | None) -> None:
        try:
            await self._rows.save(saving.to_row(table, self._clock.now()), result)
        except WriteFailed as error:
            log.error("Table %d could not be saved: %s", table.id, error)
            self._unsaved.add(table.id)
            raise not_saved(error) from None
        self._unsaved.discard(table.id)
        self._keep(table)
        if table.is_open:
            self._list(table.id, table.guild, table.channel)
        else:
            self._unlist(table.id)

    async def delete(self, table_id: int) -> None:
        await self._rows.delete(table_id)
        self._evict(table_id)

    async def _read(self, table_id: int) -> Table:
        if table_id in self._set_aside:
            raise Refusal(TableReason.UNREADABLE)
        try:
            if row := await self._rows.load(table_id):
                return saving.from_row(row, self._games)
        except (ValueError, KeyError, TypeError):
            log.error("Table %d cannot be read. It is set aside in the database.", table_id)
            await self._rows.set_aside(table_id)
            self._set_aside.add(table_id)
            self._unlist(table_id)
            raise Refusal(TableReason.UNREADABLE) from None
        raise Refusal(TableReason.TABLE_CLOSED)

    def _list(self, table_id: int, guild: int, channel: int) -> None:
        if self._places.get(table_id) != (guild, channel):
            self._unlist(table_id)
            self._places[table_id] = guild, channel
            self._by_channel[channel] = table_id
            self._by_guild.setdefault(guild, set()).add(table_id)

    def _unlist(self, table_id: int) -> None:
        if table_id in self._places:
            guild, channel = self._places.pop(table_id)
            if self.at(channel) == table_id:
                del self._by_channel[channel]
            self._by_guild[guild].remove(table_id)
            if not self._by_guild[guild]:
                del self._by_guild[guild]

    def _keep(self, table: Table) -> Table:
        self._loaded[table.id], self._used_at[table.id] = table, self._clock.wall()
        return table

    def _evict(self, table_id: int) -> None:
        self._loaded.pop(table_id, None)
        self._used_at.pop(table_id, None)
