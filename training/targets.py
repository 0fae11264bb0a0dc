"""TD(λ): a position that a seat saw learns from the later ones that the same seat saw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from games.network import Floats, Ints

_TRACE = np.float32(0.4)
"""The λ: how far a position learns from later ones than the very next."""
_RUN = 16


class Seen(NamedTuple):
    """One position from each of several games."""

    viewers: Ints
    """Who saw each: a number for every seat of every game."""
    example: Sequence[Floats]
    """What it takes to judge them again."""
    verdict: Floats
    best: Floats
    """The verdict after the best move, which a seat that tries things out may not have made."""
    luck: Floats | float = 0
    """What chance had added to the verdict by then. It averages 0, so is only noise to learn."""


def with_targets(seen: Sequence[Seen], results: Floats) -> Iterator[list[Floats]]:
    """Each example and what it should learn. `results` are by viewer, less all their luck."""
    later = results.copy()
    for viewers, example, verdict, best, luck in reversed(seen):
        target = later.take(viewers, -1) + luck
        later[..., viewers] = best + _TRACE * (target - verdict) - luck
        yield [*example, target]


def batches(
    lots: Sequence[list[Floats]], size: int, rng: np.random.Generator
) -> Iterator[list[Floats]]:
    """Shuffles the examples in short runs, which is far quicker than one by one."""
    arrays = [np.concatenate(parts, -1) for parts in zip(*lots, strict=True)]
    runs = arrays[0].shape[-1] // _RUN
    arrays = [each[..., : runs * _RUN].reshape(*each.shape[:-1], runs, _RUN) for each in arrays]
    for these in np.array_split(rng.permutation(runs), max(runs * _RUN // size, 1)):
        yield [each[..., these, :].reshape(*each.shape[:-2], -1) for each in arrays]
