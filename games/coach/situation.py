"""What one seat knew at some point of a recorded game."""

from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from games.engine import AnyState, Event, Move, View
from games.record import PackedRecord, Record


class Situation(NamedTuple):
    """A game as one seat sees it, with all that has happened in the open."""

    view: View[Any, Any]
    history: tuple[Event, ...]
    latest: tuple[Event, ...]
    """The events of the last move, which the board marks."""


class GamePoint(NamedTuple):
    """A game between two of its steps."""

    state: AnyState
    history: tuple[Event, ...]
    latest: tuple[Event, ...]

    def position(self, seat: int) -> Situation:
        return Situation(self.state.view(seat), self.history, self.latest)


def last_position(packed: PackedRecord, seat: int) -> Situation:
    """What a seat knows where the record stops."""
    record = packed.unpack()
    [(_, point)] = points_in(record, {len(record.steps)})
    return point.position(seat)


def points_in(record: Record, wanted: Container[int]) -> Iterator[tuple[int, GamePoint]]:
    """The game after each `wanted` number of steps: that is, before the step with that index."""
    history: list[Event] = []
    last_move = 0
    if 0 in wanted:
        yield 0, GamePoint(record.start(), (), ())
    for done, (step, state, events) in enumerate(record.playback(), 1):
        if isinstance(step, Move):
            last_move = len(history)
        history += events
        if done in wanted:
            yield done, GamePoint(state, tuple(history), tuple(history[last_move:]))
