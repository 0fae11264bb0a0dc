"""Camel Up's chances to win: a network judges every move, and playouts check the best few."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.camelup import legal, worth
from games.camelup.computer import playouts, reading, value
from games.camelup.computer.boards import SPACES, Boards
from games.camelup.computer.forecast import forecast
from games.camelup.computer.value import COIN, Style
from games.camelup.odds.arrays import FIRST, WINNER, Floats
from games.camelup.odds.crazy import sampling
from games.camelup.state import Public, Secret, View
from games.camelup.steps import PlaceTile, Restack, Roll
from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.pricing import ModelError, Trial, edge_between, final_share, priced

_GUESSES = {Effort.QUICK: (6, 150), Effort.NORMAL: (6, 600), Effort.DEEP: (48, 2400)}
"""Guesses at the face-down cards: for the network, and for the playouts."""
_MOST_MOVES, _MOST_TILES = 9, 3
_PLAYOUTS_WEIGHT = 0.85
_GUESSES_FOR_A_CHANCE = 12
_LISTS = 12
"""Lists of dice for one forecast."""
_RIVALS = (Style.GREEDY, Style.EXPERT, Style.GREEDY)
"""Guesses take these in turn, so that no choice rests on one way of playing."""
_ERROR = ModelError(chance=0.04, loss=0.012)


class CamelUpEvaluator:
    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        generator, moves = np.random.default_rng(rng.getrandbits(64)), legal.moves(view)
        turns = [move for move in moves if not isinstance(move, Restack)]
        few, many = (reading.faces(view, history, count, generator) for count in _GUESSES[effort])
        guesses = reading.with_cards(reading.board_of(view.public, history), view.public, few)
        guesses.styles[:] = np.resize(_RIVALS, len(guesses))
        guesses.styles[view.seat] = Style.EXPERT
        after = _after(view, guesses, turns)
        trials, edge = _by_network(after, turns)
        picked = _shortlist(after, turns)
        second_opinion = playouts.chances(view, [turns[i] for i in picked], many, generator)
        prices = priced(turns, _blended(trials, picked, second_opinion), _ERROR, edge)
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


def _by_network(after: Boards, moves: Sequence[Move]) -> tuple[list[Trial], float]:
    """Each move's trial, and the seat's edge (see `edge_between`)."""
    seat, each = moves[0].seat, np.arange(len(after) // len(moves))
    found = _outcomes(after, seat).reshape(2, len(moves), -1)
    best = int(found.sum(0).mean(1).argmax())
    among_equals = _among_equals(after.take(best * len(each) + each))[seat]
    edge = edge_between(found[0, best].mean(), among_equals.mean())
    # A roll may end the game, so it is worth looking one die ahead.
    roll = moves.index(Roll(seat=seat))
    rolled = _rolled(after.take(roll * len(each) + each))
    found[:, roll] = _outcomes(rolled, seat).reshape(2, -1, len(each)).mean(1)
    return list(map(Trial, *found)), edge


def _shortlist(after: Boards, moves: Sequence[Move]) -> list[int]:
    """The roll, and the moves that gain most coins on the rivals at once."""
    coins = after.expected().reshape(after.players, len(moves), -1).mean(-1)
    lead = coins[moves[0].seat] - coins.mean(0)
    ranked = sorted(range(len(moves)), key=lambda i: (not isinstance(moves[i], Roll), -lead[i]))
    surplus = [index for index in ranked if isinstance(moves[index], PlaceTile)][_MOST_TILES:]
    return [index for index in ranked if index not in surplus][:_MOST_MOVES]


def _blended(trials: Sequence[Trial], picked: list[int], second_opinion: Floats) -> list[Trial]:
    """Lets the playouts change the gaps between the picked moves, but not their common level."""
    means = np.array([trials[index].chances.mean() for index in picked])
    changes = second_opinion - means[:, None]
    changes = _PLAYOUTS_WEIGHT * (changes - changes.mean(0))
    # A move that was not picked gets the change of the one that the playouts marked down most.
    by_move = np.tile(changes[changes.mean(1).argmin()], (len(trials), 1))
    by_move[picked] = changes
    return [
        Trial(np.resize(chances, len(change)) + change, np.resize(bonuses, len(change)))
        for (chances, bonuses), change in zip(trials, by_move, strict=True)
    ]


def _after(view: View, guesses: Boards, moves: Sequence[Move]) -> Boards:
    """The games by [move, guess], flattened, with the odds that players are shown."""
    public, count = view.public, len(guesses)
    after = guesses.take(np.tile(np.arange(count), len(moves)))
    after.move(np.repeat([reading.number(public, move) for move in moves], count))
    _, outlook, tilings = worth.outlook_after(public, moves)
    rows = np.repeat(tilings, count)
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
