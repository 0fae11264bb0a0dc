"""How a network learns from games: the targets for what it saw, and gradient descent on them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.arrays import Floats, Ints
from games.network import Network

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS = 100
_AVERAGING = 0.01
_TRACE = np.float32(0.4)
"""The λ of TD(λ): how far a position learns from later ones than the very next."""
_RUN = 16


def untrained(sizes: Sequence[int], rng: np.random.Generator) -> Network:
    """A new network with layers of those sizes, inputs first. Its outputs are all 0."""
    arrays: dict[str, Floats] = {}
    for layer, (below, above) in enumerate(pairwise(sizes)):
        scale = 0 if layer == len(sizes) - 2 else below**-0.5
        arrays[f"weights{layer}"] = rng.normal(0, scale, (above, below))
        arrays[f"bias{layer}"] = np.zeros((above, 1))
    return Network(arrays)


def gumbel(rng: np.random.Generator, shape: tuple[int, ...]) -> Floats:
    """Noise that turns a pick of the highest log odds into a draw by those odds."""
    noise: Floats = -np.log(rng.standard_exponential(shape, np.float32) + 1e-9)
    return noise


def gradients(network: Network, layers: Sequence[Floats], slope: Floats) -> dict[str, Floats]:
    """Backpropagation. `slope` is the gradient of the loss by the last of the `layers`."""
    found: dict[str, Floats] = {}
    for layer in reversed(range(network.depth)):
        found[f"weights{layer}"] = slope @ layers[layer].T
        found[f"bias{layer}"] = slope.sum(1, keepdims=True)
        if layer:
            slope = network.arrays[f"weights{layer}"].T @ slope
            slope *= layers[layer] > 0
    return found


class Learner:
    """Improves a network in place, and keeps a running average of it, which is less noisy."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = Network(network.arrays)
        self._optimisers = {name: _Soap(array) for name, array in network.arrays.items()}

    def step(self, layers: Sequence[Floats], slope: Floats, rate: float) -> None:
        slope = slope.astype(np.float32) / slope.shape[-1]
        for name, gradient in gradients(self.network, layers, slope).items():
            array, average = self.network.arrays[name], self.average.arrays[name]
            array -= rate * (self._optimisers[name].direction(gradient) + 0.01 * array)
            average += _AVERAGING * (array - average)

    def save(self, path: Path) -> None:
        halved = {name: array.astype(np.float16) for name, array in self.average.arrays.items()}
        np.savez_compressed(path, allow_pickle=False, **halved)


class _Soap:
    """Adam, run along the principal axes of one matrix's gradients (Vyas and others, 2024).

    Examples are what training spends its time on, and this needs fewer than plain Adam.
    """

    def __init__(self, weights: Floats) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def direction(self, gradient: Floats) -> Floats:
        self._steps += 1
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += (1 - _MEMORY) * (side @ side.T - spread)
        if self._steps % _STEPS_PER_BASIS == 2:
            self._turn_axes()
        rows, columns = self._axes
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * ((rows.T @ gradient @ columns) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-9
        found: Floats = rows @ ((rows.T @ self._mean @ columns) / size) @ columns.T
        return found

    def _turn_axes(self) -> None:
        """Finds the axes afresh, and shares the squares seen so far among them by their overlap."""
        new = [
            np.linalg.eigh(spread.astype(float))[1].astype(np.float32) for spread in self._spreads
        ]
        rows, columns = ((old.T @ axes) ** 2 for old, axes in zip(self._axes, new, strict=True))
        self._square, self._axes = rows.T @ self._square @ columns, new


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
    """Each example with its target, which comes from the later positions that its viewer saw.

    `results` are by viewer, less all their luck.
    """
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
