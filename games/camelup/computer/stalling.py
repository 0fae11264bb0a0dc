"""Which seats look beyond the coins at hand. They show it by avoiding the roll."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.camelup import odds
from games.camelup.events import TicketTaken
from games.camelup.odds.arrays import Bools, Floats
from games.camelup.past import with_positions
from games.camelup.payouts import PYRAMID_TICKET_PAYS, WRONG_PAYS
from games.camelup.position import Position
from games.camelup.state import Public
from games.camelup.worth import ticket_stake
from games.engine import Event

_CLEARLY_LESS = 0.15
DISLIKE_OF_ROLLING = 0.45
"""In coins: what such a seat gives up rather than show the next player a die."""


def stallers(public: Public, history: Sequence[Event]) -> Bools:
    """By seat, whether it has taken a ticket that was worth clearly less than a roll."""
    found = np.zeros(public.players, bool)
    for event, position in with_positions(TicketTaken, history, public.edition):
        ticket = event.ticket
        chances = _odds_then(position)[public.edition.racers.index(ticket.camel)]
        worth = (chances * ticket_stake(ticket.value)).sum() + WRONG_PAYS
        found[ticket.seat] |= worth < PYRAMID_TICKET_PAYS - _CLEARLY_LESS
    return found


@lru_cache(maxsize=512)  # every decision of a game looks back at the same tickets
def _odds_then(position: Position) -> Floats:
    chances: Floats = odds.quick_outlook(position).odds[0]
    return chances
