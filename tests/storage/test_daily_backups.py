import shutil
from pathlib import Path
from types import SimpleNamespace

from storage import daily_backups, schema
from storage.daily_backups import DAY, DAYS_KEPT, before_migration, keep_up, made
from tests.storage.helpers import opened

NOW = 1_800_000_000
FIXTURES = Path(__file__).parents[1] / "fixtures/databases"


async def test_one_private_backup_is_made_each_day_and_kept_for_a_week(path):
    async with opened(path):
        keep_up(path, NOW)
        (own := daily_backups.folder_of(path) / "monday.db").touch()
        for hours in range(12, 10 * 24 + 1, 12):
            keep_up(path, NOW + hours * 3600)
    assert list(made(path).values()) == [NOW + day * DAY for day in range(11 - DAYS_KEPT, 11)]
    assert all(schema.version_of(file) and not file.stat().st_mode & 0o077 for file in made(path))
    assert own.exists() and not own.parent.stat().st_mode & 0o077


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
    async with opened(path):
        keep_up(path, NOW)
    assert not list(daily_backups.folder_of(path).iterdir())
    assert "No backup was made. The disk is nearly full." in caplog.text
