import asyncio
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from storage import daily_backups, schema
from storage.daily_backups import DAY, DAYS_KEPT, before_migration, made
from tests.storage.helpers import full_disk, log_size, opened, table

NOW = 1_800_000_000
FIXTURES = Path(__file__).parents[1] / "fixtures/databases"


async def test_one_private_backup_is_made_each_day_and_kept_for_a_week(path):
    async with opened(path) as store:
        await store.keep_backups(NOW)
        (own := daily_backups.folder_of(path) / "monday.db").touch()
        for hours in range(12, 10 * 24 + 1, 12):
            await store.keep_backups(NOW + hours * 3600)
    assert list(made(path).values()) == [NOW + day * DAY for day in range(11 - DAYS_KEPT, 11)]
    assert all(schema.version_of(file) and not file.stat().st_mode & 0o077 for file in made(path))
    assert own.exists() and not own.parent.stat().st_mode & 0o077


async def test_after_one_the_bot_still_holds_its_locks(path):
    """Without them, another program takes itself for the last user, and deletes the log."""
    read = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('SELECT * FROM meta')"
    async with opened(path) as store:
        await store.tables.save(table(1))
        await store.keep_backups(NOW)
        await asyncio.to_thread(subprocess.check_call, [sys.executable, "-c", read, path])
        assert log_size(path)
    [copy] = made(path)
    async with opened(copy) as store:
        assert await store.tables.load(1) == table(1)


async def test_one_is_made_before_a_migration_and_not_before_other_starts(path):
    path.parent.mkdir()
    shutil.copy(FIXTURES / "schema-6.db", path)
    for now in (NOW, NOW + 1):
        before_migration(path, now)
        async with opened(path):
            pass
    assert [schema.version_of(file) for file in made(path)] == [6]


async def test_a_nearly_full_disk_costs_the_backup_and_no_room(path, monkeypatch, caplog):
    room = SimpleNamespace(free=daily_backups.SPARE_BYTES)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: room)
    async with opened(path) as store:
        await store.keep_backups(NOW)
    assert not list(daily_backups.folder_of(path).iterdir())
    assert "No backup was made. The disk is nearly full." in caplog.text


async def test_a_copy_that_fails_is_logged_and_leaves_no_file(path, caplog):
    async with opened(path) as store:
        with full_disk(4096):
            await store.keep_backups(NOW)
    assert not list(daily_backups.folder_of(path).iterdir())
    assert "No backup was made" in caplog.text
