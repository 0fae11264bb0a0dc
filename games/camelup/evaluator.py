"""Camel Up's chances to win: the value network's verdict on the position after each move."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.camelup import legal, worth
from games.camelup.computer import reading, value
from games.camelup.computer.boards import SPACES, Boards
from games.camelup.computer.forecast import forecast
from games.camelup.computer.value import COIN, Style
from games.camelup.odds.arrays import FIRST, WINNER, Floats
from games.camelup.odds.crazy import sampling
from games.camelup.state import Public, Secret, View
from games.camelup.steps import Restack, Roll
from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.pricing import ModelError, Trial, edge_between, final_share, priced

_GUESSES = {Effort.QUICK: 16, Effort.NORMAL: 24, Effort.DEEP: 256}
_GUESSES_FOR_A_CHANCE = 12
_LISTS = 12
"""Lists of dice for one forecast."""
_EXPERT_RIVALS = 0.4
"""The share of guesses in which the rivals are experts. In the others they are greedy."""
_ERROR = ModelError(chance=0.04, loss=0.012)


class CamelUpEvaluator:
    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        public, count, moves = view.public, _GUESSES[effort], legal.moves(view)
        faces = reading.faces(view, history, count, np.random.default_rng(rng.getrandbits(64)))
        styles = np.where(np.arange(count) < _EXPERT_RIVALS * count, Style.EXPERT, Style.GREEDY)
        distinct, guess = np.unique(np.vstack([faces, styles]), axis=1, return_inverse=True)
        guesses = reading.with_cards(reading.board_of(public, history), public, distinct[:-1])
        guesses.styles[:], guesses.styles[view.seat] = distinct[-1], Style.EXPERT

        turns = [move for move in moves if not isinstance(move, Restack)]
        after = _after(view, guesses, turns)
        outcomes = _outcomes(after, view.seat).reshape(2, len(turns), -1)
        # A roll can end the game, so it is worth looking one die ahead.
        roll = turns.index(Roll(seat=view.seat))
        rolling = after.take(roll * len(guesses) + np.arange(len(guesses)))
        outcomes[:, roll] = (
            _outcomes(_rolled(rolling), view.seat).reshape(2, -1, len(guesses)).mean(1)
        )
        chances, bonuses = outcomes[..., guess.ravel()]
        best = after.take((chances + bonuses).mean(1).argmax() * len(guesses) + guess.ravel())
        edge = edge_between(
            _outcomes(best, view.seat)[0].mean(), _among_equals(best)[view.seat].mean()
        )
        prices = priced(turns, list(map(Trial, chances, bonuses)), _ERROR, edge)
        # Restacking only swaps colours while nothing is at stake, and does not use up the turn.
        free = [prices[0]._replace(move=move) for move in moves if isinstance(move, Restack)]
        return [prices[0], *free, *prices[1:]]

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        found, open_games = [], defaultdict(list)
        for index, (view, _) in enumerate(moments):
            public = view.public
            found.append(final_share(public, view.seat) if public.finished else 1 / public.players)
            if public.track and not public.finished:
                open_games[public.edition, public.players].append(index)
        for alike in open_games.values():
            for first in range(0, len(alike), 128):  # in parts, to keep the memory small
                these = alike[first : first + 128]
                for index, chance in zip(these, _chances([moments[i] for i in these]), strict=True):
                    found[index] = chance
        return found


def _after(view: View, guesses: Boards, moves: Sequence[Move]) -> Boards:
    """The games by [move, guess], flattened, with the best odds that can be had."""
    public, count = view.public, len(guesses)
    after = guesses.take(np.tile(np.arange(count), len(moves)))
    after.move(np.repeat([reading.number(public, move) for move in moves], count))
    _, outlook, tiling = worth.outlook_after(public, moves)
    rows = np.repeat(tiling, count)
    after.odds[:] = outlook.odds[:, reading.by_place(public)].clip(0, 1).T.take(rows, -1)
    after.landings[1:] = outlook.landings[:, 1:SPACES].T.take(rows, -1)
    return after


def _rolled(rolling: Boards) -> Boards:
    """The games by [side of a die, guess], flattened. All the sides are equally likely."""
    count = len(rolling)
    faces, pips = sampling.sides(int(rolling.dice[0]))
    after = rolling.take(np.tile(np.arange(count), len(faces)))
    after.roll(faces.repeat(count), pips.repeat(count))
    _forecast(after, count)
    # True odds average out to those before the die. Forecasts that do not are moved until they do,
    # the least certain furthest, or their error alone would make the roll look good or bad.
    is_same_leg = np.bitwise_count(after.dice[0]) < np.bitwise_count(rolling.dice[0])
    kept = slice(FIRST if is_same_leg and not after.is_over.any() else WINNER, None)
    odds = after.odds[kept]
    doubt = odds * (1 - odds)
    error = rolling.odds[kept, :, :1] - odds.mean(-1, keepdims=True)
    odds += doubt * (error / (doubt.mean(-1, keepdims=True) + 1e-6)).clip(-1, 1)
    odds /= odds.sum(1, keepdims=True)
    return after


def _forecast(games: Boards, count: int) -> None:
    """Fills in the odds of games that come in runs of `count` with the same position."""
    each = games.take(np.arange(0, len(games), count).repeat(_LISTS))
    lists = np.arange(len(each)) % _LISTS
    games.odds, games.landings = (
        rough.reshape(*rough.shape[:-1], -1, _LISTS).mean(-1).repeat(count, -1)
        for rough in forecast(games.edition, each.camels, each.dice, each.shifts(), lists)
    )


def _outcomes(games: Boards, seat: int) -> Floats:
    """The seat's chances, and then the bonuses for its lead."""
    verdict = value.judge(value.trained(), games)
    return np.array([verdict.chances[seat], COIN * verdict.lead[seat]])


def _chances(moments: Sequence[Moment[Public, Secret]]) -> list[float]:
    """For games of one edition and size, with forecasts in place of the slower exact odds."""
    count, parts = _GUESSES_FOR_A_CHANCE, []
    for view, history in moments:
        faces = reading.faces(view, history, count, np.random.default_rng(0))
        parts.append(reading.with_cards(reading.board_of(view.public, history), view.public, faces))
    games = Boards.joined(parts)
    _forecast(games, count)
    chances = _among_equals(games).reshape(games.players, len(moments), count).mean(-1)
    return [float(chances[view.seat, index]) for index, (view, _) in enumerate(moments)]


def _among_equals(games: Boards) -> Floats:
    """Each seat's chance if all play equally well."""
    equals = replace(games, styles=np.full_like(games.styles, Style.EXPERT))
    return value.judge(value.trained(), equals).chances
