"""A second opinion on the best few moves, from simplified games played to the end.

Playouts follow this leg die by die with exact odds, but skip the tickets and tiles of later legs.
The value network allows for those, but blurs the details. Their errors differ, so the mean of the
two plays better than either.
"""

from collections.abc import Sequence

import numpy as np

from games.camelup.computer.playouts import futures, rivals
from games.camelup.computer.playouts.turns import play_out
from games.camelup.odds.arrays import Floats, Ints
from games.camelup.state import View
from games.camelup.worth import tiles_after
from games.engine import Move

# In coins: how far a playout's purses may be out, at the least and for each leg that it skips.
_BLUR, _BLUR_PER_LEG = 0.7, 3.0
_EDGE_PER_LEG = 0.7
"""The coins by which the seat expects to outplay its rivals in a skipped leg."""


def chances(view: View, moves: Sequence[Move], faces: Ints, rng: np.random.Generator) -> Floats:
    """The seat's chance to win by [move, guess], given the face-down cards by [card, guess]."""
    after = [tiles_after(view.public, move) for move in moves]
    tilings = list(dict.fromkeys([view.public.tiles, *after]))
    results = play_out(
        view,
        moves,
        [tilings.index(tiles) for tiles in after],
        futures.sample(view.public, tilings, faces.shape[1], rng),
        rivals.sample(view, faces, rng),
    )
    own = np.arange(view.public.players) == view.seat
    coins = results.coins + own * results.legs_skipped * _EDGE_PER_LEG
    blur = np.sqrt(_BLUR**2 + _BLUR_PER_LEG**2 * results.legs_skipped)
    strength = np.exp((coins - coins.max(-1, keepdims=True)) / blur)
    shares = strength / strength.sum(-1, keepdims=True)
    chance = shares[..., view.seat]
    # Each playout knows how many coins it owes to luck. Taking their effect off removes noise.
    per_coin = (chance[..., None] * (own - shares) / blur).mean((0, 1))
    found: Floats = chance - results.luck @ per_coin
    return found
