"""Plays thousands of games to the end at once, with sensible players of assorted habits.

The games are simplified. A tile placed in them earns a typical sum and moves no camel, the cards
lie face up, and after this leg only predictions are played: later tickets are anybody's.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.camelup.cards import PILES, PRIZES, Guess
from games.camelup.computer.futures import Futures
from games.camelup.odds.layouts import FIELD, Floats, Ints
from games.camelup.odds.race import FIRST, SECOND, WINNER
from games.camelup.payouts import PYRAMID_TICKET_PAYS, SECOND_PLACE_PAYS, WRONG_PAYS
from games.camelup.state import TICKET_VALUES, View
from games.camelup.steps import Bet, PlaceTile, Predict
from games.camelup.track import CAMELS
from games.camelup.worth import ticket_stakes
from games.engine import Move

# The offers on a turn: each camel's ticket, its card on each pile, a roll, and a tile.
_TICKETS, _CARDS = slice(0, FIELD), slice(FIELD, 3 * FIELD)
_ROLL, _TILE = 3 * FIELD, 3 * FIELD + 1
_OFFERS = _TILE + 1
_GONE = -1000
_USED_UP = np.zeros((_OFFERS, _OFFERS), np.float32)
"""What taking one offer does to the same player's taste for each."""
_USED_UP[_CARDS, _CARDS] = np.tile(np.eye(FIELD), (2, 2)) * _GONE
_USED_UP[_TILE, _TILE] = _GONE
_PRIZE = np.zeros((_OFFERS, 64), np.float32)
"""What being right adds to an offer, by [offer, times taken]."""
_PRIZE[_TICKETS, : len(TICKET_VALUES)] = np.array(TICKET_VALUES) - WRONG_PAYS
_PRIZE[_CARDS] = PRIZES.take(range(_PRIZE.shape[1]), mode="clip")

K = dict(tile=1.0, later=1.2, myroll=-0.2, mycard=-0.3, card=-0.3, head=0.8, spread=0.3)
_TILE_EARNS = np.array((0, 0.4, 0.7, 0.95, 1.15, 1.3))
"""By dice left."""


@dataclass(frozen=True)
class Results:
    """By [move, sample, seat]."""

    coins: Floats
    luck: Floats
    """The part of the coins that was not to be expected. It averages 0."""
    legs_skipped: Floats
    """How many legs' tickets are missing from the coins."""


def play_out(
    view: View,
    cards: Sequence[Guess],
    moves: Sequence[Move],
    future: Ints,
    futures: Futures,
    rng: np.random.Generator,
) -> Results:
    """Makes each move in each of its futures, which are by [move, sample], and plays on."""
    public, players = view.public, view.public.players
    count, samples = future.shape
    future = future.ravel()
    games = len(future)
    dice = len(public.dice)
    width = len(futures.length)

    # script
    leg, later = futures.this_leg, futures.later
    steps = dice + len(later)
    chance = np.zeros((steps, width, _OFFERS), np.float32)
    chance[:dice, :, _TICKETS] = leg[:-1, :, :, FIRST]
    for pile in range(2):
        chance[:dice, :, FIELD * (pile + 1) : FIELD * (pile + 2)] = leg[:-1, :, :, WINNER + pile]
        chance[dice:, :, FIELD * (pile + 1) : FIELD * (pile + 2)] = later[..., pile]
    base = np.empty((dice + 1, width, _OFFERS), np.float32)
    base[:] = WRONG_PAYS
    base[:, :, _TICKETS] += leg[:, :, :, SECOND] * (SECOND_PLACE_PAYS - WRONG_PAYS)
    base[:, :, _ROLL] = PYRAMID_TICKET_PAYS
    base[:, :, _TILE] = _TILE_EARNS[dice::-1, None] * K["tile"]
    right = chance[-1].copy()
    right[:, _TICKETS] = leg[-1, :, :, FIRST]
    settled = base[-1].copy()
    base[dice] = _GONE
    base[dice, :, _CARDS] = WRONG_PAYS - K["later"]
    base[dice, :, _ROLL] = 0
    chance, base = chance.reshape(-1, _OFFERS), base.reshape(-1, _OFFERS)

    # table
    taste = np.zeros((samples, players, _OFFERS), np.float32)
    habits = rng.normal(0, K["spread"], (3, samples, players))
    habits[1] = habits[1] * 1.5 + K["card"]
    habits[:, :, view.seat] = np.array([K["myroll"], K["mycard"], 0])[:, None]
    taste[..., _ROLL], taste[..., _CARDS], taste[..., _TILE] = habits[0], habits[1, ..., None], habits[2]
    taken = np.zeros((samples, _OFFERS), np.intp)
    stakes = np.tile(ticket_stakes(public), (samples, 1, 1, 1))
    fixed = np.zeros((2, players))
    for ticket in public.tickets:
        taken[:, CAMELS.index(ticket.camel)] += 1
        fixed[0, ticket.seat] += WRONG_PAYS
    taste[:, :, _TICKETS] += (taken[0, _TICKETS] == len(TICKET_VALUES)) * _GONE
    for seat in public.pyramid_tickets:
        fixed[0, seat] += PYRAMID_TICKET_PAYS
    for tile in public.tiles:
        taste[:, tile.seat, _TILE] = _GONE
    each = np.arange(samples)
    for card, noise in zip(cards, rng.gumbel(size=(len(cards), samples, FIELD)), strict=True):
        held = taste[:, card.seat, FIELD : 2 * FIELD] > _GONE / 2
        camel = (np.log(card.camels + 1e-30) + noise + ~held * _GONE).argmax(1)
        offer = FIELD * (card.pile + 1) + camel
        stakes[each, card.seat, camel, WINNER + card.pile] = _PRIZE[offer, taken[each, offer]]
        taken[each, offer] += 1
        taste[:, card.seat] += _USED_UP[offer]
        fixed[1, card.seat] += WRONG_PAYS
    result = leg[-1].copy()
    result[..., WINNER:] = later[-1]
    shape = (-1, samples, FIELD, 4)
    held_pays = np.einsum("tsco,spco->tsp", result.reshape(shape), stakes).reshape(width, players)
    held_worth = np.einsum("tsco,spco->tsp", leg[0].reshape(shape), stakes).reshape(width, players)
    start = futures.tile_coins + public.scores + fixed.sum(0)
    expected = (start + held_worth)[future].ravel()
    coins = (start + held_pays)[future].ravel()

    prize = np.tile(_PRIZE[np.arange(_OFFERS), taken], (count, 1))
    taken = np.tile(taken, (count, 1)).ravel()
    taste = np.tile(taste, (count, 1, 1))
    tastes = taste.reshape(-1, _OFFERS)
    game = np.arange(games)
    step = np.zeros(games, np.intp)
    seat = np.full(games, view.seat)
    length = futures.length[future]
    mine = future
    forced = np.repeat([_offer(move) for move in moves], samples)
    first = True
    opener = np.full(steps + 1, -1)
    opener[dice::FIELD] = (public.starter + 1 + np.arange(len(opener[dice::FIELD]))) % players
    if public.options.next_leg == "continue":
        opener[dice] = -1
    while len(game):
        purse = game * players + seat
        worth = chance.take(step * width + mine, 0)
        worth *= prize.take(game, 0)
        worth += base.take(np.minimum(step, dice) * width + mine, 0)
        offer = forced if first else (worth + tastes.take(purse, 0)).argmax(1)
        gain = worth.take(np.arange(len(game)) * _OFFERS + offer)
        if first:
            gain[offer == _TILE] = 0
            first = False
        expected[purse] += gain
        rolls = offer == _ROLL
        [who] = np.nonzero(~rolls)
        what, where = offer[who], game[who] * _OFFERS + offer[who]
        cell = mine[who] * _OFFERS + what
        pays = right.take(cell) * prize.take(where) + settled.take(cell) - (step[who] >= dice) * K["later"]
        gain[who] = np.where(what == _TILE, gain[who], pays)
        coins[purse] += gain
        taken[where] += 1
        prize.ravel()[where] = left = _PRIZE[what, taken[where]]
        tastes[purse[who]] += _USED_UP.take(what, 0)
        out = (left == 0) & (what < FIELD)
        taste[game[who[out]], :, what[out]] = _GONE
        step += rolls
        opens = opener.take(step)
        seat = np.where(rolls & (opens >= 0), opens, (seat + 1) % players)
        going = step < length
        if public.options.next_leg == "continue":
            [lucky] = np.nonzero(rolls & going & (step == dice))
            coins[game[lucky] * players + seat[lucky]] += K["head"]
            expected[game[lucky] * players + seat[lucky]] += K["head"]
        if not going.all():
            game, step, seat, length, mine = (a[going] for a in (game, step, seat, length, mine))
    shape = (count, samples, -1)
    skipped = np.maximum(futures.length[future] - dice, 0) / FIELD
    return Results(coins.reshape(shape), (coins - expected).reshape(shape), skipped.reshape(shape))


def _offer(move: Move) -> int:
    match move:
        case Bet():
            return CAMELS.index(move.camel)
        case Predict():
            return FIELD * (PILES.index(move.pile) + 1) + CAMELS.index(move.camel)
        case PlaceTile():
            return _TILE
    return _ROLL
