from random import Random

import pytest
from openskill.models import PlackettLuce

from storage.ratings import DAY, Skill, places, rate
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
    finish,
    seat,
)


def changes(game):
    return [change and change.after - change.before for change in game.ratings]


async def test_stored_ratings_are_openskills(store):
    rng, model = Random(1), PlackettLuce()
    expected = {person: model.rating() for person in range(1, 11)}
    for day in range(60):
        people = rng.sample(sorted(expected), rng.randint(2, 8))
        scores = [0, *(rng.randint(1, 6) for _ in people[1:])]  # Ties anywhere but last.
        before = [expected[person] for person in people]
        after = [new for (new,) in model.rate([[old] for old in before], scores=scores)]
        game = await finish(store, *map(seat, people, scores), finished_at=NOW + day * DAY)
        assert [(change.before, change.after) for change in game.ratings] == [
            (round(500 + 20 * old.mu), round(500 + 20 * new.mu))
            for old, new in zip(before, after, strict=True)
        ]
        expected.update(zip(people, after, strict=True))


def test_last_place_never_gains_and_an_outright_win_never_loses():
    rng = Random(2)
    for _ in range(2000):
        skills = [
            Skill(rng.uniform(0, 60), rng.uniform(0.5, 8.4)) for _ in range(rng.randint(2, 8))
        ]
        order = places([seat(1, rng.randrange(4)) for _ in skills])
        for old, new, place in zip(skills, rate(skills, order), order, strict=True):
            if place == max(order) > 1:
                assert new.rating <= old.rating
            if place == 1 and order.count(1) == 1:
                assert new.rating >= old.rating


def test_ties_share_the_better_place_and_whoever_gave_up_shares_the_last():
    people = [seat(1, 5), seat(2, 5), seat(3, -2), seat(4, 9, quit=True), seat(5, 7, own_moves=5)]
    assert places(people) == [1, 1, 3, 4, 4]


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
        ((seat(ANN, 9), seat(BOB, 1, own_moves=5)), Practice.TOO_FEW_OWN_MOVES),
        ((seat(ANN, 9), seat(BOB, 1, own_moves=0, moves=0)), Practice.TOO_FEW_OWN_MOVES),
        ((seat(ANN, 9), seat(BOB, 1, own_moves=0, quit=True)), Practice.TOO_FEW_OWN_MOVES),
        ((seat(ANN, 9, quit=True), seat(BOB, 1, quit=True)), Practice.TOO_FEW_OWN_MOVES),
    ],
    ids=["alone", "nobody", "half played for", "no turn", "left without a move", "all left"],
)
async def test_practice_says_why_and_rates_nobody(store, seats, reason):
    game = await finish(store, *seats)
    assert (game.practice, game.ratings) == (reason, (None, None))
    assert (await store.rankings.leaderboard(GUILD, GAME, None, 0, 10, ANN)).total == 0


async def test_just_over_half_of_ones_moves_is_enough(store):
    game = await finish(store, seat(ANN, 1), seat(BOB, 9, own_moves=6, moves=11))
    assert changes(game) == [-53, 53]


@pytest.mark.parametrize("own_moves", [1, 9])
async def test_leaving_a_game_for_two_loses_it_whatever_the_score(store, own_moves):
    game = await finish(store, seat(ANN, 1), seat(BOB, 9, own_moves=own_moves, quit=True))
    assert changes(game) == [53, -53]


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
