"""Plays many games on for a few rounds, and asks the network how they then stand."""

import numpy as np

from games.arrays import best_of
from games.camelup.computer import choosing, value
from games.camelup.computer.boards import Boards
from games.camelup.computer.futures import Futures
from games.network import Floats, Ints


def play_on(boards: Boards, futures: Futures, tastes: Floats, rounds: int) -> Floats:
    """By round: the chance of the last seat, which has just moved, and then its bonus.

    Its rivals are greedy, each with the `tastes` at its id. It follows the network itself.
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
        tried = choosing.worth_trying(boards.worths())
        chances, bonuses = value.outcomes(boards, tried)
        best = best_of(chances + bonuses, tried)
        found[done, :, going] = np.column_stack([chances[best], bonuses[best]])
        boards.move(tried.nonzero()[0][best])
    return found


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
