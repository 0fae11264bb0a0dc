"""The database's files: claiming them, connecting to them and emptying the log."""

import asyncio
import os
import sqlite3
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Self

import aiosqlite
from filelock import FileLock, Timeout

from storage import schema
from storage.connection import Reader, Writer
from storage.errors import CannotOpen, InUse, WriteFailed
from storage.schema import COMPANIONS, OWNER_ONLY

_OLDEST_SQLITE = (3, 37)
_WRITER_PATIENCE = 0.05
"""Seconds that the writer waits for another program. Every move waits with it."""
_RETRY_SECONDS = 0.25

# Erasure relies on freed pages being zeroed, and on emptying tables that others refer to.
_WRITER_SETUP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = OFF;
PRAGMA journal_size_limit = 16777216;
"""


class Database:
    """One writer, a reader for play, and a reader for whatever may take longer."""

    def __init__(self, writer: Writer, play: Reader, reports: Reader, held: AsyncExitStack) -> None:
        self.writer = writer
        self.play = play
        self.reports = reports
        self._held = held
        self._retries: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, path: Path) -> Self:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise CannotOpen(f"Paddock needs SQLite 3.37 or later, not {sqlite3.sqlite_version}.")
        try:
            async with AsyncExitStack() as held:
                file, version = _claim(path, held)
                writer = await held.enter_async_context(
                    aiosqlite.connect(file, isolation_level=None, timeout=_WRITER_PATIENCE)
                )
                for script in (_WRITER_SETUP, *schema.migrations_after(version)):
                    await writer.executescript(script)
                play, reports = await _reader(file, held), await _reader(file, held)
                return cls(Writer(writer), play, reports, held.pop_all())
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(
                f"Cannot open the database {path}: {error}. It must be a Paddock database or a "
                "new file, in a folder that the bot may write to, on a disk with room."
            ) from error

    async def close(self) -> None:
        for retry in self._retries:
            retry.cancel()
        await asyncio.gather(*self._retries, return_exceptions=True)
        await self._held.aclose()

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


def _claim(path: Path, held: AsyncExitStack) -> tuple[Path, int]:
    """Locks the file and makes it private. Gives its real path and its schema's version."""
    file = Path(os.path.realpath(path))
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.is_dir():
        raise CannotOpen(f"{path} is a folder. Give the database's file, such as paddock.db.")
    try:
        held.enter_context(FileLock(f"{file}.lock", timeout=0, mode=OWNER_ONLY, thread_local=False))
    except Timeout:
        raise InUse(f"Another Paddock is running on {path}. Stop that one first.") from None
    version = schema.version_of(file)
    file.touch(OWNER_ONLY)
    # SQLite gives a new log the mode of its database, but a restored one keeps its own.
    for suffix in ("", *COMPANIONS):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").chmod(OWNER_ONLY)
    return file, version


async def _reader(file: Path, held: AsyncExitStack) -> Reader:
    sqlite = await held.enter_async_context(aiosqlite.connect(file, isolation_level=None))
    await sqlite.executescript("PRAGMA query_only = ON")
    return Reader(sqlite)
