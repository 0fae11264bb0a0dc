"""Many positions at once, with the odds that the players see in each.

Colours play no part: the racers go by *place*, from 0 for the leader.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.arrays import Bools, Floats, GameArrays, Ints
from games.camelup.edition import Edition
from games.camelup.odds.axes import RACERS
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import BEHIND, SPACE
from games.camelup.track import PIPS, TILE_SPACES

_TILE_SPACES = np.array(TILE_SPACES, np.int8)[:, None, None]
_STILL_THERE = 0.85
"""The chance that a camel has not been carried off by the time that its die comes out."""


@dataclass
class PositionArrays(GameArrays):
    edition: Edition
    racers: Ints
    """The colour in each place."""
    spaces: Ints
    to_roll: Bools
    """By place, whether the racer's die is in the pyramid."""
    rolls_left: Ints
    is_over: Bools
    odds: Floats
    """By outcome and place."""
    best_tile: Floats
    """Roughly what a tile would earn on the best space, if no other were down."""


def from_batch(edition: Edition, camels: Ints, dice: Ints, odds: Floats) -> PositionArrays:
    """The positions of a batch (see `odds.crazy.batch`), given odds by [outcome, racer, race]."""
    racers = (~camels[:RACERS]).argsort(0)
    spaces = (np.take_along_axis(camels, racers, 0) // SPACE).astype(np.int8) - BEHIND
    to_roll = dice >> racers & 1 > 0
    gaps = _TILE_SPACES - spaces
    within_reach = (((gaps > 0) & (gaps <= max(PIPS))) & to_roll).sum(1, dtype=np.int8)
    landings = (within_reach * gaps.all(1)).max(0) * np.float32(_STILL_THERE / len(PIPS))
    return PositionArrays(
        edition,
        racers.astype(np.int8),
        spaces,
        to_roll,
        rolls_left=np.bitwise_count(dice).astype(np.int8) - edition.spare_dice,
        is_over=~batch.running(camels),
        odds=by_place(odds.astype(np.float32), racers),
        best_tile=landings,
    )


def by_place(array: NDArray[Any], places: Ints) -> NDArray[Any]:
    """Puts an array's racers, its last axis but one, in each game's order of `places`."""
    cells = places * np.intp(places.shape[1]) + np.arange(places.shape[1])
    return array.reshape(*array.shape[:-2], cells.size).take(cells, -1)
