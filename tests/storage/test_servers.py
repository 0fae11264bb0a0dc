from storage.servers import ServerSettings
from tests.storage.helpers import (
    ANN,
    BOB,
    GAME,
    GUILD,
    NOW,
    OTHER_GUILD,
    finish,
    last_row,
    seat,
    table,
)


async def test_settings_belong_to_one_server_and_outlast_a_removal(store):
    await store.servers.configure(GUILD, ServerSettings("en", 30))
    await store.servers.configure(GUILD, ServerSettings("ko"))
    await store.servers.removed(GUILD, NOW)
    await store.servers.returned(GUILD)
    await finish(store, seat(ANN, 1))
    assert await store.servers.settings(GUILD) == ServerSettings("ko", None)
    assert await store.servers.settings(OTHER_GUILD) == ServerSettings()


async def test_a_reset_starts_one_leaderboard_afresh_and_keeps_replays(store):
    pair = seat(ANN, 2), seat(BOB, 1)
    games = [
        await finish(store, *pair, guild=guild) for guild in (GUILD, GUILD, GUILD, OTHER_GUILD)
    ]
    await store.rankings.reset(GUILD, NOW)
    await store.tables.save(last_row(games[0].result), games[0].result)
    assert await store.rankings.stats(GUILD, ANN) == {}
    assert await store.rankings.head_to_head(GUILD, ANN, BOB) == {}
    assert await store.results.get(GUILD, games[0].result.id) == games[0]
    assert (await store.rankings.stats(OTHER_GUILD, ANN))[GAME].games == 1
    assert (await finish(store, *pair)).ratings == games[0].ratings
    assert (await store.rankings.stats(GUILD, ANN))[GAME].form == (1,)


async def test_a_server_is_known_by_any_of_its_data(store):
    await store.servers.configure(1, ServerSettings(clock=90))
    await store.tables.save(table(guild=2))
    game = await finish(store, seat(ANN, 1), guild=3)
    await store.tables.delete(game.result.id)
    await store.servers.returned(4)
    assert await store.servers.known() == {1, 2, 3}


async def test_the_earliest_removal_stands_until_the_bot_returns(store):
    for at in (20, 10, 30):
        await store.servers.removed(GUILD, at)
    assert await store.servers.removed_before(10) == []
    assert await store.servers.removed_before(11) == [GUILD]
    await store.servers.returned(GUILD)
    assert await store.servers.removed_before(99) == []
    await store.servers.removed(GUILD, 50)
    assert await store.servers.removed_before(51) == [GUILD]
