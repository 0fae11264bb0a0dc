"""Every way in which the next dice can fall, with equal positions merged after each die."""

from typing import NamedTuple, Self

import numpy as np

from games.camelup.edition import SECOND_EDITION
from games.camelup.odds.arrays import Bools, Floats, Ints, totals
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import ALL_DICE, DIE_OF
from games.camelup.position import Position
from games.camelup.track import PIPS

_PIPS = np.array(PIPS, np.uint8)[:, None]
_CAN_SHOW = np.arange(ALL_DICE + 1)[:, None] & DIE_OF > 0  # by [dice, face]
# Each die is as likely as another, so each of the grey die's two colours gets half a share.
_SHARE = 1 / (DIE_OF[:, None] == DIE_OF).sum(1)


class Nodes(NamedTuple):
    """Positions after equally many dice, each with its chance to arise."""

    camels: Ints
    dice: Ints
    chance: Floats

    def where(self, keep: Bools) -> Self:
        [kept] = np.nonzero(keep)
        return type(self)(self.camels.take(kept, 1), self.dice.take(kept), self.chance.take(kept))

    def merged(self) -> Self:
        """The distinct nodes."""
        packed = np.vstack([self.camels, self.dice]).T.copy().view(np.uint64).ravel()
        distinct, place = np.unique(packed, return_inverse=True)
        rows = distinct.view(np.uint8).reshape(len(distinct), -1).T.copy()
        return type(self)(rows[:-1], rows[-1], totals(place, self.chance))

    def rolled(self, tiles: Ints | None = None) -> Self:
        """The nodes after one more die."""
        node, shown = np.divmod(np.flatnonzero(_CAN_SHOW.take(self.dice, 0)), len(DIE_OF))
        face = shown.astype(np.uint8)
        chance = (_SHARE / int(self.dice[0]).bit_count() / len(PIPS)).take(shown)
        camels, _ = batch.roll(self.camels.take(node, 1)[:, None], face, _PIPS, tiles)
        dice = batch.dice_after(self.dice.take(node), face)
        return type(self)(
            camels.reshape(len(camels), -1),
            np.tile(dice, len(PIPS)),
            np.tile(self.chance.take(node) * chance, len(PIPS)),
        )


def leg_ends(position: Position) -> Nodes:
    """Every way in which the rest of the leg can go."""
    shifts = batch.shifts([position.tiles])
    dice = np.array([batch.bits(position.dice)], np.uint8)
    nodes = Nodes(batch.encode(position.track), dice, np.ones(1))
    for left in range(len(position.dice) - SECOND_EDITION.spare_dice, 0, -1):
        nodes = nodes.rolled(shifts)
        if left > 1:  # the last nodes are the most by far, and merging them would not pay
            nodes = nodes.merged()
    return nodes
