"""Camel Up's chances to win."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.camelup import face_down, legal
from games.camelup.computer import futures, hard, rivals
from games.camelup.computer.playout import play_out
from games.camelup.odds.arrays import Floats
from games.camelup.state import Public, Secret, View
from games.camelup.steps import Roll
from games.camelup.worth import tiles_after
from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.pricing import ModelError, final_share, priced

_SAMPLES = {Effort.QUICK: 40, Effort.NORMAL: 150, Effort.DEEP: 500}
_ERROR = ModelError(0.05, 0.015)


class CamelUpEvaluator:
    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        moves = legal.moves(view)
        return priced(moves, _sampled(view, history, moves, _SAMPLES[effort], rng), _ERROR)

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        return [_chance(*moment) for moment in moments]


def _chance(view: View, history: Sequence[Event]) -> float:
    public = view.public
    if public.finished:
        return final_share(public, view.seat)
    if not public.track:
        return 1 / public.players
    return float(_sampled(view, history, [Roll(seat=view.seat)], 40, Random(0)).mean())


def _sampled(
    view: View, history: Sequence[Event], moves: Sequence[Move], samples: int, rng: Random
) -> Floats:
    generator = np.random.default_rng(rng.getrandbits(64))
    cards = face_down.known_to(view, face_down.guesses(history, view.public))
    after = [tiles_after(view.public, move) for move in moves]
    tilings = list(dict.fromkeys(after))
    results = play_out(
        view,
        moves,
        [tilings.index(tiles) for tiles in after],
        futures.sample(view.public, tilings, samples, generator),
        rivals.sample(view, cards, samples, generator),
    )
    blur = np.sqrt(hard._BLUR**2 + hard._BLUR_PER_LEG**2 * results.legs_skipped)
    strength = np.exp((results.coins - results.coins.max(-1, keepdims=True)) / blur)
    shares: Floats = (strength / strength.sum(-1, keepdims=True))[..., view.seat]
    return shares
