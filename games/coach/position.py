"""A record on its way to a job, and what one seat knew at some point of it."""

from collections.abc import Container, Iterator
from random import Random
from typing import Any, NamedTuple

from games.engine import AnyGame, AnyState, Event, Move, View
from games.evaluator import Effort, Evaluator, Price
from games.record import PackedRecord, Record


class Position(NamedTuple):
    view: View[Any, Any]
    history: tuple[Event, ...]
    latest: tuple[Event, ...]
    """The events of the last move, which the board marks."""


class Point(NamedTuple):
    """A game between two of its steps."""

    state: AnyState
    history: tuple[Event, ...]
    latest: tuple[Event, ...]

    def position(self, seat: int) -> Position:
        return Position(self.state.view(seat), self.history, self.latest)


def last_position(packed: PackedRecord, seat: int) -> Position:
    """What a seat knows where the record stops."""
    record = packed.unpack()
    [(_, point)] = points(record, {len(record.steps)})
    return point.position(seat)


def points(record: Record, wanted: Container[int]) -> Iterator[tuple[int, Point]]:
    """The game after each `wanted` number of steps: that is, before the step with that index."""
    history: list[Event] = []
    last_move = 0
    if 0 in wanted:
        yield 0, Point(record.start(), (), ())
    for done, (step, state, events) in enumerate(record.playback(), 1):
        if isinstance(step, Move):
            last_move = len(history)
        history += events
        if done in wanted:
            yield done, Point(state, tuple(history), tuple(history[last_move:]))


def evaluator_of(game: AnyGame) -> Evaluator[Any, Any]:
    evaluator = game.evaluator()
    if evaluator is None:
        raise ValueError(f"{game.name} has no evaluator")
    return evaluator


def price(game: AnyGame, position: Position, effort: Effort, attempt: int = 0) -> list[Price]:
    """Asking again gives the same answer. Another `effort` or `attempt` draws fresh samples."""
    rng = Random(f"{effort.value} {attempt} {len(position.history)}")
    return evaluator_of(game).prices(position.view, position.history, rng, effort)
