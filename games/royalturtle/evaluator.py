"""Royal Turtle's chances to win: a short search from guesses at the hidden cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.arrays import Floats
from games.engine import Event, Move
from games.evaluator import Effort, Moment, Price
from games.royalturtle import legal
from games.royalturtle.computer import beliefs, search, styles, value
from games.royalturtle.computer.races import Races, shares
from games.royalturtle.state import Phase, Public, Secret, View
from games.win_chances import (
    ModelError,
    Plan,
    contenders,
    edge_between,
    over_rounds,
    priced,
)

PLANS = {
    Effort.QUICK: Plan(slack=0.12, most_moves=5, samples=48, rounds=2),
    Effort.NORMAL: Plan(slack=0.12, most_moves=6, samples=144, rounds=3),
    Effort.DEEP: Plan(slack=0.2, most_moves=7, samples=320, rounds=4),
}
_GUESSES_FOR_A_CHANCE = 96
_SHARPNESS = 1.35
"""The power that spreads the seats' chances apart: as an expert, each overrates a poor position."""
_ERROR = ModelError(chance=0.05, loss=0.022, unsearched_loss=0.07)


class RoyalTurtleEvaluator:
    plans = PLANS

    def prices(
        self, view: View, history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        moves, plan = legal.moves(view), self.plans[effort]
        if view.public.phase is Phase.BET:  # a bet needs more guesses, and less looking ahead
            plan = plan._replace(samples=plan.samples * plan.rounds, rounds=1)
        generator = np.random.default_rng(rng.getrandbits(64))
        guesses = beliefs.guess(view, history, plan.samples, generator)
        few = guesses.take(generator.permutation(len(guesses))[:_GUESSES_FOR_A_CHANCE])
        estimates = _first_estimates(view, few, moves)
        picked = contenders(estimates, plan.slack)[: plan.most_moves]
        races, seat = search.after(view, guesses, [moves[index] for index in picked])
        guess = np.arange(len(races)) % len(guesses)
        # An expert's turn takes as long as the seat's own, and is harder to foresee.
        experts = float((guesses.styles == styles.EXPERT).sum(0).mean())
        rounds = max(round(plan.rounds / experts), 1) if len(picked) > 1 else 1
        found = over_rounds(search.play_on(races, seat, guess, rounds, generator))
        among_equals = _among_equals(*search.after(view, few, [moves[picked[0]]])).mean()
        edge = edge_between(estimates[0, picked[0]], among_equals)
        return priced(moves, estimates, picked, found.reshape(2, len(picked), -1), _ERROR, edge)

    def chances(self, moments: Sequence[Moment[Public, Secret]]) -> list[float]:
        return [_chance_at(*moment) for moment in moments]


def _first_estimates(view: View, guesses: Races, moves: Sequence[Move]) -> Floats:
    """The network's outcomes by move."""
    races, seat = search.after(view, guesses, moves)
    outcomes = value.judge(value.trained(), races, seat).outcome()
    estimates: Floats = outcomes.reshape(2, len(moves), -1).mean(-1)
    return estimates


def _chance_at(view: View, history: Sequence[Event]) -> float:
    """The seat's chance at any moment of a game."""
    public = view.public
    if public.finished:
        return public.win_share(view.seat)
    if public.phase is Phase.DEAL:
        to_come = np.array(public.options.rounds - public.race)
        return float(shares(np.array(public.scores), to_come)[view.seat])
    guesses = beliefs.guess(view, history, _GUESSES_FOR_A_CHANCE, np.random.default_rng(0))
    return _chance(view, guesses)


def _among_equals(races: Races, seat: int) -> Floats:
    """The seat's chance in each race, if it plays as its rivals seem to.

    The network takes whoever asks for an expert. So every seat asks, and they share out the win.
    """
    players, alike, claims = len(races.hands), races.styles.copy(), []
    alike[seat] = alike[seat - 1]
    for asker in range(players):
        as_asked = replace(races, styles=alike.copy())
        as_asked.styles[asker] = styles.EXPERT
        claims.append(value.judge(value.trained(), as_asked, asker).outcome()[0] ** _SHARPNESS)
    chances: Floats = claims[seat] / (sum(claims) + 1e-9)
    return chances


def _chance(view: View, races: Races) -> float:
    """The seat's chance in mid-race, averaged over the guesses in `races`, which it changes."""
    public = view.public
    if view.secret.extra_bet is None:
        chances = _among_equals(*search.after(view, races, legal.moves(view)))
        return float(chances.reshape(-1, len(races)).mean(1).max())
    if public.drawing:
        seat = (search.hand_over(races, view, public.drawing[0]) - 1) % public.players
        races.end_turn()
    else:
        first = public.race - 1 if public.phase is Phase.BET else public.due[0]
        seat = search.hand_over(races, view, first)
    return float(_among_equals(races, seat).mean())
