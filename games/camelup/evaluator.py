"""Camel Up's chances to win: a network judges every move, and a search checks the best few."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.camelup import legal, odds, worth
from games.camelup.computer import choosing, futures, reading, search, value
from games.camelup.computer.boards import Boards
from games.camelup.computer.positions import Positions
from games.camelup.odds.arrays import SPACES, Floats, Ints
from games.camelup.payouts import TILE_PAYS
from games.camelup.position import position_of
from games.camelup.state import Public, Secret, Tile, View
from games.camelup.steps import PlaceTile, Restack, Roll
from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.pricing import (
    ModelError,
    Plan,
    contenders,
    edge_between,
    final_share,
    over_rounds,
    priced,
)

_PLANS = {
    Effort.QUICK: Plan(slack=0.035, most_moves=4, samples=72, rounds=1),
    Effort.NORMAL: Plan(slack=0.03, most_moves=5, samples=150, rounds=1),
    Effort.DEEP: Plan(slack=0.08, most_moves=8, samples=360, rounds=2),
}
_GUESSES = 16
"""At the face-down cards, for the network's first look."""
_MOST_TILES = 3
_EXPERT_RIVALS = np.array([False, False, False, True])
"""Guesses take these in turn, so that no choice rests on one way of playing."""
_ERROR = ModelError(chance=0.04, loss=0.012, unsearched_loss=0.02)


class CamelUpEvaluator:
    plans = _PLANS

    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        generator, moves = np.random.default_rng(rng.getrandbits(64)), legal.moves(view)
        turns = [move for move in moves if not isinstance(move, Restack)]
        decision = _Decision(view, history, turns, generator)
        plan, (looks, edge) = self.plans[effort], decision.first_look()
        picked = _shortlist(turns, looks, plan)
        prices = priced(turns, looks, picked, decision.search(picked, plan), _ERROR, edge)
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
            for first in range(0, len(alike), 64):  # in parts, to keep the memory small
                these = alike[first : first + 64]
                for index, chance in zip(these, _chances([moments[i] for i in these]), strict=True):
                    found[index] = chance
        return found


class _Decision:
    """A seat's turn, with the odds that each of its moves would leave."""

    def __init__(
        self, view: View, history: Sequence[Event], moves: Sequence[Move], rng: np.random.Generator
    ) -> None:
        self._view, self._history, self._rng = view, history, rng
        public = view.public
        self._position = position_of(public)
        self._tilings, self._outlook, tiling_of = worth.outlook_after(public, moves)
        self._tiling_of = np.array(tiling_of)
        self._numbers = np.array([reading.number(public, move) for move in moves])
        self._seen = reading.seen(self._position, self._outlook.odds)
        self._pays = _tile_pays(self._tilings, public.players)

    def first_look(self) -> tuple[Floats, float]:
        """The network's outcomes by move, and the seat's edge (see `edge_between`)."""
        count = len(self._numbers)
        earnings = np.einsum("tps,tp->st", self._pays, self._outlook.landings)
        tiling = self._tiling_of.repeat(_GUESSES)
        after = self._after(self._numbers, _GUESSES, self._seen.take(tiling), earnings[:, tiling])
        verdict = value.judge(value.trained(), after)
        found = np.array([verdict.chance, verdict.bonus]).reshape(2, count, -1)
        best = int(found.sum(0).mean(1).argmax())
        equals = after.take(best * _GUESSES + np.arange(_GUESSES))
        equals.is_expert[:] = False
        among_equals = value.judge(value.trained(), equals).chance.mean()
        return found.mean(-1), edge_between(found[0, best].mean(), among_equals)

    def search(self, moves: Sequence[int], plan: Plan) -> Floats:
        """The outcomes by [move, sample]."""
        players, samples = self._view.public.players, plan.samples
        used, tiling = np.unique(self._tiling_of[moves], return_inverse=True)
        sampled, landings = futures.sample(
            self._position,
            worth.sides(self._tilings[index] for index in used),
            self._outlook.odds[used],
            (samples, 2 * players * plan.rounds),
            self._rng,
        )
        earnings = self._pays[used[:, None], landings.clip(0)].sum(0).reshape(-1, players).T
        future = (tiling[:, None] * samples + np.arange(samples)).ravel()
        start = sampled.positions.take(future)
        after = self._after(self._numbers[moves], samples, start, earnings[:, future])
        after.moment = future
        tastes = choosing.tastes(len(after.worths()), players, samples, self._rng)
        found = over_rounds(search.play_on(after, sampled, tastes, plan.rounds))
        return found.reshape(2, len(moves), samples)

    def _after(self, moves: Ints, count: int, start: Positions, earnings: Floats) -> Boards:
        """The games by [move, guess], flattened, from their positions and tiles' earnings."""
        view, rng = self._view, self._rng
        faces = reading.faces(view, self._history, count, rng)
        guesses = reading.board_of(view, self._history, self._seen, faces)
        guesses.is_expert[:] = np.resize(_EXPERT_RIVALS, count)
        guesses.is_expert[view.seat] = True
        after = replace(guesses.take(np.tile(np.arange(count), len(moves))), **vars(start))
        coins = after.coins + earnings
        after.pass_to(view.seat)
        after.move(moves.repeat(count))
        # A real tile's earnings take the place of the typical sum that `move` gave it.
        after.coins = np.roll(coins, -view.seat - 1, 0).astype(np.float32)
        return after


def _tile_pays(tilings: Sequence[Sequence[Tile]], players: int) -> Floats:
    """By [tiling, space, seat]."""
    pays = np.zeros((len(tilings), SPACES, players), np.float32)
    for tiling, tiles in enumerate(tilings):
        for tile in tiles:
            pays[tiling, tile.space, tile.seat] = TILE_PAYS
    return pays


def _shortlist(moves: Sequence[Move], looks: Floats, plan: Plan) -> list[int]:
    """The best few at a first look, and the roll, which is the hardest move to judge so."""
    rolls = [index for index, move in enumerate(moves) if isinstance(move, Roll)]
    ranked = list(dict.fromkeys([*rolls, *contenders(looks, plan.slack)]))
    surplus = [index for index in ranked if isinstance(moves[index], PlaceTile)][_MOST_TILES:]
    return [index for index in ranked if index not in surplus][: plan.most_moves]


def _chances(moments: Sequence[Moment[Public, Secret]]) -> list[float]:
    """For games of one edition and size, at tables of equals."""
    parts, waits = [], []
    for view, history in moments:
        public, position = view.public, position_of(view.public)
        outlook = odds.quick_outlook(position)
        faces = reading.faces(view, history, _GUESSES, np.random.default_rng(0))
        board = reading.board_of(view, history, reading.seen(position, outlook.odds), faces)
        board.coins += (outlook.landings @ _tile_pays([public.tiles], public.players)[0]).T
        due = public.due[0] if public.roller is None else (public.roller + 1) % public.players
        board.pass_to(due)
        parts.append(board)
        waits.append((view.seat - due) % public.players)
    verdict = value.judge_for(value.trained(), Boards.joined(parts), np.repeat(waits, _GUESSES))
    found: list[float] = verdict.chance.reshape(len(moments), -1).mean(1).tolist()
    return found
