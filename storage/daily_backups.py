"""The backups that the bot makes by itself, in a folder beside its database."""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from storage import files, schema
from storage.backup import backup
from storage.connection import Sql
from storage.errors import StoreError

log = logging.getLogger(__name__)
DAY = 86400
DAYS_KEPT = 7
SPARE_BYTES = 100_000_000
"""The room that a backup must leave on the disk, so that it can never cost a move."""
_NAME = "%Y-%m-%d-%H%M%S.db"


def folder_of(database: Path) -> Path:
    return Path(f"{files.real_path(database)}.backups")


def made(database: Path) -> dict[Path, float]:
    """Each backup with its Unix time, oldest first. Other files in the folder are the host's."""
    found = {}
    for file in sorted(folder_of(database).glob("*.db")):
        with suppress(ValueError):
            found[file] = datetime.strptime(file.name, _NAME).replace(tzinfo=UTC).timestamp()
    return found


def keep_up(sql: Sql, database: Path, now: float) -> None:
    """Deletes the backups that are a week old, and makes one if none is from the last day.

    It copies through the bot's own connection: to open the file again would drop the bot's locks.
    """
    for file, at in made(database).items():
        if now - at >= DAYS_KEPT * DAY:
            file.unlink(missing_ok=True)
    if not any(0 <= now - at < DAY for at in made(database).values()):
        _make(database, now, partial(files.copy_in_place, sql.sqlite))


def before_migration(database: Path, now: float) -> None:
    """Makes one if opening the database is about to change its schema."""
    if 0 < schema.version_of(files.real_path(database)) < len(schema.MIGRATIONS):
        _make(database, now, partial(backup, database))


def _make(database: Path, now: float, copy: Callable[[Path], None]) -> None:
    """A failure is only logged, since games matter more than their copy."""
    folder, file = folder_of(database), files.real_path(database)
    target = folder / f"{datetime.fromtimestamp(now, UTC):{_NAME}}"
    try:
        folder.mkdir(0o700, exist_ok=True)
        size = sum(each.stat().st_size for each in (file, Path(f"{file}-wal")) if each.exists())
        if shutil.disk_usage(folder).free < size + SPARE_BYTES:
            raise StoreError("The disk is nearly full.")
        copy(target)
    except (OSError, sqlite3.Error, StoreError) as error:
        log.error("No backup was made. %s", error)
    else:
        log.info("Backed up the database to %s", target)
