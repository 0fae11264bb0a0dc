"""The track as small numbers, so that arrays of positions move by looking up tables.

A camel's *rank* counts from 0 for the last to 4 for the first. A track is a *layout*, which says
what space each rank stands on, and an *order*, which says what camel has each rank. *Dice* are a
bit for each camel. Once the race is over only the order matters, so one layout stands for that.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain, combinations_with_replacement, permutations
from math import comb
from typing import NamedTuple

import numpy as np

from games.arrays import Ints
from games.camelup.edition import FIRST_EDITION, DieColour
from games.camelup.odds.axes import RACERS
from games.camelup.track import LAST_SPACE, PIPS, SHIFT, Side, Track

PYRAMIDS = 2**RACERS
ALL_DICE = PYRAMIDS - 1
FINISHED = comb(LAST_SPACE + RACERS - 1, RACERS)
"""The layout of a race that is over. All 15,504 others come before it."""

_RANK = np.arange(RACERS)
ORDERS = np.array(list(permutations(range(RACERS))))
"""The camel by [order, rank]."""
RANKS = ORDERS.argsort()
"""The rank by [order, camel]."""
IN_PYRAMID = np.arange(PYRAMIDS)[:, None] >> _RANK & 1
"""Whether a die is among the dice, by [dice, camel]."""
DICE_BY_RANK = (IN_PYRAMID << RANKS[:, None]).sum(-1)
"""The same dice with a bit for each rank, by [order, dice]."""

_SIDES = (None, *Side)
_ENDINGS = [[(pips + SHIFT[s] if s else pips, s is Side.MIRAGE) for pips in PIPS] for s in _SIDES]
_STRIDES = tuple(dict.fromkeys(chain(*_ENDINGS)))
STRIDES = {s: [_STRIDES.index(e) for e in row] for s, row in zip(_SIDES, _ENDINGS, strict=True)}
"""How far a group goes and whether it ends underneath, as a number, by [tile landed on][pips]."""

# The combinatorial number system: a layout's number is the sum of these by [rank, space].
_TERMS = np.array(
    [[0] + [comb(s + r, r + 1) for s in range(LAST_SPACE + 1)] for r in range(RACERS)], np.int16
)
# An order's number, by its ranks read as digits.
_DIGITS = RACERS**_RANK
_ORDER_BY_DIGITS = np.zeros(RACERS**RACERS, np.uint8)
_ORDER_BY_DIGITS[(RANKS * _DIGITS).sum(-1)] = range(len(ORDERS))
_SHUFFLED = _ORDER_BY_DIGITS[(RANKS[:, RANKS] * _DIGITS).sum(-1)].T.astype(np.intp).ravel()


class MoveTable(NamedTuple):
    """Every way for a camel to move."""

    spaces: Ints
    """By [layout, rank]."""
    layouts: Ints
    """The layout afterwards, by [layout, rank, stride]."""
    shuffles: Ints
    """The order afterwards if each camel's number was its rank, by [layout, rank, stride]."""

    def play(self, mover: Ints, stride: Ints) -> tuple[Ints, Ints]:
        """The layouts and shuffles of moves. `mover` is [layout, rank], flattened."""
        move = mover * len(_STRIDES) + stride
        return self.layouts.take(move).astype(np.intp), self.shuffles.take(move).astype(np.intp)


def shuffled(order: Ints, shuffle: Ints) -> Ints:
    """The order after a move."""
    after: Ints = _SHUFFLED.take(order * len(ORDERS) + shuffle)
    return after


def encode(track: Track) -> tuple[int, int]:
    """A track's layout and order."""
    if len(track) != RACERS:
        raise ValueError("the camels are not on the track yet")
    layout = sum(comb(space - 1 + rank, rank + 1) for rank, (_, space) in enumerate(track))
    racers = FIRST_EDITION.racers
    digits = sum(rank * RACERS ** racers.index(camel) for rank, (camel, _) in enumerate(track))
    return min(layout, FINISHED), int(_ORDER_BY_DIGITS[digits])


def bits(dice: Iterable[DieColour]) -> int:
    return sum(1 << FIRST_EDITION.dice.index(die) for die in dice)


def number(spaces: Ints, ranks: Ints) -> Ints:
    """The layouts of many tracks, given each camel's space and rank by [camel, ...]."""
    layout: Ints = _TERMS.take(ranks * _TERMS.shape[1] + spaces).sum(0)
    return np.minimum(layout, FINISHED)


def numbers(spaces: Ints, ranks: Ints) -> tuple[Ints, Ints]:
    """The layouts and the orders of many tracks, from the same spaces and ranks as `number`."""
    digits = sum(
        rank.astype(np.int16) * int(digit) for rank, digit in zip(ranks, _DIGITS, strict=True)
    )
    return number(spaces, ranks), _ORDER_BY_DIGITS.take(digits)


@cache
def moves() -> MoveTable:
    leaders_first = combinations_with_replacement(range(LAST_SPACE, 0, -1), RACERS)
    racing = np.fromiter(chain.from_iterable(leaders_first), np.int8)[::-1].reshape(-1, RACERS)
    spaces = np.vstack([racing, np.full(RACERS, LAST_SPACE + 1, np.int8)])
    shape = (*spaces.shape, len(_STRIDES))
    table = MoveTable(spaces, np.full(shape, FINISHED, np.int16), np.zeros(shape, np.uint8))
    by_rank = racing.T.copy()
    for rank in range(RACERS):
        for stride, (distance, underneath) in enumerate(_STRIDES):
            moved = _move(by_rank, rank, distance, underneath)
            table.layouts[:FINISHED, rank, stride], table.shuffles[:FINISHED, rank, stride] = moved
    return table


def _move(spaces: Ints, rank: int, distance: int, underneath: bool) -> tuple[Ints, Ints]:
    """One move in every layout, given their spaces by [rank, layout]."""
    ranks = _RANK[:, None].astype(np.int8)
    carried = (spaces == spaces[rank]) & (ranks >= rank)
    ends = np.minimum(spaces + carried * np.int8(distance), LAST_SPACE + 1)
    heights = ranks + (carried ^ underneath) * np.int8(RACERS)
    progress = ends * np.int16(2 * RACERS) + heights
    return numbers(ends, (progress > progress[:, None]).sum(0, dtype=np.int8))
