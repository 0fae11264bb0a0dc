"""Holds a database's files open, and copes if they are deleted or replaced while the bot runs."""

import logging
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from storage import files, schema
from storage.errors import Replaced, StoreError, WriteFailed

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Connections:
    writer: sqlite3.Connection
    play: sqlite3.Connection
    reports: sqlite3.Connection
    header: BinaryIO
    """Stays open, because closing any handle on a file drops the process's SQLite locks on it."""
    identities: dict[str, tuple[int, int] | None]
    opened: ExitStack


class OpenFiles:
    """A database's lock and connections. Its methods block, so they run on the writer's thread."""

    def __init__(self, path: Path) -> None:
        self._file = files.real_path(path)
        self._lock = files.lock(self._file)
        self._is_replaced = False
        try:
            self.connections = _connect(self._file)
        except BaseException:
            self._lock.release()
            raise

    def check(self, readers: Iterable[threading.Lock] = ()) -> None:
        """Raises `WriteFailed` unless what is written now will be found at the next start.

        It first puts back any file that was deleted, holding the `readers`' locks meanwhile.
        """
        try:
            if not self._is_replaced and not self._is_in_place():
                with ExitStack() as held:
                    for lock in readers:
                        held.enter_context(lock)
                    self._repair()
        except (OSError, sqlite3.Error, StoreError) as error:
            raise WriteFailed(f"{self._file} is gone, and cannot be put back: {error}") from error
        if self._is_replaced:
            raise Replaced(f"{self._file} was replaced while the bot ran. Restart the bot.")

    def close(self) -> None:
        with suppress(WriteFailed):
            self.check()  # the last chance to put a deleted file back
            self.connections.play.close()
            self.connections.reports.close()
            with suppress(sqlite3.Error):  # another program has the file open
                self.connections.writer.execute("PRAGMA journal_mode = DELETE")
        self.connections.opened.close()
        self._lock.release()

    def _is_in_place(self) -> bool:
        is_same = files.identities(self._file) == self.connections.identities
        return is_same and files.is_in_wal_mode(self.connections.header)

    def _repair(self) -> None:
        now, before = files.identities(self._file), self.connections.identities
        if now[".lock"] != before[".lock"]:
            old, self._lock = self._lock, files.lock(self._file)
            old.release()
            before[".lock"] = files.identities(self._file)[".lock"]
        is_overwritten = not files.is_in_wal_mode(self.connections.header)
        if is_overwritten or now[""] not in (None, before[""]):
            self._stop_writing(
                has_own_log=now["-wal"] == before["-wal"], can_copy=not is_overwritten
            )
        elif not self._is_in_place():
            self._put_back()

    def _stop_writing(self, *, has_own_log: bool, can_copy: bool) -> None:
        """Leaves the new file as the host put it there, and keeps what can be kept of the old."""
        file, kept = self._file, files.unused_name(self._file)
        self._is_replaced = True
        log.error("%s was replaced. No move can be saved until the bot is restarted.", file)
        if has_own_log:
            files.move(file, kept, ("-wal",))  # or the next start would apply it to the new file
        if can_copy:
            files.copy_in_place(self.connections.writer, kept)
            log.error("The database as the bot had it is kept as %s", kept)

    def _put_back(self) -> None:
        """A deleted or renamed file can still be read through a connection that has it open."""
        files.copy_in_place(self.connections.writer, self._file)
        old, self.connections = self.connections, _connect(self._file)
        old.opened.close()
        log.warning("%s was deleted or moved. It has been put back, with nothing lost.", self._file)


def _connect(file: Path) -> Connections:
    version = schema.version_of(file)
    if files.has_stale_log(file):
        kept = files.unused_name(file)
        files.move(file, kept, ("-wal",))
        log.warning("%s-wal belongs to an earlier database, and is now %s-wal", file, kept)
    files.make_private(file)
    with ExitStack() as opened:
        header = opened.enter_context(file.open("rb", buffering=0))
        # The last connection to close copies the log into the file, even a file that has been
        # overwritten, unless it is read-only. So the readers are opened first, to close last.
        play, reports, writer = (
            opened.enter_context(closing(schema.connect(file, mode))) for mode in ("ro", "ro", "rw")
        )
        writer.execute("PRAGMA journal_mode = WAL")
        schema.upgrade(writer, version)
        writer.execute("PRAGMA busy_timeout = 50")
        for connection in (writer, play, reports):
            connection.execute("SELECT count(*) FROM meta").fetchall()  # a read opens the log
        return Connections(writer, play, reports, header, files.identities(file), opened.pop_all())
