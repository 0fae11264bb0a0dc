"""What the face-down prediction cards probably are, and what they will pay if right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup.events import LegPaid, Placed, Predicted, Restacked, Rolled
from games.camelup.odds.layouts import ALL_DICE, FIELD, Floats, encode, bits
from games.camelup.odds.race import rough_race_odds
from games.camelup.payouts import PREDICTION_PAYS, WRONG_PAYS
from games.camelup.state import Pile, View
from games.camelup.track import CAMELS, Track, in_order
from games.engine import Event

PILES = tuple(Pile)
PRIZES = np.array(PREDICTION_PAYS) - WRONG_PAYS
"""How much more a right card pays than a wrong one, by the right cards before it."""

# A rival is taken to be e times as likely to play a card that is worth this many coins more.
_SLOPPINESS = 0.5
_ONE_MORE = np.eye(len(PRIZES))[[*range(1, len(PRIZES)), -1]]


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
        counts += card.camels[:, None] * (np.einsum("cn,nm->cm", counts, _ONE_MORE) - counts)


def guesses(view: View, history: Sequence[Event]) -> list[Guess]:
    """Every face-down card, oldest first: the seat's own as they are, rivals' as they seem."""
    own = iter(view.secret.predicted)
    return [
        Guess(card.seat, card.pile, np.eye(FIELD)[CAMELS.index(next(own))])
        if card.seat == view.seat
        else card
        for card in _as_the_table_sees(history, view.public.players)
    ]


def _as_the_table_sees(history: Sequence[Event], players: int) -> Iterator[Guess]:
    """People tend to play the card that is worth most at the time, of those they still hold."""
    played = list(_predictions(history))
    if not played:
        return
    odds = rough_race_odds(*np.array([position for _, position in played]).T)
    held = np.ones((players, FIELD))
    piles = Piles()
    for (event, _), then in zip(played, odds, strict=True):
        pile = PILES.index(event.pile)
        appeal = np.exp(then[:, pile] * piles.prizes(pile) / _SLOPPINESS) * held[event.seat]
        card = Guess(event.seat, pile, appeal / appeal.sum())
        held[event.seat] *= 1 - card.camels
        piles.add(card)
        yield card


def _predictions(history: Sequence[Event]) -> Iterator[tuple[Predicted, tuple[int, int, int]]]:
    """Each prediction, with the layout, order and dice at the time."""
    track: Track = ()
    dice = ALL_DICE
    for event in history:
        match event:
            case Placed():
                track = event.track
            case Restacked(camel=camel):
                others = (placed for placed in track if placed[0] is not camel)
                track = in_order((*others, (camel, dict(track)[camel])))
            case Rolled():
                track, dice = event.track, dice - bits([event.camel])
            case LegPaid():
                dice = ALL_DICE
            case Predicted():
                yield event, (*encode(track), dice)
