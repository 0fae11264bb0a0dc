"""Many games held as arrays, so that NumPy plays a move in all of them at once.

Comments give an array's axes after the word "by": one that goes by [move, game] has a row for each
move, and a column for each game.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool]
Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]

_AT_ONCE = 768
"""How many positions a network judges together. More would take more memory, and be no quicker."""


@dataclass
class GameArrays:
    """Many games side by side, along the last axis of every array. Seat 0 is the one to move."""

    by_seat: ClassVar[tuple[str, ...]]
    """The fields that have the seats along their first axis."""

    def array_names(self) -> dict[str, NDArray[Any]]:
        return {name: field for name, field in vars(self).items() if isinstance(field, np.ndarray)}

    def __len__(self) -> int:
        return int(next(iter(self.array_names().values())).shape[-1])

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """All the games of the parts, which must agree in every field that is not an array."""
        names = parts[0].array_names()
        arrays = {n: np.concatenate([getattr(part, n) for part in parts], -1) for n in names}
        return replace(parts[0], **arrays)

    def take(self, games: Ints) -> Self:
        """A copy of those games. A game may be named more than once."""
        return replace(self, **{name: a.take(games, -1) for name, a in self.array_names().items()})

    def put(self, games: Ints, others: Self) -> None:
        """Overwrites those games."""
        for name, array in self.array_names().items():
            array[..., games] = getattr(others, name)

    def pass_to(self, seat: int) -> None:
        """Renumbers the seats, so that this one becomes seat 0."""
        for name in self.by_seat:
            array = getattr(self, name)
            setattr(self, name, np.concatenate([array[seat:], array[:seat]]))

    def pass_each_to(self, seats: Ints) -> None:
        """Renumbers the seats as `pass_to` does, with a different seat in each game."""
        players = len(getattr(self, self.by_seat[0]))
        before = (np.arange(players)[:, None] + seats) % players
        for name in self.by_seat:
            array = getattr(self, name)
            rows = np.expand_dims(before, tuple(range(1, array.ndim - 1)))
            setattr(self, name, np.take_along_axis(array, rows, 0))


def in_parts(tried: Bools) -> Iterator[tuple[Ints, Ints]]:
    """The moves and the games of `np.nonzero(tried)`, a few at a time."""
    moves, games = np.nonzero(tried)
    for first in range(0, len(moves), _AT_ONCE):
        yield moves[first : first + _AT_ONCE], games[first : first + _AT_ONCE]


def best_of(merits: Floats, tried: Bools) -> Ints:
    """For each game, the index among `merits` of its best move.

    `tried` is by [move, game], and the merits are in the order of `np.nonzero(tried)`.
    """
    table, index = np.full(tried.shape, -np.inf, np.float32), np.zeros(tried.shape, np.intp)
    table[tried], index[tried] = merits, np.arange(len(merits))
    return np.take_along_axis(index, table.argmax(0)[None], 0).ravel()
