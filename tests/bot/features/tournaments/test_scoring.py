from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.tournaments import rounds
from bot.features.tournaments.scoring import placings, standings
from bot.features.tournaments.tournament import (
    MOST,
    Basis,
    Entrant,
    Match,
    Placing,
    Stage,
    Tournament,
)
from bot.tables.table import Setup
from games.ratings import Finisher


def played(score):
    return Finisher(1, "", score, own_moves=9, moves=9, quit=False)


def gave_up(order, own_moves, score=50):
    return Finisher(1, "", score, own_moves, moves=9, quit=True, stopped=order)


def points(*seats):
    return [placing.points for placing in placings(seats)]


def tournament_of(people, **fields):
    entrants = tuple(Entrant(person=number + 1, name="") for number in range(people))
    where = {"id": 1, "guild": 1, "channel": 1, "game": "", "language": "en", "since": 0}
    return Tournament(**where, setup=Setup(), organiser=entrants[0], entrants=entrants, **fields)


@pytest.mark.parametrize("expected", [[12, 0], [12, 6, 0], [12, 8, 4, 0], [12, 9, 6, 3, 0]])
def test_what_each_place_is_worth(expected):
    assert points(*map(played, expected)) == expected


@given(st.lists(st.integers(-3, 6), min_size=2, max_size=5))
def test_a_seat_is_worth_the_same_on_average_at_any_table(scores):
    earned = placings([played(score) for score in scores])
    assert sum(each.points for each in earned) == 6 * len(scores)
    assert sum(each.share for each in earned) == pytest.approx(len(scores) / 4)
    for score, own in zip(scores, earned, strict=True):
        assert own.is_win == (score == max(scores) != min(scores)) and not own.drops_out
        assert (2 * own.points).is_integer()
        for other_score, other in zip(scores, earned, strict=True):
            assert (score > other_score) == (own.points > other.points)


def test_a_computers_score_earns_nothing_for_someone_who_gave_up():
    stayed, left, absent = placings([played(1), gave_up(1, own_moves=2), gave_up(2, own_moves=0)])
    assert (stayed.points, left.points, absent.points) == (12, 6, 0)
    assert (left.share, left.drops_out, absent.share, absent.drops_out) == (0, False, 0, True)


def test_nobody_earns_anything_at_a_table_at_which_nobody_moved():
    earned = placings([gave_up(order, own_moves=0) for order in (1, 2, 3)])
    assert all(each == Placing(points=0, is_win=False, share=0, drops_out=True) for each in earned)


def test_ties_go_by_wins_and_then_by_share():
    lines = [(8, False, 0.4), (8, True, 0.1), (8, False, 0.5), (9, False, 0), (8, False, 0.40001)]
    earned = tuple(Placing(points=p, is_win=w, share=s) for p, w, s in lines)
    match = Match(entrants=tuple(range(5)), placings=earned)
    ranked = standings(tournament_of(5, rounds=((match,),), stage=Stage.FINISHED))
    assert [(s.entrant, s.place) for s in ranked] == [(3, 1), (1, 2), (2, 3), (0, 4), (4, 4)]
    assert [s.has_title for s in ranked] == [True, False, False, False, False]


def test_whole_tournaments_add_up_for_every_number_of_people():
    for people in range(4, MOST + 1):
        rng, tournament, seats = Random(people), tournament_of(people, round_count=2), 0
        while tournament.is_open:
            tournament = rounds.begin_round(tournament, 0, 8, rng)
            seats += len(tournament.players)
            for index, match in enumerate(tournament.matches):
                earned = placings([played(rng.randrange(9)) for _ in match.entrants])
                tournament = tournament.with_match(index, table=index + 1)
                for _ in range(2):  # as after a restart
                    tournament = rounds.record(tournament, 0, index + 1, earned, Basis.RESULT)
            if tournament.is_open:
                tournament = tournament.with_entrant(standings(tournament)[-1].entrant, is_in=False)
        ranked = standings(tournament)
        assert sorted(line.entrant for line in ranked) == list(range(people))
        assert sum(line.points for line in ranked) == 6 * seats == 6 * (2 * people - 1)
        merits = [(line.points, line.wins, line.share) for line in ranked]
        assert merits == sorted(merits, reverse=True)
        assert all(
            line.place == 1 + sum(m > own for m in merits)
            for line, own in zip(ranked, merits, strict=True)
        )
        assert all(line.has_title == (line.place == 1) for line in ranked)
