"""Copies of the database: making one while the bot runs, and putting one back."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from storage import files, schema
from storage.errors import StoreError


def backup(database: Path, target: Path) -> None:
    """Writes one file that only its owner can read. Overwrites nothing. Raises `StoreError`."""
    try:
        source = files.real_path(database)
        if not schema.version_of(source):
            raise StoreError(f"There is no database at {source}, so nothing to back up.")
        if os.path.lexists(target):
            raise StoreError(f"{target} already exists. Choose a new name for the backup.")
        if os.path.realpath(target) in {f"{source}{end}" for end in files.COMPANIONS}:
            raise StoreError(f"The database needs the name {target}. Choose another.")
        if not target.parent.is_dir():
            raise StoreError(f"There is no folder {target.parent} to put the backup in.")
        with files.draft_in(target.parent) as draft:
            _copy(source, draft)
            target.touch(files.OWNER_ONLY, exist_ok=False)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Could not back up {database} to {target}: {error}.") from error


def restore(source: Path, database: Path) -> Path | None:
    """Makes the database a copy of `source`. Raises `StoreError`, or `InUse` if the bot runs.

    Gives the name under which the database that was there is kept, if there was one.
    """
    try:
        original, file = files.real_path(source), files.real_path(database)
        if not schema.version_of(original):
            raise StoreError(f"There is no backup at {source}.")
        if original == file:
            raise StoreError(f"{source} is the database itself. Give a backup.")
        claim = files.lock(file)
        try:
            with files.draft_in(file.parent) as draft:
                _copy(original, draft)
                if not _is_whole(draft):
                    raise StoreError(f"{source} is damaged. Try another backup.")
                kept = files.unused_name(file)
                files.move(file, kept, ("", "-wal", "-journal"))
                draft.replace(file)
        finally:
            claim.release()
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Could not restore {source} to {database}: {error}.") from error
    return kept if kept.exists() else None


def _copy(source: Path, draft: Path) -> None:
    # A bot may start while its file is being copied, so this takes SQLite's locks if it can.
    if files.has_stale_log(source) or not os.access(source.parent, os.W_OK):
        opened = files.read_only(source)
    else:
        opened = closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True))
    with opened as original, closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA fullfsync = ON")
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def _is_whole(file: Path) -> bool:
    with files.read_only(file) as connection:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
