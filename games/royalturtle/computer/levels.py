"""The easy and normal computers."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from games.arrays import Floats
from games.engine import Move
from games.royalturtle import legal
from games.royalturtle.computer.numbering import EMPTY, FILLS_TO, FULL, NUMBER
from games.royalturtle.computer.road import road_with, stances
from games.royalturtle.run import ANIMALS, with_cards
from games.royalturtle.state import POINTS, Options, Public, View, points
from games.royalturtle.steps import Bet, Play

_FONDNESS = 3
"""How many times as likely a move is when its animal is one that the player backs."""


def easy(view: View, rng: Random) -> Move:
    """A beginner's move: it is fond of its own animals, and blind to the road."""
    moves = legal.moves(view)
    backed = [isinstance(move, Bet | Play) and move.animal in view.secret.bets for move in moves]
    return rng.choices(moves, [_FONDNESS if own else 1 for own in backed])[0]


def normal(view: View, rng: Random) -> Move:
    """The move with the most points to expect, if later plays favour no animal."""
    worths = expected_points(view)
    best = max(worths.values())
    return rng.choice([move for move, worth in worths.items() if worth > best - 1e-9])


def expected_points(view: View) -> dict[Move, float]:
    """What the seat's bets are worth after each legal move."""
    prospects = _prospects(view.public)
    return {move: _worth(view, move, prospects) for move in legal.moves(view)}


@cache
def form(meadows: tuple[int, ...]) -> Floats:
    """The points that a bet on each animal can expect at the start."""
    start = Public(options=Options(), scores=(), meadows=meadows)
    worths: Floats = np.einsum("af,f->a", _prospects(start), FILLS_TO[EMPTY])
    return worths


def _worth(view: View, move: Move, prospects: Floats) -> float:
    if isinstance(move, Bet):
        # A bet is as good as the best play that the rest of the hand can back it with.
        hand = list(view.secret.hand)
        hand.remove(move.animal)
        after = replace(view, secret=view.secret.but(hand=tuple(hand), extra_bet=move.animal))
        return max(_worth(after, play, prospects) for play in legal.plays(after))
    assert isinstance(move, Play)
    table = NUMBER[with_cards(view.public.table, move.animal, move.count)]
    bets = [view.secret.bets.count(animal) for animal in ANIMALS]
    return float(np.einsum("a,af,f->", bets, prospects, FILLS_TO[table]))


def _prospects(public: Public) -> Floats:
    """The points that a bet can expect, by animal and by the table that starts the next run."""
    road = road_with(public.meadows)
    spaces = road.run(stances(np.array(public.spaces)[:, None]), np.arange(FULL))
    prospects = np.array([[float(points(public.podium, animal))] * FULL for animal in ANIMALS])
    racing = [index for index, animal in enumerate(ANIMALS) if animal not in public.podium]
    for animal in racing:
        # The chance of each free place, by table and by the run in which the animal arrives.
        places = [road.arrives(animal)[spaces[animal]]]
        for rival in racing:
            if rival != animal:
                beaten = road.behind(animal, rival)[spaces[rival]]
                places = [
                    kept * beaten + lost * (1 - beaten)
                    for kept, lost in zip([*places, 0], [0, *places], strict=True)
                ]
        prizes = POINTS[len(public.podium) :]
        prospects[animal] = np.einsum("p,pfr->f", prizes, places[:-1])
    return prospects
