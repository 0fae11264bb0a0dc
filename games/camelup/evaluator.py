"""Camel Up's chances to win: a network judges every move, and a search checks the best few."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from games.arrays import Floats
from games.camelup import legal, odds
from games.camelup.computer import reading, value
from games.camelup.computer.boards import Boards
from games.camelup.computer.turn import GUESSES, Turn
from games.camelup.state import Public, Secret, View
from games.camelup.steps import PlaceTile, Restack, Roll
from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.win_chances import ModelError, Plan, contenders, priced

PLANS = {
    Effort.QUICK: Plan(slack=0.035, most_moves=4, samples=72, rounds=1),
    Effort.NORMAL: Plan(slack=0.03, most_moves=5, samples=150, rounds=1),
    Effort.DEEP: Plan(slack=0.08, most_moves=8, samples=360, rounds=2),
}
_MOST_TILES = 3
_ERROR = ModelError(chance=0.04, loss=0.012, unsearched_loss=0.02)


class CamelUpEvaluator:
    plans = PLANS

    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        generator, moves = np.random.default_rng(rng.getrandbits(64)), legal.moves(view)
        actions = [move for move in moves if not isinstance(move, Restack)]
        turn = Turn(view, history, actions, generator)
        plan, (estimates, edge) = self.plans[effort], turn.first_estimates()
        picked = _shortlist(actions, estimates, plan)
        prices = priced(actions, estimates, picked, turn.search(picked, plan), _ERROR, edge)
        # Restacking only swaps colours while nothing is at stake, and does not use up the turn.
        free = [prices[0]._replace(move=move) for move in moves if isinstance(move, Restack)]
        return [prices[0], *free, *prices[1:]]

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        found, open_games = [], defaultdict(list)
        for index, (view, _) in enumerate(moments):
            public = view.public
            found.append(public.win_share(view.seat) if public.finished else 1 / public.players)
            if public.track and not public.finished:
                open_games[public.edition, public.players].append(index)
        for alike in open_games.values():
            for first in range(0, len(alike), 64):  # in parts, to keep the memory small
                these = alike[first : first + 64]
                for index, chance in zip(these, _chances([moments[i] for i in these]), strict=True):
                    found[index] = chance
        return found


def _shortlist(moves: Sequence[Move], estimates: Floats, plan: Plan) -> list[int]:
    """The moves to search: the best few, and the roll, which a first estimate judges worst."""
    rolls = [index for index, move in enumerate(moves) if isinstance(move, Roll)]
    ranked = list(dict.fromkeys([*rolls, *contenders(estimates, plan.slack)]))
    surplus = [index for index in ranked if isinstance(moves[index], PlaceTile)][_MOST_TILES:]
    return [index for index in ranked if index not in surplus][: plan.most_moves]


def _chances(moments: Sequence[Moment[Public, Secret]]) -> list[float]:
    """The seat's chance at each moment, among equal players. All have one edition and size."""
    parts, waits = [], []
    for view, history in moments:
        public, position = view.public, view.public.position
        outlook = odds.quick_outlook(position)
        faces = reading.faces(view, history, GUESSES, np.random.default_rng(0))
        board = reading.board_of(view, history, reading.seen(position, outlook.odds), faces)
        board.coins += (outlook.landings @ reading.tile_pays([public.tiles], public.players)[0]).T
        due = public.due[0] if public.roller is None else (public.roller + 1) % public.players
        board.pass_to(due)
        parts.append(board)
        waits.append((view.seat - due) % public.players)
    verdict = value.judge_for(value.trained(), Boards.joined(parts), np.repeat(waits, GUESSES))
    found: list[float] = verdict.chance.reshape(len(moments), -1).mean(1).tolist()
    return found
