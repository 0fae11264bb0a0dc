"""Copies of the database: making one while the bot runs, and putting one back."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from storage import erasure, files, saved_tables, schema, tournaments
from storage.connection import Sql
from storage.erasure import Evidence, SubjectKind
from storage.errors import StoreError
from storage.saved_tables import SavedTable
from storage.tournaments import SavedTournament


class Unseat(NamedTuple):
    """How to take a person out of each kind of save. Both raise `ValueError` if it is damaged."""

    table: Callable[[SavedTable, int], SavedTable]
    tournament: Callable[[SavedTournament, int], SavedTournament]


class Restored(NamedTuple):
    kept: Path | None
    """The new name of the database that was there, if there was one."""
    erased: int | None
    """How many people and servers were erased again. None if the old database could not say."""


def backup(database: Path, target: Path) -> None:
    """Copies the database to a new file that only its owner can read. Raises `StoreError`."""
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


def restore(source: Path, database: Path, unseat: Unseat) -> Restored:
    """Makes the database a copy of `source`, less whoever has been erased since it was made.

    Raises `StoreError`, or `InUse` if the bot is running.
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
                erased = _carry_erasures(file, draft, unseat)
                kept = files.unused_name(file)
                files.move(file, kept, ("", "-wal", "-journal"))
                draft.replace(file)
        finally:
            claim.release()
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Could not restore {source} to {database}: {error}.") from error
    return Restored(kept if kept.exists() else None, erased)


def _copy(source: Path, draft: Path) -> None:
    # A bot may start while its file is being copied, so this takes SQLite's locks if it can.
    if files.has_stale_log(source) or not os.access(source.parent, os.W_OK):
        opened = files.read_only(source)
    else:
        opened = closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True))
    with opened as original:
        files.copy(original, draft)


def _is_whole(file: Path) -> bool:
    with files.read_only(file) as connection:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _carry_erasures(replaced: Path, draft: Path, unseat: Unseat) -> int | None:
    evidence = _read_erasures(replaced)
    if evidence is None:
        return None
    if not (evidence.marks or evidence.seats):
        return 0
    version = schema.version_of(draft)
    with closing(schema.connect(draft, "rw")) as sqlite, sqlite:
        schema.upgrade(sqlite, version)
        sql = Sql(sqlite)
        sql.run("BEGIN")
        found = erasure.adopt(sql, evidence)
        for kind, subject in sorted(found):
            if kind is SubjectKind.PERSON:
                _unseat(sql, subject, unseat)
            erasure.erase(sql, kind, subject, time.time())
        return len(found)


def _read_erasures(file: Path) -> Evidence | None:
    with suppress(OSError, sqlite3.Error, StoreError):
        if version := schema.version_of(file):
            with files.read_only(file) as sqlite:
                return erasure.evidence_in(Sql(sqlite), version)
    return None


def _unseat(sql: Sql, person: int, unseat: Unseat) -> None:
    """Takes a person out of live saves. One that is damaged is set aside, for erasure to delete."""
    for id in saved_tables.tables_holding(sql, person):
        try:
            if table := saved_tables.load_table(sql, id):
                saved_tables.save_table(sql, unseat.table(table, person))
        except ValueError:
            sql.run("UPDATE tables SET aside = 1 WHERE id = ?", (id,))
    for tournament in tournaments.tournaments_holding(sql, person):
        try:
            tournaments.save_tournament(sql, unseat.tournament(tournament, person))
        except ValueError:
            sql.run("UPDATE tournaments SET aside = 1 WHERE id = ?", (tournament.id,))
