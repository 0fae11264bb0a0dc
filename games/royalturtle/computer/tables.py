"""Every table of cards, numbered, and how each is likely to fill up."""

from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.royalturtle.run import (
    ANIMAL_LIMIT,
    ANIMALS,
    NONE,
    TABLE_LIMIT,
    PerAnimal,
    room_for,
    starts_run,
    with_cards,
)
from games.royalturtle.state import CARDS

Ints: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.floating]

PLAYS = tuple(product(ANIMALS, range(1, ANIMAL_LIMIT + 1)))
"""Every animal and count that a turn can be."""
_COUNT_CHANCE = {1: 0.5, 2: 0.33, 3: 0.14, 4: 0.03}
"""How many cards at a time a player that nothing is known about puts down."""


def _reachable(table: PerAnimal) -> bool:
    return sum(table) <= TABLE_LIMIT


TABLES = sorted(
    filter(_reachable, product(range(ANIMAL_LIMIT + 1), repeat=len(ANIMALS))),
    key=lambda table: (not starts_run(table), -sum(table)),
)
"""Those that start a run come first, and a play always leads to an earlier one."""
NUMBER = {table: number for number, table in enumerate(TABLES)}
FULL = sum(map(starts_run, TABLES))
"""The tables numbered below this start a run."""
EMPTY = NUMBER[NONE]
ON_TABLE: Ints = np.array(TABLES).T.copy()
"""Cards, by animal and table."""
AFTER: Ints = np.array(
    [
        [
            NUMBER[with_cards(table, animal, min(count, room_for(table, animal)))]
            for animal, count in PLAYS
        ]
        for table in TABLES
    ]
)
"""The next table, by table and play. A play that does not fit is cut down until it does."""


def _fillings() -> Floats:
    chances = np.array([CARDS[animal] * _COUNT_CHANCE[count] for animal, count in PLAYS])
    fillings = np.eye(len(TABLES), FULL)
    for table in range(FULL, len(TABLES)):
        fillings[table] = np.einsum("p,pf->f", chances / chances.sum(), fillings[AFTER[table]])
    return fillings


FILLS_TO = _fillings()
"""By table and full table, the chance that the one grows into the other in impartial play."""
