"""Samples of what a computer cannot know: its rivals' face-down cards, and how they play."""

from dataclasses import dataclass

import numpy as np

from games.camelup.computer.playouts.offers import (
    CARD_ON,
    CARDS,
    GONE,
    OFFERS,
    ROLL,
    TICKETS,
    TILE,
    USED_UP,
    prizes,
)
from games.camelup.face_down import PILES
from games.camelup.odds.arrays import WINNER, Floats, Ints
from games.camelup.payouts import PYRAMID_TICKET_PAYS, WRONG_PAYS
from games.camelup.state import View
from games.camelup.worth import ticket_stakes

# In coins: the seat's own liking for a kind of move, then the mean and spread of its rivals'.
# Rivals are made to differ, so that no choice depends on one way of playing.
_LIKINGS = (
    (slice(ROLL, ROLL + 1), -0.2, 0, 0.4),
    (slice(TILE, TILE + 1), 0, 0, 0.4),
    (CARDS, -0.6, -0.15, 0.55),
)


@dataclass(frozen=True)
class Rivals:
    """Every seat, the computer's own included, as a playout starts."""

    tastes: Floats
    """What a player adds to an offer's worth when choosing, by [sample, seat, offer]."""
    taken: Ints
    """By [sample, offer]."""
    stakes: Floats
    """What each outcome adds to a purse, by [sample, seat, camel, outcome]."""
    coins: Floats
    """By seat, if every ticket and card is wrong."""


def sample(view: View, faces: Ints, rng: np.random.Generator) -> Rivals:
    """Takes the racer on each face-down card, by [card, sample]."""
    public, racers, samples = view.public, view.public.edition.racers, faces.shape[1]
    rivals = Rivals(
        tastes=np.zeros((samples, public.players, OFFERS), np.float32),
        taken=np.zeros((samples, OFFERS), np.intp),
        stakes=np.tile(ticket_stakes(public), (samples, 1, 1, 1)),
        coins=np.array(public.scores, float),
    )
    for offers, own, mean, spread in _LIKINGS:
        rivals.tastes[..., offers] = rng.normal(mean, spread, (samples, public.players, 1))
        rivals.tastes[:, view.seat, offers] = own
    for seat in public.pyramid_tickets:
        rivals.coins[seat] += PYRAMID_TICKET_PAYS
    for ticket in public.tickets:
        rivals.taken[:, racers.index(ticket.camel)] += 1
        rivals.coins[ticket.seat] += WRONG_PAYS
    rivals.tastes[..., TICKETS] += [0 if public.top_ticket(camel) else GONE for camel in racers]
    for tile in public.tiles:
        rivals.taken[:, TILE] += 1
        rivals.tastes[:, tile.seat] += USED_UP[TILE]
    prize, each = prizes(public.edition), np.arange(samples)
    for card, camel in zip(public.predictions, faces, strict=True):
        pile = PILES.index(card.pile)
        offer = CARD_ON[pile] + camel
        rivals.stakes[each, card.seat, camel, WINNER + pile] = prize[
            offer, rivals.taken[each, offer]
        ]
        rivals.taken[each, offer] += 1
        rivals.tastes[:, card.seat] += USED_UP[offer]
        rivals.coins[card.seat] += WRONG_PAYS
    return rivals
