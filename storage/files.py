"""The database's files on disk: the main file, its write-ahead log and the bot's lock.

A running bot keeps its database in WAL mode, and takes it out of that mode when it stops. So a
backup, or any copy of a stopped bot's file, can be told from the file that a log belongs to.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from filelock import BaseFileLock, FileLock, Timeout

from storage.errors import CannotOpen, InUse

OWNER_ONLY = 0o600
COMPANIONS = ("-wal", "-shm", "-journal", ".lock")
"""The endings of the files that stand beside a database."""
_JOURNAL_MODE_OFFSET, _WAL_MODE = 18, b"\x02"  # from SQLite's file header


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def lock(file: Path) -> BaseFileLock:
    """Claims a database for this process, until the lock is released."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.is_dir():
        raise CannotOpen(f"{file} is a folder. Give the database's file, such as paddock.db.")
    claim = FileLock(f"{file}.lock", timeout=0, mode=OWNER_ONLY, thread_local=False)
    try:
        claim.acquire()
    except Timeout:
        raise InUse(f"Another Paddock is running on {file}. Stop that one first.") from None
    return claim


def make_private(file: Path) -> None:
    file.touch(OWNER_ONLY)
    # SQLite gives a new log the mode of its database, but one copied in keeps its own.
    for end in ("", *COMPANIONS):
        with suppress(FileNotFoundError):
            Path(f"{file}{end}").chmod(OWNER_ONLY)


def identities(file: Path) -> dict[str, tuple[int, int] | None]:
    """For each of an open database's files, by its ending, a value that changes if it is replaced.

    It is None for a file that is missing.
    """
    return {end: _identity(f"{file}{end}") for end in ("", "-wal", "-shm", ".lock")}


def _identity(name: str) -> tuple[int, int] | None:
    try:
        status = os.stat(name)  # noqa: PTH116 (every move would pay for building a Path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def is_in_wal_mode(opened: BinaryIO) -> bool:
    opened.seek(_JOURNAL_MODE_OFFSET)
    return opened.read(1) == _WAL_MODE


def has_stale_log(file: Path) -> bool:
    """Whether the log is left over from another database, which SQLite would not notice.

    Never call it, or `read_only`, in a process that has the database open. Closing any handle on
    the file drops that process's locks, and the next program to read it then deletes the log.
    """
    log = Path(f"{file}-wal")
    if not (log.exists() and log.stat().st_size):
        return False
    if not file.exists():
        return True
    with file.open("rb") as opened:
        return not is_in_wal_mode(opened)


def read_only(file: Path) -> closing[sqlite3.Connection]:
    """A connection that changes none of a database's bytes, and leaves no new file beside it."""
    has_log = Path(f"{file}-wal").exists() and not has_stale_log(file)
    access = "mode=ro" if has_log else "immutable=1"
    return closing(sqlite3.connect(f"{file.as_uri()}?{access}", uri=True))


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A private file to fill and then rename, so that a half-written one never has a real name."""
    with TemporaryDirectory(prefix=".paddock-draft-", dir=folder) as hidden:
        draft = Path(hidden, "draft")
        draft.touch(OWNER_ONLY)
        yield draft


def copy(source: sqlite3.Connection, draft: Path) -> None:
    """Copies an open database into one file, which needs no log beside it."""
    with closing(sqlite3.connect(draft)) as target:
        target.execute("PRAGMA fullfsync = ON")
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")


def copy_in_place(source: sqlite3.Connection, file: Path) -> None:
    """Puts a whole copy of an open database at `file`, replacing any there, log and all."""
    with draft_in(file.parent) as draft:
        copy(source, draft)
        draft.replace(file)
        for end in ("-wal", "-shm"):
            Path(f"{file}{end}").unlink(missing_ok=True)


def unused_name(file: Path) -> Path:
    """A name under which to keep what a database held before it was replaced."""
    stem = f"{file}.replaced-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return Path(next(n for n in names if not any(os.path.lexists(n + e) for e in ("", "-wal"))))


def move(file: Path, to: Path, ends: tuple[str, ...]) -> None:
    """Renames those of a database's files that exist. Drops its index, which SQLite rebuilds."""
    for end in ends:
        with suppress(FileNotFoundError):
            Path(f"{file}{end}").rename(f"{to}{end}")
    Path(f"{file}-shm").unlink(missing_ok=True)
