"""Turns an evaluator's work into each move's chance to win, with its margins.

A network gives a *first estimate* of every move, and a search then checks the best few. Both give
*outcomes*: an array with one row for the chance to win, and one for a small bonus for the lead in
points. The bonus orders moves that are about equal, and is not part of a price.
"""

from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from games.arrays import Floats
from games.engine import Move
from games.evaluator import Price

_Z = NormalDist().inv_cdf(0.975)
_SEARCH_WEIGHT = 0.85
"""How much a search counts against the first estimate, which is cruder but has no noise."""
_TRACE = 0.7
"""How much a search's later rounds count against the one before. They are truer, but noisier."""


class Plan(NamedTuple):
    """How much to search."""

    slack: float
    """A move whose first estimate is further behind the best is not searched."""
    most_moves: int
    samples: int
    """How many times each move is played on, with different dice or cards."""
    rounds: int
    """For how many of the seat's own turns."""


class ModelError(NamedTuple):
    """The standard errors that no number of samples removes, where the chance is even."""

    chance: float
    loss: float
    unsearched_loss: float


def contenders(estimates: Floats, slack: float) -> list[int]:
    """The moves within `slack` of the best, best first. `estimates` are outcomes by move."""
    merits = estimates.sum(0)
    return [int(move) for move in np.argsort(-merits) if merits[move] >= merits.max() - slack]


def over_rounds(outcomes: Floats) -> Floats:
    """One estimate from those after each round of a search."""
    found: Floats = outcomes[-1]
    for earlier in outcomes[-2::-1]:
        found = earlier + _TRACE * (found - earlier)
    return found


def priced(
    moves: Sequence[Move],
    estimates: Floats,
    searched: Sequence[int],
    samples: Floats,
    error: ModelError,
    edge: float = 0,
) -> list[Price]:
    """Every move's price, best first.

    `samples` are outcomes by [searched move, sample], with the same dice or cards for each move.
    `edge` is taken off every move's log odds: see `edge_between`.
    """
    changes = _SEARCH_WEIGHT * (samples.mean(-1) - estimates[:, searched])
    outcomes = estimates + changes.mean(1, keepdims=True)
    outcomes[:, searched] = estimates[:, searched] + changes
    merits = outcomes.sum(0)
    winner = int(merits[searched].argmax())
    best, drawn = searched[winner], _SEARCH_WEIGHT * samples[0]
    raw = outcomes[0].clip(None, outcomes[0, best]).clip(0, 1).astype(float)
    chances = raw / (raw + (1 - raw) * np.exp(edge))

    # A model errs most where a game is open, and hardly at all where it is settled.
    doubt = 4 * chances * (1 - chances)
    model, noise = np.full(len(moves), error.unsearched_loss), np.zeros(len(moves))
    model[searched], noise[searched] = error.loss, (drawn - drawn[winner]).var(1) / drawn.shape[1]
    loss_margins = _Z * np.sqrt(noise + np.maximum(doubt, doubt[best]) * model**2)
    loss_margins[best] = 0
    margins = _Z * np.sqrt(drawn[winner].var() / drawn.shape[1] + noise + doubt * error.chance**2)
    rows = np.column_stack([chances, margins, chances[best] - chances, loss_margins])
    order = sorted(range(len(moves)), key=lambda i: (i != best, -chances[i], -merits[i]))
    return [Price(moves[index], *rows[index].tolist()) for index in order]


def edge_between(chance: float, among_equals: float) -> float:
    """The log odds that a seat owes to being taken for a better player than its rivals.

    Moves are best chosen against the rivals as they seem to be. But if every seat were told its
    chance as the best player at the table, the chances would add up to more than 1.
    """
    odds = [(each + 0.002) / (1.002 - each) for each in (chance, among_equals)]
    return float(np.log(odds[0] / odds[1]))
