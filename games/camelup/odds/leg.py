"""Every way in which the rest of a leg can go."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from games.camelup.odds import layouts, race
from games.camelup.odds.layouts import ALL_DICE, IN_PYRAMID, STRIDES, Floats, Ints
from games.camelup.track import LAST_SPACE, PIPS, Camel, Side, Track

SPACES = LAST_SPACE + max(PIPS) + 2
"""The length of an array by space, with room for dice that come after the finish."""

_PIPS = np.array(PIPS)[:, None]
_CAMELS_OF = (-IN_PYRAMID).argsort(kind="stable").T.copy()  # by [nth die in the pyramid, dice]
_DICE_BITS, _ORDER_BITS, _LAYOUT_BITS, _BRANCH_BITS = 5, 7, 14, 24


class Nodes(NamedTuple):
    """Distinct positions, all with as many dice left."""

    tiling: Ints
    layout: Ints
    order: Ints
    dice: Ints


class Branches(NamedTuple):
    """What the next die can do, by [die and pips, node]. All are equally likely."""

    child: Ints
    landing: Ints
    """Where the roll ends before any tile acts, in an array by [tiling, space], flattened."""


class Forecast(NamedTuple):
    odds: Floats
    """By [tiling, camel, outcome]."""
    landings: Floats
    """How many rolls can be expected to end on a space, by [tiling, space]."""


class Leg:
    """The rest of a leg under each of several tilings. Equal positions merge after each die."""

    def __init__(
        self, track: Track, dice: Sequence[Camel], tilings: Sequence[Mapping[int, Side]]
    ) -> None:
        self.tilings = len(tilings)
        strides = np.tile(STRIDES[None], (self.tilings, SPACES, 1))
        for tiling, tiles in enumerate(tilings):
            for space, side in tiles.items():
                strides[tiling, space] = STRIDES[side]
        start = np.array([*layouts.encode(track), layouts.encode_dice(dice)])
        nodes = Nodes(np.arange(self.tilings), *start[:, None].repeat(self.tilings, 1))
        self.rolls: list[Branches] = []
        for left in range(len(dice), 0, -1):
            nodes, branches = _roll(nodes, left, strides)
            self.rolls.append(branches)
        self.ends = nodes

    def forecast(self) -> Forecast:
        """What to expect before the next die."""
        ways, out_of = np.ones(self.tilings), 1
        landings = np.zeros(self.tilings * SPACES)
        for child, landing in self.rolls:
            each, out_of = np.tile(ways, len(child)), out_of * len(child)
            landings += np.bincount(landing.ravel(), each, len(landings)) / out_of
            ways = np.bincount(child.ravel(), each)
        odds = race.at_end_of_leg(self.ends.layout, self.ends.order)
        bounds = self.ends.tiling.searchsorted(np.arange(self.tilings + 1))
        totals = [np.einsum("n,nco->co", ways[a:b], odds[a:b]) for a, b in pairwise(bounds)]
        return Forecast(np.array(totals) / out_of, landings.reshape(-1, SPACES))

    def odds_at_each_node(self) -> list[Floats]:
        """By [dice rolled from now][node, camel, outcome]."""
        found: list[Floats] = [
            race.at_end_of_leg(self.ends.layout, self.ends.order).astype(np.float32)
        ]
        for child, _ in reversed(self.rolls):
            found.append(found[-1].take(child, 0).mean(0))
        return found[::-1]


def _roll(nodes: Nodes, left: int, strides: Ints) -> tuple[Nodes, Branches]:
    table = layouts.moves()
    camel = _CAMELS_OF[:left].take(nodes.dice, 1)[:, None]
    mover = layouts.movers(nodes.layout, nodes.order, camel)
    landing = nodes.tiling * SPACES + table.spaces.take(mover) + _PIPS
    stride = strides.take(landing * len(PIPS) + (_PIPS - 1))
    layout, order = table.play(mover, nodes.order, stride)
    key = (nodes.tiling << _LAYOUT_BITS | layout) << _ORDER_BITS | order
    key = key << _DICE_BITS | nodes.dice - (1 << camel)
    key, child = _merge(key.ravel())
    merged = Nodes(
        tiling=key >> _DICE_BITS + _ORDER_BITS + _LAYOUT_BITS,
        layout=key >> _DICE_BITS + _ORDER_BITS & 2**_LAYOUT_BITS - 1,
        order=key >> _DICE_BITS & 2**_ORDER_BITS - 1,
        dice=key & ALL_DICE,
    )
    shape = (left * len(PIPS), -1)
    return merged, Branches(child.reshape(shape), landing.reshape(shape))


def _merge(keys: Ints) -> tuple[Ints, Ints]:
    """`np.unique` with its inverse, but quicker: each key carries its index through the sort."""
    tagged = keys << _BRANCH_BITS | np.arange(len(keys))
    tagged.sort()
    keys = tagged >> _BRANCH_BITS
    is_new = np.concatenate([[True], keys[1:] != keys[:-1]])
    inverse = np.empty_like(keys)
    inverse[tagged & 2**_BRANCH_BITS - 1] = is_new.cumsum() - 1
    return keys.compress(is_new), inverse
