"""The few moves worth trying in each of many games of Camel Up, and how each style chooses."""

from typing import NamedTuple

import numpy as np

from games.camelup.computer import value
from games.camelup.computer.boards import (
    BET,
    MIRAGE,
    NOBODY,
    OASIS,
    PARTNER,
    PREDICT,
    ROLL,
    Boards,
)
from games.camelup.computer.tile_limit import TILE_MOVES_PER_DIE
from games.camelup.computer.value import COIN, Style
from games.camelup.odds.arrays import Bools, Floats, Ints
from games.camelup.payouts import PYRAMID_TICKET_PAYS
from games.network import Network, one_hot

_ROLL, _BET, _CARD, _TILE, _PARTNER = range(5)
KINDS = np.array([_ROLL, *[_BET] * 3, *[_CARD] * 3, *[_TILE] * 4, _PARTNER])
"""The kind of move in each place of a shortlist."""

_ILLEGAL = np.float32(-1000)
_REACH = np.array([np.inf, 1.6, 1.2, 0.8, 1.6])[KINDS, None]
"""By kind: a move that gains this many coins less than the best one is not tried."""
_GOOD_TILE = 1.0
"""What a tile is hoped to gain in coins by moving camels, when deciding whether to try any."""


class Whims(NamedTuple):
    """What makes the players that are due differ from their style."""

    likings: Floats
    """In coins, by place in the shortlist."""
    blur: Floats
    """By how many coins they misjudge which moves are worth a look."""


def play(boards: Boards, network: Network, whims: Whims, rng: np.random.Generator) -> Boards:
    """The games after a move by each seat that is due, in its style."""
    moves, is_tried = _shortlist(boards, whims.blur, rng)
    slot, game = np.nonzero(is_tried)
    after, seat = boards.take(game), boards.seat[game]
    after.move(moves[slot, game])
    after.refresh(np.flatnonzero(after.tile_moves.sum(0) > boards.tile_moves.sum(0)[game]))
    each = np.arange(len(game))
    appeal = after.expected()[seat, each] - boards.expected()[seat, game]
    appeal += whims.likings[slot, game]
    if len(experts := np.flatnonzero(after.styles[seat, each] == Style.EXPERT)):
        verdict, own = (
            value.judge(network, after.take(experts)),
            (seat[experts], each[: len(experts)]),
        )
        per_coin = 0.03 * whims.likings[slot[experts], game[experts]]
        appeal[experts] = verdict.chances[own] + COIN * verdict.lead[own] + per_coin
    table, index = np.full(moves.shape, _ILLEGAL), np.zeros(moves.shape, np.intp)
    table[slot, game], index[slot, game] = appeal, each
    return after.take(index[table.argmax(0), np.arange(len(boards))])


def _shortlist(boards: Boards, blur: Floats, rng: np.random.Generator) -> tuple[Ints, Bools]:
    """The moves by [place in the shortlist, game], and whether each is to be tried."""
    each, seat = np.arange(len(boards)), boards.seat
    is_own = one_hot(seat, boards.players)

    def best(count: int, worths: Floats, legal: Bools) -> tuple[Ints, Floats]:
        noise = blur * rng.standard_normal(worths.shape, np.float32)
        seen = np.where(legal, worths + noise, _ILLEGAL).reshape(-1, len(each))
        top = seen.argsort(0)[-count:]
        return top, np.take_along_axis(seen, top, 0)

    bets, bet_worths = best(3, boards.ticket_worths(), boards.ticket_values() > 0)
    cards, card_worths = best(3, boards.card_worths(), boards.hands()[seat, :, each].T)
    is_open = boards.open_spaces(boards.tile * ~is_own)
    own_space, own_shift = boards.tile[seat, each], boards.shift[seat, each]
    is_open[own_space, each] &= boards.edition.tile_turns_in_place
    spaces, landings = best(2, boards.landings * 2, is_open)
    tile_worths = landings / 2 + _GOOD_TILE
    tile_worths += _ILLEGAL * (boards.tile_moves[seat, each] >= TILE_MOVES_PER_DIE)
    is_single = (boards.partner == NOBODY) & boards.edition.has_partnerships(boards.players)
    may_pair = is_single & is_single[seat, each] & ~is_own
    partner, partner_worth = best(1, boards.best_tickets(), may_pair)

    moves = np.vstack(
        [
            ROLL + 0 * each,
            BET + bets,
            PREDICT + cards,
            OASIS + spaces,
            MIRAGE + spaces,
            PARTNER + partner,
        ]
    )
    sides = [tile_worths + _ILLEGAL * ((spaces == own_space) & (own_shift == s)) for s in (1, -1)]
    worths = np.vstack(
        [PYRAMID_TICKET_PAYS + 0 * each, bet_worths, card_worths, *sides, partner_worth]
    )
    # The best card may be too early to play, so it does not rule out the moves that wait.
    bar = np.maximum(worths[KINDS <= _BET].max(0), card_worths.max(0) - 1.5)
    return moves, worths > bar - _REACH
