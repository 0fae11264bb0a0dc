"""One SQLite connection, shared safely between tasks."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any, TypeAlias

import aiosqlite

from storage.errors import StoreError, WriteFailed

# At its debug level aiosqlite logs every parameter, and those hold players' secrets.
logging.getLogger("aiosqlite").setLevel(logging.INFO)

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]


class Transaction:
    """Runs statements for whoever holds the connection. Each is one trip to its thread."""

    def __init__(self, sqlite: aiosqlite.Connection) -> None:
        self._sqlite = sqlite

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return list(await self._sqlite.execute_fetchall(sql, parameters))

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        await self._sqlite.executemany(sql, rows)


class Reader:
    """A connection is one transaction, so tasks take turns on it."""

    _BEGIN = "BEGIN"

    def __init__(self, sqlite: aiosqlite.Connection) -> None:
        # Failing on damaged text would leave its query open, and later reads stuck in the past.
        sqlite.text_factory = lambda raw: raw.decode(errors="replace")
        self._sqlite = sqlite
        self._statements = Transaction(sqlite)
        self._turn = asyncio.Lock()

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        """Runs one statement as a transaction of its own, and gives its rows."""
        async with self._turn:
            with self._explained():
                return await self._statements.run(sql, parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Statements that see one moment of the database, and take effect together or never."""
        async with self._turn:
            with self._explained():
                try:
                    await self._statements.run(self._BEGIN)
                    yield self._statements
                    await self._sqlite.commit()
                except BaseException:
                    # Once queued, this runs before the next task's work, even if cancelled.
                    await self._sqlite.rollback()
                    raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def _failure(self, error: sqlite3.Error) -> StoreError:
        return StoreError(f"The database could not be read: {error}.")


class Writer(Reader):
    _BEGIN = "BEGIN IMMEDIATE"

    def _failure(self, error: sqlite3.Error) -> StoreError:
        return WriteFailed(f"The database could not be written, and is unchanged: {error}.")
