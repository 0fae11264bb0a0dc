"""Sampled tables: what the rivals' face-down cards may be, and how those rivals may play."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup.cards import Guess
from games.camelup.computer.offers import (
    CARD_ON,
    CARDS,
    GONE,
    OFFERS,
    PRIZE,
    ROLL,
    TICKETS,
    TILE,
    USED_UP,
)
from games.camelup.odds.layouts import FIELD, Floats, Ints
from games.camelup.odds.race import WINNER
from games.camelup.payouts import PYRAMID_TICKET_PAYS, WRONG_PAYS
from games.camelup.state import View
from games.camelup.track import CAMELS
from games.camelup.worth import ticket_stakes

# In coins: the seat's own liking for a kind of move, then the mean and spread of its rivals'.
# Rivals are made to differ, so that no choice depends on one way of playing.
_LIKINGS = (
    (slice(ROLL, ROLL + 1), -0.2, 0, 0.4),
    (slice(TILE, TILE + 1), 0, 0, 0.4),
    (CARDS, -0.6, -0.15, 0.55),
)


@dataclass(frozen=True)
class Tables:
    tastes: Floats
    """What a player adds to an offer's worth when choosing, by [sample, seat, offer]."""
    taken: Ints
    """By [sample, offer]."""
    stakes: Floats
    """What each outcome adds to a purse, by [sample, seat, camel, outcome]."""
    coins: Floats
    """By seat, if every ticket and card is wrong."""


def sample(view: View, cards: Sequence[Guess], samples: int, rng: np.random.Generator) -> Tables:
    public = view.public
    tables = Tables(
        tastes=np.zeros((samples, public.players, OFFERS), np.float32),
        taken=np.zeros((samples, OFFERS), np.intp),
        stakes=np.tile(ticket_stakes(public), (samples, 1, 1, 1)),
        coins=np.array(public.scores, float),
    )
    for offers, own, mean, spread in _LIKINGS:
        tables.tastes[..., offers] = rng.normal(mean, spread, (samples, public.players, 1))
        tables.tastes[:, view.seat, offers] = own
    for seat in public.pyramid_tickets:
        tables.coins[seat] += PYRAMID_TICKET_PAYS
    for ticket in public.tickets:
        tables.taken[:, CAMELS.index(ticket.camel)] += 1
        tables.coins[ticket.seat] += WRONG_PAYS
    tables.tastes[..., TICKETS] += [0 if public.top_ticket(camel) else GONE for camel in CAMELS]
    for tile in public.tiles:
        tables.taken[:, TILE] += 1
        tables.tastes[:, tile.seat] += USED_UP[TILE]
    for card in cards:
        _turn_over(card, tables, rng)
    return tables


def _turn_over(card: Guess, tables: Tables, rng: np.random.Generator) -> None:
    """Gives the card a face in each sample: one that its owner has not played already."""
    first, each = CARD_ON[card.pile], np.arange(len(tables.taken))
    held = tables.tastes[:, card.seat, first : first + FIELD] > GONE / 2
    running = ((card.camels + 1e-12) * held).cumsum(1)
    camel = (running > running[:, -1:] * rng.random((len(each), 1))).argmax(1)
    offer = first + camel
    prize = PRIZE[offer, tables.taken[each, offer]]
    tables.stakes[each, card.seat, camel, WINNER + card.pile] = prize
    tables.taken[each, offer] += 1
    tables.tastes[:, card.seat] += USED_UP[offer]
    tables.coins[card.seat] += WRONG_PAYS
