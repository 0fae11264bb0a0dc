"""A quick guess at the race, for computers that weigh thousands of positions for one move.

It looks the racers up in the table of races without crazy camels, and flattens the chances
found, since crazy camels and the die that stays in the pyramid both add surprises.
"""

import numpy as np

from games.camelup.odds import layouts, race
from games.camelup.odds.arrays import RACERS, Floats, Ints
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import BEHIND, SPACE
from games.camelup.track import LAST_SPACE

FLATTENING = 0.85
"""The power that fits the sampled odds of real games best. A typical error is then 0.04."""
_FLATTENED = np.arange(256, dtype=np.float32) ** FLATTENING


def race_odds(camels: Ints, dice: Ints) -> Floats:
    """By [pile, racer, ...]. A finished race gives certainties."""
    racers = camels[:RACERS]
    spaces = np.clip(racers // SPACE, 1 + BEHIND, LAST_SPACE + BEHIND) - BEHIND
    ranks = (racers[:, None] > racers).sum(1, dtype=np.uint8)
    layout, order = layouts.numbers(spaces, ranks)
    layout = np.where(batch.running(camels), layout, layouts.FINISHED).astype(np.intp)
    found = race.odds_in_bytes(layout, order.astype(np.intp), dice & layouts.ALL_DICE)
    odds = _FLATTENED.take(np.moveaxis(found, (-1, -2), (0, 1)))
    odds /= odds.sum(1, keepdims=True)
    return odds
