from random import Random

import numpy as np
import pytest

from games.camelup import face_down, legal
from games.camelup.computer import search
from games.camelup.computer.levels import TILE_MOVES_PER_DIE
from games.camelup.events import Placed
from games.camelup.expected_coins import Appraisal
from games.camelup.game import CAMEL_UP
from games.camelup.odds import odds, ticket_worth
from games.camelup.steps import Bet, PlaceTile, Predict, Roll
from games.camelup.track import PIPS, Camel
from games.engine import Level
from tests.games.camelup.played import computer, played
from tests.games.camelup.scene import CAMELS, Race


class Table(Race):
    """A race that remembers its history."""

    def __init__(self, layout, players=2, dice=CAMELS):
        self.history = []
        super().__init__(layout, players)
        self.history = [Placed(track=self.public.track)]
        self.arrange(rolled=tuple((camel, 1) for camel in CAMELS if camel not in dice))

    def step(self, type, **fields):
        super().step(type, **fields)
        self.history += self.events

    def spend_cards(self):
        """Seat 0 predicts that the leader will lose and that every other camel will win."""
        for camel in CAMELS:
            self.predict(camel, "loser" if camel is self.public.ranking[0] else "winner")
            self.arrange(due=(0,))

    def choice(self, level, seed=0):
        return CAMEL_UP.choose(self.state.view(self.seat), self.history, level, Random(seed))

    def appraisal(self):
        guesses = face_down.guesses(self.history, self.public)
        return Appraisal(self.state.view(self.seat), guesses)


def tile_coins(game, seat):
    """What a seat's tile can expect in the rest of the leg, by playing every die."""
    state, total = game.state, 0
    for camel in state.public.dice:
        for pips in PIPS:
            game.roll(camel, pips)
            rolled, *payouts = game.events
            total += bool(rolled.tile and rolled.tile.seat == seat)
            total += 0 if payouts else tile_coins(game, seat)
            game.state = state
    return total / len(state.public.dice) / len(PIPS)


def test_a_tile_is_worth_its_coins_and_its_change_to_the_tickets_held():
    game = Table({4: "blue green", 5: "white", 7: "orange"}, dice=("blue", "white"))
    game.bet("white")
    game.tile(8, "oasis")
    game.tile(6, "oasis")
    game.bet("orange")
    state = game.state

    def holdings():
        return ticket_worth(odds(game.public.position), Camel.WHITE, 5) + tile_coins(game, 0)

    before = holdings()
    tiles = {m: w for m, w in game.appraisal().worths.items() if isinstance(m, PlaceTile)}
    assert len(tiles) > 10
    for move, worth in tiles.items():
        game.state, _ = CAMEL_UP.apply(state, move)
        assert worth == pytest.approx(holdings() - before, abs=1e-5)


def test_a_prediction_is_worth_less_behind_a_rival_who_probably_made_it_first():
    game = Table({15: "blue"})
    card = {"camel": Camel.BLUE, "pile": "winner"}
    assert game.appraisal().worths[Predict(seat=0, **card)] == pytest.approx(8, abs=0.01)
    game.predict("blue", "winner")
    assert game.appraisal().worths[Predict(seat=1, **card)] == pytest.approx(5, abs=0.01)


def test_no_rival_is_thought_to_play_one_card_twice():
    game = Table({15: "blue"})
    for camel in CAMELS:
        game.predict(camel, "winner")
        game.predict(camel, "loser")
    for seat in range(2):
        faces = [
            card.camels
            for card in face_down.guesses(game.history, game.public)
            if card.seat == seat
        ]
        assert sum(faces) == pytest.approx(np.ones(5))


def test_restacking_only_swaps_colours():
    """This is why no computer does it."""
    game = Table({1: "blue green", 2: "orange yellow white"})

    def offers():
        return sorted(game.appraisal().worths.values())

    before = offers()
    game.restack("orange")
    assert offers() == before


def test_normal_takes_the_best_ticket():
    game = Table({5: "green", 6: "blue"}, dice=("blue",))
    game.spend_cards()
    assert game.choice(Level.NORMAL) == Bet(seat=0, camel=Camel.BLUE)


def test_hard_gives_up_coins_to_win():
    """Blue's die ends the game. A ticket pays more than the roll, but lets the rival predict."""
    game = Table({15: "green", 16: "blue"}, dice=("blue",))
    game.spend_cards()
    game.arrange(scores=(8, 3))
    assert game.choice(Level.NORMAL) == Bet(seat=0, camel=Camel.BLUE)
    assert game.choice(Level.HARD) == Roll(seat=0)


@pytest.mark.parametrize("level", Level)
def test_other_seats_secrets_cannot_change_a_choice(level):
    choices = set()
    for face in CAMELS:
        game = Table({9: "blue green", 11: "white", 12: "orange"}, players=3)
        game.predict(face, "winner")
        game.predict(game.public.ranking[CAMELS.index(face)], "loser")
        choices.add(tuple(game.choice(level, seed) for seed in range(2)))
    assert len(choices) == 1


@pytest.mark.parametrize(
    ("players", "next_leg", "edition"),
    [(2, "continue", 1), (3, "rotate", 1), (8, "continue", 1), (6, "continue", 2)],
)
def test_a_table_of_computers_plays_legally_to_the_end(players, next_leg, edition):
    levels = (["hard", "normal", "easy"] * 3)[:players]
    state, _ = played(
        [*map(computer, levels)], players, next_leg=next_leg, edition=edition
    ).replay()
    assert state.public.finished


@pytest.mark.parametrize("level", Level)
def test_the_game_ends_against_a_rival_who_only_moves_a_tile(level):
    def flipper(view, history, rng):
        tiles = [move for move in legal.moves(view) if isinstance(move, PlaceTile)]
        return rng.choice(tiles or [Roll(seat=view.seat)])

    state, _ = played([computer(level), flipper], 0).replay()
    assert state.public.finished


def test_a_computer_stops_moving_its_tile_until_a_die_comes_out():
    game = Table({5: "blue green orange yellow white"})
    game.spend_cards()
    for camel in CAMELS * 2:
        game.bet(camel)
    for moved in range(TILE_MOVES_PER_DIE):
        assert isinstance(game.choice(Level.NORMAL), PlaceTile)
        game.tile(2 + moved)
        game.tile(15 + moved)
    assert not isinstance(game.choice(Level.NORMAL), PlaceTile)
    assert not isinstance(game.choice(Level.HARD), PlaceTile)


def test_normal_beats_easy():
    games = [played([computer("easy"), computer("normal")], seed) for seed in range(5)]
    assert [game.replay()[0].public.winners for game in games] == [(1,)] * 5


def test_a_search_lasts_while_whole_legs_pass_a_seat_by(monkeypatch):
    def only_rolling(moves, players, tables, rng):
        return np.eye(moves, 1).repeat(players * tables, 1) * 100

    monkeypatch.setattr(search, "draw_tastes", only_rolling)
    game = Table({1: "blue green orange yellow white"}, players=8)
    game.arrange(due=(7,), starter=7)
    assert game.choice(Level.HARD) in legal.moves(game.state.view(7))
