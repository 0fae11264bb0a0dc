"""Plays thousands of games to the end at once, each player taking the offer it likes best.

The games are simplified. A tile placed in them earns a typical sum and moves no camel, the cards
lie face up, debt is allowed, and after this leg only predictions are played.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.camelup.computer import offers
from games.camelup.computer.futures import Futures
from games.camelup.computer.offers import GONE, OFFERS, PRIZE, ROLL, TILE, USED_UP
from games.camelup.computer.tables import Tables
from games.camelup.odds.layouts import FIELD, Floats, Ints
from games.camelup.payouts import PYRAMID_TICKET_PAYS
from games.camelup.state import View
from games.engine import Move

_HEAD_START = 0.8
"""What the first pick of the next leg's tickets is worth."""


@dataclass(frozen=True)
class Results:
    """By [move, sample, seat]."""

    coins: Floats
    luck: Floats
    """The part of the coins that was not to be expected. In the long run it is 0."""
    legs_skipped: Floats
    """How many legs' tickets are missing from the coins; the same for every seat."""


def play_out(
    view: View, moves: Sequence[Move], tilings: Sequence[int], futures: Futures, tables: Tables
) -> Results:
    """Makes each move at each sampled table, under the tiling that it leaves, and plays on."""
    samples = len(tables.taken)
    future = (np.array(tilings)[:, None] * samples + np.arange(samples)).ravel()
    games = _Games(view, future, futures, tables)
    games.turn(np.repeat([offers.offer_for(move) for move in moves], samples))
    while len(games.game):
        games.turn()
    skipped = np.maximum(futures.length[future] - games.dice, 0) / FIELD
    found = (games.expected + games.luck, games.luck, skipped)
    return Results(*(column.reshape(len(moves), samples, -1) for column in found))


class _Games:
    """Arrays by game, or by [game, seat] flattened. Those that `turn` shortens go by live game."""

    def __init__(self, view: View, future: Ints, futures: Futures, tables: Tables) -> None:
        public = view.public
        self.players, self.dice = public.players, len(public.dice)
        self.market, self.length = offers.market(futures), futures.length
        self.rotates = public.options.next_leg == "rotate"
        # Who opens a leg, by dice rolled; -1 where play just passes on. Later legs always rotate,
        # which keeps the games of one sample alike whatever the first move was.
        legs, die = np.divmod(np.arange(len(self.market.chance)) - self.dice, FIELD)
        opens = (die == 0) & (legs >= (0 if self.rotates else 1))
        self.opener = np.where(opens, (public.starter + 1 + legs) % self.players, -1)

        sample = future % len(tables.taken)
        self.taken = tables.taken[sample]
        self.prize = PRIZE[np.arange(OFFERS), tables.taken][sample]
        self.tastes = tables.tastes[sample]
        odds, result, stakes = futures.this_leg[0][future], futures.result[future], tables.stakes
        held = np.einsum("gco,gsco->gs", odds, stakes[sample])
        self.expected = (tables.coins + futures.tile_coins[future] + held).ravel()
        self.luck = (np.einsum("gco,gsco->gs", result, stakes[sample]) - held).ravel()

        self.game, self.future = np.arange(len(future)), future
        self.rolled, self.seat = np.zeros_like(future), np.full_like(future, view.seat)

    def turn(self, forced: Ints | None = None) -> None:
        market, futures = self.market, len(self.length)
        purse = self.game * self.players + self.seat
        worth = market.chance.reshape(-1, OFFERS).take(self.rolled * futures + self.future, 0)
        worth *= self.prize.take(self.game, 0)
        row = np.minimum(self.rolled, self.dice) * futures + self.future
        worth += market.base.reshape(-1, OFFERS).take(row, 0)
        if forced is None:
            offer = (worth + self.tastes.reshape(-1, OFFERS).take(purse, 0)).argmax(1)
        else:
            offer = forced
            worth[:, TILE] = 0  # this tile is real: the futures hold what it earns
        gain = worth.take(np.arange(len(offer)) * OFFERS + offer)
        # Later legs' tickets are left out, so there a turn counts only for what it adds to a roll.
        self.expected[purse] += gain - (self.rolled >= self.dice) * PYRAMID_TICKET_PAYS
        [takers] = np.nonzero(offer != ROLL)
        self._take(takers, purse[takers], offer[takers], gain[takers])
        self._pass_on(offer == ROLL)

    def _take(self, takers: Ints, purse: Ints, offer: Ints, gain: Floats) -> None:
        game, cell = self.game[takers], self.future[takers] * OFFERS + offer
        mine = game * OFFERS + offer
        pays = self.market.right.take(cell) * self.prize.take(mine) + self.market.settled.take(cell)
        self.luck[purse] += np.where(offer == TILE, 0, pays - gain)
        tastes = self.tastes.reshape(-1, OFFERS)
        taken = self.taken.take(mine) + (tastes[purse, offer] > GONE / 2)  # not a tile that moves
        self.taken.put(mine, taken)
        prize = PRIZE[offer, taken]
        self.prize.put(mine, prize)
        tastes[purse] += USED_UP.take(offer, 0)
        self.tastes[game[prize == 0], :, offer[prize == 0]] = GONE

    def _pass_on(self, rolls: NDArray[np.bool]) -> None:
        self.rolled += rolls
        opener = self.opener.take(self.rolled)
        self.seat = np.where(rolls & (opener >= 0), opener, (self.seat + 1) % self.players)
        live = self.rolled < self.length.take(self.future)
        if not self.rotates:
            opens = rolls & live & (self.rolled == self.dice)
            self.expected[self.game[opens] * self.players + self.seat[opens]] += _HEAD_START
        if not live.all():
            self.game, self.future = self.game[live], self.future[live]
            self.rolled, self.seat = self.rolled[live], self.seat[live]
