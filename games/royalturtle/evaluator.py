"""Royal Turtle's chances to win."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.engine import Event
from games.evaluator import Effort, Moment, Price
from games.pricing import ModelError, final_share, priced
from games.royalturtle import legal
from games.royalturtle.computer import hard
from games.royalturtle.state import Phase, Public, Secret, View

_PLAYOUTS = {Effort.QUICK: 1800, Effort.NORMAL: 3600, Effort.DEEP: 14400}
_ERROR = ModelError(0.05, 0.01)


class RoyalTurtleEvaluator:
    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        moves = legal.moves(view)
        generator = np.random.default_rng(rng.getrandbits(64))
        scores = hard.play_out(view, history, moves, generator, _PLAYOUTS[effort])
        return priced(moves, hard.shares(view.public, scores)[view.seat], _ERROR)

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        return [_chance(*moment) for moment in moments]


def _chance(view: View, history: Sequence[Event]) -> float:
    public = view.public
    if public.finished:
        return final_share(public, view.seat)
    if public.phase is not Phase.PLAY:
        return float(hard.shares(public, np.array(public.scores))[view.seat])
    scores = hard.play_out(view, history, [None], np.random.default_rng(0), 100)
    return float(hard.shares(public, scores)[view.seat].mean())
