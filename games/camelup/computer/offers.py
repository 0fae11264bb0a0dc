"""The choices of a simplified turn, numbered so that whole arrays of games can choose at once.

An offer is worth `chance * prize + base`. Its prize shrinks each time that somebody takes it.
"""

from dataclasses import dataclass

import numpy as np

from games.camelup.cards import PILES, PRIZES
from games.camelup.computer.futures import Futures
from games.camelup.odds.layouts import FIELD, Floats
from games.camelup.odds.race import FIRST, SECOND, WINNER
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.state import TICKET_VALUES
from games.camelup.steps import Bet, PlaceTile, Predict
from games.camelup.track import CAMELS
from games.engine import Move

CARD_ON = (FIELD, 2 * FIELD)
"""The first of each pile's offers. Like the tickets', they go by camel."""
TICKETS, CARDS = slice(0, FIELD), slice(FIELD, 3 * FIELD)
ROLL, TILE = 3 * FIELD, 3 * FIELD + 1
OFFERS = TILE + 1

GONE = -1000
"""Added to an offer that cannot be taken."""
USED_UP = np.zeros((OFFERS, OFFERS), np.float32)
"""What taking an offer adds to each offer, for the same player."""
USED_UP[CARDS, CARDS] = np.tile(np.eye(FIELD), (len(PILES), len(PILES))) * GONE
USED_UP[TILE, TILE] = GONE

_TAKEN = np.arange(9)  # at most once for each of eight players
PRIZE = np.zeros((OFFERS, len(_TAKEN)), np.float32)
"""By [offer, times taken]."""
PRIZE[TICKETS, : len(TICKET_VALUES)] = np.array(TICKET_VALUES) - WRONG_PAYS
PRIZE[CARDS] = PRIZES.take(_TAKEN, mode="clip")
PRIZE[TILE] = 0.7**_TAKEN  # the best spaces go first

_FIRST_TILE_EARNS = np.array([0, 0.5, 0.9, 1.2, 1.4, 1.5])  # by dice left


@dataclass(frozen=True)
class Market:
    """What is on offer as the dice come out."""

    chance: Floats
    """By [dice rolled from now, future, offer]."""
    base: Floats
    """The same, but the last row serves for all later legs."""
    right: Floats
    """The chance of a ticket or card once it is known: 0 or 1, by [future, offer]."""
    settled: Floats
    """The base of a ticket or card once it is known."""


def market(futures: Futures) -> Market:
    leg, later = futures.this_leg, futures.later
    dice = len(leg) - 1
    chance = np.zeros((dice + len(later), len(futures.length), OFFERS), np.float32)
    chance[:dice, :, TICKETS] = leg[:dice, :, :, FIRST]
    chance[:dice, :, TILE] = _FIRST_TILE_EARNS[dice:0:-1, None]
    for pile, first in enumerate(CARD_ON):
        chance[:dice, :, first : first + FIELD] = leg[:dice, :, :, WINNER + pile]
        chance[dice:, :, first : first + FIELD] = later[..., pile]
    right = chance[-1].copy()
    right[:, TICKETS] = leg[dice, :, :, FIRST]

    base = np.zeros_like(chance[: dice + 1])
    base[..., TICKETS] = WRONG_PAYS + leg[..., SECOND] * (SECOND_PLACE_PAYS - WRONG_PAYS)
    base[..., CARDS] = WRONG_PAYS
    base[..., ROLL] = PYRAMID_TICKET_PAYS
    settled = base[dice].copy()
    base[dice, :, TICKETS] = base[dice, :, TILE] = GONE
    return Market(chance, base, right, settled)


def offer_for(move: Move) -> int:
    match move:
        case Bet():
            return CAMELS.index(move.camel)
        case Predict():
            return CARD_ON[PILES.index(move.pile)] + CAMELS.index(move.camel)
        case PlaceTile():
            return TILE
    return ROLL
