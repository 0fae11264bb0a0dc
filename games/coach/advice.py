"""Moves with their prices, and why the best one beats the others."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from games.coach.situation import Situation, last_position
from games.engine import AnyGame, Move, P, S, View
from games.evaluator import Effort, EvaluatedGame, Evaluator, Price
from games.record import PackedRecord


class Why(NamedTuple):
    """Something true of a move, which its game's catalogue puts into words."""

    name: str
    details: Mapping[str, Any] = {}
    figures: tuple[float, float] | None = None
    """Where the best move beats this one: a figure for this move, and the same for the best."""


UNEXPLAINED = Why("unexplained")
"""For a move that is behind the best in no figure that a reason could cite."""

Explain: TypeAlias = Callable[[Situation, Sequence[Move]], list[Why]]
"""A game's `explain`."""


class CoachedGame(EvaluatedGame[P, S]):
    """A game that can say why one move beats another."""

    @abstractmethod
    def explain(self, position: Situation, moves: Sequence[Move]) -> list[Why]:
        """What the first move, which is the best, does; and where each other falls short of it."""

    @abstractmethod
    def habit(self, view: View[P, S], played: Move, best: Move) -> str:
        """Names the kind of mistake that it is to make one move in place of the other."""


class Advice(NamedTuple):
    price: Price
    why: Why


def best_moves(record: PackedRecord, seat: int, explain: Explain, most: int | None) -> list[Advice]:
    """The best moves of a seat that is due at the end of the record, best first."""
    position = last_position(record, seat)
    return explained(position, price(record.game, position, Effort.DEEP)[:most], explain)


def coached(game: AnyGame) -> CoachedGame[Any, Any]:
    if not isinstance(game, CoachedGame):
        raise ValueError(f"{game.name} has no coach")
    return game


def evaluator_of(game: AnyGame) -> Evaluator[Any, Any]:
    return coached(game).evaluator()


def price(game: AnyGame, position: Situation, effort: Effort, attempt: int = 0) -> list[Price]:
    """Every legal move's price, best first.

    Asking again gives the same answer. Another `effort` or `attempt` draws fresh samples.
    """
    rng = Random(f"{effort.value} {attempt} {len(position.history)}")
    return evaluator_of(game).prices(position.view, position.history, rng, effort)


def explained(position: Situation, prices: Sequence[Price], explain: Explain) -> list[Advice]:
    """The prices, which come best first, each with its reason."""
    return list(map(Advice, prices, explain(position, [each.move for each in prices])))
