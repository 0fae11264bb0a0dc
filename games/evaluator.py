"""A seat's chance to win, as the hard computer, hints, reviews and puzzles all see it.

An evaluator is given one seat's view and the public history, so no secret can reach it. A *chance*
is an expected share of the win, from 0 to 1: a win that two seats share counts half.
"""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeAlias

from games.engine import Event, Game, Move, P, S, View

Moment: TypeAlias = tuple[View[P, S], Sequence[Event]]
"""What a seat knew at one point of a game: its view, and all the events until then."""


class Effort(Enum):
    """How long to think. More effort gives narrower margins."""

    QUICK = "quick"
    """For going through a whole game."""
    NORMAL = "normal"
    """For a computer's turn."""
    DEEP = "deep"
    """For one position that somebody will study."""


class Price(NamedTuple):
    """What a move is worth. Margins are half-widths of 95% intervals, model error included."""

    move: Move
    chance: float
    margin: float
    """Of `chance`."""
    loss: float
    """The best move's chance, less this one's."""
    loss_margin: float
    """Of `loss`. It is narrower than `margin`, since errors that all moves share cancel out."""

    @property
    def is_clearly_worse(self) -> bool:
        """Whether the move falls short of the best by more than the evaluator may be wrong."""
        return self.loss > self.loss_margin


class Evaluator(Protocol, Generic[P, S]):
    """Pure: the same arguments, with `rng` in the same state, give the same answer."""

    def prices(
        self, view: View[P, S], history: Sequence[Event], rng: Random, effort: Effort
    ) -> list[Price]:
        """Every legal move of a seat that is due, best first."""

    def chances(self, moments: Sequence[Moment[P, S]]) -> list[float]:
        """The seat's chance at each moment, whoever is due, and exact once the game is over.

        It is much cheaper than `prices`, and cheapest when many moments are asked for at once.
        """


class EvaluatedGame(Game[P, S]):
    """A game that has an evaluator."""

    @abstractmethod
    def evaluator(self) -> Evaluator[P, S]:
        """It may be slow to import, so it is asked for only in the process that thinks."""
