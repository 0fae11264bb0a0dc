from random import Random

import pytest

from games.ratings import DAY
from games.seasons import Season
from storage.members import Unlisted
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
    finish,
    opened,
    released,
    seat,
)

FIRST = Season.at(NOW)
LATER, LATEST = FIRST.ends_at, Season(FIRST + 1).ends_at


async def board(store, period, guild=GUILD, game=GAME):
    page = await store.rankings.leaderboard(guild, game, period, 0, 99, ANN)
    assert page.total == len(page.rows)
    return [(row.rank, row.person, row.rating, row.wins, row.games) for row in page.rows]


async def settle(store, now=LATER, gone=(), unknown=()):
    """Gives whom it asked about."""
    asked = []

    async def is_member(guild, person):
        asked.append(person)
        return None if person in unknown else person not in gone

    await store.seasons.settle(now, is_member)
    return asked


async def fame(store, now=LATER, guild=GUILD):
    entries = await store.seasons.winners(guild, now, 9, 0)
    return [(entry.season, *(person for person, _ in entry.winners)) for entry in entries]


async def contest(store, *order, at=NOW):
    """Six games with the same outcome, which is enough for an established rating."""
    for day in range(6):
        seats = (seat(person, -place) for place, person in enumerate(order))
        await finish(store, *seats, finished_at=at + day * DAY)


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


async def test_a_title_is_settled_once_after_its_season(store):
    await contest(store, CAT, ANN)
    assert await settle(store, LATER - 1) == await fame(store) == []
    assert await settle(store) == [CAT]
    assert await settle(store, gone=[CAT]) == []
    assert await fame(store) == [(FIRST, CAT)]
    await contest(store, ANN, CAT, at=LATER)
    await contest(store, BOB, DAN, at=LATER)
    await settle(store, LATEST)
    assert await fame(store, LATEST) == [(FIRST + 1, ANN, BOB), (FIRST, CAT)]
    assert await store.seasons.titles(GUILD, CAT, LATEST) == [(GAME, FIRST)]
    assert await store.seasons.titles(OTHER_GUILD, CAT, LATEST) == []
    [second_page] = await store.seasons.winners(GUILD, LATEST, 1, 1)
    assert second_page == (FIRST, GAME, ((CAT, NAMES[CAT]),))


@pytest.mark.parametrize(("games", "titles"), [(5, []), (6, [(FIRST, ANN)])])
async def test_a_provisional_rating_wins_no_title(store, games, titles):
    for guest in range(1, games + 1):
        await beat(store, guest, ANN)
    await settle(store)
    assert await fame(store) == titles


@pytest.mark.parametrize(
    ("gone", "titles"), [([ANN], [(FIRST, BOB)]), ([ANN, BOB], [(FIRST, CAT)]), (NAMES, [])]
)
async def test_those_who_have_gone_are_passed_over_and_unlisted(store, gone, titles):
    await contest(store, ANN, BOB, CAT)
    await settle(store, gone=gone)
    assert await settle(store) == []
    assert await fame(store) == titles
    assert {row[1] for row in await board(store, None)} == {ANN, BOB, CAT} - {*gone}


async def test_of_joint_leaders_only_the_one_who_is_still_there_wins(store):
    await contest(store, ANN, CAT)
    await contest(store, BOB, DAN)
    await settle(store, gone=[ANN])
    assert await fame(store) == [(FIRST, BOB)]


async def test_a_leader_who_has_come_back_wins_and_is_listed_again(store):
    await contest(store, ANN, BOB)
    await store.rankings.set_unlisted(GUILD, ANN, Unlisted.GONE)
    await settle(store)
    assert await fame(store) == [(FIRST, ANN)]
    assert (await board(store, None))[0][1] == ANN


async def test_a_title_waits_for_discords_answer_and_a_late_game_does_not_change_it(store):
    await contest(store, ANN, BOB)
    assert await settle(store, unknown=[ANN]) == [ANN]
    assert await fame(store) == []
    for _ in range(2):
        await contest(store, BOB, ANN, at=NOW + 9 * DAY)
        await settle(store)
        assert await fame(store) == [(FIRST, ANN)]
    assert (await board(store, FIRST))[0][1] == BOB


@pytest.mark.parametrize("at", [LATER - 1, LATER])
async def test_unlisting_the_leader_hides_the_name_and_passes_the_title_to_nobody(store, at):
    await contest(store, ANN, BOB)
    await store.rankings.set_unlisted(GUILD, ANN, Unlisted.MODERATOR)
    await settle(store)
    assert await fame(store) == [(FIRST, None)]
    await store.rankings.set_unlisted(GUILD, ANN, None)
    assert await fame(store) == [(FIRST, ANN)]


@pytest.mark.parametrize("is_settled", [False, True])
async def test_a_leader_who_erases_gives_up_this_season_but_nobody_inherits_a_past_one(
    store, is_settled
):
    for at in (NOW, LATER):
        await contest(store, ANN, BOB, CAT, at=at)
    if is_settled:
        await settle(store)
    await store.privacy.erase_person(ANN, LATER)
    assert [row[:2] for row in await board(store, Season.at(LATER))] == [(1, BOB), (2, CAT)]
    await settle(store, LATEST)
    assert await fame(store, LATEST) == [(FIRST + 1, BOB), (FIRST, None)]


async def test_a_leader_who_has_gone_cannot_deny_others_the_title_by_erasing(store):
    await contest(store, ANN, BOB)
    await store.rankings.set_unlisted(GUILD, ANN, Unlisted.GONE)
    await store.privacy.erase_person(ANN, LATER)
    await settle(store)
    assert await fame(store) == [(FIRST, BOB)]


@pytest.mark.parametrize("is_settled", [False, True])
async def test_a_reset_clears_the_present_season_and_keeps_past_titles(store, is_settled):
    await contest(store, ANN, BOB)
    await contest(store, BOB, ANN, at=LATER)
    if is_settled:
        await settle(store)
    await store.rankings.reset(GUILD, LATER)
    assert await board(store, Season.at(LATER)) == []
    await settle(store, LATEST)
    assert await fame(store, LATEST) == [(FIRST, ANN)]


@pytest.mark.parametrize(("year", "is_kept"), [(2020, True), (9000, False)])
async def test_only_seasons_that_ended_before_the_upgrade_keep_their_leaders(path, year, is_kept):
    guild, _ = released(path, 6)
    for table in ("season_standings", "season_leaders"):
        execute(path, f"UPDATE {table} SET season = ?", year * 4)
    leaders = execute(path, "SELECT person FROM season_leaders JOIN members ON id = member")
    end = Season(year * 4).ends_at
    async with opened(path) as store:
        assert await board(store, Season(year * 4), guild) == await board(store, None, guild) != []
        assert await settle(store, end) == []
        winners = [(person,) for _, *won in await fame(store, end, guild) for person in won]
    assert leaders and sorted(winners) == sorted(leaders) * is_kept


async def test_someone_unlisted_stays_off_a_new_season(store):
    await beat(store, ANN, BOB)
    await store.rankings.set_unlisted(GUILD, ANN, Unlisted.MODERATOR)
    await beat(store, ANN, BOB, LATER)
    assert [row[1] for row in await board(store, Season.at(LATER))] == [BOB]


async def test_the_released_databases_results_count_towards_their_season(path):
    released(path, 1)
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
        tables = ("standings", "season_titles")
        return [sorted(execute(path, f"SELECT * FROM {name} WHERE season")) for name in tables]

    counted = seasons()
    assert len({row[1] for row in counted[1]}) == 4
    execute(path, "DELETE FROM standings WHERE season")
    execute(path, "DELETE FROM season_titles")
    execute(path, "INSERT INTO season_backlog SELECT DISTINCT rated_at, result FROM placings")
    async with opened(path):
        pass
    assert seasons() == counted and not execute(path, "SELECT * FROM season_backlog")
