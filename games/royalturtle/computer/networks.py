"""The two networks: what they are shown, and what their outputs mean.

The *value* network sees every card, and gives the chance of each finishing order. The *policy*
network sees only what the seat to move knows, and gives what each play adds to its chance to win.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from games.network import Features, Floats, Network, one_hot, softmax, stacked
from games.royalturtle.computer import styles
from games.royalturtle.computer.duels import FIRST, ORDERS, SECOND, SIDES
from games.royalturtle.computer.numbering import EMPTY, ON_TABLE, PLAYS
from games.royalturtle.computer.races import Races, shares
from games.royalturtle.computer.road import SPACES
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, PODIUM, SPEED, TABLE_LIMIT, Animal

VALUE_OUTPUTS = len(ORDERS)
POLICY_OUTPUTS = len(PLAYS) + len(SIDES)
PLAY_UNIT = 0.1
"""The chance to win that an output of 1 stands for, among the policy's outputs by play."""
EXPERT_SLACK = 0.006
"""A play that gives up this much chance to win is e (2.7) times less likely from an expert."""

_MOST_SEATS = 4
_SHEEP = ANIMALS.index(Animal.SHEEP)
_SHEEP_STEPS = np.arange(1, max(SPEED[Animal.SHEEP]) + 4)[:, None]
_WINS = np.where(ORDERS[:, FIRST] < ORDERS[:, SECOND], 1, -1).astype(np.float32)  # by order, duel
_CERTAIN = 30
"""Log odds that leave no doubt."""
_POINT = 0.003
"""What a point of lead adds to a share of the win: enough to play on well when all is settled."""


@dataclass(frozen=True)
class Networks:
    value: Network
    policy: Network

    def orders(self, races: Races) -> Floats:
        """The chance of each finishing order."""
        inputs, prior = value_inputs(races)
        return softmax(prior + self.value(inputs))

    def gains(self, races: Races) -> Floats:
        """By play, the chance to win of the seat to move, give or take a constant."""
        return policy_gains(self.policy(policy_inputs(races)), races.swings())

    def appeal(self, races: Races) -> Floats:
        """The log odds of each play by the seat to move, in its style, whether legal or not."""
        is_expert = races.styles[0] == styles.EXPERT
        if is_expert.all():
            return self.gains(races) / EXPERT_SLACK
        appeal = styles.play_appeal(races)
        if is_expert.any():
            [experts] = np.nonzero(is_expert)
            appeal[:, experts] = self.gains(races.take(experts)) / EXPERT_SLACK
        return appeal


@cache
def trained() -> Networks:
    return Networks(*(Network.load(__package__, name) for name in ("value", "policy")))


def outcome(races: Races, orders: Floats, seat: int) -> tuple[Floats, Floats]:
    """The seat's chance to win, and a small bonus for its lead in points that breaks ties."""
    totals = races.totals()
    lead = totals[seat] - np.delete(totals, seat, 0).max(0)
    return (shares(totals, races.to_come)[seat] * orders).sum(0), _POINT * (lead * orders).sum(0)


def settled_orders(races: Races) -> Floats:
    """For races that are over: 1 for the order in which each ended, and 0 for the others."""
    agreed: Floats = _WINS @ races.settled()
    return np.equal(agreed, len(SIDES)).astype(np.float32)


def value_inputs(races: Races) -> tuple[Floats, Floats]:
    """The inputs, and the log odds of each order to which the network's outputs are added."""
    board, log_odds = _board(races)
    hands, bets = races.hands, races.bets
    seats = (
        hands * np.float32(0.5),
        hands > 0,
        bets,
        hands * bets * np.float32(0.5),
        races.favours,
        one_hot(races.styles, len(styles.STYLES)).swapaxes(0, 1),
    )
    deck = races.deck + races.discards * np.float32(0.1)
    cards = (8 * deck / (deck.sum(0) + 1) - 2, races.deck.sum(0) / 20)
    inputs = stacked(*board, *cards, _padded(np.concatenate(seats, 1)), like=(len(races),))
    return inputs, _WINS @ (0.35 * log_odds + np.float32(_CERTAIN) * races.settled().astype("f"))


def policy_inputs(races: Races) -> Floats:
    board, _ = _board(races)
    hand, bets = races.hands[0], races.bets[0]
    own = (
        hand * np.float32(0.5),
        hand > 0,
        hand > 1,
        bets,
        bets > 0,
        hand * bets * np.float32(0.5),
    )
    seen = np.concatenate([races.favours, races.played * np.float32(0.2)], 1)
    return stacked(*board, *own, _padded(seen), like=(len(races),))


def policy_gains(outputs: Floats, swings: Floats) -> Floats:
    """The outputs are a worth for each play, and then a stake in each duel."""
    by_play, stakes = outputs[: len(PLAYS)], outputs[len(PLAYS) :]
    gains: Floats = PLAY_UNIT * by_play + np.einsum("dr,dpr->pr", stakes, swings)
    return gains


def _board(races: Races) -> tuple[Features, Floats]:
    """What everyone sees, and the log odds of the duels that are open."""
    settled = races.settled()
    now, afresh = races.duels(np.array([races.table, np.full_like(races.table, EMPTY)])).swapaxes(
        0, 1
    )
    log_odds = np.log((now + 0.004) / (1.004 - now)) * (settled == 0)
    cards, spaces = ON_TABLE.take(races.table, 1), races.spaces
    board: Features = [
        one_hot(spaces, SPACES),
        spaces / 6 - 1,
        spaces == (spaces * (spaces < PODIUM)).max(0),
        one_hot(cards - 1, ANIMAL_LIMIT - 1),
        one_hot(cards.sum(0), TABLE_LIMIT),
        races.roads.meadows[races.road, spaces[_SHEEP] + _SHEEP_STEPS],
        settled,
        log_odds * 0.4,
        4 * now * (1 - now),
        (2 * afresh - 1) * (settled == 0),
        np.arange(2, _MOST_SEATS)[:, None] == np.full(len(races), len(races.hands)),
        one_hot(races.to_come - 1, 2),
        _padded((races.scores - races.scores.mean(0))[:, None] / 4),
    ]
    return board, log_odds


def _padded(by_seat: Floats) -> Floats:
    """Fills the empty seats with zeros."""
    padded = np.zeros((_MOST_SEATS, *by_seat.shape[1:]), np.float32)
    padded[: len(by_seat)] = by_seat
    return padded
