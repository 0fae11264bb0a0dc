from random import Random

import pytest
from openskill.models import PlackettLuce

from games.ratings import DAY, tag_of
from storage.members import Unlisted
from storage.results import Practice
from tests.storage.helpers import (
    ANN,
    BOB,
    CAT,
    DAN,
    GAME,
    GUILD,
    NOW,
    OTHER_GUILD,
    beat,
    execute,
    finish,
    log_size,
    opened,
    released,
    seat,
)


def changes(game):
    return [change and change.after - change.before for change in game.ratings]


def erased(person=BOB):
    return seat(None, 9, name="", own_moves=1, quit=True, erased=True, tag=tag_of(person))


async def test_stored_ratings_are_openskills_where_nobody_ties(store):
    rng, model = Random(1), PlackettLuce()
    expected = {person: model.rating() for person in range(1, 11)}
    for day in range(60):
        people = rng.sample(sorted(expected), rng.randint(2, 8))
        scores = rng.sample(range(20), len(people))
        before = [expected[person] for person in people]
        after = [new for (new,) in model.rate([[old] for old in before], scores=scores)]
        game = await finish(store, *map(seat, people, scores), finished_at=NOW + day * DAY)
        assert [(change.before, change.after) for change in game.ratings] == [
            (round(500 + 20 * old.mu), round(500 + 20 * new.mu))
            for old, new in zip(before, after, strict=True)
        ]
        expected.update(zip(people, after, strict=True))


async def test_the_first_five_games_are_provisional(store):
    games = [await finish(store, seat(ANN, 2), seat(other, 1)) for other in range(1, 7)]
    assert games[0].ratings[0].before == 1000
    assert [game.ratings[0].provisional for game in games] == [True] * 5 + [False]
    assert not (await store.rankings.stats(GUILD, ANN))[GAME].provisional


async def test_computers_are_left_out_of_the_order(store):
    among_computers = await finish(store, seat(None, 9), seat(ANN, 2), seat(BOB, 1))
    alone = await finish(store, seat(CAT, 2), seat(DAN, 1))
    assert among_computers.ratings == (None, *alone.ratings)
    assert (await store.rankings.stats(GUILD, ANN))[GAME].wins == 1


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        ((seat(ANN, 9), seat(None, 1)), Practice.TOO_FEW_PEOPLE),
        ((seat(None, 9), seat(None, 1)), Practice.TOO_FEW_PEOPLE),
        ((seat(ANN, 9), seat(BOB, 1, own_moves=0, moves=0)), Practice.TOO_FEW_OWN_MOVES),
        ((seat(ANN, 9), seat(BOB, 1, own_moves=0, quit=True)), Practice.TOO_FEW_OWN_MOVES),
    ],
    ids=["alone", "nobody", "no turn", "left without a move"],
)
async def test_practice_says_why_and_rates_nobody(store, seats, reason):
    game = await finish(store, *seats)
    assert (game.practice, game.ratings) == (reason, (None, None))
    assert (await store.rankings.leaderboard(GUILD, GAME, None, 0, 10, ANN)).total == 0


async def test_just_over_half_of_ones_moves_is_enough(store):
    game = await finish(store, seat(ANN, 1), seat(BOB, 9, own_moves=6, moves=11))
    assert changes(game) == [-53, 53]


@pytest.mark.parametrize(
    "how", [{"own_moves": 1, "quit": True}, {"own_moves": 9, "quit": True}, {"own_moves": 5}]
)
async def test_giving_up_a_game_for_two_loses_it_whatever_the_score(store, how):
    game = await finish(store, seat(ANN, 1), seat(BOB, 9, **how))
    assert changes(game) == [53, -53]
    assert (await store.rankings.stats(GUILD, BOB))[GAME].best_score is None


async def test_someone_erased_in_mid_game_loses_to_whoever_stays(store):
    game = await finish(store, seat(ANN, 1), erased())
    assert changes(game) == [53, None]
    assert (await store.rankings.stats(GUILD, ANN))[GAME].wins == 1


@pytest.mark.parametrize("how", [{"quit": True}, {"own_moves": 5}, {"own_moves": 0, "quit": True}])
async def test_giving_up_costs_what_last_place_costs(store, how):
    gave_up = await finish(store, seat(ANN, 2), seat(BOB, 1), seat(CAT, 9, **how))
    came_last = await finish(store, seat(1, 2), seat(2, 1), seat(3, 0))
    assert gave_up.ratings == came_last.ratings


async def test_the_same_people_are_rated_three_times_in_any_24_hours(store):
    hours = [0, 10, 20, 23.9, 24.1, 25, 34.1]
    games = [
        await finish(store, *[seat(ANN, 2), seat(BOB, 1)][:: (-1) ** n], finished_at=NOW + h * 3600)
        for n, h in enumerate(hours)
    ]
    limit = Practice.DAILY_LIMIT
    assert [game.practice for game in games] == [None, None, None, limit, None, limit, None]


async def test_the_daily_limit_is_for_one_set_of_people_game_and_server(store):
    pair = seat(ANN, 2), seat(BOB, 1)
    for _ in range(3):
        assert not (await finish(store, *pair, seat(CAT, 0))).practice
    for _ in range(3):
        assert not (await finish(store, *pair)).practice
    assert (await finish(store, *pair, seat(None, 0), channel=5)).practice is Practice.DAILY_LIMIT
    assert not (await finish(store, *pair, game="royalturtle")).practice
    assert not (await finish(store, *pair, guild=OTHER_GUILD)).practice
    assert not (await finish(store, seat(ANN, 2), seat(DAN, 1))).practice


@pytest.mark.parametrize("when", ["during", "after", "last only"])
@pytest.mark.parametrize("second", [ANN, BOB])
async def test_a_second_account_that_erases_itself_is_held_to_the_daily_limit(store, when, second):
    first, games = ANN + BOB - second, []
    for number in range(10):
        in_mid_game = when == "during" or (when == "last only" and number >= 3)
        if in_mid_game:
            await store.privacy.erase_person(second, NOW)
        rival = erased(second) if in_mid_game else seat(second, 0, own_moves=1, quit=True)
        games.append(await finish(store, rival, seat(first, 2)))
        if when == "after":
            await store.privacy.erase_person(second, NOW)
    assert [game.practice for game in games] == [None] * 3 + [Practice.DAILY_LIMIT] * 7


async def test_erasing_oneself_does_not_use_up_the_winners_games_against_others(store):
    for _ in range(3):
        await finish(store, seat(ANN, 2), seat(CAT, 1))
    assert not (await finish(store, seat(ANN, 2), erased())).practice


async def test_having_a_second_account_erased_does_not_cancel_ones_loss_to_someone_else(store):
    for _ in range(3):
        await finish(store, seat(ANN, 2), seat(CAT, 1))
    await store.privacy.erase_person(CAT, NOW)
    assert not (await finish(store, seat(ANN, 1), seat(BOB, 2))).practice


@pytest.mark.parametrize("winner", [ANN, CAT, BOB])
async def test_after_an_erasure_whether_a_game_is_rated_does_not_depend_on_who_wins(store, winner):
    for _ in range(3):
        await beat(store, ANN, BOB)
    await store.privacy.erase_person(BOB, NOW)
    for rival, expected in ((BOB, Practice.DAILY_LIMIT), (CAT, None)):
        game = await finish(store, seat(ANN, 1), seat(rival, 2 * (rival == winner)))
        assert game.practice is expected


@pytest.mark.parametrize("leavers", [[ANN], [ANN, BOB]])
async def test_a_winner_who_erases_after_every_third_game_still_gets_three(store, leavers):
    games = []
    for _ in range(4):
        games += [await beat(store, ANN, BOB) for _ in range(3)]
        for person in leavers:
            await store.privacy.erase_person(person, NOW)
    assert [game.practice for game in games] == [None] * 3 + [Practice.DAILY_LIMIT] * 9


@pytest.mark.parametrize("version", [1, 6])
async def test_games_from_before_the_upgrade_count_towards_the_daily_limit(path, version):
    guild, people = released(path, version)
    [(at,)] = execute(path, "SELECT finished_at FROM results WHERE game = ?", GAME)
    async with opened(path) as store:
        seats = [seat(person, 1) for person in people.values()]
        games = [await finish(store, *seats, guild=guild, finished_at=at + 60) for _ in range(3)]
    assert [game.practice for game in games] == [None, None, Practice.DAILY_LIMIT]


async def test_tags_are_forgotten_after_a_day_and_housekeeping_otherwise_seldom_writes(store, path):
    await beat(store, ANN, BOB)
    await store.keep_house(NOW + DAY - 60)
    size = log_size(path)
    await store.keep_house(NOW + DAY - 5)
    assert log_size(path) == size and execute(path, "SELECT * FROM rated_today")
    await store.keep_house(NOW + DAY)
    assert not execute(path, "SELECT * FROM rated_today")


async def test_accounts_that_never_move_do_not_make_a_new_set_of_people(store):
    games = [
        await finish(store, seat(ANN, 2), seat(BOB, 1), seat(extra, 0, own_moves=0))
        for extra in range(1, 5)
    ]
    assert [game.practice for game in games] == [None, None, None, Practice.DAILY_LIMIT]


async def listed(store, since=None):
    page = await store.rankings.leaderboard(GUILD, GAME, since, 0, 10, ANN)
    assert page.total == len(page.rows)
    return [(row.rank, row.person, row.games) for row in page.rows]


async def test_someone_gone_from_the_server_takes_the_loss_unlisted_until_they_play_again(store):
    await finish(store, seat(ANN, 1), seat(BOB, 9, quit=True, gone=True))
    assert await listed(store) == [(1, ANN, 1)]
    await finish(store, seat(CAT, 1), seat(BOB, 9, quit=True))
    assert BOB not in [person for _, person, _ in await listed(store)]
    game = await finish(store, seat(ANN, 2), seat(BOB, 1))
    assert game.ratings[1].before < 947
    assert (3, BOB, 3) in await listed(store)


async def test_someone_whom_a_moderator_unlists_stays_off_until_put_back_and_loses_nothing(store):
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    await finish(store, seat(ANN, 2), seat(BOB, 1), guild=OTHER_GUILD)
    for why in (Unlisted.MODERATOR, Unlisted.GONE):
        await store.rankings.set_unlisted(GUILD, ANN, why)
    assert await listed(store) == await listed(store, NOW) == [(1, BOB, 1)]
    assert (await store.rankings.leaderboard(OTHER_GUILD, GAME, None, 0, 10, ANN)).total == 2
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    assert await listed(store) == [(1, BOB, 2)]
    assert [member.person for member in await store.rankings.members(GUILD)] == [ANN, BOB]
    await store.rankings.set_unlisted(GUILD, ANN, None)
    assert await listed(store) == await listed(store, NOW) == [(1, ANN, 2), (2, BOB, 2)]


@pytest.mark.parametrize(("why", "is_back"), [(Unlisted.GONE, True), (Unlisted.MODERATOR, False)])
async def test_being_seen_in_the_server_undoes_going_but_not_a_moderator(store, path, why, is_back):
    await beat(store, ANN, BOB)
    await store.rankings.set_unlisted(GUILD, ANN, why)
    size = log_size(path)
    for person in (BOB, CAT):
        await store.rankings.relist_if_gone(GUILD, person)
    assert log_size(path) == size
    await store.rankings.relist_if_gone(GUILD, ANN)
    assert ((1, ANN, 1) in await listed(store)) == is_back


async def test_a_game_that_someone_left_long_ago_does_not_bring_back_their_old_name(store):
    await finish(store, seat(ANN, 2, name="New"), seat(BOB, 1))
    game = await finish(store, seat(ANN, 2, name="Old", quit=True), seat(BOB, 1))
    assert game.result.seats[0].name == "New"
