"""Many games of Camel Up played on at once, with the prediction cards face up.

Colours play no part: the racers go by *place*, from 0 for the leader, and whatever belongs to a
racer moves with it when the places change. A move is a number, counted from the constants below.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.arrays import Games
from games.camelup.computer.forecast import forecast
from games.camelup.edition import Edition
from games.camelup.face_down import PILES, PRIZES
from games.camelup.odds.arrays import FIRST, OUTCOMES, RACERS, SECOND, WINNER, Bools, Floats, Ints
from games.camelup.odds.crazy import batch
from games.camelup.odds.crazy.batch import BEHIND, PLACES
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, TILE_PAYS, WRONG_PAYS
from games.camelup.track import LAST_SPACE
from games.network import one_hot

SPACES = LAST_SPACE + 1
ROLL = 0
BET = 1
"""Plus the place."""
PREDICT = BET + RACERS
"""Plus five times the pile, plus the place."""
OASIS = PREDICT + len(PILES) * RACERS
"""Plus the space, as for a mirage."""
MIRAGE = OASIS + SPACES
PARTNER = MIRAGE + SPACES
"""Plus the other seat."""
NOBODY = -1

_RESULT = np.eye(RACERS, dtype=np.float32)[[0, 1, 0, -1], :, None]  # by [outcome, place, 1]
_BY_PLACE = ("taken", "piled", "tickets", "held", "best", "cards")
_FOR_A_LEG = ("taken", "tickets", "held", "best", "pyramid", "tile", "shift")


@dataclass
class Boards(Games):
    edition: Edition
    rotates: Bools
    """Whether the option `next_leg` is `rotate`."""
    starter: Ints
    seat: Ints
    """The seat that is due, or that will be after the die."""
    rolling: Bools
    """Whether a die is about to come out."""
    camels: Ints
    """A batch as in `odds.crazy.batch`."""
    dice: Ints
    taken: Ints
    """Leg tickets, by place."""
    piled: Ints
    """Prediction cards, by pile and place."""
    coins: Ints
    """By seat, as are all that follow down to `cards`."""
    styles: Ints
    pyramid: Ints
    """Pyramid tickets."""
    tile: Ints
    """Its space, or 0."""
    shift: Ints
    tile_moves: Ints
    """Since the last die."""
    partner: Ints
    held: Ints
    """Leg tickets, by seat and place."""
    tickets: Ints
    """How much more they pay for a first place than when wrong."""
    best: Ints
    """The highest of their values."""
    cards: Ints
    """How much more each card pays when right than when wrong, by seat, pile and place."""
    odds: Floats
    """By outcome and place. Like the next, it is stale after a die or a tile until `refresh`."""
    landings: Floats
    """The rolls of this leg that can be expected to end on each space."""
    lists: Ints
    """Which of the forecast's lists of dice is used."""

    @property
    def players(self) -> int:
        return len(self.coins)

    @property
    def is_over(self) -> Bools:
        return ~batch.running(self.camels)

    def hands(self) -> Bools:
        """By seat and place, whether the prediction card is still to be played."""
        found: Bools = self.cards.max(1) == 0
        return found

    def ticket_values(self, later: int = 0) -> Ints:
        """By place, the top ticket's value or that of one further down; 0 if there is none."""
        values = np.array([*self.edition.ticket_values, 0], np.int8)
        return values.take(self.taken + later, mode="clip")

    def ticket_worths(self, later: int = 0) -> Floats:
        """By place, what that ticket can be expected to pay; as if wrong if there is none."""
        values, (first, second) = self.ticket_values(later), self.odds[:WINNER]
        stake = first * (values - WRONG_PAYS) + second * (SECOND_PLACE_PAYS - WRONG_PAYS)
        worths: Floats = stake * (values > 0) + WRONG_PAYS
        return worths

    def card_worths(self, later: int = 0) -> Floats:
        """By pile and place, what the next card can be expected to pay."""
        prizes = PRIZES.astype(np.int8).take(self.piled + later, mode="clip")
        worths: Floats = self.odds[WINNER:] * prizes + WRONG_PAYS
        return worths

    def best_tickets(self) -> Floats:
        """By seat, what its best ticket can be expected to pay a partner."""
        first, second = self.odds[FIRST], self.odds[SECOND]
        backed = (self.held > 0) * second
        # The chance that it has a ticket for the second, given which camel is first.
        runner_up = (backed.sum(1, keepdims=True) - backed) / (1.000001 - second)
        pays = np.maximum(runner_up * SECOND_PLACE_PAYS, (self.pyramid > 0)[:, None])
        found: Floats = (np.maximum(pays, self.best) * first).sum(1)
        return found

    def leg_pays(self) -> Floats:
        """By seat, what the leg can be expected to pay."""
        wrong_or_second = WRONG_PAYS + self.odds[SECOND] * (SECOND_PLACE_PAYS - WRONG_PAYS)
        pays: Floats = (self.tickets * self.odds[FIRST] + self.held * wrong_or_second).sum(1)
        pays += self.pyramid * PYRAMID_TICKET_PAYS
        if (paired := self.partner != NOBODY).any():
            pays += np.take_along_axis(self.best_tickets(), self.partner, 0) * paired
        return pays

    def race_pays(self) -> Floats:
        stakes = self.cards * self.odds[WINNER:] + (self.cards > 0) * np.int8(WRONG_PAYS)
        pays: Floats = stakes.sum((1, 2))
        return pays

    def tile_pays(self) -> Floats:
        return np.take_along_axis(self.landings, self.tile, 0) * TILE_PAYS

    def expected(self) -> Floats:
        """By seat, its coins and all that its holdings can be expected to pay."""
        return self.coins + self.leg_pays() + self.race_pays() + self.tile_pays()

    def shifts(self) -> Ints:
        """The tiles as `batch.roll` takes them."""
        table = np.zeros((len(self), PLACES), np.int8)
        table[np.arange(len(self)), self.tile + BEHIND] = self.shift
        return table

    def refresh(self, games: Ints) -> None:
        """Forecasts the odds of those games anew."""
        position = self.camels[:, games], self.dice[games], self.shifts()[games]
        found = forecast(self.edition, *position, self.lists[games])
        self.odds[..., games], self.landings[:, games] = found

    def move(self, moves: Ints) -> None:
        """Makes one legal move in each game."""

        def among(first: int, end: int) -> tuple[Ints, Ints, Ints]:
            [games] = np.nonzero((first <= moves) & (moves < end))
            return games, self.seat[games], moves[games] - first

        games, seat, _ = among(ROLL, BET)
        self.pyramid[seat, games] += 1
        self.rolling[games] = True

        games, seat, place = among(BET, PREDICT)
        value = self.ticket_values()[place, games]
        self.taken[place, games] += 1
        self.held[seat, place, games] += 1
        self.tickets[seat, place, games] += value - WRONG_PAYS
        self.best[seat, place, games] = np.maximum(self.best[seat, place, games], value)

        games, seat, card = among(PREDICT, OASIS)
        self.lay_cards(games, seat, *np.divmod(card, RACERS))

        games, seat, tile = among(OASIS, PARTNER)
        is_mirage, self.tile[seat, games] = np.divmod(tile, SPACES)
        self.shift[seat, games] = 1 - 2 * is_mirage
        self.tile_moves[seat, games] += 1

        games, seat, other = among(PARTNER, PARTNER + self.players)
        self.partner[seat, games], self.partner[other, games] = other, seat
        self.seat = (self.seat + 1) % self.players

    def lay_cards(self, games: Ints, seat: Ints | int, pile: Ints | int, place: Ints) -> None:
        prize = PRIZES.take(self.piled[pile, place, games], mode="clip")
        self.cards[seat, pile, place, games] = prize
        self.piled[pile, place, games] += 1

    def roll(self, face: Ints, pips: Ints) -> Floats:
        """One die in each game, and any payouts. Gives the debts forgiven, by seat."""
        after = batch.roll(self.camels[..., None], face[:, None], pips[:, None], self.shifts())
        self.camels, landing = (each[..., 0] for each in after)
        self.coins += ((self.tile > 0) & (self.tile + BEHIND == landing)) * np.int8(TILE_PAYS)
        self.dice = self.dice - batch.DIE_OF.take(face)
        self.rolling[:], self.tile_moves[:] = False, 0
        self.sort()
        forgiven = np.zeros(self.coins.shape, np.float32)
        is_paid = self.is_over | (np.bitwise_count(self.dice) == self.edition.spare_dice)
        [games] = np.nonzero(is_paid)
        paid = self.take(games)
        forgiven[:, games] = paid._pay()
        self.put(games, paid)
        return forgiven

    def sort(self) -> None:
        """Puts the racers back in the order of their places."""
        order = (~self.camels[:RACERS]).argsort(0)
        self.camels[:RACERS] = np.take_along_axis(self.camels, order, 0)
        by_place = (self.dice >> order & 1) << np.arange(RACERS)[:, None]
        self.dice = self.dice >> RACERS << RACERS | by_place.sum(0, dtype=np.uint8)
        cells = order * len(self) + np.arange(len(self))
        for name in _BY_PLACE:
            array = getattr(self, name)
            setattr(self, name, array.reshape(*array.shape[:-2], cells.size).take(cells, -1))

    def _pay(self) -> Floats:
        """Pays the leg, and the race if it is over, and starts the next leg."""
        self.odds[:] = _RESULT
        forgiven = np.zeros(self.coins.shape, np.float32)
        for pays in (self.leg_pays(), self.race_pays() * self.is_over):
            purses = np.rint(self.coins + pays)
            self.coins[:] = purses.clip(0)
            forgiven += self.coins - purses
        self.cards *= ~self.is_over
        for name in _FOR_A_LEG:
            getattr(self, name)[:] = 0
        self.partner[:] = NOBODY
        self.dice[:] = 2 ** len(self.edition.dice) - 1
        self.starter[:] = np.where(self.rotates, (self.starter + 1) % self.players, self.seat)
        self.seat[:] = self.starter
        return forgiven

    def open_spaces(self, tiles: Ints) -> Bools:
        """By space, whether a tile may lie there beside these tiles, which are by seat."""
        spaces = np.arange(SPACES, dtype=np.int8)[:, None]
        by_tile = (np.abs(spaces - tiles[:, None]) <= 1).any(0)
        occupied = one_hot(self.camels // batch.SPACE - BEHIND, SPACES).any(1)
        found: Bools = ~by_tile & ~occupied & (spaces > 1)
        return found


def empty(edition: Edition, players: int, count: int) -> Boards:
    """Games with a full pyramid and no camels or coins yet."""

    def zeros(*shape: int, kind: type = np.int8) -> NDArray[Any]:
        return np.zeros((*shape, count), kind)

    return Boards(
        edition,
        rotates=zeros(kind=bool),
        starter=zeros(),
        seat=zeros(),
        rolling=zeros(kind=bool),
        camels=zeros(len(edition.camels), kind=np.uint8),
        dice=np.full(count, 2 ** len(edition.dice) - 1, np.uint8),
        taken=zeros(RACERS),
        piled=zeros(len(PILES), RACERS),
        coins=zeros(players, kind=np.int16),
        styles=zeros(players),
        pyramid=zeros(players),
        tile=zeros(players),
        shift=zeros(players),
        tile_moves=zeros(players),
        partner=zeros(players) + NOBODY,
        held=zeros(players, RACERS),
        tickets=zeros(players, RACERS),
        best=zeros(players, RACERS),
        cards=zeros(players, len(PILES), RACERS),
        odds=zeros(OUTCOMES, RACERS, kind=np.float32),
        landings=zeros(SPACES, kind=np.float32),
        lists=zeros(),
    )
