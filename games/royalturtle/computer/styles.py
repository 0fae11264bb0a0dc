"""A quick model of how players choose, for reading their past plays and guessing their next."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from games.royalturtle.computer.road import SPACES, Road
from games.royalturtle.computer.tables import (
    AFTER,
    EMPTY,
    FILLS_TO,
    FITS,
    FULL,
    ON_TABLE,
    PLAYED,
    PLAYS,
    TABLES,
    Floats,
    Ints,
)
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, PODIUM

_DUELS = tuple(combinations(range(len(ANIMALS)), 2))
_FIRST, _SECOND = np.array(_DUELS).T
_FITS = FITS.astype(np.float32)


class Style(NamedTuple):
    """What draws a player to a move. A move's appeal is the log of its odds."""

    heed: float = 0
    """For the chance that its animals finish ahead of the others."""
    thrift: float = 0
    """The part of that heed that goes to saving helpful cards and shedding harmful ones."""
    fondness: float = 0
    """For each card played of an animal that it backs."""
    haste: float = 0
    """For each card played."""
    doubling: float = 0
    """For an extra bet on a base bet's animal."""
    form: float = 0
    """For each point that an extra bet can expect."""


RIVALS = {
    Style(heed=200, doubling=0.3, form=3): 0.35,  # calculating
    Style(heed=60, thrift=0.2, doubling=1.5, form=1.5): 0.15,  # crafty
    Style(heed=20, fondness=0.2, doubling=1.5, form=1): 0.25,  # sensible
    Style(heed=3, fondness=1.2, haste=-0.5, doubling=1.5): 0.17,  # loyal
    Style(): 0.08,  # careless
}
"""How common each style is taken to be, until a rival's plays say otherwise."""


class Tastes(NamedTuple):
    """What some players want. The players lie along the last axis."""

    stakes: Floats
    """By duel, the appeal of its first animal finishing ahead of its second."""
    liking: Floats
    """By animal, the appeal of playing a card."""
    thrift: Floats


def tastes(styles: Floats, bets: Floats | Ints) -> Tastes:
    """Takes the fields of `Style`, and the animals, along the first axes."""
    heed, thrift, fondness, haste, *_ = styles
    stakes = heed * (bets[_FIRST] - bets[_SECOND])
    liking = haste + fondness * (bets > 0)
    return Tastes(*(each.astype(np.float32, order="C") for each in (stakes, liking, thrift)))


class Duels:
    """For each two animals, the chance that the first finishes ahead, by stances and table."""

    def __init__(self, road: Road) -> None:
        self._chances = [_duel(road, first, second) for first, second in _DUELS]

    def appeal(self, tastes: Tastes, stances: Ints, tables: Ints, plays: Ints) -> Floats:
        """How good the plays look, by play and player."""
        players = len(tastes.thrift)
        entries = tables * len(PLAYS) + plays
        after = AFTER.take(entries)
        appeal = np.zeros((len(plays), players), np.float32)
        liking = tastes.liking.copy()
        for (first, second), chances, stake in zip(
            _DUELS, self._chances, tastes.stakes, strict=True
        ):
            row = (stances[first] * chances.shape[1] + stances[second]) * len(TABLES)
            appeal += stake * chances.take(row + after)
            # The closer a duel, the more a card in hand may yet do for it.
            ahead = chances.take(row + EMPTY)
            saved = tastes.thrift * stake * ahead * (1 - ahead)
            liking[first] -= saved
            liking[second] += saved
        per_card = liking.take(PLAYED.take(plays) * players + np.arange(players))
        appeal += per_card * _FITS.take(entries)
        return appeal


def _duel(road: Road, first: int, second: int) -> Floats:
    by_spaces = np.einsum("ar,br->ab", road.arrives(first), road.behind(first, second))
    by_cards = by_spaces[road.ends[first][:, None, :, None], road.ends[second][:, None]]
    by_cards[PODIUM::SPACES] = by_cards[:, PODIUM::SPACES] = 0  # settled, whatever is played
    cards = np.eye(ANIMAL_LIMIT + 1)[ON_TABLE[:, :FULL]]
    both = np.einsum("fx,fy->xyf", cards[first], cards[second], order="C")
    fills = np.einsum("xyf,tf->xyt", both, FILLS_TO, order="C")
    chances: Floats = np.einsum(
        "abxy,xyt->abt", by_cards.astype(np.float32), fills.astype(np.float32), order="C"
    )
    return chances
