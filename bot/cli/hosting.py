"""The host's commands: `paddock status`, `backup` and `restore`."""

import sqlite3
import time
from importlib.metadata import version
from pathlib import Path

import typer

from bot.cli.messages import FAILED, fail, tell
from bot.features.tournaments import entries
from bot.features.tournaments.tournament import Tournament
from bot.games.registry import GAMES
from bot.settings import BadSettings, Settings
from bot.tables import saving, seating
from storage import backup, daily_backups, status
from storage.errors import StoreError
from storage.saved_tables import SavedTable
from storage.tournaments import SavedTournament


def show_status() -> None:
    now = time.time()
    try:
        database = Settings().database_path
        note, counts = status.read_note(database, now), status.count(database, now)
        last = max(daily_backups.made(database).values(), default=None)
    except (BadSettings, StoreError, OSError, sqlite3.Error) as error:
        fail(str(error))
    state = f"online as {note.online_as}" if note.online_as else "not online"
    tell(f"Paddock {version('paddock')} is {state}.")
    tell(f"Database: {database.resolve()}")
    tell(f"Open tables: {counts.open_tables}")
    tell(f"Games in the last week: {counts.games}")
    tell(f"People in the last week: {counts.people}")
    tell(
        f"Last backup: {time.strftime('%Y-%m-%d %H:%M', time.localtime(last)) if last else 'none'}"
    )
    tell("Recent errors:" if note.errors else "Recent errors: none")
    for line in note.errors:
        tell(f"  {line}")
    if not note.online_as:
        raise typer.Exit(FAILED)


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
        kept, erased = backup.restore(
            source, database, backup.Unseat(_from_table, _from_tournament)
        )
    except (BadSettings, StoreError) as error:
        fail(str(error))
    tell(f"Restored {source} to {database.resolve()}.")
    if erased is None:
        tell("Erasures could not be carried over: there was no readable database to replace.")
        tell("Anyone who erased their data after this backup is back, so tell your players.")
    else:
        tell(f"Later erasures that were found in the replaced database and repeated: {erased}.")
    if kept:
        tell(f"The database that was there is kept as {kept}, with any -wal file beside it.")
        tell("They hold players' data, so delete them once all is well.")


def _from_table(row: SavedTable, person: int) -> SavedTable:
    try:
        table = saving.from_row(row, GAMES)
    except (KeyError, TypeError) as error:
        raise ValueError(f"table {row.id} cannot be read") from error
    table = seating.erase(table, row.saved_at, person)
    return saving.to_row(table.but(revision=table.revision + 1), row.saved_at)


def _from_tournament(row: SavedTournament, person: int) -> SavedTournament:
    tournament = Tournament.model_validate_json(row.snapshot)
    return row._replace(
        snapshot=entries.erase(tournament, tournament.since, person).model_dump_json()
    )
