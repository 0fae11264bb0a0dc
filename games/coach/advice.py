"""Moves with their prices, and a fact about each that helps to see why."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from games.coach.situation import Situation, last_position
from games.engine import AnyGame, Move, View
from games.evaluator import Effort, EvaluatedGame, Evaluator, Price
from games.record import PackedRecord


class Why(NamedTuple):
    """Something true of a move, which its game's catalogue puts into words."""

    name: str
    details: Mapping[str, Any] = {}


Explain: TypeAlias = Callable[[View[Any, Any], Sequence[Move]], list[Why]]
"""A game's own function, which gives a `Why` for each of the moves."""


class Advice(NamedTuple):
    price: Price
    why: Why


def best_moves(record: PackedRecord, seat: int, explain: Explain, most: int | None) -> list[Advice]:
    """The best moves of a seat that is due at the end of the record, best first."""
    position = last_position(record, seat)
    return explained(position, price(record.game, position, Effort.DEEP)[:most], explain)


def evaluator_of(game: AnyGame) -> Evaluator[Any, Any]:
    if not isinstance(game, EvaluatedGame):
        raise ValueError(f"{game.name} has no evaluator")
    return game.evaluator()


def price(game: AnyGame, position: Situation, effort: Effort, attempt: int = 0) -> list[Price]:
    """Every legal move's price, best first.

    Asking again gives the same answer. Another `effort` or `attempt` draws fresh samples.
    """
    rng = Random(f"{effort.value} {attempt} {len(position.history)}")
    return evaluator_of(game).prices(position.view, position.history, rng, effort)


def explained(position: Situation, prices: Sequence[Price], explain: Explain) -> list[Advice]:
    """The prices, each with its reason."""
    return list(map(Advice, prices, explain(position.view, [each.move for each in prices])))
