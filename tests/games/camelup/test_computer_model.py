"""The arrays that the evaluator and its training play on, held against the engine."""

from random import Random

import numpy as np
import pytest

from games.camelup import legal
from games.camelup.computer import reading
from games.camelup.computer.forecast import LISTS
from games.camelup.game import CAMEL_UP
from games.camelup.odds import outlook
from games.camelup.position import position_of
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


def face_up(state, history):
    public, cards = state.public, [iter(secret.predicted) for secret in state.secrets]
    racers = [public.edition.racers.index(next(cards[card.seat])) for card in public.predictions]
    return reading.with_cards(reading.board_of(public, history), public, np.array([racers], int).T)


@pytest.mark.parametrize(("players", "options"), TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_boards_follow_the_engine(players, options, seed):
    for state, history, (move, *dice), after, later in turns(players, options, seed):
        public, board = state.public, face_up(state, history)
        board.move(np.array([reading.number(public, move)]))
        for die in dice:
            face = (*public.ranking, *public.edition.crazy).index(die.camel)
            board.roll(np.array([face], np.uint8), np.array([die.pips], np.uint8))
        assert tuple(board.coins[:, 0]) == after.public.scores
        assert board.is_over[0] == after.public.finished
        if not after.public.finished:
            board.tile_moves = board.tile_moves.clip(0, 2)
            for name, expected in vars(face_up(after, later)).items():
                assert name == "odds" or np.array_equal(getattr(board, name), expected), name


@pytest.mark.parametrize(("players", "options"), TABLES[1:3])
def test_forecasts_average_out_to_the_true_odds(players, options):
    for state, history, *_ in list(turns(players, options, 0))[::7]:
        public, each = state.public, np.arange(LISTS)
        boards = face_up(state, history).take(0 * each)
        boards.lists[:] = each
        boards.refresh(each)
        true = outlook(position_of(public), [position_of(public).tiles])
        [odds] = true.odds[:, reading.by_place(public)]
        sure = 2 if public.edition.crazy else 4  # with crazy camels, the race is only estimated
        assert boards.odds.mean(-1)[:sure] == pytest.approx(odds.T[:sure], abs=0.03)
        assert boards.landings.mean(-1)[1:] == pytest.approx(true.landings[0, 1:17], abs=0.05)


def test_guesses_keep_own_cards_and_give_nobody_a_card_twice():
    state, history, *_ = list(turns(3, {}, 1))[-1]
    public = state.public
    faces = reading.faces(state.view(0), history, 50, np.random.default_rng(0))
    owners = np.array([card.seat for card in public.predictions])
    own = [public.edition.racers.index(camel) for camel in state.secrets[0].predicted]
    assert own and (own == faces[owners == 0].T).all()
    assert all(len(set(cards)) == len(cards) > 1 for cards in faces[owners == 1].T)
