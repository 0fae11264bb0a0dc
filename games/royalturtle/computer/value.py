"""The value network: what it is shown, and what its outputs mean.

It gives the chance of each finishing order, as one seat would judge it if that seat were told all
the bets and styles, but no hand except its own.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.arrays import Bools, Floats, Ints, in_parts
from games.network import Features, Network, one_hot, softmax, stacked
from games.royalturtle.computer import styles
from games.royalturtle.computer.duels import FIRST, ORDERS, SECOND, SIDES
from games.royalturtle.computer.numbering import EMPTY, ON_TABLE
from games.royalturtle.computer.races import Races, shares
from games.royalturtle.computer.road import SPACES, stances
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, PODIUM, SPEED, TABLE_LIMIT, Animal

INPUTS, OUTPUTS = 212, len(ORDERS)

_MOST_SEATS = 4
_SHEEP = ANIMALS.index(Animal.SHEEP)
_SHEEP_STEPS = np.arange(1, max(SPEED[Animal.SHEEP]) + 6)[:, None]
_WINS = np.where(ORDERS[:, FIRST] < ORDERS[:, SECOND], 1, -1).astype(np.float32)  # by order, duel
_CERTAIN = np.float32(30)
"""Log odds that leave no doubt."""
_POINT = np.float32(0.003)
"""The bonus for each point of lead, so that a computer plays on well in a game that is decided."""


class Prizes(NamedTuple):
    """What each finishing order would bring one seat."""

    wins: Floats
    """Its share of the win."""
    bonuses: Floats
    """For its lead in points, to break ties between plays."""


class Verdict(NamedTuple):
    inputs: Floats
    prior: Floats
    """The log odds of each order, to which the network's outputs are added."""
    prizes: Prizes
    orders: Floats

    def outcome(self) -> Floats:
        """The chance to win, and then the bonus."""
        return np.array([np.einsum("or,or->r", each, self.orders) for each in self.prizes])


@cache
def trained() -> Network:
    return Network.load(__package__)


def prizes_of(races: Races, seat: int) -> Prizes:
    totals = races.totals()
    lead = totals[seat] - np.delete(totals, seat, 0).max(0)
    return Prizes(shares(totals, races.to_come)[seat], _POINT * lead)


def judge(network: Network, races: Races, seat: int, prizes: Prizes | None = None) -> Verdict:
    """The chance of each finishing order, as the seat sees it. Its hand may still await a draw."""
    prizes, settled = prizes or prizes_of(races, seat), races.settled()
    tables = np.array([races.table, np.full_like(races.table, EMPTY)])
    now, afresh = races.duels(tables).swapaxes(0, 1)
    is_open = settled == 0
    log_odds = np.log((now + 0.004) / (1.004 - now)) * is_open
    prior = _WINS @ (0.35 * log_odds + _CERTAIN * settled)
    duels = [settled, log_odds * 0.4, 4 * now * (1 - now), (2 * afresh - 1) * is_open]
    features = [*duels, *_road(races), *_seats(races), *_own(races, seat, prizes.wins, prior)]
    inputs = stacked(features, len(races))
    return Verdict(inputs, prior, prizes, softmax(prior + network(inputs)))


def judge_plays(
    network: Network, races: Races, prizes: Prizes, plays: Ints, which: Ints
) -> Verdict:
    """Judges for the seat to move, after each play in its race, and before the draw."""
    after = races.take(which)
    after.put_down(plays)
    after.end_turn()
    own = Prizes(*(each.take(which, 1) for each in prizes))
    return judge(network, after, len(races.hands) - 1, own)


def outcomes(races: Races, tried: Bools) -> Floats:
    """The chance and the bonus after each play in `np.nonzero(tried)`."""
    prizes = prizes_of(races, 0)
    return np.hstack(
        [judge_plays(trained(), races, prizes, *part).outcome() for part in in_parts(tried)]
    )


def final_orders(races: Races) -> Floats:
    """For races that are over: 1 for the order in which each ended, and 0 for the others."""
    agreed: Floats = _WINS @ races.settled()
    return np.equal(agreed, len(SIDES)).astype(np.float32)


def _road(races: Races) -> Features:
    """Features of the animals, the table and the cards to come."""
    cards, spaces = ON_TABLE.take(races.table, 1).astype(np.int8), races.spaces.astype(np.int8)
    if_run_now = races.roads.run(races.road, stances(races.spaces), races.table).astype(np.int8)
    to_come = races.deck + races.hands.sum(0, dtype=np.int8) + races.discards * np.float32(0.1)
    return [
        spaces > np.arange(SPACES - 1, dtype=np.int8)[:, None, None],
        spaces == (spaces * (spaces < PODIUM)).max(0),
        (if_run_now - spaces) * np.float32(0.5),
        if_run_now == PODIUM,
        one_hot(cards - 1, ANIMAL_LIMIT - 1),
        one_hot(cards.sum(0, dtype=np.int8), TABLE_LIMIT),
        races.roads.meadows[races.road, races.spaces[_SHEEP] + _SHEEP_STEPS],
        8 * to_come / (to_come.sum(0) + 1) - 2,
    ]


def _seats(races: Races) -> Features:
    """Features of every seat's bets, style and score."""
    players, manners = len(races.hands), styles.manners(races.styles)
    scores = (races.scores - races.scores.mean(0, np.float32)) / 4
    by_seat = np.concatenate([races.bets, manners.swapaxes(0, 1), scores[:, None]], 1)
    return [
        by_seat,
        np.zeros((_MOST_SEATS - players, *by_seat.shape[1:]), bool),
        (races.bets * manners[0, :, None]).sum(0) / 2,
        one_hot(races.to_come - 1, 2),
        one_hot(np.full(len(races), players - 2, np.int8), 2),
    ]


def _own(races: Races, seat: int, wins: Floats, prior: Floats) -> Features:
    """Features of the seat's own hand, and of what it has at stake."""
    hand, orders = races.hands[seat], softmax(prior)
    chance = np.einsum("or,or->r", wins, orders)
    # How far the seat's chance hangs on each duel, and so on each animal.
    stakes = 4 * _WINS.T @ (orders * (wins - chance))
    by_animal = SIDES.T @ stakes / 2
    return [
        wins,
        2 * chance,
        stakes,
        by_animal * hand,
        hand > np.arange(3, dtype=np.int8)[:, None, None],
        hand.sum(0, dtype=np.int8) * np.float32(0.5) - 2,
        one_hot(np.full(len(races), seat, np.int8), _MOST_SEATS - 1),
    ]
