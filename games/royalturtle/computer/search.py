"""Tries each move against many guesses at the hidden cards, and plays on from there."""

from collections.abc import Sequence

import numpy as np

from games.engine import Move
from games.network import Floats, one_hot
from games.royalturtle.computer import networks, styles
from games.royalturtle.computer.numbering import PLAYS, Ints
from games.royalturtle.computer.races import Races
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import Phase, View
from games.royalturtle.steps import Bet, Play

_ROUNDS = 2
"""How many turns each seat takes before the value network is asked."""
_GUMBEL = np.random.default_rng(0).gumbel(size=(len(PLAYS), 4096)).astype(np.float32)
"""Drawn once, since that costs as much as a turn. Each turn reads it from a random place."""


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


def play_on(races: Races, seat: int, guess: Ints, rng: np.random.Generator) -> Floats:
    """`networks.outcome` for each race after a few more turns, which change `races`.

    Races of one guess share their luck.
    """
    nets = networks.trained()
    for turn in range(_ROUNDS * len(races.hands)):
        _take_turn(races, nets.appeal(races), guess, rng, is_own=turn % len(races.hands) == seat)
    return np.array(networks.outcome(races, nets.orders(races), seat))


def play_out(races: Races, seat: int, guess: Ints, rng: np.random.Generator) -> Floats:
    """The same from playing to the finish, with quick styles in place of the networks."""
    going, players, ends = (
        np.arange(len(races)),
        len(races.hands),
        races.take(np.arange(len(races))),
    )
    while len(going):
        for turn in range(players):
            _take_turn(races, styles.play_appeal(races), guess[going], rng, is_own=turn == seat)
        [over], [left] = np.nonzero(races.is_over), np.nonzero(~races.is_over)
        ends.put(going[over], races.take(over))
        races, going = races.take(left), going[left]
    return np.array(networks.outcome(ends, networks.settled_orders(ends), seat))


def _take_turn(
    races: Races, appeal: Floats, guess: Ints, rng: np.random.Generator, is_own: bool
) -> None:
    """The seat makes its best play. For a rival, Gumbel noise makes that a draw by the odds."""
    if not is_own:
        appeal += _GUMBEL.take(guess + rng.integers(_GUMBEL.shape[1]), 1, mode="wrap")
    races.play(np.where(races.legal(), appeal, -np.inf).argmax(0))
