from random import Random

import pytest

from games.ratings import Skill, group_of, places, rate, tag_of
from tests.storage.helpers import ANN, BOB, CAT, seat


def test_last_place_and_giving_up_never_gain_and_an_outright_win_never_loses():
    rng = Random(2)
    for _ in range(2000):
        skills = [
            Skill(rng.uniform(0, 60), rng.uniform(0.5, 8.4)) for _ in range(rng.randint(2, 8))
        ]
        people = [
            seat(1, rng.randrange(4), quit=rng.random() < 0.3, stopped=rng.randrange(9))
            for _ in skills
        ]
        order, after = places(people), rate(skills, people)
        for old, new, person, place in zip(skills, after, people, order, strict=True):
            if place > 1 and (place == max(order) or person.quit):
                assert new.rating <= old.rating
            if place == 1 and order.count(1) == 1:
                assert new.rating >= old.rating


@pytest.mark.parametrize(
    "scores",
    [(21, 9, 9, 8, 6, 6, 4, 2), (9, 9, 9, 8, 4, 3, 2, 1), (9, 9, 5, 1), (7, 7, 7, 5, 5, 1)],
)
def test_equals_who_tie_share_what_their_places_would_have_got(scores):
    skills = [Skill()] * len(scores)
    apart = [new.mu for new in rate(skills, [seat(1, -place) for place in range(len(scores))])]
    for score, new in zip(scores, rate(skills, [seat(1, score) for score in scores]), strict=True):
        shared = [mu for mu, other in zip(apart, scores, strict=True) if other == score]
        assert new.mu == pytest.approx(sum(shared) / len(shared))


def test_a_tie_between_equals_changes_no_rating_and_otherwise_draws_them_together():
    tie = [seat(1, 5), seat(2, 5)]
    assert [new.rating for new in rate([Skill(), Skill()], tie)] == [1000, 1000]
    strong, weak = rate([Skill(mu=30), Skill(mu=20)], tie)
    assert 30 > strong.mu > weak.mu > 20


def test_ties_share_the_better_place_and_whoever_gave_up_shares_the_last():
    people = [seat(1, 5), seat(2, 5), seat(3, -2), seat(4, 9, quit=True), seat(5, 7, own_moves=5)]
    assert places(people) == [1, 1, 3, 4, 4]


def test_the_first_to_give_up_ranks_last_even_if_everyone_did():
    people = [seat(1, 9 - stopped, quit=True, stopped=stopped) for stopped in (2, 1, 3)]
    assert places(people) == [2, 3, 1]


def test_computers_and_the_excused_rank_by_score():
    seats = [seat(None, 1), seat(1, 2, quit=True, excused=True), seat(2, 3), seat(3, 9, quit=True)]
    assert places(seats) == [3, 2, 1, 4]


def test_a_group_is_those_who_moved_whoever_won_and_whoever_was_erased():
    group = group_of([seat(ANN, 2), seat(BOB, 1)])
    erased = seat(None, 0, own_moves=1, erased=True, tag=tag_of(BOB))
    assert group_of([seat(BOB, 2), seat(ANN, 1), seat(CAT, 0, own_moves=0)]) == group
    assert group_of([seat(ANN, 2), erased]) == group != group_of([seat(ANN, 2), seat(CAT, 1)])
    assert max(group) < 2**16
