"""Many games held as arrays, so that NumPy plays a move in all of them at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


@dataclass
class Games:
    """Every field that is an array has the games along its last axis."""

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return {name: field for name, field in vars(self).items() if isinstance(field, np.ndarray)}

    def __len__(self) -> int:
        return int(next(iter(self._arrays().values())).shape[-1])

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """All their games. The parts must agree in all that is not an array."""
        names = parts[0]._arrays()
        arrays = {n: np.concatenate([getattr(part, n) for part in parts], -1) for n in names}
        return replace(parts[0], **arrays)

    def take(self, games: NDArray[np.integer[Any]]) -> Self:
        """A copy of those games. A game may be named more than once."""
        return replace(self, **{name: a.take(games, -1) for name, a in self._arrays().items()})

    def put(self, games: NDArray[np.integer[Any]], others: Self) -> None:
        """Overwrites those games."""
        for name, array in self._arrays().items():
            array[..., games] = getattr(others, name)
