"""A small neural network in NumPy. `training` makes its weights.

Arrays have their features along the first axis and their examples along the last. A network may
also have an axis of seats between those two. It then treats every seat with the same weights, so
one network serves any number of players.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Features: TypeAlias = list[NDArray[Any]]
"""Arrays of numbers or flags that a network is shown."""


class Network:
    """Layer `n` has the weights `own{n}` and `bias{n}`, and `shared{n}` if there are seats."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = {name: array.astype(np.float32) for name, array in weights.items()}
        self.depth = sum(name.startswith("own") for name in weights)

    @classmethod
    def load(cls, package: str, name: str) -> Self:
        with (files(package) / f"{name}.npz").open("rb") as file, np.load(file) as weights:
            return cls(weights)

    def __call__(self, inputs: Floats, shared: Floats | None = None) -> Floats:
        return self.layers(inputs, shared)[-1]

    def layers(self, inputs: Floats, shared: Floats | None = None) -> list[Floats]:
        """The inputs, then what each layer puts out.

        `shared` is what all seats have in common. Later layers get the mean over the seats in its
        place, which is how one seat's result comes to depend on the others.
        """
        found = [inputs]
        for layer in range(self.depth):
            below, bias = found[-1], self.weights[f"bias{layer}"]
            out = self.weights[f"own{layer}"] @ below.reshape(len(below), -1)
            out = out.reshape(len(out), *below.shape[1:])
            if shared is not None:
                common = below.mean(1) if layer else shared
                bias = (self.weights[f"shared{layer}"] @ common + bias)[:, None]
            out += bias
            found.append(np.maximum(out, 0, out=out) if layer < self.depth - 1 else out)
        return found


def softmax(logits: Floats) -> Floats:
    """Chances that add up to 1 along the first axis."""
    odds: Floats = np.exp(logits - logits.max(0))
    odds /= odds.sum(0)
    return odds


def stacked(*features: NDArray[Any], like: tuple[int, ...]) -> Floats:
    """A network's inputs. Each array gives one or more features whose last axes are `like`."""
    return np.concatenate([each.reshape(-1, *like) for each in features], dtype=np.float32)


def one_hot(values: NDArray[Any], count: int) -> NDArray[np.bool]:
    """Adds a first axis that says which number below `count` each value is."""
    found: NDArray[np.bool] = values == np.arange(count).reshape(-1, *(1,) * values.ndim)
    return found
