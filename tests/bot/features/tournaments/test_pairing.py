"""Whole tournaments of made-up results, for every number of people."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.features.tournaments.pairing import pair, table_sizes
from bot.features.tournaments.tournament import MOST
from bot.games.registry import GAMES

EVERY_NUMBER = range(2, MOST + 1)


def season(people, rounds, most_seats=4):
    """Gives each round's standing order and tables."""
    rng, points, earlier = Random(people), dict.fromkeys(range(people), 0), []
    for _ in range(rounds):
        order = sorted(rng.sample(range(people), people), key=points.get, reverse=True)
        standing = {player: points[player] for player in order}
        tables = pair(standing, earlier, most_seats)
        yield standing, tables, list(earlier)
        earlier += tables
        for table in tables:
            for beaten, player in enumerate(rng.sample(table, len(table))):
                points[player] += 12 * beaten / (len(table) - 1)


def repeats(tables, earlier):
    met = {frozenset(two) for table in earlier for two in combinations(table, 2)}
    return sum(frozenset(two) in met for table in tables for two in combinations(table, 2))


@pytest.mark.parametrize("most_seats", [3, 4, 8])
def test_tables_are_even_and_none_has_two_if_that_can_be_helped(most_seats):
    for people in EVERY_NUMBER:
        sizes = table_sizes(people, most_seats)
        assert sum(sizes) == people and max(sizes) - min(sizes) <= 1
        assert min(sizes) >= 2 and max(sizes) <= most_seats
        could_avoid_two = any(3 * n <= people <= most_seats * n for n in range(1, people))
        assert min(sizes) >= 3 or not could_avoid_two
        if most_seats >= 4 and people > 5:
            assert max(sizes) <= 4 and sizes.count(3) <= 3


def test_the_sizes_that_the_manual_gives():
    assert table_sizes(10, 8) == [4, 3, 3]
    assert (table_sizes(5, 8), table_sizes(5, 4)) == ([5], [3, 2])


def test_every_round_seats_everyone_once_by_standing_with_the_first_seat_shared():
    for people in EVERY_NUMBER:
        for standing, tables, earlier in season(people, 4):
            assert sorted(player for table in tables for player in table) == list(range(people))
            assert [len(table) for table in tables] == table_sizes(people, 4)
            firsts = Counter(table[0] for table in earlier)
            assert all(firsts[table[0]] == min(firsts[p] for p in table) for table in tables)
            ranked = iter(standing)
            strict = [[next(ranked) for _ in table] for table in tables]
            assert repeats(tables, earlier) <= repeats(strict, earlier)
            # Nobody is moved past someone who is more than a win ahead of them.
            for upper, lower in combinations(tables, 2):
                assert min(map(standing.get, upper)) >= max(map(standing.get, lower)) - 12


def test_in_a_field_of_sixteen_or_more_nobody_meets_again_in_the_second_round():
    for people in range(16, MOST + 1):
        *_, (_, tables, earlier) = season(people, 2)
        assert repeats(tables, earlier) == 0, people


def test_leaders_meet_again_rather_than_sit_with_those_far_behind():
    points = dict(enumerate([36, 36, 32, 32, 4, 4, 0, 0]))
    assert set(pair(points, [(0, 1, 4, 5), (2, 3, 6, 7)], 4)[0]) == {0, 1, 2, 3}


def test_four_people_each_start_once_in_four_rounds():
    assert {tables[0][0] for _, tables, _ in season(4, 4)} == {0, 1, 2, 3}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_can_seat_every_table(game):
    sizes = {size for people in EVERY_NUMBER for size in table_sizes(people, game.seats[-1])}
    assert sizes <= set(game.seats)
