import asyncio
import logging
import os
import signal
import sqlite3
import threading
from contextlib import asynccontextmanager, closing

import pytest

from storage import schema
from storage.connection import Sql
from storage.database import Database
from storage.errors import CannotOpen, InUse, NewerVersion, WriteFailed
from storage.store import Store
from tests.storage.helpers import (
    ANN,
    BOB,
    GAME,
    GUILD,
    execute,
    files,
    finish,
    full_disk,
    killed_after,
    last_row,
    log_size,
    opened,
    result,
    seat,
    table,
)


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


async def test_writes_are_logged_and_synced(database):
    assert await database.writer.run("PRAGMA journal_mode") == [("wal",)]
    assert await database.writer.run("PRAGMA synchronous") == [(2,)]
    assert await database.writer.run("PRAGMA fullfsync") == [(1,)]


def test_each_migration_sets_its_own_number():
    with closing(sqlite3.connect(":memory:")) as connection:
        for number, file in enumerate(schema.MIGRATIONS, 1):
            connection.executescript(file.read_text(encoding="utf-8"))
            assert file.name.startswith(f"{number:03}_")
            assert connection.execute("PRAGMA user_version").fetchone() == (number,)
            assert not connection.in_transaction


async def test_a_later_migration_runs_whole_or_not_at_all(path, tmp_path, monkeypatch):
    async with opened(path) as store:
        await store.meta.set("kept", "yes")
    later = tmp_path / "later.sql"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    script = (
        f"BEGIN; CREATE TABLE extra (x); %s PRAGMA user_version = {len(schema.MIGRATIONS)}; COMMIT;"
    )
    later.write_text(script % "SELECT nonsense;")
    with pytest.raises(CannotOpen):
        await Store.open(path)
    later.write_text(script % "")
    async with opened(path) as store:
        assert await store.meta.get("kept") == "yes"
    assert execute(path, "SELECT * FROM extra") == []


async def test_only_the_owner_can_read_new_or_restored_files(path):
    killed_after(path, "await store.tables.save(table())")
    assert set(modes(path.parent).values()) == {0o600}
    for file in path.parent.iterdir():
        file.chmod(0o666)
    async with opened(path) as store:
        assert await store.tables.load(1) == table()
        assert modes(path.parent) == {
            f"paddock.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")
        }


@pytest.mark.parametrize("name", ["a?b#c%20.db", "경마 장.db", "file:x.db"])
async def test_any_file_name_works(tmp_path, name):
    async with opened(tmp_path / name) as store:
        await store.meta.set("key", "value")
    async with opened(tmp_path / name) as store:
        assert await store.meta.get("key") == "value"


async def test_a_folder_is_refused(tmp_path):
    with pytest.raises(CannotOpen, match="is a folder"):
        await Store.open(tmp_path)


async def test_a_place_that_cannot_be_written_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotOpen, match="may write to"):
        await Store.open(tmp_path / "file" / "paddock.db")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda file: file.write_text("DISCORD_TOKEN=abc\n" * 50), "not a database"),
        (lambda file: file.write_text("\n"), "not a database"),
        (lambda file: execute(file, "CREATE TABLE recipes (name)"), "another program"),
        (lambda file: execute(file, "PRAGMA user_version = 1"), "another program"),
    ],
)
async def test_someone_elses_file_is_refused_untouched(tmp_path, make, message):
    file = tmp_path / "theirs"
    make(file)
    before = file.read_bytes(), file.stat().st_mode
    with pytest.raises(CannotOpen, match=message):
        await Store.open(file)
    assert (file.read_bytes(), file.stat().st_mode) == before


async def test_a_newer_database_is_refused_untouched(path):
    async with opened(path):
        pass
    execute(path, "PRAGMA user_version = 999")
    before = files(path.parent)
    with pytest.raises(NewerVersion, match="Upgrade"):
        await Store.open(path)
    assert files(path.parent) == before


async def test_a_newer_version_is_seen_in_a_crashed_log(path):
    killed_after(path, "execute(sys.argv[1], 'PRAGMA user_version = 999')")
    before = files(path.parent)
    with pytest.raises(NewerVersion):
        await Store.open(path)
    after = files(path.parent)
    assert before["paddock.db-wal"]
    assert all(after[name] == before[name] for name in ("paddock.db", "paddock.db-wal"))


async def test_a_second_bot_is_refused_until_the_first_stops(path, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(path)
    async with opened(path) as store:
        for name in (path, link):
            with pytest.raises(InUse):
                await Store.open(name)
        await store.tables.save(table())
    async with opened(link) as store:
        assert await store.tables.load(1) == table()


async def test_a_killed_bots_children_do_not_keep_the_lock(path):
    child = killed_after(
        path,
        "print(subprocess.Popen(['sleep', '60'], close_fds=False, stdout=subprocess.DEVNULL).pid)",
    )
    try:
        async with opened(path) as store:
            assert await store.tables.index() == []
    finally:
        os.kill(int(child), signal.SIGKILL)


async def test_a_full_disk_changes_nothing_and_play_goes_on(store, path):
    await store.tables.save(table())
    finished = result(seat(ANN, 2), seat(BOB, 1), id=1)
    with full_disk(log_size(path) + 5000):
        with pytest.raises(WriteFailed):
            await store.tables.save(table(revision=2, steps="x" * 9000))
        with pytest.raises(WriteFailed):
            await store.tables.save(last_row(finished), finished)
        assert await store.tables.load(1) == table()
        assert await store.results.get(GUILD, 1) is None
    await store.tables.save(last_row(finished), finished)
    assert (await store.rankings.stats(GUILD, ANN))[GAME].games == 1


async def test_a_statement_that_finds_no_room_undoes_those_before_it(database):
    await database.writer.run("PRAGMA max_page_count = 1")
    with pytest.raises(WriteFailed, match="full"):
        rows = [("small", ""), ("large", "x" * 50_000)]
        await database.writer.transact(Sql.run_many, "INSERT INTO meta VALUES (?, ?)", rows)
    assert await database.writer.run("SELECT key FROM meta") == []


@asynccontextmanager
async def paused(connection, before, after):
    """Holds a transaction open between two pieces of work. Gives its task."""
    began, may_end = threading.Event(), threading.Event()

    def work(sql):
        sql.run(before)
        began.set()
        may_end.wait(30)
        return after(sql)

    task = asyncio.create_task(connection.transact(work))
    await asyncio.to_thread(began.wait, 30)
    yield task
    may_end.set()


async def test_half_done_work_is_neither_read_nor_committed_by_others(database):
    half = "INSERT INTO meta VALUES ('half', '')"
    async with paused(database.writer, half, lambda _: 1 / 0) as failing:
        other = asyncio.create_task(database.writer.run("INSERT INTO meta VALUES ('all', '')"))
        assert await database.play.run("SELECT key FROM meta") == []
    with pytest.raises(ZeroDivisionError):
        await failing
    await other
    assert await database.play.run("SELECT key FROM meta") == [("all",)]


async def test_a_long_report_holds_up_neither_a_move_nor_a_load(database):
    keys = "SELECT key FROM meta"
    async with paused(database.reports, keys, lambda sql: sql.run(keys)) as report:
        await database.writer.run("INSERT INTO meta VALUES ('move', '')")
        assert await database.play.run(keys) == [("move",)]
        assert not report.done()
    assert await report == []


async def test_a_save_cancelled_at_any_point_is_whole_or_absent(store):
    outcomes = []
    for trips in range(1, 25):
        finished = result(seat(ANN, 2), seat(trips, 1))
        saving = asyncio.create_task(store.tables.save(last_row(finished), finished))
        for _ in range(trips):
            await store.meta.get("a trip to another thread")
        while not saving.done():
            saving.cancel()
            await asyncio.sleep(0)
        await store.meta.set("next", "write")
        stored = await store.results.get(GUILD, finished.id) is not None
        assert (await store.tables.load(finished.id) is not None) == stored
        assert bool(await store.rankings.stats(GUILD, trips)) == stored
        outcomes.append(stored)
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    assert (await store.rankings.stats(GUILD, ANN))[GAME].games == sum(outcomes) + 1


async def test_debug_logging_shows_no_secret(store, caplog):
    with caplog.at_level(logging.DEBUG):
        await store.tables.save(table(snapshot="a secret hand"))
    assert "secret" not in caplog.text
