"""What the face-down prediction cards probably are, and what they will pay if right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from games.camelup.events import LegPaid, Placed, Predicted, Restacked, Rolled, TilePlaced
from games.camelup.odds.layouts import FIELD, IN_PYRAMID, Floats
from games.camelup.odds.leg import Leg
from games.camelup.odds.race import WINNER
from games.camelup.payouts import PREDICTION_PAYS, WRONG_PAYS
from games.camelup.state import Pile, View
from games.camelup.track import CAMELS, Camel, Side, Track, in_order
from games.engine import Event

PILES = tuple(Pile)
PRIZES = np.array(PREDICTION_PAYS) - WRONG_PAYS
"""How much more a right card pays than a wrong one, by the right cards before it."""

# A rival is taken to be e times as likely to play a card that is worth this many coins more.
_SLOPPINESS = 0.08
# Some rivals allow for the cards already on a pile, and some just back the favourite.
_HEEDS_PILE = 0.6
# A hand has a bit for each camel, as dice do. Both go by [hand, camel].
_HOLDS = IN_PYRAMID
_WITHOUT = np.arange(len(_HOLDS))[:, None] & ~(1 << np.arange(FIELD))


@dataclass(frozen=True)
class Guess:
    """A face-down card."""

    seat: int
    pile: int
    camels: Floats
    """Its chance to show each camel."""


class Piles:
    """Both piles as they grow, with each card's face known only by its chances."""

    def __init__(self) -> None:
        self._counts = np.zeros((len(PILES), FIELD, len(PRIZES)))  # by [pile, camel, its cards]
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


def guesses(history: Sequence[Event], players: int) -> list[Guess]:
    """Every face-down card as the table sees it, oldest first. Nothing later changes a guess."""
    return list(_guesses(history, players))


def known_to(view: View, guesses: Sequence[Guess]) -> list[Guess]:
    """The cards that are down in that view, with the seat's own as they really are."""
    own = (np.eye(FIELD)[CAMELS.index(camel)] for camel in view.secret.predicted)
    return [
        replace(card, camels=next(own)) if card.seat == view.seat else card
        for card in guesses[: len(view.public.predictions)]
    ]


def _guesses(history: Sequence[Event], players: int) -> Iterator[Guess]:
    """Players tend to choose the most appealing card of those that they still hold."""
    hands = np.zeros((players, len(_HOLDS)))  # each hand's chance
    hands[:, -1] = 1
    piles = Piles()
    for event, odds in _predictions(history):
        pile = PILES.index(event.pile)
        prizes = _HEEDS_PILE * piles.prizes(pile) + (1 - _HEEDS_PILE) * PRIZES[0]
        appeal = np.exp(odds[:, WINNER + pile] * prizes / _SLOPPINESS) * _HOLDS[1:]
        plays = appeal * (hands[event.seat, 1:] / appeal.sum(1))[:, None]  # by [hand, camel]
        hands[event.seat] = np.bincount(_WITHOUT[1:].ravel(), plays.ravel(), len(_HOLDS))
        card = Guess(event.seat, pile, plays.sum(0))
        piles.add(card)
        yield card


def _predictions(history: Sequence[Event]) -> Iterator[tuple[Predicted, Floats]]:
    """Each prediction, with the odds at the time."""
    track: Track = ()
    dice = CAMELS
    tiles: dict[int, tuple[int, Side]] = {}
    for event in history:
        match event:
            case TilePlaced(tile=tile):
                tiles[tile.seat] = tile.space, tile.side
            case Rolled(camel=camel):
                track, dice = event.track, tuple(die for die in dice if die is not camel)
            case Predicted():
                yield event, _odds_then(track, dice, tuple(tiles.values()))
            case LegPaid():
                dice, tiles = CAMELS, {}
            case Placed():
                track = event.track
            case Restacked(camel=camel):
                others = (placed for placed in track if placed[0] is not camel)
                track = in_order((*others, (camel, dict(track)[camel])))


@lru_cache(maxsize=512)  # every decision of a game looks back at the same predictions
def _odds_then(
    track: Track, dice: tuple[Camel, ...], tiles: tuple[tuple[int, Side], ...]
) -> Floats:
    odds: Floats = Leg(track, dice, [dict(tiles)]).odds()[0]
    return odds
