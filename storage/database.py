"""The open database, as the rest of the store uses it."""

import asyncio
import sqlite3
from pathlib import Path
from typing import Self

from storage.connection import Reader, Writer
from storage.errors import CannotOpen
from storage.open_files import OpenFiles

_OLDEST_SQLITE = (3, 37)


class Database:
    """One writer, a reader for play, and a reader for reports, which may take longer."""

    def __init__(self, files: OpenFiles) -> None:
        self._files = files
        self.play = Reader(lambda: files.connections.play)
        self.reports = Reader(lambda: files.connections.reports)
        readers = self.play.in_use, self.reports.in_use
        self.writer = Writer(lambda: files.connections.writer, lambda: files.check(readers))

    @classmethod
    async def open(cls, path: Path) -> Self:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise CannotOpen(f"Paddock needs SQLite 3.37 or later, not {sqlite3.sqlite_version}.")
        try:
            return cls(await asyncio.to_thread(OpenFiles, path))
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(
                f"Cannot open the database {path}: {error}. It must be a Paddock database or a "
                "new file that no other program has locked, in a folder that the bot may write "
                "to, on a disk with room."
            ) from error

    async def close(self) -> None:
        await self.play.stop()
        await self.reports.stop()
        await self.writer.stop(self._files.close)

    async def empty_log(self) -> bool:
        """Moves the write-ahead log into the database and cuts it, so that no old page survives.

        Gives False if a reader, such as a backup, holds that up. Raises `WriteFailed`.
        """
        [(busy, _, _)] = await self.writer.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy


class Meta:
    """Small notes that the bot keeps for itself."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> str | None:
        rows = await self._database.play.run("SELECT value FROM meta WHERE key = ?", (key,))
        return rows[0][0] if rows else None

    async def set(self, key: str, value: str) -> None:
        """Stores a note. Storing the same value again does not touch the disk."""
        await self._database.writer.run(
            """INSERT INTO meta VALUES (?, ?)
            ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value""",
            (key, value),
        )
