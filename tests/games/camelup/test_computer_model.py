"""The arrays that the evaluator and its training play on, held against the engine."""

from random import Random

import numpy as np
import pytest

from games.camelup import legal
from games.camelup.computer import boards, futures, reading
from games.camelup.computer.position_arrays import by_place
from games.camelup.events import Rolled
from games.camelup.game import CAMEL_UP
from games.camelup.odds import outlook
from games.camelup.state import Options
from games.camelup.steps import Restack

TABLES = [(2, {"next_leg": "continue"}), (4, {}), (3, {"edition": 2}), (7, {"edition": 2})]


def turns(players, options, seed):
    """Each turn of a random game: the state and history before it, and its steps."""
    rng = Random(seed)
    state, _, history = CAMEL_UP.advance(CAMEL_UP.start(players, Options(**options)), None, rng)
    while not state.public.finished:
        moves = [m for m in legal.moves(state.view(*state.public.due)) if type(m) is not Restack]
        kind = rng.choice(sorted({move.type for move in moves}))
        move = rng.choice([move for move in moves if move.type == kind])
        after, steps, events = CAMEL_UP.advance(state, move, rng)
        yield state, history, steps, after, history + events
        state, history = after, history + events


def position_at(public):
    return reading.seen(public.position, np.zeros((1, 5, 4)))


def face_up(state, history):
    public, cards = state.public, [iter(secret.predicted) for secret in state.secrets]
    racers = [public.edition.racers.index(next(cards[card.seat])) for card in public.predictions]
    faces = np.array([racers], int).T
    board = reading.board_of(state.view(0), history, position_at(public), faces)
    board.pass_to(public.due[0])
    return board


@pytest.mark.parametrize(("players", "options"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_boards_follow_the_engine_but_for_what_tiles_earn(players, options, seed):
    for state, history, (move, *dice), after, later in turns(players, options, seed):
        board = face_up(state, history)
        board.best_tile[:] = 0
        board.move(np.array([reading.number(state.public, move)]))
        if dice:
            rolled = next(event for event in later[len(history) :] if isinstance(event, Rolled))
            board.coins += bool(rolled.tile) and board.ids == rolled.tile.seat
            board.advance(position_at(after.public))
        assert tuple(board.coins[board.ids[:, 0].argsort(), 0]) == after.public.scores
        assert board.is_over[0] == after.public.finished
        if not after.public.finished:
            board.tile_moves = board.tile_moves.clip(0, 2)
            for name, expected in vars(face_up(after, later)).items():
                assert name == "best_tile" or np.array_equal(getattr(board, name), expected), name


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_boards_offer_the_legal_moves(players, options):
    for state, history, *_ in turns(players, options, 0):
        moves = legal.moves(state.view(*state.public.due))
        numbers = {reading.number(state.public, move) for move in moves} | {boards.TILE}
        offered = np.flatnonzero(face_up(state, history).worths() > boards.ILLEGAL / 2)
        assert {*offered, boards.TILE} == numbers


@pytest.mark.parametrize(("players", "options"), TABLES[1:3])
def test_the_odds_along_futures_average_out_to_the_true_ones(players, options):
    for state, *_ in list(turns(players, options, 0))[::9]:
        position, rolls = state.public.position, state.public.rolls_left
        true = outlook(position, [position.tiles])
        size, rng = (1500, 0), np.random.default_rng(0)
        sampled, landings = futures.sample(position, [position.tiles], true.odds, size, rng)
        seen = sampled.positions
        by_colour = by_place(seen.odds, seen.racers.argsort(0)).reshape(4, 5, rolls + 1, -1)
        for odds in by_colour.mean(-1).T[:rolls]:
            assert odds == pytest.approx(true.odds[0], abs=0.03)
        firsts = np.bincount(seen.racers[0, -sampled.count :], minlength=5) / sampled.count
        assert firsts == pytest.approx(true.odds[0, :, 0], abs=0.03)
        for space in position.tiles:
            assert (landings == space).sum(0).mean() == pytest.approx(
                true.landings[0, space], abs=0.05
            )


def test_guesses_keep_own_cards_and_give_nobody_a_card_twice():
    state, history, *_ = list(turns(3, {}, 1))[-1]
    public = state.public
    faces = reading.faces(state.view(0), history, 50, np.random.default_rng(0))
    owners = np.array([card.seat for card in public.predictions])
    own = [public.edition.racers.index(camel) for camel in state.secrets[0].predicted]
    assert own and (own == faces[owners == 0].T).all()
    assert all(len(set(cards)) == len(cards) > 1 for cards in faces[owners == 1].T)
