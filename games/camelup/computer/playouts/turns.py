"""Plays thousands of games to the end at once, each player taking the offer it likes best.

The games are simplified. A tile placed in them earns a typical sum and moves no camel, the cards
lie face up, debt is allowed, nobody else seeks a partner, and after this leg only predictions are
played.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup.computer.playouts import offers
from games.camelup.computer.playouts.futures import Futures
from games.camelup.computer.playouts.offers import (
    GONE,
    OFFERS,
    PARTNER,
    ROLL,
    TICKETS,
    TILE,
    USED_UP,
)
from games.camelup.computer.playouts.rivals import Rivals
from games.camelup.edition import DICE_PER_LEG
from games.camelup.odds.arrays import FIRST, SECOND, Bools, Floats, Ints
from games.camelup.payouts import PYRAMID_TICKET_PAYS
from games.camelup.state import View
from games.camelup.steps import Partner
from games.camelup.worth import best_tickets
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
    view: View, moves: Sequence[Move], tilings: Sequence[int], futures: Futures, rivals: Rivals
) -> Results:
    """Makes each move in each sample, under the tiling that it leaves, and plays on."""
    samples = len(rivals.taken)
    future = (np.array(tilings)[:, None] * samples + np.arange(samples)).ravel()
    games = _Games(view, future, futures, rivals)
    games.turn(np.repeat([offers.offer_for(move, view.public.edition) for move in moves], samples))
    while len(games.game):
        games.turn()
    skipped = np.maximum(futures.length[future] - games.dice, 0) / DICE_PER_LEG
    coins = games.expected + games.luck
    if view.public.has_partnerships:
        by_move = (len(moves), samples, -1)
        _share(view, moves, games.best_ticket.reshape(by_move), coins.reshape(by_move))
    found = (coins, games.luck, skipped)
    return Results(*(column.reshape(len(moves), samples, -1) for column in found))


def _share(view: View, moves: Sequence[Move], best_ticket: Floats, coins: Floats) -> None:
    """Adds to the coins what each partner's best ticket pays. Both go by [move, sample, seat]."""
    for move, best, purses in zip(moves, best_ticket, coins, strict=True):
        made = [(move.seat, move.partner)] if isinstance(move, Partner) else []
        for pair in map(list, [*view.public.partnerships, *made]):
            purses[:, pair] += best[:, pair[::-1]]


class _Games:
    """Arrays go by game, or by purse, which is [game, seat] flattened.

    `game`, `future`, `rolled` and `seat` hold only the games that are still running.
    """

    def __init__(self, view: View, future: Ints, futures: Futures, rivals: Rivals) -> None:
        public = view.public
        self.players, self.dice = public.players, public.rolls_left
        self.market, self.length = offers.market(futures), futures.length
        self.rotates = public.options.next_leg == "rotate"
        # Who opens a leg, by dice rolled; -1 where play just passes on. Under `continue`, later
        # legs rotate all the same: otherwise one early move would change who opens every later
        # leg, and that noise would drown the differences between the moves.
        legs, die = np.divmod(np.arange(len(self.market.chance)) - self.dice, DICE_PER_LEG)
        opens = (die == 0) & (legs >= (0 if self.rotates else 1))
        self.opener = np.where(opens, (public.starter + 1 + legs) % self.players, -1)

        sample = future % len(rivals.taken)
        self.taken = rivals.taken[sample]
        self.prizes = offers.prizes(public.edition)
        self.prize = self.prizes[np.arange(OFFERS), rivals.taken][sample]
        self.tastes = rivals.tastes[sample]
        odds, result, stakes = futures.this_leg[0][future], futures.result[future], rivals.stakes
        held = np.einsum("gco,gsco->gs", odds, stakes[sample])
        self.expected = (rivals.coins + futures.tile_coins[future] + held).ravel()
        self.luck = (np.einsum("gco,gsco->gs", result, stakes[sample]) - held).ravel()
        self.has_partnerships = public.has_partnerships
        if self.has_partnerships:
            first, second = result[..., FIRST].argmax(1), result[..., SECOND].argmax(1)
            self.best_ticket = best_tickets(public)[:, first, second].T.ravel()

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
            worth[:, [TILE, PARTNER]] = 0  # `Futures.tile_coins` and `_share` count these
        gain = worth.take(np.arange(len(offer)) * OFFERS + offer)
        # Later legs' tickets are left out, so there a turn counts only for what it adds to a roll.
        self.expected[purse] += gain - (self.rolled >= self.dice) * PYRAMID_TICKET_PAYS
        [takers] = np.nonzero(offer != ROLL)
        if self.has_partnerships:
            self._note_tickets(purse, offer)
        self._take(takers, purse[takers], offer[takers], gain[takers])
        self._pass_on(offer == ROLL)

    def _pays(self, game: Ints, future: Ints, offer: Ints) -> Floats:
        """What a ticket, card or roll that is taken now will turn out to pay."""
        cell, prize = future * OFFERS + offer, self.prize.take(game * OFFERS + offer)
        pays: Floats = self.market.right.take(cell) * prize + self.market.settled.take(cell)
        return pays

    def _note_tickets(self, purse: Ints, offer: Ints) -> None:
        is_ticket = ((offer < TICKETS.stop) | (offer == ROLL)) & (self.rolled < self.dice)
        pays = self._pays(self.game, self.future, offer) * is_ticket
        self.best_ticket[purse] = np.maximum(self.best_ticket[purse], pays)

    def _take(self, takers: Ints, purse: Ints, offer: Ints, gain: Floats) -> None:
        game = self.game[takers]
        mine, pays = game * OFFERS + offer, self._pays(game, self.future[takers], offer)
        self.luck[purse] += np.where(offer == TILE, 0, pays - gain)
        tastes = self.tastes.reshape(-1, OFFERS)
        is_new = tastes[purse, offer] > GONE / 2  # false for a tile that is only being moved
        taken = self.taken.take(mine) + is_new
        self.taken.put(mine, taken)
        prize = self.prizes[offer, taken]
        self.prize.put(mine, prize)
        tastes[purse] += USED_UP.take(offer, 0)
        self.tastes[game[prize == 0], :, offer[prize == 0]] = GONE

    def _pass_on(self, rolls: Bools) -> None:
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
