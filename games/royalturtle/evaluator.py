"""Royal Turtle's chances to win: a short search from guesses at the hidden cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.network import Floats
from games.pricing import ModelError, Trial, contenders, edge_between, final_share, priced
from games.royalturtle import legal
from games.royalturtle.computer import beliefs, networks, search, styles
from games.royalturtle.computer.races import Races, shares
from games.royalturtle.state import Phase, Public, Secret, View

_GUESSES = {Effort.QUICK: (64, 160), Effort.NORMAL: (128, 576), Effort.DEEP: (400, 1400)}
"""The guesses that every move meets, and then those that may still be the best."""
_SLACK, _MOST_CONTENDERS = 0.012, 3
_GUESSES_FOR_A_CHANCE = 96
_ERROR = ModelError(chance=0.05, loss=0.012)


class RoyalTurtleEvaluator:
    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        moves, (first, more) = legal.moves(view), _GUESSES[effort]
        generator = np.random.default_rng(rng.getrandbits(64))
        guesses = beliefs.guess(view, history, first + more, generator)
        early, late = np.split(generator.permutation(len(guesses)), [first])
        found = _tried(view, guesses.take(early), moves, generator, to_the_end=False)
        trials = [Trial(*each) for each in found]
        if len(close := contenders(trials, _SLACK)[:_MOST_CONTENDERS]) > 1:
            best = [moves[index] for index in close]
            further = _tried(view, guesses.take(late), best, generator, to_the_end=True)
            for index, each in zip(close, further, strict=True):
                trials[index] = Trial(*np.hstack([found[index], each]))
        few = guesses.take(early[:_GUESSES_FOR_A_CHANCE])
        edge = edge_between(_chance(view, few), _chance(view, _among_equals(few)))
        return priced(moves, trials, _ERROR, edge)

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        return [_chance_at(*moment) for moment in moments]


def _tried(
    view: View, guesses: Races, moves: Sequence[Move], rng: np.random.Generator, to_the_end: bool
) -> Floats:
    """By move, field of `Trial` and guess."""
    races, seat = search.after(view, guesses, moves)
    guess = np.arange(len(races)) % len(guesses)
    found = search.play_on(races, seat, guess, rng)
    if to_the_end:  # the network's errors and the playouts' partly cancel out
        found = (found + search.play_out(races, seat, guess, rng)) / 2
    return found.reshape(2, len(moves), -1).swapaxes(0, 1)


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
