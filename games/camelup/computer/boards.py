"""Many games of Camel Up played on at once, with the prediction cards face up.

Whatever belongs to a racer goes by its place, and moves with it when the places change. A move is
a number, counted from the constants below. There is one move for all tiles: it earns a typical sum
at once, and moves no camel.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from games.arrays import Bools, Floats, Ints
from games.camelup.computer.futures import Futures
from games.camelup.computer.levels import TILE_MOVES_PER_DIE
from games.camelup.computer.position_arrays import PositionArrays, by_place
from games.camelup.edition import DICE_PER_LEG
from games.camelup.face_down import PILES, PRIZES
from games.camelup.odds.axes import FIRST, RACERS, SECOND, WINNER
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, WRONG_PAYS
from games.network import one_hot

ROLL = 0
BET = 1
"""The first of the bets. Add the camel's place."""
PREDICT = BET + RACERS
"""The first of the predictions. Add five times the pile, and the camel's place."""
TILE = PREDICT + len(PILES) * RACERS
PARTNER = TILE
"""Add the partner's seat, which is never 0."""
ILLEGAL = np.float32(-1000)

_PRIZES = PRIZES.astype(np.int8)
_RESULT = np.eye(RACERS, dtype=np.float32)[[0, 1, 0, -1], :, None]  # by [outcome, place, 1]
_BY_PLACE = ("taken", "piled", "tickets", "held", "best", "cards")
_FOR_A_LEG = ("taken", "tickets", "held", "best", "pyramid", "has_tile", "partner")
_CROWDING = np.float32(0.7) ** np.arange(9, dtype=np.float32)
"""By the tiles that are down, the part of the best space's earnings that another can get."""
_MOVED_TILE = np.float32(0.35)
"""The part of a new tile's earnings that moving one gains, once a die may have left it behind."""


@dataclass
class Boards(PositionArrays):
    """Many whole games: each position, with all that the seats hold."""

    by_seat = (
        *("ids", "is_expert", "opened", "coins", "pyramid", "has_tile", "tile_moves"),
        *("partner", "held", "tickets", "best", "cards"),
    )

    moment: Ints
    """The position's number among the futures."""
    rotates: Bools
    """Whether the option `next_leg` is `rotate`."""
    rolling: Bools
    """Whether a die comes out before seat 0 moves."""
    taken: Ints
    """Leg tickets, by place."""
    piled: Ints
    """Prediction cards, by pile and place."""
    ids: Ints
    """A number for each seat that stays when the turn passes. All fields below go by seat too."""
    is_expert: Bools
    opened: Bools
    """Whether it began this leg."""
    coins: Floats
    """They include all that its tile will earn in this leg."""
    pyramid: Ints
    """Pyramid tickets."""
    has_tile: Bools
    tile_moves: Ints
    """How often it has moved its tile since the last die."""
    partner: Ints
    """How many seats later its partner sits, or 0."""
    held: Ints
    """Leg tickets, by seat and place."""
    tickets: Ints
    """How much more they pay for a first place than when wrong."""
    best: Ints
    """The highest of their values."""
    cards: Ints
    """How much more each card pays when right than when wrong, by seat, pile and place."""

    @classmethod
    def at(cls, positions: PositionArrays, players: int) -> Self:
        """Games in which nobody has anything yet."""

        def zeros(*shape: int, kind: type = np.int8) -> NDArray[Any]:
            return np.zeros((*shape, len(positions)), kind)

        return cls(
            **vars(positions),
            moment=np.arange(len(positions)),
            rotates=zeros(kind=bool),
            rolling=zeros(kind=bool),
            taken=zeros(RACERS),
            piled=zeros(len(PILES), RACERS),
            ids=np.arange(players * len(positions), dtype=np.int32).reshape(players, -1),
            is_expert=zeros(players, kind=bool),
            opened=zeros(players, kind=bool),
            coins=zeros(players, kind=np.float32),
            pyramid=zeros(players),
            has_tile=zeros(players, kind=bool),
            tile_moves=zeros(players),
            partner=zeros(players),
            held=zeros(players, RACERS),
            tickets=zeros(players, RACERS),
            best=zeros(players, RACERS),
            cards=zeros(players, len(PILES), RACERS),
        )

    @property
    def players(self) -> int:
        return len(self.coins)

    @property
    def has_partnerships(self) -> bool:
        return self.edition.has_partnerships(self.players)

    def hands(self) -> Bools:
        """By seat and place, whether the prediction card is still to be played."""
        found: Bools = (self.cards[:, 0] | self.cards[:, 1]) == 0
        return found

    def ticket_values(self, later: int = 0) -> Ints:
        """By place, the top ticket's value or that of one further down; 0 if there is none."""
        values = np.array([*self.edition.ticket_values, 0], np.int8)
        return values.take(self.taken + later, mode="clip")

    def prizes(self, later: int = 0) -> Ints:
        """By pile and place, how much more the next card pays when right than when wrong."""
        prizes: Ints = _PRIZES.take(self.piled + later, mode="clip")
        return prizes

    def ticket_worths(self, later: int = 0) -> Floats:
        """By place, what that ticket can be expected to pay; as if wrong if there is none."""
        values, (first, second) = self.ticket_values(later), self.odds[:WINNER]
        stake = first * (values - WRONG_PAYS) + second * (SECOND_PLACE_PAYS - WRONG_PAYS)
        worths: Floats = stake * (values > 0) + WRONG_PAYS
        return worths

    def card_worths(self, later: int = 0) -> Floats:
        """By pile and place, what the next card, or a `later` one, can be expected to pay."""
        worths: Floats = self.odds[WINNER:] * self.prizes(later) + WRONG_PAYS
        return worths

    def tile_worth(self) -> Floats:
        """What a tile that is not down yet can be expected to earn."""
        worth: Floats = self.best_tile * _CROWDING.take(self.has_tile.sum(0, dtype=np.int8))
        return worth

    def tile_gain(self) -> Floats:
        """What seat 0 earns by laying or moving its tile."""
        part = ~self.has_tile[0] + _MOVED_TILE * (self.has_tile[0] & (self.tile_moves[0] == 0))
        gain: Floats = self.tile_worth() * part
        return gain

    def worths(self) -> Floats:
        """By move, the coins that seat 0 can expect from it at once, or `ILLEGAL`."""
        rows = [
            np.full(len(self), PYRAMID_TICKET_PAYS, np.float32),
            self.ticket_worths() + ILLEGAL * (self.ticket_values() == 0),
            *(self.card_worths() + ILLEGAL * ~self.hands()[0]),
            self.tile_gain() + ILLEGAL * (self.tile_moves[0] >= TILE_MOVES_PER_DIE),
        ]
        if self.has_partnerships:
            rows.append(
                self.best_tickets()[1:] + ILLEGAL * (self.partner[1:] + self.partner[0] > 0)
            )
        return np.vstack(rows)

    def best_tickets(self) -> Floats:
        """By seat, what its best ticket can be expected to pay a partner."""
        first, second = self.odds[FIRST], self.odds[SECOND]
        backed = (self.held > 0) * second
        # The chance that it has a ticket for the second, given which camel is first.
        runner_up = (backed.sum(1, keepdims=True) - backed) / (1.000001 - second)
        pays = np.maximum(runner_up.clip(0, 1) * SECOND_PLACE_PAYS, (self.pyramid > 0)[:, None])
        found: Floats = (np.maximum(pays, self.best) * first).sum(1)
        return found

    def leg_pays(self) -> Floats:
        """By seat, what the leg can be expected to pay."""
        wrong_or_second = WRONG_PAYS + self.odds[SECOND] * (SECOND_PLACE_PAYS - WRONG_PAYS)
        pays: Floats = (self.tickets * self.odds[FIRST] + self.held * wrong_or_second).sum(1)
        pays += self.pyramid * PYRAMID_TICKET_PAYS
        if self.partner.any():
            partners = (np.arange(self.players)[:, None] + self.partner) % self.players
            pays += np.take_along_axis(self.best_tickets(), partners, 0) * (self.partner > 0)
        return pays

    def race_pays(self) -> Floats:
        """By seat, what its prediction cards can be expected to pay."""
        down = (self.cards > 0).sum((1, 2), dtype=np.int8)
        pays: Floats = (self.cards * self.odds[WINNER:]).sum((1, 2)) + down * WRONG_PAYS
        return pays

    def shares(self) -> Floats:
        """By seat, its share of the win in a game that is over. Those within a coin get a part."""
        near: Floats = (1 + self.coins - self.coins.max(0)).clip(0)
        near /= near.sum(0)
        return near

    def move(self, moves: Ints) -> None:
        """Makes one legal move in each game."""
        made = one_hot(moves.astype(np.int8), TILE + 1)
        self.rolling = made[ROLL]
        self.pyramid[0] += self.rolling

        bet = made[BET:PREDICT]
        value = self.ticket_values() * bet
        self.taken += bet
        self.held[0] += bet
        self.tickets[0] += (value - WRONG_PAYS) * bet
        self.best[0] = np.maximum(self.best[0], value)

        self.lay_cards(0, made[PREDICT:TILE].reshape(self.piled.shape))

        self.coins[0] += self.tile_gain() * made[TILE]
        self.has_tile[0] |= made[TILE]
        self.tile_moves[0] += made[TILE]

        [games] = np.nonzero(moves > PARTNER)
        other = moves[games] - PARTNER
        self.partner[0, games], self.partner[other, games] = other, self.players - other
        self.pass_to(1)

    def lay_cards(self, seat: int, cards: Bools) -> None:
        """Plays a seat's prediction cards, which are flagged by pile and place."""
        self.cards[seat] += self.prizes() * cards
        self.piled += cards

    def roll(self, futures: Futures) -> None:
        """Throws the dice that are due, and makes any payouts."""
        [games] = np.nonzero(self.rolling)
        rolled = self.take(games)
        rolled.moment += futures.count
        rolled.advance(futures.positions.take(rolled.moment))
        self.put(games, rolled)

    def advance(self, after: PositionArrays) -> None:
        """Goes on to the positions after one die in every game."""
        came_from = by_place(self.racers.argsort(0), after.racers)
        for name in _BY_PLACE:
            setattr(self, name, by_place(getattr(self, name), came_from))
        vars(self).update(vars(after))
        self.rolling[:], self.tile_moves[:] = False, 0
        if len(games := np.flatnonzero(self.is_over | (self.rolls_left == DICE_PER_LEG))):
            paid = self.take(games)
            paid.pay()
            self.put(games, paid)

    def pay(self) -> None:
        """Pays the leg, and the race if it is over, and starts the next leg."""
        odds, self.odds = self.odds, np.broadcast_to(_RESULT, self.odds.shape)
        for pays in (self.leg_pays(), self.race_pays() * self.is_over):
            self.coins = (self.coins + np.rint(pays)).clip(0)
        self.odds = odds
        self.cards *= ~self.is_over
        for name in _FOR_A_LEG:
            getattr(self, name)[:] = 0
        self.pass_each_to((self.opened.argmax(0) + 1) * self.rotates)
        self.opened[0], self.opened[1:] = True, False
