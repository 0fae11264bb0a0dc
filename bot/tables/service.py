"""The one way to change a table: lock it, apply a transition, save it, and announce it."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVarTuple

from bot.tables import deadlines, saving
from bot.tables.clock import Clock
from bot.tables.due_queue import DueQueue
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from games.engine import Refusal

Args = TypeVarTuple("Args")
Transition: TypeAlias = Callable[[Table, float, *Args], Table]
"""A pure function from a table and the time to the next table. It may raise `Refusal`."""


class TableService:
    def __init__(
        self,
        tables: TableRepository,
        timers: DueQueue,
        clock: Clock,
        announce: Callable[[int], None],
        before_rating: Callable[[Table], Awaitable[Table]] | None = None,
    ) -> None:
        """`announce` is given the id of each table that has been saved or deleted.

        `before_rating` may amend a game that has just finished, before its result is stored.
        """
        self._tables = tables
        self._timers = timers
        self._clock = clock
        self._announce = announce
        self._before_rating = before_rating

    async def open(self, table: Table) -> Table:
        async with self._tables.lock(table.channel):
            if self._tables.at(table.channel):
                raise Refusal(TableReason.TABLE_HERE)
            return await self._commit(table, None)

    async def change(self, table_id: int, transition: Transition[*Args], *args: *Args) -> Table:
        """Changes an open table. If the transition raises `Refusal`, nothing changes."""

        def while_open(table: Table, now: float) -> Table:
            if not table.is_open:
                raise Refusal(TableReason.TABLE_CLOSED)
            return transition(table, now, *args)

        return await self.rewrite(table_id, while_open)

    async def rewrite(self, table_id: int, transition: Transition[*Args], *args: *Args) -> Table:
        """As `change`, for a closed table too."""
        async with self._tables.lock(table_id):
            before = await self._tables.load(table_id)
            after = transition(before, self._clock.now(), *args)
            return before if after is before else await self._commit(after, before)

    async def delete(self, table_id: int) -> None:
        """Deletes a closed table. Its result, if it has one, stays."""
        async with self._tables.lock(table_id):
            await self._tables.delete(table_id)
            self._timers.clear(table_id)
            self._announce(table_id)

    async def _commit(self, table: Table, before: Table | None) -> Table:
        if self._before_rating and saving.ends_game(before, table):
            table = await self._before_rating(table)
        table = table.but(revision=table.revision + 1)
        await self._tables.save(table, saving.result_of(before, table, self._clock.wall()))
        self._timers.set(table.id, deadlines.wake_at(table))
        self._announce(table.id)
        return table
