"""Turns sampled chances into prices with margins, for both games' evaluators."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine import Move, Public
from games.evaluator import Price

_Z = NormalDist().inv_cdf(0.975)


class ModelError(NamedTuple):
    """The standard errors that no number of samples removes, where the chance is even."""

    chance: float
    loss: float


def priced(
    moves: Sequence[Move], samples: NDArray[np.floating[Any]], error: ModelError
) -> list[Price]:
    """Takes chances by [move, sample], where every move has met the same samples."""
    means, count = samples.mean(1), samples.shape[1]
    order = np.argsort(-means, kind="stable")
    best, chances = order[0], means.clip(0, 1)
    # A model errs most where a game is open, and hardly at all where it is settled.
    doubt = 4 * chances * (1 - chances)
    margins = _Z * np.sqrt(samples.var(1) / count + doubt * error.chance**2)
    paired = (samples - samples[best]).var(1) / count
    loss_margins = _Z * np.sqrt(paired + np.maximum(doubt, doubt[best]) * error.loss**2)
    loss_margins[best] = 0
    rows = np.column_stack([chances, margins, chances[best] - chances, loss_margins])
    return [Price(moves[index], *rows[index].tolist()) for index in order]


def final_share(public: Public, seat: int) -> float:
    """The seat's share of the win in a finished game."""
    return (seat in public.winners) / len(public.winners)
