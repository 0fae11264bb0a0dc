"""Rough odds for thousands of positions at once, from a fixed list of ways for the dice to fall.

Positions are batches as in `odds.crazy.batch`, with or without the crazy camels.
"""

from functools import cache

import numpy as np

from games.camelup.edition import DICE_PER_LEG, Edition
from games.camelup.odds import layouts, race
from games.camelup.odds.arrays import OUTCOMES, RACERS, WINNER, Floats, Ints
from games.camelup.odds.crazy import batch, estimate, sampling
from games.camelup.odds.crazy.batch import BEHIND, PLACES, SPACE
from games.camelup.track import LAST_SPACE

WAYS = 72
"""The ways in one list. So many cover two dice exactly, and give errors of about 0.04 with five."""
LISTS = 32
_PYRAMIDS = batch.ALL_DICE + 1
_SURE = 255
_AT_ONCE = 256
"""Positions worked on together. More would not fit in the processor's cache."""


def forecast(
    edition: Edition, camels: Ints, dice: Ints, tiles: Ints, lists: Ints
) -> tuple[Floats, Floats]:
    """The odds by [outcome, racer, position], and the rolls that end on each [space, position].

    `tiles` holds each tile's shift by [position, space + BEHIND]. `lists` says which list each
    position uses: two positions compare best on the same one.
    """
    odds = np.empty((OUTCOMES, RACERS, len(dice)), np.float32)
    landings = np.empty((LAST_SPACE + 1, len(dice)), np.float32)
    faces, pips = _lists(edition.spare_dice)
    rolls = np.bitwise_count(dice) - edition.spare_dice
    for left in np.unique(rolls):
        [alike] = np.nonzero(rolls == left)
        for these in np.array_split(alike, -(-len(alike) // _AT_ONCE)):
            ways = lists[these] * np.intp(_PYRAMIDS) + dice[these]
            ends, shifts = camels[:, these, None].repeat(WAYS, -1), tiles[these]
            rows, counts = np.arange(0, shifts.size, PLACES)[:, None], np.zeros(shifts.size)
            for face, pip in zip(faces[:left], pips[:left], strict=True):
                ends, landing = batch.roll(ends, face.take(ways, 0), pip.take(ways, 0), shifts)
                counts += np.bincount((landing + rows).ravel(), minlength=shifts.size)
            odds[..., these] = _mean_odds(ends, bool(edition.crazy))
            landings[:, these] = counts.reshape(-1, PLACES).T[BEHIND:][: LAST_SPACE + 1] / WAYS
    landings[0] = 0  # a tile that is not down counts as lying here
    return odds, landings


def _mean_odds(ends: Ints, crazy: bool) -> Floats:
    """From the ends of the leg, by [camel, position, way]."""
    racers = ends[:RACERS]
    ranks = (racers[:, None] > racers).sum(1, dtype=np.uint8)
    spaces = np.clip(racers // SPACE, 1 + BEHIND, LAST_SPACE + BEHIND) - BEHIND
    layout = np.where(batch.running(ends), layouts.number(spaces, ranks), layouts.FINISHED)
    sums = _between_legs(crazy).take(layout * RACERS + ranks).sum(-1)
    odds = sums.view(np.uint16).reshape(RACERS, -1, OUTCOMES).transpose(2, 0, 1)
    mean: Floats = odds / np.float32(_SURE * WAYS)
    return mean


@cache
def _between_legs(crazy: bool) -> Ints:
    """By [layout and rank]: the four outcomes packed in one integer, so that one sum adds all."""
    odds = race.between_legs().copy()
    if crazy:
        odds[..., WINNER:] **= estimate.FLATTENING
        odds /= odds.sum(0)
    return np.rint(odds.swapaxes(0, 1) * _SURE).astype(np.uint16, order="C").view(np.uint64).ravel()


@cache
def _lists(spare_dice: int) -> tuple[Ints, Ints]:
    """The faces and the pips, by [roll, list and pyramid, way]."""
    rng = np.random.default_rng(0)
    found = np.zeros((2, DICE_PER_LEG, LISTS, _PYRAMIDS, WAYS), np.uint8)
    for dice in range(1, 2 ** (DICE_PER_LEG + spare_dice)):
        rolls = dice.bit_count() - spare_dice
        drawn = np.array(sampling.next_dice(dice, rolls, WAYS * LISTS, rng))
        # Each list takes one way from each run of similar ways, so it is evenly spread itself.
        dealt = rng.permuted(np.arange(WAYS * LISTS).reshape(WAYS, LISTS), axis=1)
        found[:, :rolls, :, dice] = drawn[..., dealt.T]
    faces, pips = found.reshape(2, DICE_PER_LEG, -1, WAYS)
    return faces, pips
