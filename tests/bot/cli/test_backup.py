import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage.store import Store


@pytest.fixture
def database():
    async def create():
        await (await Store.open(Path("games.db"))).close()

    asyncio.run(create())
    Path(".env").write_text("DATABASE_PATH=games.db\n")
    return "games.db"


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_the_database_of_the_settings_is_copied_without_a_token(paddock, database):
    result = paddock("backup", "[red]copy.db")
    assert result.exit_code == 0
    assert result.stdout.startswith("Copied games.db to [red]copy.db.")
    assert contents("[red]copy.db") == contents(database)


def test_a_refusal_is_one_plain_line(paddock, database):
    Path("notes").write_text("mine")
    result = paddock("backup", "notes")
    assert (result.exit_code, Path("notes").read_text()) == (1, "mine")
    [line] = result.stderr.splitlines()
    assert "notes already exists" in line


def test_settings_that_cannot_be_read_are_named(paddock):
    Path(".env").write_bytes(b"DATABASE_PATH=\xc1\xf6.db\n")
    result = paddock("backup", "copy.db")
    assert result.exit_code == 1
    assert ".env cannot be read" in result.stderr


def note(path, text):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("REPLACE INTO meta VALUES ('note', ?)", (text,))


def test_a_restore_puts_the_backup_in_place_and_keeps_what_was_there(paddock, database):
    paddock("backup", "copy.db")
    note(database, "later")
    later = contents(database)
    result = paddock("restore", "copy.db")
    assert result.exit_code == 0
    assert contents(database) == contents("copy.db") != later
    [kept] = Path().glob("games.db.replaced-*")
    assert kept.name in result.stdout
    assert contents(kept) == later


@pytest.mark.parametrize("name", ["missing.db", ".env", "games.db", "."])
def test_what_is_no_backup_is_refused_and_changes_nothing(paddock, database, name):
    before = Path(database).read_bytes()
    result = paddock("restore", name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert Path(database).read_bytes() == before
