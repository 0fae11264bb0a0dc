"""The runs of one road as arrays, and how soon each animal is likely to get home."""

from functools import cache
from itertools import product

import numpy as np

from games.arrays import Floats, Ints
from games.engine import put
from games.royalturtle.computer.numbering import EMPTY, FILLS_TO, FULL, ON_TABLE
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, NONE, PODIUM, Animal, run, with_cards

SPACES = PODIUM + 1
_RABBIT = ANIMALS.index(Animal.RABBIT)
_HORIZON = 20
"""Runs to look ahead. Hardly any race lasts half as long."""


def stances(spaces: Ints) -> Ints:
    """Each animal's *stance*, on which its stride depends.

    That is its space, plus `SPACES` for a leading rabbit.
    """
    lead = (spaces * (spaces < PODIUM)).max(axis=0)
    found = spaces.copy()
    found[_RABBIT] += SPACES * (spaces[_RABBIT] == lead)
    return found


class Road:
    """One road's runs. Arrays go by animal first, and by race last."""

    def __init__(self, meadows: tuple[int, ...]) -> None:
        self.ends = [_ends(animal, meadows) for animal in ANIMALS]
        """For each animal, where a run takes it, by stance and cards."""
        self.still_out = np.array([_still_out(*each) for each in enumerate(self.ends)])
        """By animal, space and number of runs, the chance of not being home after them."""

    def run(self, stances: Ints, tables: Ints) -> Ints:
        """The spaces after a run. The last animal moves too, which changes no place."""
        cards = ON_TABLE.take(tables, axis=1)
        entries = stances * (ANIMAL_LIMIT + 1) + cards
        return np.array([ends.take(entry) for ends, entry in zip(self.ends, entries, strict=True)])

    def arrives(self, animal: int) -> Floats:
        """By space and number of runs, the chance of getting home in exactly that many."""
        out: Floats = self.still_out[animal]
        return np.diff(1 - out, prepend=0)

    def behind(self, animal: int, rival: int) -> Floats:
        """By space and number of runs, the chance that `rival` is out as `animal` arrives."""
        out: Floats = self.still_out[rival]
        return out + self.arrives(rival) if animal < rival else out


@cache
def road_with(meadows: tuple[int, ...]) -> Road:
    return Road(meadows)


def _ends(animal: Animal, meadows: tuple[int, ...]) -> Ints:
    """Where a run takes an animal, by stance and cards, as the rules have it.

    The rabbit has two stances on each space: behind the others, and in front of them.
    """
    index = ANIMALS.index(animal)
    fields = (PODIUM - 1, 0) if index == _RABBIT else (0,)
    ends = np.full((len(fields), SPACES, ANIMAL_LIMIT + 1), PODIUM)
    for (row, field), space, cards in product(
        enumerate(fields), range(PODIUM), range(ANIMAL_LIMIT + 1)
    ):
        spaces = put((field,) * len(ANIMALS), index, space)
        ends[row, space, cards] = run(spaces, with_cards(NONE, animal, cards), meadows)[index].end
    return ends.reshape(-1, ANIMAL_LIMIT + 1)


def _still_out(animal: int, ends: Ints) -> Floats:
    """By space and runs, the chance of not being home. The rabbit leads half of the time."""
    cards = np.bincount(ON_TABLE[animal, :FULL], FILLS_TO[EMPTY])
    ends = ends.reshape(-1, SPACES, len(cards))
    out = [(np.arange(SPACES) < PODIUM).astype(float)]
    for _ in range(_HORIZON):
        out.append((out[-1][ends] * cards).sum(axis=2).mean(axis=0))
    return np.array(out).T
