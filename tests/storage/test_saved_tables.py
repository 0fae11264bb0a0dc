import asyncio

import pytest

from storage.errors import WriteFailed
from storage.saved_tables import Entry
from tests.storage.helpers import (
    ANN,
    BOB,
    CHANNEL,
    GAME,
    GUILD,
    NOW,
    execute,
    last_row,
    opened,
    result,
    seat,
    table,
)


async def test_the_last_save_survives_a_restart(path):
    moved = table(2**63 - 1, channel=CHANNEL, revision=2, wake_at=NOW + 0.5, snapshot="거북 '\0")
    async with opened(path) as store:
        await store.tables.save(table(moved.id, channel=CHANNEL))
        await store.tables.save(moved)
    async with opened(path) as store:
        assert await store.tables.load(moved.id) == moved
        assert await store.tables.load(1) is None


async def test_a_channel_has_one_open_table(store):
    await store.tables.save(table(1, channel=CHANNEL))
    with pytest.raises(WriteFailed):
        await store.tables.save(table(2, channel=CHANNEL))
    await store.tables.save(table(1, channel=CHANNEL, open=False))
    await store.tables.save(table(2, channel=CHANNEL))
    assert [entry.open for entry in await store.tables.index()] == [False, True]


async def test_a_table_is_behind_until_its_revision_is_delivered(store):
    await store.tables.save(table(1, revision=0, wake_at=NOW + 9))
    await store.tables.save(table(2, revision=5))
    assert (await store.tables.index())[0] == Entry(1, GUILD, CHANNEL + 1, True, NOW, NOW + 9, True)
    await store.tables.mark_delivered({1: 0, 2: 4, 3: 1})
    assert [entry.behind for entry in await store.tables.index()] == [False, True]
    await store.tables.save(table(1, revision=1))
    await store.tables.mark_delivered({2: 5})
    assert [entry.behind for entry in await store.tables.index()] == [True, False]


async def test_posts_stay_with_their_table_and_go_with_it(store):
    await store.tables.save(table())
    assert await store.tables.load_posts(1) is None
    await store.tables.save_posts(1, "[7]")
    await store.tables.save(table(revision=2))
    await store.tables.mark_delivered({1: 2})
    assert await store.tables.load_posts(1) == "[7]"
    await store.tables.delete(1)
    await store.tables.save_posts(1, "[8]")
    assert await store.tables.load(1) is None
    assert await store.tables.load_posts(1) is None


async def test_a_damaged_table_is_set_aside_and_the_others_resume(store, path):
    await store.tables.save(table(1))
    await store.tables.save(table(2))
    execute(path, "UPDATE tables SET snapshot = CAST(? AS TEXT) WHERE id = 1", b"secret\xff")
    assert len(await store.tables.index()) == 2
    with pytest.raises(ValueError, match="utf-8") as refusal:
        await store.tables.load(1)
    assert "secret" not in str(refusal.value)
    assert await store.tables.load(2) == table(2)
    await store.tables.set_aside(1)
    await store.tables.save(table(3, channel=table(1).channel))
    assert await store.tables.load(1) is None
    assert [entry.id for entry in await store.tables.index()] == [2, 3]
    assert execute(path, "SELECT CAST(snapshot AS BLOB) FROM tables WHERE aside") == [
        (b"secret\xff",)
    ]


async def test_holding_looks_in_snapshots_and_posts(store):
    for id, person in enumerate((ANN, BOB, BOB, ANN), 1):
        await store.tables.save(table(id, snapshot=f'{{"person":{person}}}'))
    await store.tables.save_posts(2, f'{{"{ANN}":5}}')
    await store.tables.set_aside(4)
    assert await store.tables.holding(ANN) == [1, 2]


async def test_tables_that_finish_at_once_each_count_once(store):
    results = [result(seat(ANN, 2), seat(other, 1)) for other in range(1, 21)]
    await asyncio.gather(*(store.tables.save(last_row(r), r) for r in results * 2))
    stats = (await store.rankings.stats(GUILD, ANN))[GAME]
    assert (stats.games, stats.wins, stats.practice_games) == (20, 20, 0)
