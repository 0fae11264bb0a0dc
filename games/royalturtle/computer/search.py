"""Tries each move against many guesses at the hidden cards, and plays on for a few turns."""

from collections.abc import Sequence

import numpy as np

from games.engine import Move
from games.network import Floats, one_hot
from games.royalturtle.computer import networks
from games.royalturtle.computer.numbering import PLAYS, Ints
from games.royalturtle.computer.races import Races
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import Phase, View
from games.royalturtle.steps import Bet, Play


def after(view: View, guesses: Races, moves: Sequence[Move]) -> tuple[Races, int]:
    """The races by [move, guess], flattened, and what the seat's number has become in them."""
    public, count = view.public, len(guesses)
    races = guesses.take(np.tile(np.arange(count), len(moves)))
    if public.phase is Phase.PLAY:
        plays = [PLAYS.index((m.animal, m.count)) for m in moves if isinstance(m, Play)]
        races.play(np.repeat(plays, count))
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
    races: Races, seat: int, guess: Ints, turns: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """`networks.outcome` for each race after so many turns. Races of one guess share their luck."""
    nets, players = networks.trained(), len(races.hands)
    for _ in range(turns):
        if races.is_over.all():
            break
        appeal = nets.appeal(races)
        if seat:  # Gumbel noise makes the top appeal a draw by the odds. The seat plays its best.
            appeal += rng.gumbel(size=(len(PLAYS), guess.max() + 1)).astype("f").take(guess, 1)
        races.play(np.where(races.legal(), appeal, -np.inf).argmax(0))
        seat = (seat - 1) % players
    return networks.outcome(races, nets.orders(races), seat)
