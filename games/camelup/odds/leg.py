"""Every way in which the rest of a leg can go.

Positions that differ only in their colours have the same odds by rank, so they merge after each
die. That leaves some hundreds of the 29,160 ways to roll five dice.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.camelup.edition import DieColour
from games.camelup.odds import layouts, race
from games.camelup.odds.axes import OUTCOMES, RACERS, SPACES
from games.camelup.odds.layouts import DICE_BY_RANK, IN_PYRAMID, PYRAMIDS, RANKS, STRIDES
from games.camelup.track import PIPS, Side, Track

_PIPS = np.array(PIPS)[:, None]
_NTH_DIE = (-IN_PYRAMID).argsort(kind="stable").T.copy()  # the rank by [n, dice by rank]
_NEW_RANKS = RANKS.T.copy()  # by [rank, shuffle]
_LAYOUT_BITS, _INDEX_BITS = 14, 24


class NextDie(NamedTuple):
    """What the next die can do, by [branch, node]. A node's branches are equally likely."""

    child: Ints
    """The next node. After the last die, a node is a layout."""
    shuffle: Ints
    landing: Ints
    """Where the roll ends before any tile acts, in an array by [tiling, space], flattened."""


class Leg:
    """The rest of a leg as a graph of positions, with a first node for each tiling."""

    def __init__(
        self, track: Track, dice: Sequence[DieColour], tilings: Sequence[Mapping[int, Side]]
    ) -> None:
        self.layout, self.order = layouts.encode(track)
        self.tilings, self.dice = len(tilings), layouts.bits(dice)
        self.rolls = _rolls(self.layout, DICE_BY_RANK[self.order, self.dice], tilings)
        self.by_rank = [race.tables().between_legs]
        """The odds by [dice rolled from now][rank, node, outcome]."""
        for roll in reversed(self.rolls):
            after = self.by_rank[0]
            cells = (_NEW_RANKS * after.shape[1]).take(roll.shuffle, 1)
            cells += roll.child
            self.by_rank.insert(0, after.reshape(-1, OUTCOMES).take(cells, 0).mean(1))

    def odds(self) -> Floats:
        """The odds now, by [tiling, camel, outcome]."""
        nodes = np.arange(self.tilings) if self.rolls else np.full(self.tilings, self.layout)
        return self._odds_at(0, nodes, np.array(self.order))

    def odds_along(self, faces: Ints, pips: Ints) -> Floats:
        """The odds before and after each die of some sampled legs.

        The dice go by [die, race], and the odds by [dice rolled, tiling, race, camel, outcome].
        """
        node: Ints = np.arange(self.tilings)[:, None].repeat(faces.shape[1], 1)
        order, dice = np.full_like(node, self.order), np.full(faces.shape[1], self.dice)
        seen = [self._odds_at(0, node, order)]
        for roll, face, pip in zip(self.rolls, faces, pips, strict=True):
            behind = DICE_BY_RANK[order, dice] & (1 << RANKS[order, face]) - 1
            branch = np.bitwise_count(behind) * len(PIPS) + pip - 1, node
            node, order = roll.child[branch], layouts.shuffled(order, roll.shuffle[branch])
            dice = dice - (1 << face)
            seen.append(self._odds_at(len(seen), node, order))
        return np.array(seen)

    def _odds_at(self, rolled: int, node: Ints, order: Ints) -> Floats:
        """The odds after some more dice, by [..., camel, outcome]."""
        odds = self.by_rank[rolled]
        cells = RANKS.take(order, 0) * odds.shape[1] + node[..., None]
        by_camel: Floats = odds.reshape(-1, OUTCOMES).take(cells, 0)
        return by_camel

    def landings(self) -> Floats:
        """How many rolls can be expected to end on each space, by [tiling, space]."""
        chance: Floats | Ints = np.ones(self.tilings)
        landings = np.zeros(self.tilings * SPACES)
        for roll in self.rolls:
            each = np.tile(chance / len(roll.child), len(roll.child))
            landings += np.bincount(roll.landing.ravel(), each, len(landings))
            chance = np.bincount(roll.child.ravel(), each)
        return landings.reshape(-1, SPACES)


def _rolls(start: int, pyramid: int, tilings: Sequence[Mapping[int, Side]]) -> list[NextDie]:
    strides = np.tile(STRIDES[None], (len(tilings), SPACES, 1))
    for index, tiles in enumerate(tilings):
        for space, side in tiles.items():
            strides[index, space] = STRIDES[side]
    table = layouts.moves()
    tiling: Ints = np.arange(len(tilings))
    layout, dice = np.full_like(tiling, start), np.full_like(tiling, pyramid)
    rolls = []
    for left in range(int(pyramid).bit_count(), 0, -1):
        rank = _NTH_DIE[:left].take(dice, 1)[:, None]  # arrays go by [die, pips, node]
        mover = layout * RACERS + rank
        landing = tiling * SPACES + table.spaces.take(mover) + _PIPS
        after, shuffle = table.play(mover, strides.take(landing * len(PIPS) + (_PIPS - 1)))
        child = after
        if left > 1:
            dice = DICE_BY_RANK.take(shuffle * PYRAMIDS + (dice - (1 << rank)))
            keys, child = _merge(((tiling << _LAYOUT_BITS | after) << RACERS | dice).ravel())
            dice, keys = keys & PYRAMIDS - 1, keys >> RACERS
            layout, tiling = keys & 2**_LAYOUT_BITS - 1, keys >> _LAYOUT_BITS
        columns = (child, shuffle, landing)
        rolls.append(NextDie(*(column.reshape(left * len(PIPS), -1) for column in columns)))
    return rolls


def _merge(keys: Ints) -> tuple[Ints, Ints]:
    """`np.unique` with its inverse, but quicker: each key carries its index through the sort."""
    tagged = keys << _INDEX_BITS | np.arange(len(keys))
    tagged.sort()
    keys = tagged >> _INDEX_BITS
    is_new = np.concatenate([[True], keys[1:] != keys[:-1]])
    inverse = np.empty_like(keys)
    inverse[tagged & 2**_INDEX_BITS - 1] = is_new.cumsum() - 1
    return keys.compress(is_new), inverse
