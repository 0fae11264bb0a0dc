"""The computer's arrays and guesses, held against the engine."""

from itertools import product
from random import Random

import numpy as np
import pytest

from games.engine import Level
from games.royalturtle import legal
from games.royalturtle.computer import beliefs, value
from games.royalturtle.computer.duels import ORDERS
from games.royalturtle.computer.numbering import (
    FILLS_TO,
    FULL,
    HANDS,
    NUMBER,
    PLAYS,
    TABLES,
    counted,
)
from games.royalturtle.computer.road import road_with, stances
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import ANIMALS, PODIUM, ROAD, run
from games.royalturtle.state import Options, Phase, deck
from tests.games.royalturtle.scene import Race


def turns(players, seed, level=Level.NORMAL, rounds=1):
    """Each turn of a game: the state and history before it, its steps, and the state after."""
    rng = Random(seed)
    start = ROYAL_TURTLE.start(players, Options(rounds=rounds))
    state, _, history = ROYAL_TURTLE.advance(start, None, rng)
    while not state.public.finished:
        move = ROYAL_TURTLE.choose(state.view(state.public.due[0]), history, level, rng)
        after, steps, events = ROYAL_TURTLE.advance(state, move, rng)
        yield state, history, steps, after
        state, history = after, history + events


def guesses(state, history, count=50):
    return beliefs.guess(state.view(0), history, count, np.random.default_rng(0))


def test_runs_are_the_engines():
    rng = Random(0)
    for _ in range(150):
        meadows = tuple(sorted(rng.sample(ROAD, 2)))
        spaces = (*rng.choices(range(PODIUM + 1), k=2), *rng.choices(range(PODIUM), k=2))
        spaces = tuple(rng.sample(spaces, len(spaces)))
        ends = road_with(meadows).run(stances(np.array(spaces)[:, None]), np.arange(FULL))
        for table, found in zip(TABLES[:FULL], ends.T.tolist(), strict=True):
            for stride in run(spaces, table, meadows):
                assert found[ANIMALS.index(stride.animal)] == stride.end


def test_a_hands_options_are_the_legal_plays():
    race = Race().begin()
    races = guesses(race.state, [], 1)
    for hand, table in product(HANDS, TABLES[FULL::7]):
        race.holding(*np.repeat(ANIMALS, hand))
        race.arrange(table=table)
        expected = {(play.animal, play.count) for play in legal.plays(race.state.view(0))}
        races.hands[0, :, 0], races.table[:] = hand, NUMBER[table]
        assert {PLAYS[play] for play in np.flatnonzero(races.legal())} == expected


def test_every_table_fills_up():
    assert FILLS_TO.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize(("players", "seed"), list(product([2, 3, 4], range(4))))
def test_a_playout_follows_the_engine(players, seed):
    game = [turn for turn in turns(players, seed, Level.EASY) if turn[0].public.phase is Phase.PLAY]
    game = game[seed * len(game) // 4 :]
    first, history, _, _ = game[0]
    races = guesses(first, history, 1)
    races.pass_to(first.public.due[0])
    for _, _, (play, _), after in game:
        races.put_down(np.array([PLAYS.index((play.animal, play.count))]))
        races.end_turn()
        assert TABLES[races.table[0]] == after.public.table
        assert races.is_over[0] == after.public.finished
        assert after.public.finished or tuple(races.spaces[:, 0]) == after.public.spaces
    [chances] = value.judge(value.trained(), races, 0).orders.T
    order = [ANIMALS[animal] for animal in ORDERS[chances.argmax()].argsort()]
    assert tuple(order[:3]) == game[-1][-1].public.podium
    assert chances.max() == pytest.approx(1)


def test_the_deck_is_drawn_before_any_other_card():
    races = guesses(Race().begin().state, [], 3000)
    races.deck.T[:], races.discards.T[:], races.hands[:] = (2, 0, 1, 0), (0, 3, 0, 1), 0
    races.draw(np.full(3000, 4))
    assert races.hands[0].mean(1) == pytest.approx([2, 0.75, 1, 0.25], abs=0.03)
    assert (races.hands[0] + races.deck == [[2], [3], [1], [1]]).all()
    assert not races.discards.any()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_guesses_account_for_every_unseen_card(players):
    for state, history, _, _ in list(turns(players, 1, Level.EASY, rounds=3))[::5]:
        found = guesses(state, history)
        unseen = counted(deck(state.public, state.secrets[:1]).elements())
        assert ((found.bets + found.hands)[1:].sum(0) + found.deck == unseen[:, None]).all()
        assert (found.bets[1:].sum(1) == len(state.secrets[0].base_bets) + 1).all()


def test_plays_give_bets_away():
    blind, informed = [], []
    for seed in range(8):
        state, history, _, _ = list(turns(4, seed))[-1]
        truth = np.array([counted(secret.bets) for secret in state.secrets[1:]])[..., None]
        blind.append((guesses(state, []).bets[1:] == truth).all(1).mean())
        informed.append((guesses(state, history).bets[1:] == truth).all(1).mean())
    assert np.mean(blind) < 0.3
    assert np.mean(informed) > 0.7


def test_an_earlier_race_says_nothing_of_this_ones_bets():
    state, history, _, _ = next(t for t in turns(3, 0, rounds=3) if t[0].public.race == 2)
    assert (guesses(state, history).bets == guesses(state, []).bets).all()
