"""Opens a file with SQLite: its settings, its schema, and the migrations that upgrade it.

A migration carries its own `BEGIN`, `PRAGMA user_version` and `COMMIT`, because `executescript`
commits whatever came before it.
"""

import sqlite3
from pathlib import Path

from storage import files
from storage.errors import CannotOpen, NewerVersion

APPLICATION_ID = int.from_bytes(b"Padk")
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))

_SETTINGS = """
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON; -- or macOS reports a write as done while it is in the drive's cache
PRAGMA secure_delete = ON; -- zeroes what is deleted
PRAGMA foreign_keys = OFF; -- an erasure empties and refills tables that others refer to
PRAGMA temp_store = MEMORY; -- and meanwhile their rows must reach no other file
PRAGMA journal_size_limit = 16777216;
PRAGMA cache_size = -512; -- kB: the system caches the file too
"""


def connect(file: Path, mode: str) -> sqlite3.Connection:
    """`mode` is "ro" or "rw". Any one thread at a time may use the connection."""
    sqlite = sqlite3.connect(
        f"{file.as_uri()}?mode={mode}", uri=True, isolation_level=None, check_same_thread=False
    )
    sqlite.executescript(_SETTINGS)
    # Failing on damaged text would leave its query open, and later reads stuck in the past.
    sqlite.text_factory = lambda raw: raw.decode(errors="replace")
    return sqlite


def version_of(path: Path) -> int:
    """The number of migrations that a file has had. Changes none of its bytes."""
    if not path.exists():
        return 0
    if not path.is_file():
        raise CannotOpen(f"{path} is not a file. Give the database's file, such as paddock.db.")
    if path.stat().st_size == 1:  # SQLite takes such a file for an empty one, and overwrites it.
        raise CannotOpen(f"{path} is not a database. Choose a different file.")
    with files.read_only(path) as connection:
        application, version, objects = connection.execute(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        ).fetchone()
    if application != APPLICATION_ID and (application or version or objects):
        raise CannotOpen(f"{path} is another program's database. Choose a different file.")
    if version > len(MIGRATIONS):
        raise NewerVersion(
            f"{path} was written by a newer Paddock (schema {version}; this one knows up to "
            f"{len(MIGRATIONS)}). Upgrade Paddock, or restore an older backup."
        )
    return int(version)


def upgrade(sqlite: sqlite3.Connection, version: int) -> None:
    """Applies the migrations that follow `version`."""
    for file in MIGRATIONS[version:]:
        sqlite.executescript(file.read_text(encoding="utf-8"))
