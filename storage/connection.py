"""One SQLite connection, shared safely between tasks."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Coroutine,
    Iterable,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias

import aiosqlite

from storage.errors import DiskFull, Locked, StoreError, WriteFailed

# At its debug level aiosqlite logs every parameter, and those hold players' secrets.
logging.getLogger("aiosqlite").setLevel(logging.INFO)

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]
MAIN_FILE, ALL_FILES = ("",), ("", "-wal", "-shm", ".lock")
"""The endings of their names."""
LOCK_PATIENCE = 1.0
"""Seconds for which a write waits for another program's lock, its time in the queue included."""


class Transaction:
    """Runs statements for whoever holds the connection. Each is one trip to its thread."""

    def __init__(self, sqlite: aiosqlite.Connection) -> None:
        self._sqlite = sqlite

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return list(await self._sqlite.execute_fetchall(sql, parameters))

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        await self._sqlite.executemany(sql, rows)

    async def in_one_trip(self, work: Callable[["Transaction"], Coroutine[Any, Any, None]]) -> None:
        """Runs `work`, which may await only its statements, on the connection's thread.

        Each trip takes two rounds of a busy event loop, and meanwhile no move can be saved.
        """

        def run() -> None:
            with suppress(StopIteration):
                work(_OnItsThread(self._sqlite)).send(None)
                raise RuntimeError("the work awaited something other than a statement")

        await self._sqlite._execute(run)  # type: ignore[no-untyped-call]


class _OnItsThread(Transaction):
    async def run(self, sql: str, parameters: Any = ()) -> list[Any]:
        return self._sqlite._conn.execute(sql, parameters).fetchall()

    async def run_many(self, sql: str, rows: Iterable[Any]) -> None:
        self._sqlite._conn.executemany(sql, rows)


class Reader:
    """SQLite allows one transaction on a connection at a time, so tasks take turns on it."""

    _BEGIN = "BEGIN"

    def __init__(self, connection: Callable[[], aiosqlite.Connection]) -> None:
        self._connection = connection
        self.turn = asyncio.Lock()

    async def run(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        """Runs one statement as a transaction of its own, and gives its rows."""
        asked_at = time.monotonic()
        async with self._hold() as sqlite:
            return await _patiently(Transaction(sqlite), sql, parameters, asked_at)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Statements that see one moment of the database, and take effect together or never."""
        asked_at = time.monotonic()
        async with self._hold() as sqlite:
            statements = Transaction(sqlite)
            try:
                await _patiently(statements, self._BEGIN, (), asked_at)
                yield statements
                await sqlite.commit()
            except BaseException:
                # Once queued, this runs before the next task's work, even if cancelled.
                await sqlite.rollback()
                raise

    @asynccontextmanager
    async def _hold(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self.turn:
            try:
                yield self._connection()
            except sqlite3.Error as error:
                raise StoreError(f"The database could not be read: {error}.") from error


class Writer(Reader):
    """Checks the files around each write, since SQLite writes to a deleted file without error.

    Before, it checks the main file, so as to write into no stranger's. After, it checks them all.
    """

    _BEGIN = "BEGIN IMMEDIATE"

    def __init__(
        self,
        connection: Callable[[], aiosqlite.Connection],
        check_files: Callable[[tuple[str, ...]], Awaitable[None]],
    ) -> None:
        super().__init__(connection)
        self._check_files = check_files

    @asynccontextmanager
    async def _hold(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self.turn:
            try:
                await self._check_files(MAIN_FILE)
                yield self._connection()
                await self._check_files(ALL_FILES)
            except sqlite3.Error as error:
                raise _write_failure(error) from error


async def _patiently(
    statements: Transaction, sql: str, parameters: Parameters, asked_at: float
) -> list[Any]:
    """SQLite waits only briefly for a lock, or queued writes would each add a wait of their own."""
    while True:
        try:
            return await statements.run(sql, parameters)
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > asked_at + LOCK_PATIENCE:
                raise


def _write_failure(error: sqlite3.Error) -> WriteFailed:
    match _code(error):
        case sqlite3.SQLITE_BUSY:
            return Locked("Another program has locked the database. Close it, or end its write.")
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return DiskFull(f"The database's disk is full or failing: {error}.")
    return WriteFailed(f"The database could not be written, and is unchanged: {error}.")


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code. Errors that Python's own module raises have none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
