"""The array types and axes that all the odds share. A camel is its place in `Edition.camels`."""

from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.camelup.track import LAST_SPACE, PIPS

RACERS = 5
SPACES = LAST_SPACE + max(PIPS) + 2
"""The length of an array by space, with room for dice that come after the finish."""

OUTCOMES = 4
FIRST, SECOND, WINNER, LOSER = range(OUTCOMES)
"""The last axis of an array of odds: first and second in the leg, first and last in the race."""


class Outlook(NamedTuple):
    """What to expect under each of several *tilings*, which are ways for the tiles to lie."""

    odds: Floats
    """By [tiling, racer, outcome]."""
    landings: Floats
    """How many of this leg's rolls can be expected to end on each space, by [tiling, space]."""
    top_two: Floats | None = None
    """The chance of each result of the leg, by [tiling, first, second]. Only partners need it."""


def totals(bins: Ints, weights: Floats, length: int = 0) -> Floats:
    """The sum of the weights in each bin."""
    return np.bincount(bins, weights, length).astype(float, copy=False)
