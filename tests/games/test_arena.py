from math import comb
from random import Random

import pytest

from bot.games.registry import GAMES
from games.arena import is_better, play, win_share
from games.engine import Level
from games.royalturtle.game import ROYAL_TURTLE, RoyalTurtle
from games.royalturtle.state import Options

EASY, NORMAL, HARD = Level


class Watched(RoyalTurtle):
    """Every level takes its first legal move, after some idle thought."""

    def __init__(self, thoughts=0):
        self.thoughts, self.seated, self.histories, self.events = thoughts, {}, [], []

    def choose(self, view, history, level, rng):
        rng.randbytes(self.thoughts)
        self.seated[level] = view.seat
        self.histories.append(list(history) == self.events)
        return self.moves(view)[0]

    def resolve(self, state, step):
        state, events = super().resolve(state, step)
        self.public = state.public
        self.events += events
        return state, events


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_seed_fixes_the_game_and_the_shares_make_one_win(game):
    results = [play(game, [EASY] * 3, seed) for seed in range(4)]
    assert results == [play(game, [EASY] * 3, seed) for seed in range(4)]
    assert [sum(shares) for shares in results] == pytest.approx([1] * 4)
    assert len(set(results)) > 1


def test_seats_rotate_and_shares_follow_their_entrants():
    shared = 0
    for seed in range(24):
        game = Watched()
        shares = play(game, list(Level), seed)
        seats, winners = [game.seated[level] for level in Level], game.public.winners
        assert seats == [[0, 1, 2], [1, 2, 0], [2, 0, 1]][seed % 3]
        assert shares == tuple(1 / len(winners) if seat in winners else 0 for seat in seats)
        shared += len(winners) > 1
    assert shared


def test_thinking_changes_no_cards():
    quick, slow = Watched(), Watched(thoughts=99)
    play(quick, [EASY, EASY], 5)
    play(slow, [EASY, EASY], 5)
    assert quick.events == slow.events


def test_a_computer_is_told_all_that_has_happened_in_a_match():
    game = Watched()
    play(game, [EASY, EASY], 0, Options(rounds=3))
    assert game.public.race == 3
    assert set(game.histories) == {True}


@pytest.mark.parametrize("players", [0, 1, 5])
def test_the_line_up_must_fit_the_game(players):
    with pytest.raises(ValueError, match="seats 2 to 4"):
        play(ROYAL_TURTLE, [EASY] * players, 0)


@pytest.mark.parametrize(
    ("shares", "expected"),
    [
        ([1] * 81 + [0] * 182, (0.3080, 0.2553, 0.3662)),  # from Newcombe (1998)
        ([0] * 20, (0, 0, 0.1611)),
        ([1] * 20, (1, 0.8389, 1)),
        ([0.5] * 10, (0.5, 0.2366, 0.7634)),
    ],
)
def test_the_interval_is_wilsons(shares, expected):
    share = win_share(shares)
    assert share == pytest.approx(expected, abs=1e-4)
    assert 0 <= share.low <= share.mean <= share.high <= 1


@pytest.mark.parametrize("games", [5, 20, 100])
@pytest.mark.parametrize("truth", [0.02, 0.25, 0.5, 0.9])
def test_the_interval_mostly_holds_the_truth(games, truth):
    held = 0
    for wins in range(games + 1):
        _, low, high = win_share([1] * wins + [0] * (games - wins))
        chance = comb(games, wins) * truth**wins * (1 - truth) ** (games - wins)
        held += chance * (low <= truth <= high)
    assert held > 0.9


def test_no_games_have_no_share():
    with pytest.raises(ValueError, match="at least one game"):
        win_share([])


@pytest.mark.parametrize(("chance", "expected"), [(0.3, False), (0.5, True)])
def test_the_sequential_test_is_seldom_wrong(chance, expected):
    def verdict(rng):
        gains = []
        while (found := is_better(gains, by=0.2)) is None:
            gains += [(rng.random() < chance) - (rng.random() < 0.3) for _ in range(5)]
        return found

    assert [verdict(Random(seed)) for seed in range(100)].count(expected) >= 90
