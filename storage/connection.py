"""SQLite connections that tasks can share. Each runs its work in order, on a thread of its own."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

from storage.errors import DiskFull, Locked, StoreError, WriteFailed

T = TypeVar("T")
Args = TypeVarTuple("Args")
Parameters: TypeAlias = Sequence[object] | Mapping[str, object]

LOCK_PATIENCE = 1.0
"""Seconds for which a write waits for another program's lock, its time in the queue included."""
_MOST_IN_A_BATCH = 200


class Sql:
    """Runs statements on an open connection, and blocks until each is done."""

    def __init__(self, sqlite: sqlite3.Connection) -> None:
        self.sqlite = sqlite

    def run(self, statement: str, parameters: Parameters = ()) -> list[Any]:
        return self.sqlite.execute(statement, parameters).fetchall()

    def run_many(self, statement: str, rows: Iterable[Parameters]) -> None:
        self.sqlite.executemany(statement, rows)

    def run_each(self, statements: Iterable[str], parameters: Parameters) -> bool:
        """Runs several statements with the same parameters. Gives whether any changed a row."""
        before = self.sqlite.total_changes
        for statement in statements:
            self.run(statement, parameters)
        return self.sqlite.total_changes > before


class Reader:
    """A connection for queries. Its methods raise `StoreError`."""

    _BEGIN = "BEGIN"

    def __init__(self, sqlite: Callable[[], sqlite3.Connection]) -> None:
        self._sqlite = sqlite
        self._thread = ThreadPoolExecutor(1, "database")
        self.in_use = threading.Lock()
        """Another thread can hold this to put a new connection in the old one's place."""

    async def run(self, statement: str, parameters: Parameters = ()) -> list[Any]:
        """Runs one statement as a transaction of its own, and gives its rows."""
        return await self._queue(lambda sql: sql.run(statement, parameters))

    async def transact(self, work: Callable[[Sql, *Args], T], *args: *Args) -> T:
        """Calls `work` on the connection's thread, in one transaction.

        It takes effect whole or not at all, even if the caller is cancelled.
        """

        def in_transaction(sql: Sql) -> T:
            with sql.sqlite:
                sql.run(self._BEGIN)
                return work(sql, *args)

        return await self._queue(in_transaction)

    async def stop(self, last: Callable[[], None] = lambda: None) -> None:
        """Ends the thread, once it has run all that is queued and then `last`."""
        done = asyncio.wrap_future(self._thread.submit(last))
        self._thread.shutdown(wait=False)
        await asyncio.shield(done)

    async def _queue(self, work: Callable[[Sql], T]) -> T:
        deadline = time.monotonic() + LOCK_PATIENCE
        return await asyncio.wrap_future(self._thread.submit(self._perform, work, deadline))

    def _perform(self, work: Callable[[Sql], T], deadline: float) -> T:
        # SQLite itself waits only briefly, or each queued write would add a long wait of its own.
        while True:
            try:
                with self.in_use:
                    return work(Sql(self._sqlite()))
            except sqlite3.Error as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise self._failure(error) from error

    def _failure(self, error: sqlite3.Error) -> StoreError:
        return StoreError(f"The database could not be read: {error}.")


class Writer(Reader):
    """The one connection that changes the database. Its methods raise `WriteFailed`.

    SQLite writes to a deleted file without an error, so `check_files` is called around each write.
    """

    _BEGIN = "BEGIN IMMEDIATE"

    def __init__(
        self, sqlite: Callable[[], sqlite3.Connection], check_files: Callable[[], None]
    ) -> None:
        super().__init__(sqlite)
        self._check_files = check_files

    async def repeat(self, statements: Sequence[str], parameters: Parameters) -> None:
        """Runs the statements as a transaction, again and again until they change nothing.

        With a `LIMIT` in each, a long history is deleted while other writes get their turn.
        """
        while await self.transact(Sql.run_each, statements, parameters):
            pass

    def _perform(self, work: Callable[[Sql], T], deadline: float) -> T:
        self._check_files()
        outcome = super()._perform(work, deadline)
        self._check_files()
        return outcome

    def _failure(self, error: sqlite3.Error) -> WriteFailed:
        match _code(error):
            case sqlite3.SQLITE_BUSY:
                return Locked(
                    "Another program has locked the database. Close it, or end its write."
                )
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return DiskFull(f"The database's disk is full or failing: {error}.")
        return WriteFailed(f"The database could not be written, and is unchanged: {error}.")


class Batch:
    """Lets many writes share one flush to disk, since a flush each cannot keep up with a busy bot.

    Rows that arrive during one write go out together in the next, as a single statement.
    """

    def __init__(self, writer: Writer, statement: str) -> None:
        """`statement` has `VALUES {rows}` in it."""
        self._writer = writer
        self._statement = statement
        self._waiting: list[tuple[Sequence[object], asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def write(self, *row: object) -> None:
        """Returns once the row is durable, or raises `WriteFailed`."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((row, written))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        await written

    async def _write_all(self) -> None:
        while waiting := [entry for entry in self._waiting if not entry[1].cancelled()]:
            batch, self._waiting = waiting[:_MOST_IN_A_BATCH], waiting[_MOST_IN_A_BATCH:]
            rows = ", ".join(placeholders(row) for row, _ in batch)
            values = [value for row, _ in batch for value in row]
            failure = None
            try:
                await self._writer.run(self._statement.format(rows=rows), values)
            except Exception as error:
                failure = error
            for written in (future for _, future in batch if not future.cancelled()):
                if failure:
                    written.set_exception(failure)
                else:
                    written.set_result(None)


def placeholders(row: Sequence[object]) -> str:
    return f"({', '.join('?' * len(row))})"


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code. Errors that Python's own module raises have none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
