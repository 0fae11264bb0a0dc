"""How the seats of many games choose: greedily, or as experts who follow the network."""

import numpy as np

from games.camelup.computer.boards import BET, ILLEGAL, PARTNER, PREDICT, ROLL, TILE
from games.camelup.odds.arrays import Bools, Floats

_QUIRKS = np.array([0.03, 0.03, 0.1, 0.2, 0.4], np.float32)
"""In coins, how far the players at a table may stray from plain greed. Each is as likely."""
_TILE_QUIRK = 0.3
"""The same for everyone's tile, which in a real game also helps or harms the tickets held."""
_WORST_BET, _WORST_CARD = 1.6, -0.3
"""An expert passes over a ticket that is so far below the best, and a card that is worth less."""


def tastes(moves: int, players: int, tables: int, rng: np.random.Generator) -> Floats:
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
    """By move and game, what an expert puts to the network."""
    tried: Bools = worths > np.maximum(worths[BET:PREDICT].max(0), worths[ROLL]) - _WORST_BET
    tried[PREDICT:TILE] = worths[PREDICT:TILE] > _WORST_CARD
    tried[ROLL], tried[TILE] = True, worths[TILE] > ILLEGAL / 2
    return tried
