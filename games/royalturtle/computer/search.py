"""Tries each move against many guesses at the hidden cards, and plays on from there."""

from collections.abc import Callable, Sequence

import numpy as np

from games.arrays import Floats, Ints, best_of
from games.engine import Move
from games.network import one_hot
from games.royalturtle.computer import styles, value
from games.royalturtle.computer.numbering import PLAYS
from games.royalturtle.computer.races import Races
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import DEALT, Phase, View
from games.royalturtle.steps import Bet, Play

_INSIGHT = 30
"""How surely an expert finds the best play: one that gains 1/30 in chance is 2.7 times likelier."""
_GUMBEL = np.random.default_rng(0).gumbel(size=(len(PLAYS), 4096)).astype(np.float32)
"""Noise for the rivals' plays. Drawing it is slow, so each turn reads this from a random place."""


def after(view: View, guesses: Races, moves: Sequence[Move]) -> tuple[Races, int]:
    """The races after each move, by [move, guess], flattened, and the seat's number in them.

    After a play, the seat has still to draw.
    """
    public, count = view.public, len(guesses)
    races = guesses.take(np.tile(np.arange(count), len(moves)))
    if public.phase is Phase.PLAY:
        plays = [PLAYS.index((m.animal, m.count)) for m in moves if isinstance(m, Play)]
        races.put_down(np.repeat(plays, count))
        races.end_turn()
        return races, public.players - 1
    animals = [ANIMALS.index(move.animal) for move in moves if isinstance(move, Bet)]
    cards = one_hot(np.repeat(animals, count), len(ANIMALS))
    races.hands[0] -= cards
    races.bets[0] += cards
    return races, hand_over(races, view, public.race - 1)


def hand_over(races: Races, view: View, seat: int) -> int:
    """Gives the turn to that seat of the game. Returns the new number of the view's own seat."""
    races.pass_to((seat - view.seat) % view.public.players)
    return (view.seat - seat) % view.public.players


def play_on(
    races: Races,
    seat: int,
    guess: Ints,
    rounds: int,
    rng: np.random.Generator,
    after_play: Callable[[], None] = lambda: None,
) -> Floats:
    """Plays `races` on. Gives the seat's chance and bonus after each of its next `rounds` plays.

    Rivals play in their styles, and the seat follows the network. Races of one guess share their
    luck. A race that is over plays on harmlessly.
    """
    found, waits = [], seat
    races.pass_to(seat)
    races.draw(DEALT - 1 - races.hands[0].sum(0))
    races.pass_to(-seat)
    for _ in range(rounds):
        for _ in range(waits):
            noise = _GUMBEL.take(guess + rng.integers(_GUMBEL.shape[1]), 1, mode="wrap")
            races.play(styles.plays(races, noise + _insight(races)))
            after_play()
        tried = races.legal()
        outcomes = value.outcomes(races, tried)
        best = best_of(outcomes.sum(0), tried)
        found.append(outcomes[:, best])
        races.play(tried.nonzero()[0][best])
        after_play()
        waits = len(races.hands) - 1
    return np.array(found)


def _insight(races: Races) -> Floats:
    """By play, what an expert who is to move sees that its style does not."""
    tried = races.legal() & (races.styles[0] == styles.EXPERT)
    appeal = np.zeros(tried.shape, np.float32)
    if tried.any():
        appeal[tried] = _INSIGHT * value.outcomes(races, tried).sum(0)
    return appeal
