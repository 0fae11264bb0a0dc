import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage.store import Store
from tests.storage.helpers import NOW, execute, opened, released, traces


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


def test_a_restore_says_when_it_cannot_carry_erasures_over(paddock, database):
    paddock("backup", "copy.db")
    assert "could not be carried over" not in paddock("restore", "copy.db").stdout
    Path(database).write_text("wrecked")
    assert "could not be carried over" in paddock("restore", "copy.db").stdout


@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_a_restore_takes_the_erased_out_of_live_tables_and_tournaments(paddock, name):
    path = Path("data/games.db")
    Path(".env").write_text(f"DATABASE_PATH={path}\n")
    _, people = released(path, 6)
    paddock("backup", "copy.db")

    async def erase():
        async with opened(path) as store:
            await store.privacy.erase_person(people[name], NOW)

    asyncio.run(erase())
    assert "and repeated: 1" in paddock("restore", "copy.db").stdout
    for kept in path.parent.glob("*.replaced-*"):
        kept.unlink()
    assert traces(path, people[name], f'"{name}"', people["Cy"]) == {people["Cy"]}
    for saves in ("tables", "tournaments"):
        ids = f"SELECT id FROM {saves} WHERE NOT aside"
        assert execute(path, ids) == execute("copy.db", ids) != []


@pytest.mark.parametrize("name", ["missing.db", ".env", "games.db", "."])
def test_what_is_no_backup_is_refused_and_changes_nothing(paddock, database, name):
    before = Path(database).read_bytes()
    result = paddock("restore", name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert Path(database).read_bytes() == before
