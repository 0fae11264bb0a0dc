import shutil
from random import Random

import pytest

from games.ratings import DAY
from games.seasons import Season
from storage.standings import Unlisted
from tests.fixtures.databases.make import FOLDER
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
    execute,
    finish,
    opened,
    seat,
)

FIRST = Season.at(NOW)
LATER, LATEST = FIRST.ends_at, Season(FIRST + 1).ends_at


async def board(store, period, guild=GUILD, game=GAME):
    page = await store.rankings.leaderboard(guild, game, period, 0, 99, ANN)
    assert page.total == len(page.rows)
    return [(row.rank, row.person, row.rating, row.wins, row.games) for row in page.rows]


async def fame(store, now=LATER):
    entries = await store.seasons.winners(GUILD, now, 9, 0)
    return [(entry.season, *(person for person, _ in entry.winners)) for entry in entries]


async def beat(store, winner, loser, at=NOW, **changes):
    return await finish(store, seat(winner, 2), seat(loser, 1), finished_at=at, **changes)


async def test_each_season_starts_afresh_while_the_ratings_of_all_time_go_on(store):
    await beat(store, ANN, BOB)
    await beat(store, ANN, CAT, LATER - 0.001)
    first = await board(store, FIRST)
    assert first == await board(store, None)
    await beat(store, BOB, ANN, LATER)
    assert await board(store, Season.at(LATER)) == [(1, BOB, 1053, 1, 1), (2, ANN, 947, 0, 1)]
    assert await board(store, FIRST) == first
    assert {person: games for _, person, *_, games in await board(store, None)}[ANN] == 3


async def test_practice_and_other_servers_and_games_do_not_count(store):
    await finish(store, seat(ANN, 2), seat(None, 1))
    await beat(store, ANN, BOB, guild=OTHER_GUILD)
    await beat(store, ANN, BOB, game="other")
    for _ in range(5):
        await beat(store, CAT, DAN)
    assert [(row[1], row[4]) for row in await board(store, FIRST)] == [(CAT, 3), (DAN, 3)]


async def test_whoever_leads_when_a_season_ends_has_won_it(store):
    await beat(store, ANN, BOB)
    await beat(store, CAT, ANN)
    assert await fame(store, LATER - 1) == await store.seasons.titles(GUILD, CAT, LATER - 1) == []
    assert await fame(store) == [(FIRST, CAT)]
    await beat(store, ANN, CAT, LATER)
    await beat(store, BOB, DAN, LATER)
    assert await fame(store, LATEST) == [(FIRST + 1, ANN, BOB), (FIRST, CAT)]
    assert await store.seasons.titles(GUILD, CAT, LATEST) == [(GAME, FIRST)]
    assert await store.seasons.titles(OTHER_GUILD, CAT, LATEST) == []
    [second_page] = await store.seasons.winners(GUILD, LATEST, 1, 1)
    assert second_page == (FIRST, GAME, ((CAT, NAMES[CAT]),))


async def test_a_reset_clears_the_present_season_and_keeps_the_winners_of_past_ones(store):
    await beat(store, ANN, BOB)
    await beat(store, BOB, ANN, LATER)
    await store.rankings.reset(GUILD, LATER)
    assert await board(store, Season.at(LATER)) == []
    await store.rankings.set_unlisted(GUILD, ANN, None, LATER)
    assert await fame(store, LATEST) == [(FIRST, ANN)]


@pytest.mark.parametrize("how", ["erased", Unlisted.GONE, Unlisted.MODERATOR])
async def test_a_leader_who_goes_gives_up_this_season_but_nobody_inherits_a_past_one(store, how):
    for at in (NOW, LATER):
        await finish(store, seat(ANN, 3), seat(BOB, 2), seat(CAT, 1), finished_at=at)
    if how == "erased":
        await store.privacy.erase_person(ANN, LATER)
    else:
        await store.rankings.set_unlisted(GUILD, ANN, how, LATER)
    assert [row[:2] for row in await board(store, Season.at(LATER))] == [(1, BOB), (2, CAT)]
    assert await fame(store, LATEST) == [(FIRST + 1, BOB), (FIRST, None)]
    await store.rankings.set_unlisted(GUILD, ANN, None, LATER)
    if how != "erased":
        assert await fame(store, LATEST) == [(FIRST + 1, ANN), (FIRST, ANN)]


async def test_someone_unlisted_stays_off_a_new_season(store):
    await beat(store, ANN, BOB)
    await store.rankings.set_unlisted(GUILD, ANN, Unlisted.MODERATOR, NOW)
    await beat(store, ANN, BOB, LATER)
    assert [row[1] for row in await board(store, Season.at(LATER))] == [BOB]


async def test_the_released_databases_results_count_towards_their_season(path):
    path.parent.mkdir()
    shutil.copyfile(FOLDER / "schema-1.db", path)
    played = execute(path, "SELECT guild, game, finished_at FROM results, servers")
    async with opened(path) as store:
        for guild, game, at in played:
            ever, season = await board(store, None, guild, game), Season.at(at)
            # A tie that the first release rated keeps its old figure in the ratings of all time.
            ratings = {(1, 2, 3): [row[2] for row in ever], (1, 1, 3): [1036, 1036, 928]}
            wanted = zip(ever, ratings[tuple(row[0] for row in ever)], strict=True)
            assert await board(store, season, guild, game) == [
                (rank, person, rating, *record) for (rank, person, _, *record), rating in wanted
            ]
            won = await store.seasons.winners(guild, season.ends_at, 9, 0)
            assert [p for entry in won if entry.game == game for p, _ in entry.winners] == [
                person for rank, person, *_ in ever if rank == 1
            ]


async def test_counting_stored_results_gives_what_counting_them_as_they_came_did(path):
    rng = Random(5)
    async with opened(path) as store:
        for day in range(0, 300, 5):
            seats = [
                seat(person, rng.randrange(4), quit=rng.random() < 0.2, stopped=rng.randrange(3))
                for person in rng.sample([ANN, BOB, CAT, DAN, None], rng.randint(2, 4))
            ]
            if day % 35 == 0:
                seats.append(seat(None, 2, erased=True, own_moves=10))
            guild, game = rng.choice((GUILD, OTHER_GUILD)), rng.choice((GAME, "other"))
            await finish(store, *seats, guild=guild, game=game, finished_at=NOW + day * DAY)

    def seasons():
        tables = ("season_standings", "season_leaders")
        return [sorted(execute(path, f"SELECT * FROM {table}")) for table in tables]

    counted = seasons()
    assert len({row[1] for row in counted[1]}) == 4
    execute(path, "DELETE FROM season_standings")
    execute(path, "DELETE FROM season_leaders")
    execute(path, "INSERT INTO season_backlog SELECT DISTINCT rated_at, result FROM placings")
    async with opened(path):
        pass
    assert seasons() == counted and not execute(path, "SELECT * FROM season_backlog")
