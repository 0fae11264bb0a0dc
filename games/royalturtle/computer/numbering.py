"""Every play, hand and table of cards, numbered, and how a table is likely to fill up."""

from collections.abc import Iterable
from itertools import combinations_with_replacement, product

import numpy as np

from games.arrays import Floats, Ints
from games.royalturtle.run import (
    ANIMAL_LIMIT,
    ANIMALS,
    NONE,
    TABLE_LIMIT,
    Animal,
    room_for,
    starts_run,
    with_cards,
)
from games.royalturtle.state import CARDS, DEALT


def counted(cards: Iterable[Animal]) -> Ints:
    """How many of the cards show each animal."""
    return np.bincount([ANIMALS.index(card) for card in cards], minlength=len(ANIMALS))


HANDS: Ints = np.array(list(map(counted, combinations_with_replacement(ANIMALS, DEALT - 1))))
"""Every full hand: cards, by hand and animal."""

PLAYS = tuple(product(ANIMALS, range(1, ANIMAL_LIMIT + 1)))
"""Every animal and count that a turn can be."""
PLAYED: Ints = np.array([ANIMALS.index(animal) for animal, _ in PLAYS])
COUNT: Ints = np.array([count for _, count in PLAYS])
CARDS_OF: Ints = (np.arange(len(ANIMALS))[:, None] == PLAYED) * COUNT
"""Cards, by animal and play."""
_COUNT_CHANCE = {1: 0.5, 2: 0.33, 3: 0.14, 4: 0.03}
"""How many cards at a time a player typically puts down."""

TABLES = sorted(
    (t for t in product(range(ANIMAL_LIMIT + 1), repeat=len(ANIMALS)) if sum(t) <= TABLE_LIMIT),
    key=lambda table: (not starts_run(table), -sum(table)),
)
"""Those that start a run come first. From the others, a play leads to an earlier one."""
NUMBER = {table: number for number, table in enumerate(TABLES)}
FULL = sum(map(starts_run, TABLES))
"""The tables numbered below this start a run."""
EMPTY = NUMBER[NONE]
ON_TABLE: Ints = np.array(TABLES).T.copy()
"""Cards, by animal and table."""
FITS: Ints = np.array([[min(n, room_for(table, a)) for a, n in PLAYS] for table in TABLES])
"""By table and play, how many of the cards there is room for."""
AFTER: Ints = np.array(
    [
        [NUMBER[with_cards(table, a, n)] for (a, _), n in zip(PLAYS, fits, strict=True)]
        for table, fits in zip(TABLES, FITS.tolist(), strict=True)
    ]
)
"""By table and play, the table with the cards that fit."""


def _fillings() -> Floats:
    chances = np.array([CARDS[animal] * _COUNT_CHANCE[count] for animal, count in PLAYS])
    fillings = np.eye(len(TABLES), FULL)
    for table in range(FULL, len(TABLES)):
        fillings[table] = chances / chances.sum() @ fillings[AFTER[table]]
    return fillings


FILLS_TO = _fillings()
"""By table and full table, the chance that one grows into the other if no animal is favoured."""
