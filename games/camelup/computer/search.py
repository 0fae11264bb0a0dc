"""Plays many games on for a few rounds, and asks the network how they then stand."""

import numpy as np

from games.arrays import Bools, Floats, Ints, best_of
from games.camelup.computer import value
from games.camelup.computer.boards import BET, ILLEGAL, PARTNER, PREDICT, ROLL, TILE, Boards
from games.camelup.computer.futures import Futures

_QUIRKS = np.array([0.03, 0.03, 0.1, 0.2, 0.4], np.float32)
"""In coins, how far the players at a table may stray from plain greed. Each is as likely."""
_TILE_QUIRK = 0.3
"""How far everyone strays over a tile, which in a real game also helps or harms their tickets."""
_WORST_BET, _WORST_CARD = 1.6, -0.3
"""In coins: how far below the best a ticket may be, and the least for a card, to be tried."""


def draw_tastes(moves: int, players: int, tables: int, rng: np.random.Generator) -> Floats:
    """The coins that a greedy player adds to each move's worth, by [move, seat and table].

    Rivals are made to differ, so that no choice rests on one way of playing.
    """
    kinds = np.digitize(range(moves), [BET, PREDICT, TILE, PARTNER + 1])
    by_kind = rng.standard_normal((kinds.max() + 1, players, tables), np.float32)
    found = by_kind[kinds] + rng.standard_normal((moves, players, tables), np.float32) / 2
    found *= rng.choice(_QUIRKS, tables)
    found[TILE] += _TILE_QUIRK * by_kind[kinds[TILE]]
    return found.reshape(moves, -1)


def worth_trying(worths: Floats) -> Bools:
    """By move and game, whether a move is good enough at once for the network to judge it."""
    tried: Bools = worths > np.maximum(worths[BET:PREDICT].max(0), worths[ROLL]) - _WORST_BET
    tried[PREDICT:TILE] = worths[PREDICT:TILE] > _WORST_CARD
    tried[ROLL], tried[TILE] = True, worths[TILE] > ILLEGAL / 2
    return tried


def play_on(boards: Boards, futures: Futures, tastes: Floats, rounds: int) -> Floats:
    """Plays on for some rounds. Gives the chance and bonus of the last seat, after each round.

    That seat has just moved, and follows the network. Its rivals are greedy, each with the `tastes`
    at its id.
    """
    found = np.zeros((rounds, 2, len(boards)), np.float32)
    going, own = np.arange(len(boards)), boards.ids[-1].copy()
    for done in range(rounds):
        _until_turn(boards, futures, tastes, own[going])
        [over], [left] = np.nonzero(boards.is_over), np.nonzero(~boards.is_over)
        ended = boards.take(over)
        ended.pass_each_to((ended.ids == own[going[over]]).argmax(0) + 1)
        bonuses = value.bonus(ended.coins[:-1] - ended.coins[-1])
        found[done:, :, going[over]] = ended.shares()[-1], bonuses
        boards, going = boards.take(left), going[left]
        if not len(going):
            break
        tried = worth_trying(boards.worths())
        chances, bonuses = value.outcomes(boards, tried)
        best = best_of(chances + bonuses, tried)
        found[done, :, going] = np.column_stack([chances[best], bonuses[best]])
        boards.move(tried.nonzero()[0][best])
    return found


def greedy_round(boards: Boards, futures: Futures) -> tuple[Ints, Floats]:
    """Plays as many greedy moves as there are seats, in `boards` itself.

    Gives the id of the seat that made each, and the coins that it can expect, by [turn, game].
    Once a game is over, its moves are worth nothing.
    """
    shape = boards.players, len(boards)
    ids, worths = np.zeros(shape, np.intp), np.zeros(shape, np.float32)
    for turn in range(boards.players):
        boards.roll(futures)
        [going] = np.nonzero(~boards.is_over)
        part = boards.take(going)
        offers = part.worths()
        ids[turn, going], worths[turn, going] = part.ids[0], offers.max(0)
        part.move(offers.argmax(0))
        boards.put(going, part)
    return ids, worths


def _until_turn(boards: Boards, futures: Futures, tastes: Floats, own: Ints) -> None:
    """Plays each game until it is over, or the seat with that id is to move."""
    going, part = np.arange(len(boards)), boards.take(np.arange(len(boards)))
    while len(going):
        part.roll(futures)
        if (stops := part.is_over | (part.ids[0] == own[going])).any():
            [stopped], [left] = np.nonzero(stops), np.nonzero(~stops)
            boards.put(going[stopped], part.take(stopped))
            part, going = part.take(left), going[left]
        if len(going):
            part.move((part.worths() + tastes.take(part.ids[0], 1)).argmax(0))
