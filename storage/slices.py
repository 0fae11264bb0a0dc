"""Long writes, cut into transactions so short that moves are saved in between."""

import time
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from storage.connection import Parameters, Transaction, Writer

SLICE_SECONDS = 0.003
ROWS_AT_ONCE = 50


class Slices(Transaction):
    """The statements between two calls of `give_way` take effect together or never."""

    def __init__(self, writer: Writer, seconds: float, held: AsyncExitStack) -> None:
        self._seconds = seconds
        self._writer = writer
        self._held = held
        self._open: Transaction | None = None
        self._ends_at = 0.0

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return await (await self._transaction()).run(sql, parameters)

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        await (await self._transaction()).run_many(sql, rows)

    async def run_in_turn(self, sql: str, rows: Sequence[Parameters]) -> None:
        """As `run_many`, giving way as it goes."""
        for start in range(0, len(rows), ROWS_AT_ONCE):
            await self.run_many(sql, rows[start : start + ROWS_AT_ONCE])
            await self.give_way()

    async def give_way(self) -> None:
        """Commits if this slice's time is up, and so lets in the writes that are waiting."""
        if time.monotonic() >= self._ends_at:
            self._open = None
            await self._held.aclose()
            # Left to itself, SQLite would copy several slices from the log in one long pause.
            await self._writer.run("PRAGMA wal_checkpoint(PASSIVE)")

    async def key_of(self, table: str) -> str:
        """The columns that pick out a row, with commas."""
        rows = await self.run("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [table])
        return ", ".join(name for (name,) in rows) or "rowid"

    async def delete(self, table: str, where: str, values: Mapping[str, object]) -> None:
        await self._until_none(f"DELETE FROM {table}", table, where, values)

    async def update(
        self, table: str, changes: str, where: str, values: Mapping[str, object]
    ) -> None:
        """A row must no longer match `where` once it has changed."""
        await self._until_none(f"UPDATE {table} SET {changes}", table, where, values)

    async def _until_none(
        self, action: str, table: str, where: str, values: Mapping[str, object]
    ) -> None:
        key = await self.key_of(table)
        some = f"SELECT {key} FROM {table} WHERE {where} LIMIT {ROWS_AT_ONCE}"
        # One by one, since for `(key) IN (SELECT …)` SQLite uses only the key's first columns.
        while keys := await self.run(some, values):
            await self.run_many(f"{action} WHERE ({key}) = ({marks(keys[0])})", keys)
            await self.give_way()

    async def _transaction(self) -> Transaction:
        if self._open is None:
            self._open = await self._held.enter_async_context(self._writer.transaction())
            self._ends_at = time.monotonic() + self._seconds
        return self._open


@asynccontextmanager
async def in_slices(writer: Writer, seconds: float | None = None) -> AsyncIterator[Slices]:
    async with AsyncExitStack() as held:
        yield Slices(writer, seconds or SLICE_SECONDS, held)


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
