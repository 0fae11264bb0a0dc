import asyncio

import pytest

from games.ratings import TAGS
from storage import backup as backups
from storage.backup import Unseat, backup
from storage.errors import InUse, StoreError
from tests.storage.helpers import (
    ANN,
    BOB,
    CAT,
    DAN,
    GAME,
    GUILD,
    NAMES,
    NOW,
    OTHER_GUILD,
    beat,
    execute,
    files,
    finish,
    full_disk,
    killed_after,
    opened,
    released,
    seat,
    table,
    traces,
)


def unreadable(row, person):
    raise ValueError


def restore(source, database):
    return backups.restore(source, database, Unseat(unreadable, unreadable))


@pytest.fixture
def target(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "copy.db"


async def test_a_backup_made_during_play_is_one_private_file_to_play_on_from(store, target, path):
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    copying = asyncio.create_task(asyncio.to_thread(backup, path, target))
    other = 0
    while not copying.done():
        await finish(store, seat(ANN, 2), seat(other := other + 1, 1))
    await copying
    assert execute(target, "PRAGMA integrity_check") == [("ok",)]
    assert list(files(target.parent)) == ["copy.db"]
    assert target.stat().st_mode & 0o777 == 0o600
    async with opened(target) as restored:
        games = len(await restored.tables.index())
        await finish(restored, seat(ANN, 2), seat(CAT, 1))
        assert (await restored.rankings.stats(GUILD, ANN))[GAME].games == games + 1 > 1


async def test_a_stopped_bots_database_is_copied_and_left_as_it_was(path, target):
    async with opened(path) as store:
        await store.tables.save(table())
    before = files(path.parent)
    backup(path, target)
    assert files(path.parent) == before
    assert execute(target, "SELECT id FROM tables") == [(1,)]


async def test_nothing_is_overwritten(store, path, target):
    target.write_text("precious")
    link = target.with_name("link")
    link.symlink_to("nowhere")
    for taken in (target, link, path, target.parent):
        with pytest.raises(StoreError, match="already exists"):
            backup(path, taken)
    with pytest.raises(StoreError, match="needs the name"):
        backup(path, path.with_name("paddock.db-journal"))
    assert target.read_text() == "precious"


def test_a_missing_database_is_not_created(tmp_path):
    with pytest.raises(StoreError, match="no database"):
        backup(tmp_path / "missing.db", tmp_path / "copy.db")
    assert files(tmp_path) == {}


async def test_a_failed_backup_leaves_nothing(store, path, target):
    with pytest.raises(StoreError, match="no folder"):
        backup(path, target.parent / "missing" / "copy.db")
    with full_disk(40_000), pytest.raises(StoreError, match="Could not back up"):
        backup(path, target)
    assert files(target.parent) == {}


async def backed_up(path, target):
    async with opened(path) as store:
        await store.tables.save(table(1))
    backup(path, target)


async def test_a_restore_after_a_crash_holds_and_can_be_undone(path, target):
    await backed_up(path, target)
    killed_after(path, "await store.tables.save(table(2))")
    before = files(target.parent)
    kept = restore(target, path).kept
    assert execute(path, "SELECT id FROM tables") == [(1,)]
    assert path.stat().st_mode & 0o777 == 0o600
    assert files(target.parent) == before
    assert restore(kept, path).kept != kept
    assert execute(path, "SELECT id FROM tables") == [(1,), (2,)]


async def test_a_restore_needs_no_sound_database_to_replace(path, target, tmp_path):
    await backed_up(path, target)
    assert restore(target, tmp_path / "new" / "paddock.db") == (None, None)
    path.write_text("wrecked")
    kept, erased = restore(target, path)
    assert (kept.read_text(), erased) == ("wrecked", None)
    assert execute(path, "SELECT id FROM tables") == [(1,)]


async def test_a_restore_is_refused_while_the_bot_runs(path, target):
    await backed_up(path, target)
    async with opened(path):
        with pytest.raises(InUse, match="Stop"):
            restore(target, path)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "no backup"),
        (lambda file: file.write_bytes(b""), "no backup"),
        (lambda file: file.write_text("notes\n" * 50), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "malformed"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096] + bytes(4096)), "damaged|malf"),
        (lambda file: execute(file, "PRAGMA user_version = 999"), "newer Paddock"),
        (lambda file: execute(file, "PRAGMA application_id = 7"), "another program"),
    ],
)
async def test_a_bad_backup_changes_nothing(path, target, spoil, message):
    await backed_up(path, target)
    spoil(target)
    before = files(path.parent)
    with pytest.raises(StoreError, match=message):
        restore(target, path)
    with pytest.raises(StoreError, match="itself"):
        restore(path, path)
    assert files(path.parent) == before


async def members(path, guild=GUILD):
    async with opened(path) as store:
        return {member.person for member in await store.rankings.members(guild)}


@pytest.mark.parametrize("known_by", ["a game", "an answer", "a damaged table"])
@pytest.mark.parametrize("comes_back", [False, True])
async def test_someone_erased_since_the_backup_stays_erased(path, target, known_by, comes_back):
    async with opened(path) as store:
        await beat(store, BOB, CAT)
        if known_by == "a game":
            await beat(store, ANN, BOB)
        elif known_by == "an answer":
            await store.puzzles.answer(ANN, 1, "roll", True)
        else:
            await store.people.enrol(ANN, "en")
            await store.tables.save(table(snapshot=f"{ANN} {NAMES[ANN]}"))
        backup(path, target)
        await store.tables.delete(1)
        await store.privacy.erase_person(ANN, NOW)
        if comes_back:
            await beat(store, ANN, CAT)
    kept, erased = restore(target, path)
    kept.unlink()
    assert erased == 1
    assert traces(path, ANN, NAMES[ANN], BOB, CAT) == {BOB, CAT}


async def test_what_someone_did_after_coming_back_is_restored(path, target):
    async with opened(path) as store:
        await beat(store, ANN, BOB)
        await store.privacy.erase_person(ANN, NOW)
        await beat(store, ANN, BOB)
    backup(path, target)
    assert restore(target, path).erased == 0
    assert await members(path) == {ANN, BOB}


async def test_an_older_backup_and_then_a_newer_one_lose_nobody_but_the_erased(path, target):
    await backed_up(path, older := target.with_name("older.db"))
    async with opened(path) as store:
        await beat(store, ANN, BOB)
        backup(path, target)
        await store.privacy.erase_person(ANN, NOW)
    assert [restore(source, path).erased for source in (older, target)] == [0, 1]
    assert await members(path) == {BOB}


async def test_someone_with_the_same_tag_as_the_erased_is_restored(path, target):
    async with opened(path) as store:
        await beat(store, ANN, ANN + TAGS)
        backup(path, target)
        await store.privacy.erase_person(ANN, NOW)
    restore(target, path)
    assert await members(path) == {ANN + TAGS}


async def test_a_server_erased_since_the_backup_stays_erased(path, target):
    async with opened(path) as store:
        await beat(store, ANN, BOB)
        await beat(store, ANN, DAN, guild=OTHER_GUILD)
        backup(path, target)
        await store.privacy.erase_server(GUILD)
    restore(target, path).kept.unlink()
    assert traces(path, GUILD, BOB, OTHER_GUILD, ANN) == {OTHER_GUILD, ANN}


async def test_replacing_an_empty_database_erases_nobody(path, target):
    guild, people = released(target, 6)
    assert await members(path) == set()
    assert restore(target, path).erased == 0
    assert await members(path, guild) == set(people.values())


@pytest.mark.parametrize("version", [1, 6])
@pytest.mark.parametrize("when", ["before the upgrade", "after it"])
async def test_an_erasure_reaches_a_backup_that_a_release_made(path, target, version, when):
    released(target, version)
    guild, people = released(path, version)
    if when == "after it":
        async with opened(path) as store:
            await store.privacy.erase_person(people["Ann"], NOW)
    else:
        ann = "(SELECT id FROM members WHERE name = 'Ann')"
        execute(path, f"UPDATE seats SET member = NULL, erased = 1 WHERE member = {ann}")
    assert restore(target, path).erased == 1
    assert await members(path, guild) == {people["Bo"], people["Cy"]}
