"""Handfuls of cards packed into integers, so that drawing is adding and playing is subtracting."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

import numpy as np

from games.royalturtle.computer.tables import PLAYS, Ints
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, Animal
from games.royalturtle.state import DEALT

HELD = DEALT - 1
_BASE = HELD + 1
CARD: Ints = _BASE ** np.arange(len(ANIMALS))
"""One card of each animal, packed."""


def counted(cards: Iterable[Animal]) -> Ints:
    return np.bincount([ANIMALS.index(card) for card in cards], minlength=len(ANIMALS))


def packed(counts: Ints) -> Ints:
    """Packs counts that have the animals along their last axis."""
    found: Ints = (counts * CARD).sum(axis=-1)
    return found


def _options(hand: tuple[Animal, ...]) -> list[int]:
    """A play for each card: that card, with those like it that come before."""
    return [
        PLAYS.index((card, min(hand[:number].count(card), ANIMAL_LIMIT)))
        for number, card in enumerate(hand, 1)
    ]


_HANDS = list(combinations_with_replacement(ANIMALS, HELD))
HANDS: Ints = np.array([counted(hand) for hand in _HANDS])
"""Every full hand: cards, by hand and animal."""
OPTIONS: Ints = np.zeros((HELD, _BASE ** len(ANIMALS)), np.intp)
"""The plays that a hand has the cards for, with the packed hand along the last axis."""
OPTIONS[:, packed(HANDS)] = np.transpose([_options(hand) for hand in _HANDS])
