import pytest

from bot.games.registry import GAMES
from games.coach import puzzle
from games.coach.advice import UNEXPLAINED
from games.coach.situation import last_position
from games.coach.work import finish
from games.evaluator import Effort
from tests.games.coach.fakes import LastIsBest, install

TURTLE = GAMES["royalturtle"]


def found(seed):
    return finish(puzzle.find(TURTLE, TURTLE.options_type(), seed))


def test_a_seed_always_gives_the_same_puzzle_with_every_legal_move(monkeypatch):
    install(monkeypatch)
    first = found("2027-01-04")
    assert first == found("2027-01-04") != found("2027-01-05")
    view = last_position(first.record, first.prices[0].move.seat).view
    assert {price.move for price in first.prices} == set(TURTLE.moves(view))
    assert len(first.prices) >= puzzle.FEWEST_MOVES


@pytest.mark.parametrize(
    ("quick", "deep", "margin"),
    [(0.04, 0.04, 0.001), (0.2, 0.04, 0.001), (0.2, 0.2, 0.11)],
    ids=["a narrow lead", "a lead that a closer look takes back", "a lead near the noise"],
)
def test_the_best_move_has_to_lead_clearly(monkeypatch, quick, deep, margin):
    class Close(LastIsBest):
        def losses(self, moves, effort):
            return [*[quick if effort is Effort.QUICK else deep] * (len(moves) - 1), 0]

    install(monkeypatch, Close)
    monkeypatch.setattr("tests.games.coach.fakes.MARGIN", margin)
    monkeypatch.setattr(puzzle, "MOST_GAMES", 1)
    with pytest.raises(puzzle.NoPuzzle):
        found("any")


def test_a_position_is_not_set_if_one_wrong_answer_cannot_be_explained(monkeypatch):
    class LostForWords(LastIsBest):
        def explain(self, position, moves):
            return [*super().explain(position, moves[1:]), UNEXPLAINED]

    monkeypatch.setattr(puzzle, "MOST_GAMES", 1)
    install(monkeypatch)
    assert found("any")
    install(monkeypatch, LostForWords)
    with pytest.raises(puzzle.NoPuzzle):
        found("any")


def test_a_tricky_puzzle_is_not_solved_by_the_greedy_move(monkeypatch):
    install(monkeypatch)
    monkeypatch.setattr(puzzle, "TRICKY_SHARE", 1)
    for seed in "abcd":
        record, (best, *_) = found(seed)
        assert puzzle.greedy_move(TURTLE, last_position(record, best.move.seat)) != best.move
