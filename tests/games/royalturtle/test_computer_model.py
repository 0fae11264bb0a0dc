"""The computer's arrays and guesses, held against the engine."""

from itertools import product
from random import Random

import numpy as np
import pytest

from games.engine import Level
from games.royalturtle import legal
from games.royalturtle.computer import beliefs
from games.royalturtle.computer.hands import CARD, HANDS, OPTIONS, counted, packed
from games.royalturtle.computer.playouts import Races, stocks
from games.royalturtle.computer.road import road_with, stances
from games.royalturtle.computer.styles import Duels
from games.royalturtle.computer.tables import AFTER, FILLS_TO, FULL, NUMBER, PLAYS, TABLES
from games.royalturtle.game import ROYAL_TURTLE
from games.royalturtle.run import ANIMALS, PODIUM, ROAD, run, with_cards
from games.royalturtle.state import Options, Phase, deck
from games.royalturtle.steps import Draw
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
    duels = Duels(road_with(state.public.meadows))
    return beliefs.guess(state.view(0), history, duels, count, np.random.default_rng(0))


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
    for hand, table in product(HANDS, TABLES[FULL::7]):
        race.holding(*np.repeat(ANIMALS, hand))
        race.arrange(table=table)
        expected = {with_cards(table, p.animal, p.count) for p in legal.plays(race.state.view(0))}
        assert {TABLES[n] for n in AFTER[NUMBER[table], OPTIONS[:, packed(hand)]]} == expected


def test_every_table_fills_up():
    assert FILLS_TO.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize(("players", "seed"), list(product([2, 3, 4], range(4))))
def test_a_playout_follows_the_engine(players, seed):
    game = [turn for turn in turns(players, seed, Level.EASY) if turn[0].public.phase is Phase.PLAY]
    game = game[seed * len(game) // 4 :]
    drawn = [[] for _ in range(players)]
    for _, _, (play, draw), _ in game:
        assert isinstance(draw, Draw)
        drawn[play.seat] += [CARD[ANIMALS.index(card)] for card in draw.cards]
    first = game[0][0]
    races = Races(
        first.public,
        np.array([[counted(secret.hand)] for secret in first.secrets]),
        np.array([np.resize(cards, (99, 1)) for cards in drawn]),
    )
    for state, _, (play, _), _ in game:
        assert races.hands[:, 0].tolist() == [packed(counted(s.hand)) for s in state.secrets]
        races.play(np.array([PLAYS.index((play.animal, play.count))]))
    assert not races.hands.size
    order = [ANIMALS[animal] for animal in races.places()[:, 0].argsort()]
    assert tuple(order[:3]) == game[-1][-1].public.podium


def test_the_deck_is_drawn_before_any_other_card():
    decks = np.array([[3, 0, 1, 2], [0, 5, 0, 1]])
    cards = stocks(decks, 3, np.random.default_rng(0))
    assert cards[:, :2].sum(axis=(0, 1)).tolist() == packed(decks).tolist()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_guesses_account_for_every_unseen_card(players):
    for state, history, _, _ in list(turns(players, 1, Level.EASY, rounds=3))[::5]:
        found = guesses(state, history)
        unseen = counted(deck(state.public, state.secrets[:1]).elements())
        assert ((found.bets + found.hands).sum(axis=1) + found.decks == unseen).all()
        assert (found.bets.sum(axis=2) == len(state.secrets[0].base_bets) + 1).all()


def test_plays_give_bets_away():
    blind, informed = [], []
    for seed in range(8):
        state, history, _, _ = list(turns(4, seed))[-1]
        truth = [counted(secret.bets) for secret in state.secrets[1:]]
        blind.append((guesses(state, []).bets == truth).all(axis=2).mean())
        informed.append((guesses(state, history).bets == truth).all(axis=2).mean())
    assert np.mean(blind) < 0.3
    assert np.mean(informed) > 0.7


def test_an_earlier_race_says_nothing_of_this_ones_bets():
    state, history, _, _ = next(t for t in turns(3, 0, rounds=3) if t[0].public.race == 2)
    assert (guesses(state, history).bets == guesses(state, []).bets).all()
