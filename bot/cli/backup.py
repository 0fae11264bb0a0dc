"""`paddock backup`: a copy of the database."""

from pathlib import Path

from bot.cli.messages import fail, tell
from bot.settings import Settings
from storage.backup import backup
from storage.errors import StoreError


def back_up(target: Path) -> None:
    try:
        database = Settings().database_path
    except (OSError, UnicodeError) as error:
        fail(f".env cannot be read: {error}")
    try:
        backup(database, target)
    except StoreError as error:
        fail(str(error))
    tell(f"Copied {database} to {target}. It holds players' secrets, so keep it private.")
