"""The easy player: fond of its own animals, and blind to the road."""

from random import Random

from games.engine import Move
from games.royalturtle import legal
from games.royalturtle.state import View
from games.royalturtle.steps import Bet, Play

_FONDNESS = 3
"""How many times as likely a move is when its animal is one that the player backs."""


def choose(view: View, rng: Random) -> Move:
    moves = legal.moves(view)
    backed = [isinstance(move, Bet | Play) and move.animal in view.secret.bets for move in moves]
    return rng.choices(moves, [_FONDNESS if own else 1 for own in backed])[0]
