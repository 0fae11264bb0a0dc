"""Every table, and the one path by which a table changes: check, save, then tell."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from random import Random
from typing import TypeVarTuple
from weakref import WeakValueDictionary

from bot.tables import clocks, saving
from bot.tables.clock import Clock, Timers
from bot.tables.reasons import Declined
from bot.tables.table import Phase, Table
from games.engine import AnyGame, Refusal
from storage.errors import WriteFailed
from storage.store import Store

log = logging.getLogger(__name__)
Args = TypeVarTuple("Args")
_CLOCK_KEY = "clock"


class Hall:
    def __init__(self, store: Store, games: Mapping[str, AnyGame], clock: Clock, rng: Random):
        self.games = games
        self.clock = clock
        self.rng = rng
        self.timers = Timers()
        self.on_change: Callable[[int], None] = lambda table_id: None
        self._store = store
        self._loaded: dict[int, Table] = {}
        self._by_channel: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._set_aside: set[int] = set()
        self._last_id = 0

    async def restore(self) -> list[int]:
        """Finds the stored tables without reading them. Gives those with something left to show.

        The clock is left standing where it last stood.
        """
        entries = await self._store.tables.index()
        self._last_id = await self._store.tables.last_id()
        noted = float(await self._store.meta.get(_CLOCK_KEY) or 0)
        for entry in entries:
            self.timers.set(entry.id, entry.wake_at or 0)
            if entry.open:
                self._by_channel[entry.channel] = entry.id
        self.clock.stop(max(noted, *(e.saved_at for e in entries)) if entries else None)
        # Newest first: Discord recognises a repeated message for a few minutes only.
        entries.sort(key=lambda entry: -entry.saved_at)
        return [entry.id for entry in entries if entry.behind or not entry.open]

    async def note_time(self) -> None:
        """Stores how far the clock has run, for a restart to go on from."""
        if self._by_channel:
            await self._store.meta.set(_CLOCK_KEY, repr(self.clock.now()))

    def new_id(self) -> int:
        """Made from the time, so that not even a restored backup gives an old id to a new game."""
        self._last_id = max(self._last_id + 1, int(self.clock.wall() * 1e6))
        return self._last_id

    def at(self, channel: int) -> int | None:
        """The open table in a channel."""
        return self._by_channel.get(channel)

    def open_tables(self) -> list[int]:
        return list(self._by_channel.values())

    async def in_server(self, guild: int) -> list[int]:
        return await self._store.tables.in_server(guild)

    async def get(self, table_id: int) -> Table:
        if table := self._loaded.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def peek(self, table_id: int) -> Table:
        """As `get`, without keeping the table in memory."""
        async with self._lock(table_id):
            return self._loaded.get(table_id) or await self._read(table_id)

    def unload(self, table_id: int) -> None:
        """Frees a table's memory. It is read again when it is next needed."""
        self._loaded.pop(table_id, None)

    def latest(self, table: Table) -> Table:
        return self._loaded.get(table.id, table)

    async def open(self, table: Table) -> Table:
        async with self._lock(table.channel):
            if self.at(table.channel):
                raise Refusal(Declined.TABLE_HERE)
            return await self._commit(table, None)

    async def change(
        self, table_id: int, rule: Callable[[Table, float, *Args], Table], *args: *Args
    ) -> Table:
        """Applies `rule` to an open table. If it raises `Refusal`, nothing changes."""

        def while_open(table: Table, now: float) -> Table:
            if not table.is_open:
                raise Refusal(Declined.TABLE_CLOSED)
            return rule(table, now, *args)

        return await self.rewrite(table_id, while_open)

    async def rewrite(
        self, table_id: int, rule: Callable[[Table, float, *Args], Table], *args: *Args
    ) -> Table:
        """As `change`, for a closed table too."""
        async with self._lock(table_id):
            before = await self._load(table_id)
            after = rule(before, self.clock.now(), *args)
            return before if after is before else await self._commit(after, before)

    async def discard(self, table_id: int) -> None:
        """Deletes a closed table. Its result, if it has one, stays."""
        async with self._lock(table_id):
            await self._store.tables.delete(table_id)
            self._forget(table_id)

    async def _commit(self, table: Table, before: Table | None) -> Table:
        table = table.but(revision=table.revision + 1)
        just_finished = table.phase is Phase.FINISHED and before and before.is_open
        result = saving.to_result(table, self.clock.wall()) if just_finished else None
        try:
            await self._store.tables.save(saving.to_row(table, self.clock.now()), result)
        except WriteFailed as error:
            log.error("Table %d could not be saved: %s", table.id, error)
            raise Refusal(Declined.NOT_SAVED) from None
        self._loaded[table.id] = table
        if table.is_open:
            self._by_channel[table.channel] = table.id
        elif self.at(table.channel) == table.id:
            del self._by_channel[table.channel]
        self.timers.set(table.id, clocks.wake_at(table))
        self.on_change(table.id)
        return table

    async def _load(self, table_id: int) -> Table:
        if table_id not in self._loaded:
            self._loaded[table_id] = await self._read(table_id)
        return self._loaded[table_id]

    async def _read(self, table_id: int) -> Table:
        if table_id in self._set_aside:
            raise Refusal(Declined.UNREADABLE)
        try:
            if row := await self._store.tables.load(table_id):
                return saving.from_row(row, self.games)
        except (ValueError, KeyError, TypeError):
            log.error("Table %d cannot be read. It is set aside in the database.", table_id)
            await self._store.tables.set_aside(table_id)
            self._set_aside.add(table_id)
            self._by_channel = {c: t for c, t in self._by_channel.items() if t != table_id}
            self._forget(table_id)
            raise Refusal(Declined.UNREADABLE) from None
        raise Refusal(Declined.TABLE_CLOSED)

    def _forget(self, table_id: int) -> None:
        self.unload(table_id)
        self.timers.clear(table_id)
        self.on_change(table_id)

    def _lock(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
