"""Tries its most promising moves in many sampled games, and makes the one that wins most."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.camelup.computer import futures, rivals
from games.camelup.computer.playout import Results, play_out
from games.camelup.odds.arrays import Floats
from games.camelup.steps import PlaceTile, Roll
from games.camelup.worth import Appraisal, tiles_after
from games.engine import Move

_SAMPLES = 300
_MOST_MOVES = 9
_MOST_TILES = 3
# In coins: how far a playout's purses may be out, at the least and for each leg that it skips.
_BLUR, _BLUR_PER_LEG = 0.7, 3.0
_EDGE_PER_LEG = 0.7
"""The coins by which it expects to outplay its rivals in a skipped leg."""
_THRIFT = 0.001
"""The chance of winning that a coin counts for in itself, so that a settled game is not thrown."""


def choose(appraisal: Appraisal, moves: Sequence[Move], rng: Random) -> Move:
    view = appraisal.view
    moves = _shortlist(appraisal, moves)
    generator = np.random.default_rng(rng.getrandbits(64))
    after = [tiles_after(view.public, move) for move in moves]
    tilings = list(dict.fromkeys(after))
    results = play_out(
        view,
        moves,
        [tilings.index(tiles) for tiles in after],
        futures.sample(view.public, tilings, _SAMPLES, generator),
        rivals.sample(view, appraisal.cards, _SAMPLES, generator),
    )
    worths = np.array([appraisal.gains[move][view.seat] for move in moves])
    return moves[int(np.argmax(_chances(results, view.seat) + worths * _THRIFT))]


def _shortlist(appraisal: Appraisal, moves: Sequence[Move]) -> list[Move]:
    """The moves that gain most on the average rival at once, and the roll."""
    seat, players = appraisal.view.seat, appraisal.view.public.players
    weights = np.where(np.arange(players) == seat, 1, -1 / (players - 1))
    ranked = sorted(moves, key=lambda move: -(appraisal.gains[move] * weights).sum())
    roll = Roll(seat=seat)
    left_out = {roll, *[move for move in ranked if isinstance(move, PlaceTile)][_MOST_TILES:]}
    return [roll, *(move for move in ranked if move not in left_out)][:_MOST_MOVES]


def _chances(results: Results, seat: int) -> Floats:
    """The seat's chance to win after each move."""
    own = np.arange(results.coins.shape[-1]) == seat
    coins = results.coins + own * results.legs_skipped * _EDGE_PER_LEG
    blur = np.sqrt(_BLUR**2 + _BLUR_PER_LEG**2 * results.legs_skipped)
    strength = np.exp((coins - coins.max(-1, keepdims=True)) / blur)
    shares = strength / strength.sum(-1, keepdims=True)
    chance = shares[..., seat, None]
    # A move's samples may have been lucky on the whole. That is known, so it is taken off again.
    per_coin = (chance * (own - shares) / blur).mean((0, 1))
    chances: Floats = chance.mean((1, 2)) - (results.luck.mean(1) * per_coin).sum(-1)
    return chances
