"""The open database: its connections, and what it does if its files are deleted or replaced."""

import asyncio
import logging
import sqlite3
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Self

import aiosqlite
from filelock import BaseFileLock

from storage import files, schema
from storage.connection import ALL_FILES, Reader, Writer
from storage.errors import CannotOpen, Replaced, StoreError, WriteFailed

log = logging.getLogger(__name__)
_OLDEST_SQLITE = (3, 37)
_RETRY_SECONDS = 0.25

# Erasure relies on freed pages being zeroed, and on emptying tables that others refer to.
# Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
_WRITER_SETUP = """
PRAGMA fullfsync = ON;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = OFF;
PRAGMA journal_size_limit = 16777216;
"""
_SMALL_CACHE = "PRAGMA cache_size = -512"
"""In kB. The system caches the file too, and each write empties the readers' own caches."""
_IS_EMPTY = "SELECT NOT EXISTS (SELECT 1 FROM meta UNION ALL SELECT 1 FROM tables)"


@dataclass(frozen=True)
class _Connections:
    writer: aiosqlite.Connection
    play: aiosqlite.Connection
    reports: aiosqlite.Connection
    header: BinaryIO
    """Stays open, because closing any handle on a file drops the process's SQLite locks on it."""
    identities: dict[str, tuple[int, int] | None]
    opened: AsyncExitStack


class Database:
    """One writer, a reader for play, and a reader for whatever may take longer."""

    def __init__(self, file: Path, lock: BaseFileLock, sqlite: _Connections, is_new: bool) -> None:
        self.is_new = is_new
        self.writer = Writer(lambda: self._sqlite.writer, self._check_files)
        self.play = Reader(lambda: self._sqlite.play)
        self.reports = Reader(lambda: self._sqlite.reports)
        self._file = file
        self._lock = lock
        self._sqlite = sqlite
        self._is_replaced = False
        self._retries: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, path: Path) -> Self:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise CannotOpen(f"Paddock needs SQLite 3.37 or later, not {sqlite3.sqlite_version}.")
        try:
            async with AsyncExitStack() as undo:
                file = files.real_path(path)
                lock = files.lock(file)
                undo.callback(lock.release)
                sqlite = await _connect(file)
                undo.push_async_exit(sqlite.opened)
                [(is_new,)] = await sqlite.play.execute_fetchall(_IS_EMPTY)
                undo.pop_all()
                return cls(file, lock, sqlite, bool(is_new))
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(
                f"Cannot open the database {path}: {error}. It must be a Paddock database or a "
                "new file that no other program has locked, in a folder that the bot may write "
                "to, on a disk with room."
            ) from error

    async def close(self) -> None:
        for retry in self._retries:
            retry.cancel()
        await asyncio.gather(*self._retries, return_exceptions=True)
        try:
            with suppress(WriteFailed):
                await self.writer.run("SELECT 1")  # the last chance to put a deleted file back
                await self._sqlite.play.close()
                await self._sqlite.reports.close()
                with suppress(sqlite3.Error):  # another program has the file open
                    await self._sqlite.writer.executescript("PRAGMA journal_mode = DELETE")
        finally:
            await self._sqlite.opened.aclose()
            self._lock.release()

    async def empty_log(self, *, wait: bool) -> None:
        """Moves the log into the database and cuts it to nothing, so that no old page survives.

        A reader, such as a backup, can hold that up. It is then retried while play goes on.
        """
        if await self._checkpoint():
            return
        retry = asyncio.create_task(self._retry_checkpoint())
        self._retries.add(retry)
        retry.add_done_callback(self._retries.discard)
        if wait:
            await asyncio.shield(retry)

    async def _retry_checkpoint(self) -> None:
        done = False
        while not done:
            await asyncio.sleep(_RETRY_SECONDS)
            done = await self._checkpoint()

    async def _checkpoint(self) -> bool:
        with suppress(WriteFailed):
            [(busy, _, _)] = await self.writer.run("PRAGMA wal_checkpoint(TRUNCATE)")
            return not busy
        return False

    async def _check_files(self, endings: tuple[str, ...]) -> None:
        """Returns only if what is written now will be found at the next start."""
        try:
            if not self._is_replaced and not self._is_in_place(endings):
                # Half a repair could lose everything, so a cancelled caller still waits for it.
                repair = asyncio.create_task(self._repair())
                try:
                    await asyncio.shield(repair)
                finally:
                    await asyncio.wait([repair])
        except (OSError, StoreError) as error:
            raise WriteFailed(f"{self._file} is gone, and cannot be put back: {error}") from error
        if self._is_replaced:
            raise Replaced(f"{self._file} was replaced while the bot ran. Restart the bot.")

    def _is_in_place(self, endings: tuple[str, ...]) -> bool:
        known = self._sqlite.identities
        is_same = all(files.identity(self._file, end) == known[end] for end in endings)
        return is_same and files.is_in_wal_mode(self._sqlite.header)

    async def _repair(self) -> None:
        """A deleted or renamed file can still be read through the connections that have it open."""
        file, sqlite = self._file, self._sqlite
        now, before = _identities(file), sqlite.identities
        if now[".lock"] != before[".lock"]:
            old, self._lock = self._lock, files.lock(file)
            old.release()
            before[".lock"] = files.identity(file, ".lock")
        if not files.is_in_wal_mode(sqlite.header):
            await self._give_way(can_copy=False)
        elif now[""] not in (None, before[""]):
            await self._give_way(can_copy=True)
        elif not self._is_in_place(ALL_FILES):
            await self._put_back()

    async def _give_way(self, *, can_copy: bool) -> None:
        """Leaves the new file as the host put it there, and keeps what can be kept of the old."""
        file, kept = self._file, files.unused_name(self._file)
        self._is_replaced = True
        log.error("%s was replaced. No move can be saved until the bot is restarted.", file)
        if files.identity(file, "-wal") == self._sqlite.identities["-wal"]:
            files.move(file, kept, ("-wal",))  # or the next start would apply it to the new file
        if can_copy:
            await _copy(self._sqlite.writer, kept)
            log.error("The database as the bot had it is kept as %s", kept)

    async def _put_back(self) -> None:
        async with self.play.turn, self.reports.turn:
            await _copy(self._sqlite.writer, self._file)
            old, self._sqlite = self._sqlite, await _connect(self._file)
            await old.opened.aclose()
        log.warning("%s was deleted or moved. It has been put back, with nothing lost.", self._file)


def _identities(file: Path) -> dict[str, tuple[int, int] | None]:
    return {end: files.identity(file, end) for end in ALL_FILES}


async def _copy(source: aiosqlite.Connection, target: Path) -> None:
    with files.draft_in(target.parent) as draft:
        async with aiosqlite.connect(draft, check_same_thread=False) as copy:
            await copy.executescript("PRAGMA fullfsync = ON")
            await source.backup(copy)
            await copy.executescript("PRAGMA journal_mode = DELETE")
        files.put_in_place(draft, target)


async def _connect(file: Path) -> _Connections:
    version = schema.version_of(file)
    if files.has_stale_log(file):
        kept = files.unused_name(file)
        files.move(file, kept, ("-wal",))
        log.warning("%s-wal belongs to an earlier database, and is now %s-wal", file, kept)
    files.make_private(file)
    async with AsyncExitStack() as opened:
        header = opened.enter_context(file.open("rb", buffering=0))
        # The last connection to close copies the log into the file, even a file that has been
        # overwritten, unless it is read-only. So the readers are opened first, to close last.
        play, reports = await _open(file, "ro", opened), await _open(file, "ro", opened)
        writer = await _open(file, "rw", opened)
        for script in (_WRITER_SETUP, *schema.migrations_after(version)):
            await writer.executescript(script)
        await writer.executescript("PRAGMA busy_timeout = 50")
        for connection in (writer, play, reports):
            await connection.execute_fetchall(_IS_EMPTY)  # the first read opens the log
        return _Connections(writer, play, reports, header, _identities(file), opened.pop_all())


async def _open(file: Path, mode: str, opened: AsyncExitStack) -> aiosqlite.Connection:
    sqlite = await opened.enter_async_context(
        aiosqlite.connect(f"{file.as_uri()}?mode={mode}", uri=True, isolation_level=None)
    )
    await sqlite.execute_fetchall(_SMALL_CACHE)
    # Failing on damaged text would leave its query open, and later reads stuck in the past.
    sqlite.text_factory = lambda raw: raw.decode(errors="replace")
    return sqlite
