"""Royal Turtle's chances to win: a short search from guesses at the hidden cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.pricing import ModelError, Trial, edge_between, final_share, gaps, priced
from games.royalturtle import legal
from games.royalturtle.computer import beliefs, networks, search, styles
from games.royalturtle.computer.races import Races, shares
from games.royalturtle.state import Phase, Public, Secret, View

_STAGES = {
    Effort.QUICK: (96, 192),
    Effort.NORMAL: (128, 256, 512),
    Effort.DEEP: (512, 1024, 1536),
}
"""The guesses of each stage. Only moves that may still be the best go on to the next."""
_TURNS = 7
_GUESSES_FOR_A_CHANCE = 96
_ERROR = ModelError(chance=0.05, loss=0.012)


class RoyalTurtleEvaluator:
    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        moves, stages = legal.moves(view), _STAGES[effort]
        generator = np.random.default_rng(rng.getrandbits(64))
        guesses = beliefs.guess(view, history, sum(stages), generator)
        guesses = guesses.take(generator.permutation(len(guesses)))
        trials = [Trial(np.empty(0), np.empty(0))] * len(moves)
        still_in = list(range(len(moves)))
        for stage in np.split(np.arange(len(guesses)), np.cumsum(stages)[:-1]):
            found = _tried(view, guesses.take(stage), [moves[i] for i in still_in], generator)
            for index, trial in zip(still_in, found, strict=True):
                trials[index] = Trial(*np.hstack([trials[index], trial]))
            _, behind = gaps(trials)
            still_in = [i for i in still_in if behind[i].merit <= 1.5 * behind[i].variance ** 0.5]
            if len(still_in) == 1:
                break
        few = guesses.take(np.arange(_GUESSES_FOR_A_CHANCE))
        edge = edge_between(_chance(view, few), _chance(view, _among_equals(few)))
        return priced(moves, trials, _ERROR, edge)

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        return [_chance_at(*moment) for moment in moments]


def _tried(
    view: View, guesses: Races, moves: Sequence[Move], rng: np.random.Generator
) -> list[Trial]:
    races, seat = search.after(view, guesses, moves)
    found = search.play_on(races, seat, np.arange(len(races)) % len(guesses), _TURNS, rng)
    return [Trial(*each) for each in np.reshape(found, (2, len(moves), -1)).swapaxes(0, 1)]


def _chance_at(view: View, history: Sequence[Event]) -> float:
    public = view.public
    if public.finished:
        return final_share(public, view.seat)
    if public.phase is Phase.DEAL:
        to_come = np.array(public.options.rounds - public.race)
        return float(shares(np.array(public.scores), to_come)[view.seat])
    guesses = beliefs.guess(view, history, _GUESSES_FOR_A_CHANCE, np.random.default_rng(0))
    return _chance(view, _among_equals(guesses))


def _among_equals(guesses: Races) -> Races:
    return replace(guesses, styles=np.full_like(guesses.styles, styles.EXPERT))


def _chance(view: View, guesses: Races) -> float:
    """The value network's verdict, averaged over the guesses."""
    public, races = view.public, guesses.take(np.arange(len(guesses)))
    if view.secret.extra_bet is None:
        races, seat = search.after(view, guesses, legal.moves(view))
    elif public.drawing:
        drawer, count = public.drawing
        if drawer == view.seat:  # a rival's hand is guessed as it will be after the draw
            races.draw(np.full(len(races), count))
        seat = (search.hand_over(races, view, drawer) - 1) % public.players
        races.end_turn()
    else:
        first = public.race - 1 if public.phase is Phase.BET else public.due[0]
        seat = search.hand_over(races, view, first)
    chances, _ = networks.outcome(races, networks.trained().orders(races), seat)
    return float(chances.reshape(-1, len(guesses)).mean(1).max())
