"""The choices of a simplified turn, numbered so that whole arrays of games can choose at once.

An offer is worth `chance * prize + base`. Its prize shrinks each time that somebody takes it.
"""

from dataclasses import dataclass

import numpy as np

from games.camelup.computer.playouts.futures import Futures
from games.camelup.edition import Edition
from games.camelup.face_down import PILES, PRIZES
from games.camelup.odds.arrays import FIRST, RACERS, SECOND, WINNER, Floats
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.steps import Bet, Partner, PlaceTile, Predict
from games.engine import Move

CARD_ON = (RACERS, 2 * RACERS)
"""The first of each pile's offers. Like the tickets', they go by camel."""
TICKETS, CARDS = slice(0, RACERS), slice(RACERS, 3 * RACERS)
ROLL, TILE, PARTNER = range(3 * RACERS, 3 * RACERS + 3)
OFFERS = PARTNER + 1

GONE = -1000
"""Added to an offer that cannot be taken."""
USED_UP = np.zeros((OFFERS, OFFERS), np.float32)
"""What taking an offer adds to each offer, for the same player."""
USED_UP[CARDS, CARDS] = np.tile(np.eye(RACERS), (len(PILES), len(PILES))) * GONE
USED_UP[TILE, TILE] = GONE

_TAKEN = np.arange(9)  # an offer is taken at most eight times, since there are at most 8 players
_FIRST_TILE_EARNS = np.array([0, 0.5, 0.9, 1.2, 1.4, 1.5])  # in coins, by rolls left in the leg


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


def prizes(edition: Edition) -> Floats:
    """By [offer, times taken]."""
    prize = np.zeros((OFFERS, len(_TAKEN)), np.float32)
    prize[TICKETS, : len(edition.ticket_values)] = np.array(edition.ticket_values) - WRONG_PAYS
    prize[CARDS] = PRIZES.take(_TAKEN, mode="clip")
    prize[TILE] = 0.7**_TAKEN  # each further tile finds a worse space
    return prize


def market(futures: Futures) -> Market:
    leg, later = futures.this_leg, futures.later
    dice = len(leg) - 1
    chance = np.zeros((dice + len(later), len(futures.length), OFFERS), np.float32)
    chance[:dice, :, TICKETS] = leg[:dice, :, :, FIRST]
    chance[:dice, :, TILE] = _FIRST_TILE_EARNS[dice:0:-1, None]
    for pile, first in enumerate(CARD_ON):
        chance[:dice, :, first : first + RACERS] = leg[:dice, :, :, WINNER + pile]
        chance[dice:, :, first : first + RACERS] = later[..., pile]
    right = chance[-1].copy()
    right[:, TICKETS] = leg[dice, :, :, FIRST]

    base = np.zeros_like(chance[: dice + 1])
    base[..., TICKETS] = WRONG_PAYS + leg[..., SECOND] * (SECOND_PLACE_PAYS - WRONG_PAYS)
    base[..., CARDS] = WRONG_PAYS
    base[..., ROLL] = PYRAMID_TICKET_PAYS
    settled = base[dice].copy()
    base[dice, :, TICKETS] = base[dice, :, TILE] = base[..., PARTNER] = GONE
    return Market(chance, base, right, settled)


def offer_for(move: Move, edition: Edition) -> int:
    match move:
        case Bet():
            return edition.racers.index(move.camel)
        case Predict():
            return CARD_ON[PILES.index(move.pile)] + edition.racers.index(move.camel)
        case PlaceTile():
            return TILE
        case Partner():
            return PARTNER
    return ROLL
