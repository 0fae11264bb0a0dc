"""What the face-down prediction cards probably are, and what they will pay if right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.arrays import Floats
from games.camelup.edition import Edition
from games.camelup.events import LegPaid, Placed, Predicted, Restacked, Rolled, TilePlaced
from games.camelup.odds import quick_race_odds
from games.camelup.odds.axes import RACERS
from games.camelup.odds.layouts import IN_PYRAMID
from games.camelup.payouts import PREDICTION_PAYS, WRONG_PAYS
from games.camelup.state import Pile, Position, Public, View
from games.camelup.track import Side, Track, in_order
from games.engine import Event

PILES = tuple(Pile)
PRIZES = np.array(PREDICTION_PAYS) - WRONG_PAYS
"""How much more a right card pays than a wrong one, by the right cards before it."""

# A hand is a number with a bit for each camel. By [hand, camel]: whether it holds that card, and
# the hand that is left once the card is played.
_HOLDS = IN_PYRAMID
_WITHOUT = np.arange(len(_HOLDS))[:, None] & ~(1 << np.arange(RACERS))


class Manner(NamedTuple):
    """How rivals are taken to choose a card."""

    sloppiness: float = 0.08
    """How often they miss the best card: one worth this many coins less is 2.7 times rarer."""
    heed: float = 0.6
    """How far they allow for the cards already on a pile, and do not just back the favourite."""


_USUAL = Manner()


@dataclass(frozen=True)
class Guess:
    """A face-down card, with a guess at its camel."""

    seat: int
    pile: int
    camels: Floats
    """Its chance to show each camel."""


class PileChances:
    """Both piles as they grow, with each card's face known only by its chances."""

    def __init__(self) -> None:
        self._counts = np.zeros((len(PILES), RACERS, len(PRIZES)))  # by [pile, camel, its cards]
        self._counts[..., 0] = 1

    def prizes(self, pile: int) -> Floats:
        """The prize that the next card can expect if it is right, by camel."""
        prizes: Floats = (self._counts[pile] * PRIZES).sum(-1)
        return prizes

    def add(self, card: Guess) -> None:
        counts = self._counts[card.pile]
        one_more = counts[:, :-1] * card.camels[:, None]
        counts[:, :-1] -= one_more
        counts[:, 1:] += one_more


def guesses(history: Sequence[Event], public: Public, manner: Manner = _USUAL) -> Sequence[Guess]:
    """Every face-down card as the table sees it, oldest first. Nothing later changes a guess."""
    return _guesses(tuple(_predictions(history, public.edition)), public.players, manner)


def known_to(view: View, guesses: Sequence[Guess]) -> list[Guess]:
    """The cards that are down in that view, with the seat's own as they really are."""
    racers = view.public.edition.racers
    own = (np.eye(RACERS)[racers.index(camel)] for camel in view.secret.predicted)
    return [
        replace(card, camels=next(own)) if card.seat == view.seat else card
        for card in guesses[: len(view.public.predictions)]
    ]


@lru_cache(maxsize=64)
def _guesses(
    predictions: tuple[tuple[Predicted, Position], ...], players: int, manner: Manner
) -> tuple[Guess, ...]:
    """Guesses each card in turn, taking players to favour the best card that they still hold."""
    hands = np.zeros((players, len(_HOLDS)))  # each hand's chance
    hands[:, -1] = 1
    piles, cards = PileChances(), []
    for event, position in predictions:
        pile = PILES.index(event.pile)
        prizes = manner.heed * piles.prizes(pile) + (1 - manner.heed) * PRIZES[0]
        appeal = np.exp(_odds_then(position)[:, pile] * prizes / manner.sloppiness) * _HOLDS[1:]
        plays = appeal * (hands[event.seat, 1:] / appeal.sum(1))[:, None]  # by [hand, camel]
        hands[event.seat] = np.bincount(_WITHOUT[1:].ravel(), plays.ravel(), len(_HOLDS))
        card = Guess(event.seat, pile, plays.sum(0))
        piles.add(card)
        cards.append(card)
    return tuple(cards)


def _predictions(
    history: Sequence[Event], edition: Edition
) -> Iterator[tuple[Predicted, Position]]:
    """Each prediction, with the position at the time."""
    track: Track = ()
    dice = edition.dice
    tiles: dict[int, tuple[int, Side]] = {}
    for event in history:
        match event:
            case TilePlaced(tile=tile):
                tiles[tile.seat] = tile.space, tile.side
            case Rolled(camel=camel):
                track = event.track
                dice = tuple(die for die in dice if die is not edition.die_of(camel))
            case Predicted():
                yield event, Position(track, dict(tiles.values()), dice, edition)
            case LegPaid():
                dice, tiles = edition.dice, {}
            case Placed():
                track = event.track
            case Restacked(camel=camel):
                others = (placed for placed in track if placed[0] is not camel)
                track = in_order((*others, (camel, dict(track)[camel])))


# Cached, since every decision of a game looks back at the same predictions.
_odds_then = lru_cache(maxsize=512)(quick_race_odds)
