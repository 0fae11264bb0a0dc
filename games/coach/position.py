"""A record on its way to a job, and what one seat knew at some point of it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Self

from games.engine import AnyGame, AnyState, Event, Frozen, Move, View
from games.evaluator import Effort, Evaluator, Price
from games.record import Record, from_lines, to_lines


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


@dataclass(frozen=True)
class PackedRecord:
    """A record without names, whose steps are still text: cheap to send to another process."""

    game: AnyGame = field(compare=False)
    players: int
    options: Frozen
    steps: str

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.game, len(record.players), record.options, to_lines(record.steps))

    def unpack(self) -> Record:
        steps = from_lines(self.game, self.steps)
        return Record(self.game, ("",) * self.players, self.options, steps)

    def last_position(self, seat: int) -> Position:
        record = self.unpack()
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
