"""Which schema a file has, and the numbered migrations that bring it up to date.

A migration carries its own `BEGIN`, `PRAGMA user_version` and `COMMIT`, because `executescript`
commits whatever came before it.
"""

from pathlib import Path

from storage import files
from storage.errors import CannotOpen, NewerVersion

APPLICATION_ID = int.from_bytes(b"Padk")
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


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


def migrations_after(version: int) -> list[str]:
    return [file.read_text(encoding="utf-8") for file in MIGRATIONS[version:]]
