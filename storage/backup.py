"""A consistent copy of the database, made while the bot runs."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from storage import schema
from storage.errors import StoreError


def backup(database: Path, target: Path) -> None:
    """Writes one file that only its owner can read. Overwrites nothing. Raises `StoreError`."""
    try:
        source = Path(os.path.realpath(database))
        if not schema.version_of(source):
            raise StoreError(f"There is no database at {database}, so nothing to back up.")
        if os.path.lexists(target):
            raise StoreError(f"{target} already exists. Choose a new name for the backup.")
        if os.path.realpath(target) in {f"{source}{end}" for end in schema.COMPANIONS}:
            raise StoreError(f"The database needs the name {target}. Choose another.")
        if not target.parent.is_dir():
            raise StoreError(f"There is no folder {target.parent} to put the backup in.")
        # The copy takes its name only once it is whole.
        with TemporaryDirectory(prefix=".paddock-backup-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(schema.OWNER_ONLY)
            _copy(source, draft)
            target.touch(schema.OWNER_ONLY, exist_ok=False)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Could not back up {database} to {target}: {error}.") from error


def _copy(source: Path, draft: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as original,
        closing(sqlite3.connect(draft)) as copy,
    ):
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # So that reading it makes no further files.
