import asyncio

from storage.connection import Reader
from storage.people import Person
from tests.storage.helpers import (
    ANN,
    BOB,
    full_disk,
    log_size,
    opened,
)


async def test_only_people_who_play_are_stored(store):
    await store.people.seen(ANN, "ko")
    assert await store.people.get(ANN) is None
    await store.people.enrol(ANN, "ko")
    assert await store.people.get(ANN) == Person("ko", dms=True)


async def test_dms_stay_off_as_the_language_changes(path):
    async with opened(path) as store:
        await store.people.set_dms(ANN, "en", False)
        await store.people.enrol(ANN, "ko")
        assert await store.people.get(ANN) == Person("ko", dms=False)
        await store.people.seen(ANN, "en")
    async with opened(path) as store:
        assert await store.people.get(ANN) == Person("en", dms=False)


async def test_seeing_someone_again_runs_no_statement(store, monkeypatch):
    await store.people.enrol(ANN, "en")
    for person in (ANN, BOB):
        await store.people.seen(person, "en")
    monkeypatch.delattr(Reader, "run")
    await store.people.seen(ANN, "en")
    await store.people.seen(BOB, "ko")
    assert await store.people.get(ANN) == Person("en", dms=True)


async def test_a_slow_read_does_not_cache_over_a_newer_write(store, monkeypatch):
    run, read, written = Reader.run, asyncio.Event(), asyncio.Event()

    async def slow_to_read(self, sql, parameters):
        rows = await run(self, sql, parameters)
        if sql.startswith("SELECT"):
            read.set()
            await written.wait()
        return rows

    monkeypatch.setattr(Reader, "run", slow_to_read)
    reading = asyncio.create_task(store.people.get(ANN))
    await read.wait()
    await store.people.set_dms(ANN, "en", False)
    written.set()
    await reading
    assert await store.people.get(ANN) == Person("en", dms=False)


async def test_a_full_disk_only_postpones_a_change_of_language(store, path):
    await store.people.enrol(ANN, "en")
    with full_disk(log_size(path)):
        await store.people.seen(ANN, "ko")
    assert (await store.people.get(ANN)).language == "en"
    await store.people.seen(ANN, "ko")
    assert (await store.people.get(ANN)).language == "ko"


async def test_a_dm_channel_is_kept_only_for_someone_who_is_stored(store):
    await store.people.set_dm_channel(ANN, 77)
    assert await store.people.get(ANN) is None
    await store.people.enrol(ANN, "en")
    await store.people.set_dm_channel(ANN, 77)
    assert (await store.people.get(ANN)).dm_channel == 77
