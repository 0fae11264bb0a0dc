"""A quick guess at the odds, for computers that weigh thousands of positions for one move.

It looks the racers up in the table of races without tiles or crazy camels. If there are crazy
camels it flattens the chances found, since they and the die left in the pyramid add surprises.
"""

import numpy as np

from games.camelup.odds import layouts, race
from games.camelup.odds.arrays import RACERS, Floats, Ints
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import BEHIND, SPACE
from games.camelup.track import LAST_SPACE

_PLAIN = np.arange(256, dtype=np.float32)
_FLATTENED = _PLAIN**0.85
"""That power fits the sampled odds of real races best. A typical error is then 0.04."""


def odds(camels: Ints, dice: Ints, outcomes: slice = slice(None)) -> Floats:
    """By [outcome, racer, ...]. A finished race gives certainties."""
    racers = camels[:RACERS]
    spaces = np.clip(racers // SPACE, 1 + BEHIND, LAST_SPACE + BEHIND) - BEHIND
    ranks = (racers[:, None] > racers).sum(1, dtype=np.uint8)
    layout, order = layouts.numbers(spaces, ranks)
    layout = np.where(batch.running(camels), layout, layouts.FINISHED).astype(np.intp)
    stored = race.odds_in_bytes(layout, order.astype(np.intp), dice & layouts.ALL_DICE)
    scale = _FLATTENED if len(camels) > RACERS else _PLAIN
    found: Floats = scale.take(np.moveaxis(stored[..., outcomes], (-1, -2), (0, 1)))
    found /= found.sum(1, keepdims=True)
    return found
