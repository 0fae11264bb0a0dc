"""Every way in which the next dice can fall, with equal positions merged after each die."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from games.arrays import Bools, Floats, Ints
from games.camelup.edition import SECOND_EDITION
from games.camelup.odds.axes import RACERS, totals
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import ALL_DICE, DIE_OF
from games.camelup.state import Position
from games.camelup.track import PIPS, Side

_PIPS = np.array(PIPS, np.uint8)[:, None]
_CAN_SHOW = np.arange(ALL_DICE + 1)[:, None] & DIE_OF > 0  # by [dice, face]
# Each die is as likely as another, so each of the grey die's two colours gets half a share.
_SHARE = 1 / (DIE_OF[:, None] == DIE_OF).sum(1)


class Branches(NamedTuple):
    """The ways on from some nodes: one for each face that each node's pyramid can show."""

    node: Ints
    face: Ints
    chance: Floats
    """Of that face with any one number of pips, once the node is reached."""


class Nodes(NamedTuple):
    """Positions after equally many dice, each with its chance to arise."""

    camels: Ints
    dice: Ints
    chance: Floats

    def where(self, keep: Bools) -> Self:
        [kept] = np.nonzero(keep)
        return type(self)(self.camels.take(kept, 1), self.dice.take(kept), self.chance.take(kept))

    def merged(self) -> tuple[Self, Ints]:
        """The distinct nodes, and where each of the old ones went."""
        packed = np.vstack([self.camels, self.dice]).T.copy().view(np.uint64).ravel()
        distinct, place = np.unique(packed, return_inverse=True)
        rows = distinct.view(np.uint8).reshape(len(distinct), -1).T.copy()
        return type(self)(rows[:-1], rows[-1], totals(place, self.chance)), place

    def rolled(self, tiles: Ints | None = None) -> tuple[Self, Branches]:
        """The nodes after one more die, by [pips, branch], flattened."""
        node, shown = np.divmod(np.flatnonzero(_CAN_SHOW.take(self.dice, 0)), len(DIE_OF))
        face = shown.astype(np.uint8)
        chance = (_SHARE / int(self.dice[0]).bit_count() / len(PIPS)).take(shown)
        camels, _ = batch.roll(self.camels.take(node, 1)[:, None], face, _PIPS, tiles)
        dice = batch.dice_after(self.dice.take(node), face)
        after = type(self)(
            camels.reshape(len(camels), -1),
            np.tile(dice, len(PIPS)),
            np.tile(self.chance.take(node) * chance, len(PIPS)),
        )
        return after, Branches(node, face, chance)


class Tree:
    """The rest of a leg under one tiling."""

    def __init__(self, position: Position, tiles: Mapping[int, Side]) -> None:
        shifts = batch.shifts([tiles])
        dice = np.array([batch.bits(position.dice)], np.uint8)
        nodes = Nodes(batch.encode(position.track), dice, np.ones(1))
        self._branches: list[Branches] = []
        self._children: list[Ints] = []
        """The node that each branch leads to, by [dice rolled from now][pips, branch]."""
        for left in range(len(position.dice) - SECOND_EDITION.spare_dice, 0, -1):
            nodes, branches = nodes.rolled(shifts)
            # The last nodes are the most by far, and merging them costs more than it saves.
            nodes, child = nodes.merged() if left > 1 else (nodes, np.arange(len(nodes.dice)))
            self._branches.append(branches)
            self._children.append(child.reshape(len(PIPS), -1))
        self.ends = nodes
        first, second, _ = batch.places(nodes.camels)
        self._results = first * RACERS + second

    def top_two(self) -> Floats:
        """The chance of each result of the leg, by [first, second]."""
        return totals(self._results, self.ends.chance, RACERS**2).reshape(RACERS, RACERS)

    def odds_along(self, faces: Ints, pips: Ints) -> Floats:
        """The chances of first and second, before and after each die of some sampled legs.

        The dice go by [die, race], and the chances by [dice rolled, race, racer, place].
        """
        paths: list[Ints] = [np.zeros(faces.shape[1], np.intp)]
        for branches, child, face, pip in zip(
            self._branches, self._children, faces, pips, strict=True
        ):
            keys = branches.node * len(DIE_OF) + branches.face
            paths.append(child[pip - 1, keys.searchsorted(paths[-1] * len(DIE_OF) + face)])

        by_result = np.eye(RACERS, dtype=np.float32)[np.divmod(np.arange(RACERS**2), RACERS), :]
        odds = by_result.transpose(1, 2, 0).copy().take(self._results, 0)
        seen = [odds[paths.pop()]]
        for branches, child in zip(self._branches[::-1], self._children[::-1], strict=True):
            shares = odds.take(child, 0).sum(0) * branches.chance[:, None, None].astype(np.float32)
            odds = np.add.reduceat(shares, np.flatnonzero(np.diff(branches.node, prepend=-1)))
            seen.append(odds[paths.pop()])
        return np.array(seen[::-1])
