"""The database's files are deleted, replaced or locked, as a host might do by mistake."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from storage import connection
from storage.backup import backup
from storage.errors import DiskFull, InUse, Locked, Replaced, WriteFailed
from storage.store import Store
from tests.storage.helpers import execute, full_disk, killed_after, log_size, opened, table


async def saved_ids(path):
    async with opened(path) as store:
        return [entry.id for entry in await store.tables.index()]


def deleting(pattern):
    return lambda path: [file.unlink() for file in list(path.parent.glob(pattern))]


LOSSES = {
    "the file": deleting("*.db"),
    "the log": deleting("*-wal"),
    "the index": deleting("*-shm"),
    "the lock": deleting("*.lock"),
    "every file": deleting("*"),
    "the folder": lambda path: shutil.rmtree(path.parent),
    "renamed": lambda path: path.rename(path.with_name("moved.db")),
    "folder renamed": lambda path: path.parent.rename(path.parent.with_name("moved")),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
async def test_a_deleted_database_is_put_back_before_a_move_is_accepted(path, tmp_path, lose):
    async with opened(path) as store:
        await store.tables.save(table(1))
        lose(path)
        await store.tables.save(table(2))
        assert await store.tables.load(2) == table(2)
        with pytest.raises(InUse):
            await Store.open(path)
        shutil.copytree(path.parent, tmp_path / "as after a kill")
    assert await saved_ids(tmp_path / "as after a kill" / path.name) == [1, 2]
    assert await saved_ids(path) == [1, 2]


async def test_a_database_deleted_after_the_last_move_is_put_back_on_closing(path, caplog):
    async with opened(path) as store:
        await store.tables.save(table(1))
        path.unlink()
    assert f"{path} was deleted" in caplog.text
    assert await saved_ids(path) == [1]


async def test_moves_are_refused_until_a_deleted_database_can_be_put_back(path):
    async with opened(path) as store:
        await store.tables.save(table(1))
        path.unlink()
        with full_disk(4096), pytest.raises(WriteFailed):
            await store.tables.save(table(2))
        await store.tables.save(table(3))
    assert await saved_ids(path) == [1, 3]


@pytest.mark.parametrize("replace", [shutil.copyfile, shutil.move])
async def test_a_database_replaced_under_the_bot_takes_no_move_and_stays_as_given(path, replace):
    copy = path.with_name("copy")
    async with opened(path) as store:
        await store.tables.save(table(1))
        backup(path, copy)
        given = copy.read_bytes()
        await store.tables.save(table(2))
        replace(copy, path)
        for _ in range(2):
            with pytest.raises(Replaced, match="Restart"):
                await store.tables.save(table(3))
    assert path.read_bytes() == given
    assert await saved_ids(path) == [1]
    if replace is shutil.move:
        [kept] = path.parent.glob("*.replaced-*")
        assert await saved_ids(kept) == [1, 2]


@pytest.mark.parametrize("make_copy", [backup, shutil.copyfile])
async def test_a_copy_put_beside_an_old_log_is_not_undone(path, tmp_path, make_copy, caplog):
    async with opened(path) as store:
        await store.tables.save(table(1))
    make_copy(path, tmp_path / "copy")
    killed_after(path, "await store.tables.save(table(2))")
    shutil.copyfile(tmp_path / "copy", path)
    backup(path, tmp_path / "second")
    assert await saved_ids(path) == await saved_ids(tmp_path / "second") == [1]
    [kept] = path.parent.glob("*.replaced-*-wal")
    assert str(kept) in caplog.text


async def test_the_log_of_a_database_that_was_moved_away_is_kept(path):
    killed_after(path, "await store.tables.save(table(1))")
    moved = path.rename(path.with_name("moved.db"))
    assert await saved_ids(path) == []
    [kept] = path.parent.glob("*.replaced-*-wal")
    kept.rename(f"{moved}-wal")
    assert await saved_ids(moved) == [1]


async def test_a_lock_is_told_from_a_full_disk(store, path, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_PATIENCE", 0)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Locked, match="Another program"):
            await store.tables.save(table())
    with full_disk(log_size(path)), pytest.raises(DiskFull):
        await store.tables.save(table())


async def test_a_short_lock_only_delays_a_move(store, path, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_PATIENCE", 30)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.15, other.rollback)
        await store.tables.save(table())
    assert execute(path, "SELECT id FROM tables") == [(1,)]


async def test_a_database_is_new_until_something_is_kept_in_it(path):
    async with opened(path) as store:
        assert store.is_new
    async with opened(path) as store:
        assert store.is_new
        await store.tables.save(table())
    async with opened(path) as store:
        assert not store.is_new
