"""`paddock backup` and `paddock restore`."""

from pathlib import Path

from bot.cli.messages import fail, tell
from bot.settings import BadSettings, Settings
from storage import backup
from storage.errors import StoreError


def back_up(target: Path) -> None:
    try:
        database = Settings().database_path
        backup.backup(database, target)
    except (BadSettings, StoreError) as error:
        fail(str(error))
    tell(f"Copied {database} to {target}. It holds players' secrets, so keep it private.")


def restore(source: Path) -> None:
    try:
        database = Settings().database_path
        kept = backup.restore(source, database)
    except (BadSettings, StoreError) as error:
        fail(str(error))
    tell(f"Restored {source} to {database.resolve()}.")
    if kept:
        tell(f"The database that was there is kept as {kept}, with any -wal file beside it.")
        tell("They hold players' data, so delete them once all is well.")
