from collections import defaultdict
from random import Random

import pytest

from games.ratings import DAY, places
from games.seasons import Season
from storage.rankings import Page, Row, Stats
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
    finish,
    seat,
)


async def test_an_unknown_server_has_nothing(store):
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    assert await store.rankings.leaderboard(OTHER_GUILD, GAME, None, 3, 10, ANN) == Page(
        (), 0, 0, None
    )
    assert await store.rankings.stats(OTHER_GUILD, ANN) == {}
    assert await store.rankings.head_to_head(OTHER_GUILD, ANN, BOB) == {}
    assert await store.rankings.head_to_head(GUILD, ANN, ANN) == {}


async def test_pages_are_clamped_and_the_callers_row_is_always_there(store):
    await finish(store, seat(ANN, 2), seat(BOB, 1))
    await finish(store, seat(CAT, 2), seat(DAN, 1))
    first = await store.rankings.leaderboard(GUILD, GAME, None, -5, 3, DAN)
    last = await store.rankings.leaderboard(GUILD, GAME, None, 10**30, 3, 1)
    assert [(row.rank, row.person) for row in first.rows] == [(1, ANN), (1, CAT), (3, BOB)]
    assert (first.total, first.page, first.own) == (4, 0, Row(3, DAN, NAMES[DAN], 947, True, 0, 1))
    assert last == Page((first.own,), 4, 1, None)


@pytest.mark.parametrize("period", [None, NOW, Season.at(NOW)])
async def test_provisional_ratings_are_ranked_below_established_ones(store, period):
    for rival in range(1, 7):
        await beat(store, rival, ANN)
    page = await store.rankings.leaderboard(GUILD, GAME, period, 0, 2, 1)
    regular, guest = page.rows
    assert (regular.rank, regular.person, regular.provisional) == (1, ANN, False)
    assert (guest.rank, guest.provisional) == (2, True) and guest.rating > regular.rating
    assert page.own == guest


async def test_a_name_is_the_latest_in_that_server(store):
    for name, guild in [("Old", GUILD), ("'; DROP --", GUILD), ("Elsewhere", OTHER_GUILD)]:
        await finish(store, seat(ANN, 2, name=name), seat(BOB, 1), guild=guild)
    assert (await store.rankings.leaderboard(GUILD, GAME, None, 0, 9, ANN)).own.name == "'; DROP --"


async def test_practice_is_kept_apart_and_won_by_beating_the_computers(store):
    await finish(store, seat(ANN, 50), seat(None, 1))
    await finish(store, seat(ANN, 1), seat(None, 2))
    await finish(store, seat(ANN, 9, quit=True), seat(None, 2))
    assert await store.rankings.stats(GUILD, ANN) == {GAME: Stats(None, True, 0, 0, None, (), 3, 1)}
    await finish(store, seat(ANN, -1), seat(BOB, 2))
    assert await store.rankings.stats(GUILD, ANN) == {GAME: Stats(947, True, 1, 0, -1, (2,), 3, 1)}


async def test_a_clock_that_steps_back_leaves_totals_whole(store):
    for at in (NOW, NOW - 5, NOW - 9):
        await finish(store, seat(ANN, 2), seat(BOB, 1), finished_at=at)
    own = (await store.rankings.leaderboard(GUILD, GAME, NOW - DAY, 0, 9, ANN)).own
    assert (own.wins, own.games) == (3, 3)


async def test_running_totals_match_a_count_of_the_history(store):
    rng = Random(3)
    history, ratings = defaultdict(list), {}
    for n in range(150):
        seats = [seat(p, rng.randrange(5)) for p in rng.sample(range(1, 16), rng.randint(2, 5))]
        guild, name = rng.choice((GUILD, GUILD, OTHER_GUILD)), rng.choice((GAME, GAME, "other"))
        game = await finish(store, *seats, guild=guild, game=name, finished_at=NOW + n * DAY)
        if (guild, name) == (GUILD, GAME):
            for finisher, place, change in zip(seats, places(seats), game.ratings, strict=True):
                history[finisher.person].append((n, place, finisher.score))
                ratings[finisher.person] = change.after

    merit = {person: (len(games) > 5, ratings[person]) for person, games in history.items()}
    for day in (0, 100, 143, 150):
        since = {p: [place for n, place, _ in games if n >= day] for p, games in history.items()}
        since = {person: order for person, order in since.items() if order}
        page = await store.rankings.leaderboard(GUILD, GAME, NOW + day * DAY, 0, 99, 1)
        assert page.total == len(since)
        assert [row.rank for row in page.rows] == sorted(row.rank for row in page.rows)
        assert {row.person: (row.rank, row.rating, row.wins, row.games) for row in page.rows} == {
            p: (
                1 + sum(merit[q] > merit[p] for q in since),
                ratings[p],
                order.count(1),
                len(order),
            )
            for p, order in since.items()
        }

    for person, games in history.items():
        stats = (await store.rankings.stats(GUILD, person))[GAME]
        assert stats.form == tuple(place for _, place, _ in games[-5:])
        assert stats.best_score == max(score for *_, score in games)
        for other in history.keys() - {person}:
            gaps = [
                theirs - own for n, own, _ in games for m, theirs, _ in history[other] if n == m
            ]
            record = (await store.rankings.head_to_head(GUILD, person, other)).get(GAME, (0, 0, 0))
            assert record == (sum(g > 0 for g in gaps), sum(g < 0 for g in gaps), gaps.count(0))
