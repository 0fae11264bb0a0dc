"""The odds from every layout, with no tiles down.

Every die moves the field forward, so the layouts are solved from the finish line backwards.
Colours play no part: the tables go by rank.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.camelup.odds.axes import OUTCOMES, RACERS, WINNER
from games.camelup.odds.layouts import (
    ALL_DICE,
    DICE_BY_RANK,
    FINISHED,
    IN_PYRAMID,
    PYRAMIDS,
    RANKS,
    STRIDES,
    moves,
)
from games.camelup.track import PIPS

_CERTAIN = np.eye(RACERS)[:, [-1, -2, -1, 0]]
_BYTE = 255


class RaceOdds(NamedTuple):
    between_legs: Floats
    """The exact odds as a leg ends, by [rank, layout, outcome]."""
    in_mid_leg: Ints
    """By [layout and dice and rank, outcome]. A byte is fine enough for a computer."""


def odds_in_bytes(layout: Ints, order: Ints, dice: Ints) -> Ints:
    """The odds if no tiles are down, with 255 for a certainty, by [..., camel, outcome]."""
    row = layout * PYRAMIDS + DICE_BY_RANK.take(order * PYRAMIDS + dice)
    found: Ints = tables().in_mid_leg.take(row[..., None] * RACERS + RANKS.take(order, 0), 0)
    return found


@cache
def tables() -> RaceOdds:
    """Solves every layout, once for each process."""
    table = moves()
    progress = table.spaces[:FINISHED].sum(1)
    slots = _slots(progress)
    # By [slot, dice by rank, rank, outcome].
    solved = np.empty((slots[FINISHED] + 1, PYRAMIDS, RACERS, OUTCOMES), np.float32)
    solved[-1] = _CERTAIN
    at_rest = _CERTAIN[:, None].repeat(FINISHED + 1, 1)
    in_mid_leg = np.empty((FINISHED + 1, *solved.shape[1:]), np.uint8)
    in_mid_leg[FINISHED] = solved[-1] * _BYTE

    sources = [_sources(rank) for rank in range(RACERS)]
    branches = len(PIPS) * IN_PYRAMID[1:].sum(1).repeat(RACERS * OUTCOMES).astype(np.float32)
    for level in range(progress.max(), progress.min() - 1, -1):
        [layouts] = np.nonzero(progress == level)
        rows = slots[table.layouts[layouts].T[STRIDES[None]]] * (PYRAMIDS * RACERS)
        shuffles = table.shuffles[layouts].T[STRIDES[None]]
        total = np.zeros((len(layouts), *solved.shape[1:]), np.float32)
        for rank in range(RACERS):
            cells = sources[rank].take(shuffles[:, rank], 0)
            cells += rows[:, rank, :, None]
            found = solved.reshape(-1, OUTCOMES).take(cells, 0).sum(0)
            with_this_die = total.reshape(len(layouts), -1, 2, 2**rank * RACERS * OUTCOMES)[:, :, 1]
            with_this_die += found.reshape(with_this_die.shape)
        total.reshape(len(layouts), -1)[:, RACERS * OUTCOMES :] /= branches
        total[:, 0] = total[:, ALL_DICE]  # an empty pyramid is filled again, and decides the leg
        total[:, 0, :, :WINNER] = _CERTAIN[:, :WINNER]
        solved[slots[layouts]] = total
        at_rest[:, layouts] = total[:, 0].swapaxes(0, 1)
        in_mid_leg[layouts] = np.rint(total * _BYTE)
    at_rest /= at_rest.sum(0)  # float32 sums drift, and each outcome must add up to 1
    return RaceOdds(at_rest, in_mid_leg.reshape(-1, OUTCOMES))


def _slots(progress: Ints) -> Ints:
    """Each layout's row in a ring buffer. Only those within one die's reach are needed at once."""
    reach = RACERS * max(PIPS)
    needed = np.convolve(np.bincount(progress), np.ones(reach, int)).max()
    return np.append(progress.argsort().argsort() % needed, needed)


def _sources(rank: int) -> Ints:
    """Where a layout's odds are found in the next, by [shuffle, dice with this one and rank]."""
    [dice] = np.nonzero(IN_PYRAMID[:, rank])
    cells = DICE_BY_RANK[:, dice - 2**rank, None] * RACERS + RANKS[:, None]
    return np.ascontiguousarray(cells.reshape(len(RANKS), -1))
