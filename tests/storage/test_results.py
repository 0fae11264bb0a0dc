from dataclasses import replace

from storage.results import Summary
from tests.storage.helpers import (
    ANN,
    BOB,
    CAT,
    CHANNEL,
    DAN,
    GAME,
    GUILD,
    NAMES,
    NOW,
    OTHER_GUILD,
    finish,
    last_row,
    result,
    seat,
)


async def test_a_result_comes_back_whole_in_its_own_server_only(store):
    seats = (
        seat(ANN, -3, quit=True, stopped=2, excused=True, gone=True),
        seat(None, 4),
        seat(BOB, 7),
        seat(None, 1, name="", erased=True),
    )
    finished = result(*seats, audience=CHANNEL + 1, setup='{"a":1}', steps="낙타" * 900)
    finished = replace(finished, stand_ins=(3, 8), played_out=True)
    await store.tables.save(last_row(finished), finished)
    await finish(store, seat(ANN, 1, name="Elsewhere"), guild=OTHER_GUILD)
    assert (await store.results.get(GUILD, finished.id)).result == finished
    assert await store.results.get(OTHER_GUILD, finished.id) is None
    names = NAMES[ANN], "Computer", NAMES[BOB], ""
    assert await store.results.recent(GUILD, 9) == [
        Summary(finished.id, CHANNEL, CHANNEL + 1, GAME, NOW, names, (ANN, BOB))
    ]


async def test_recent_games_are_newest_first_by_channel_and_person(store):
    for id, person, channel, at in [
        (1, ANN, 7, 40),
        (2, BOB, 7, 10),
        (3, ANN, 8, 30),
        (4, ANN, 7, 30),
    ]:
        await finish(store, seat(person, 1), seat(CAT, 0), id=id, channel=channel, finished_at=at)

    async def ids(limit, **only):
        return [summary.id for summary in await store.results.recent(GUILD, limit, **only)]

    assert await ids(9) == [1, 4, 3, 2]
    assert await ids(2) == await ids(2, person=ANN) == [1, 4]
    assert await ids(9, channel=7) == [1, 4, 2]
    assert await ids(9, person=BOB) == [2]
    assert await ids(1, person=ANN, channel=8) == [3]
    assert await ids(9, person=DAN) == await ids(9, channel=9) == []
