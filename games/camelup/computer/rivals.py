"""Samples of what a computer cannot know: its rivals' face-down cards, and how they play."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup.computer.offers import (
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
from games.camelup.face_down import Guess
from games.camelup.odds.arrays import RACERS, WINNER, Floats, Ints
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


def sample(view: View, cards: Sequence[Guess], samples: int, rng: np.random.Generator) -> Rivals:
    public, racers = view.public, view.public.edition.racers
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
    by_times_taken = prizes(public.edition)
    for card in cards:
        _turn_over(card, rivals, by_times_taken, rng)
    return rivals


def _turn_over(card: Guess, rivals: Rivals, prize: Floats, rng: np.random.Generator) -> None:
    """Gives the card a face in each sample: one that its owner has not played already."""
    first, each = CARD_ON[card.pile], np.arange(len(rivals.taken))
    held = rivals.tastes[:, card.seat, first : first + RACERS] > GONE / 2
    running = ((card.camels + 1e-12) * held).cumsum(1)
    camel = (running > running[:, -1:] * rng.random((len(each), 1))).argmax(1)
    offer = first + camel
    rivals.stakes[each, card.seat, camel, WINNER + card.pile] = prize[
        offer, rivals.taken[each, offer]
    ]
    rivals.taken[each, offer] += 1
    rivals.tastes[:, card.seat] += USED_UP[offer]
    rivals.coins[card.seat] += WRONG_PAYS
