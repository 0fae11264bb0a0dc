"""Turns sampled chances into prices with margins, for both games' evaluators."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from games.engine import Move, Public
from games.evaluator import Price
from games.network import Floats

_Z = NormalDist().inv_cdf(0.975)


class ModelError(NamedTuple):
    """The standard errors that no number of samples removes, where the chance is even."""

    chance: float
    loss: float


class Trial(NamedTuple):
    """How one move fared in each sample.

    All moves meet the same samples, but one that is clearly worse may meet only the first of them.
    """

    chances: Floats
    bonuses: Floats
    """For the lead in points. It orders moves that are about equal, and is not part of a price."""


class _Gap(NamedTuple):
    """How far a move falls short of the best."""

    merit: float
    """In chance and bonus together."""
    chance: float
    variance: float
    """Of `chance`, from sampling alone."""


def contenders(trials: Sequence[Trial], slack: float) -> list[int]:
    """The moves that trail the best by no more than `slack` and their noise, best first."""
    _, gaps = _gaps(trials)
    close = [at for at, gap in enumerate(gaps) if gap.merit <= slack + 1.5 * gap.variance**0.5]
    return sorted(close, key=lambda at: gaps[at].merit)


def _gaps(trials: Sequence[Trial]) -> tuple[int, list[_Gap]]:
    """The best of the moves that met most samples, and each move's gap on the samples it met."""
    merits = [trial.chances + trial.bonuses for trial in trials]
    best = max(range(len(trials)), key=lambda index: (len(merits[index]), merits[index].mean()))
    found = []
    for (chances, _), merit in zip(trials, merits, strict=True):
        count = len(merit)
        gap = trials[best].chances[:count] - chances
        in_merit = (merits[best][:count] - merit).mean()
        found.append(_Gap(float(in_merit), float(gap.mean()), float(gap.var()) / count))
    return best, found


def priced(
    moves: Sequence[Move], trials: Sequence[Trial], error: ModelError, edge: float = 0
) -> list[Price]:
    """Best first. `edge` is taken off every move's log odds: see `edge_between`."""
    best, behind = _gaps(trials)
    samples = trials[best].chances
    merit, gap, variance = np.array(behind).T
    raw = (float(samples.mean()) - gap.clip(0)).clip(0, 1)
    chances = raw / (raw + (1 - raw) * np.exp(edge))
    # A model errs most where a game is open, and hardly at all where it is settled.
    doubt = 4 * chances * (1 - chances)
    noise = float(samples.var()) / len(samples)
    margins = _Z * np.sqrt(noise + variance + doubt * error.chance**2)
    loss_margins = _Z * np.sqrt(variance + np.maximum(doubt, doubt[best]) * error.loss**2)
    loss_margins[best] = 0
    rows = np.column_stack([chances, margins, chances[best] - chances, loss_margins])
    order = sorted(range(len(moves)), key=lambda i: (i != best, -chances[i], merit[i]))
    return [Price(moves[index], *rows[index].tolist()) for index in order]


def edge_between(chance: float, among_equals: float) -> float:
    """The log odds that a seat owes to being taken for a better player than its rivals.

    Moves are best chosen against the rivals as they seem to be. But if every seat were told its
    chance as the best player at the table, the chances would add up to more than 1.
    """
    odds = [(each + 0.002) / (1.002 - each) for each in (chance, among_equals)]
    return float(np.log(odds[0] / odds[1]))


def final_share(public: Public, seat: int) -> float:
    """The seat's share of the win in a finished game."""
    return (seat in public.winners) / len(public.winners)
