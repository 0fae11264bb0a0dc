"""A small neural network in NumPy. `training` makes its weights.

Arrays have their features along the first axis and their examples along the last.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.arrays import Bools, Floats

Features: TypeAlias = list[NDArray[Any]]
"""Arrays of numbers or flags that a network is shown."""

WEIGHTS_FILE = "value.npz"


class Network:
    """Dense layers, with a ReLU after all but the last. Layer 0 has `weights0` and `bias0`."""

    def __init__(self, arrays: Mapping[str, Floats]) -> None:
        self.arrays = {name: array.astype(np.float32) for name, array in arrays.items()}
        self.depth = len(arrays) // 2

    @classmethod
    def load(cls, package: str) -> Self:
        with (files(package) / WEIGHTS_FILE).open("rb") as file, np.load(file) as arrays:
            return cls(arrays)

    def __call__(self, inputs: Floats) -> Floats:
        return self.layers(inputs)[-1]

    def layers(self, inputs: Floats) -> list[Floats]:
        """The inputs, then what each layer puts out."""
        found = [inputs]
        for layer in range(self.depth):
            out = self.arrays[f"weights{layer}"] @ found[-1]
            out += self.arrays[f"bias{layer}"]
            found.append(np.maximum(out, 0, out=out) if layer < self.depth - 1 else out)
        return found


def softmax(logits: Floats) -> Floats:
    """Chances that add up to 1 along the first axis."""
    odds: Floats = np.exp(logits - logits.max(0))
    odds /= odds.sum(0)
    return odds


def stacked(features: Features, examples: int) -> Floats:
    """A network's inputs. Each array gives one or more features."""
    return np.concatenate([each.reshape(-1, examples) for each in features], dtype=np.float32)


def one_hot(values: NDArray[Any], count: int) -> Bools:
    """Adds a first axis that says which number below `count` each value is."""
    numbers = np.arange(count, dtype=values.dtype).reshape(-1, *(1,) * values.ndim)
    found: Bools = values == numbers
    return found
