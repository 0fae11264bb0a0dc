"""A *duel* is the question which of two animals finishes ahead. Six of them settle a race."""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np

from games.arrays import Floats, Ints
from games.royalturtle.computer.numbering import FILLS_TO, FULL, ON_TABLE, TABLES
from games.royalturtle.computer.road import SPACES, Road, road_with
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, PODIUM

_PAIRS = tuple(combinations(range(len(ANIMALS)), 2))
FIRST, SECOND = np.array(_PAIRS).T
"""Each duel's two animals."""
SIDES = (np.eye(len(ANIMALS))[FIRST] - np.eye(len(ANIMALS))[SECOND]).astype(np.float32)
"""By duel and animal: 1 for its first animal, and -1 for its second."""
ORDERS = np.array(list(permutations(range(len(ANIMALS)))))
"""Every way for a race to end: the place from 0, by order and animal."""


class RoadArrays:
    """The runs and duels of several roads, so that races on different ones can share arrays."""

    def __init__(self, meadows: Sequence[tuple[int, ...]]) -> None:
        roads = [road_with(each) for each in meadows]
        self.meadows = np.array([np.isin(range(2 * SPACES), each) for each in meadows])
        """By road and space, with room to look past the podium."""
        self._ends = [np.array([road.ends[a] for road in roads]) for a in range(len(ANIMALS))]
        self._chances = [np.array([_duel(road, *pair) for road in roads]) for pair in _PAIRS]

    def run(self, road: Ints, stances: Ints, tables: Ints) -> Ints:
        """The spaces after a run, by animal and race."""
        each = zip(self._ends, stances, ON_TABLE.take(tables, 1), strict=True)
        return np.array([ends[road, stance, cards] for ends, stance, cards in each])

    def duels(self, road: Ints, stances: Ints, tables: Ints) -> Floats:
        """The chance that the first animal is ahead if nobody favours any, by [duel, ..., race].

        It is 0 once either animal is home.
        """
        found = np.empty((len(_PAIRS), *tables.shape), np.float32)
        for out, (first, second), chances in zip(found, _PAIRS, self._chances, strict=True):
            _, firsts, seconds, _ = chances.shape
            row = (road * firsts + stances[first]) * seconds + stances[second]
            out[:] = chances.take(row * len(TABLES) + tables)
        return found


def _duel(road: Road, first: int, second: int) -> Floats:
    """The chance that `first` finishes ahead, by its stance, the other's stance, and the table."""
    by_spaces = road.arrives(first) @ road.behind(first, second).T
    by_cards = by_spaces[road.ends[first][:, None, :, None], road.ends[second][:, None]]
    by_cards[PODIUM::SPACES] = by_cards[:, PODIUM::SPACES] = 0
    cards = np.eye(ANIMAL_LIMIT + 1)[ON_TABLE[:, :FULL]]
    both = np.einsum("fx,fy->xyf", cards[first], cards[second])
    return np.tensordot(by_cards, both @ FILLS_TO.T).astype(np.float32)
