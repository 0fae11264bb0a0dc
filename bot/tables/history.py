"""A table's moves so far, each with what everyone saw."""

from typing import NamedTuple

from bot.tables.table import Table
from games.engine import AnyState, Event, Move
from games.record import from_lines


class PastMove(NamedTuple):
    seat: int | None
    """None for the set-up."""
    events: tuple[Event, ...]


def recent_moves(table: Table) -> list[PastMove]:
    """The last few moves. It reads only the end of the record, so it suits every redraw."""
    seats: list[int | None] = []
    end = len(table.steps) - 1
    while end > 0 and len(seats) < len(table.recent):
        start = table.steps.rfind("\n", 0, end) + 1
        step = table.game.step_reader.validate_json(table.steps[start:end])
        if isinstance(step, Move):
            seats.append(step.seat)
        end = start - 1
    seats += [None] * (len(table.recent) - len(seats))
    return list(map(PastMove, reversed(seats), table.recent))


def moves_since_turn(table: Table, seat: int) -> list[PastMove]:
    """The seat's last move and those after it. It replays the game only if they are not at hand."""
    moves = recent_moves(table)
    if all(move.seat not in (seat, None) for move in moves):
        moves = History().of(table)
    return moves[last_move_by(seat, moves) :]


def last_move_by(seat: int | None, moves: list[PastMove]) -> int:
    """Its index, or 0 if the seat made none of these."""
    return next((i for i in reversed(range(len(moves))) if moves[i].seat == seat), 0)


class History:
    """One table's moves. It keeps its place, because an open log is redrawn after every move."""

    def __init__(self) -> None:
        self._state: AnyState | None = None
        self._moves = [PastMove(None, ())]
        self._read = 0

    def of(self, table: Table) -> list[PastMove]:
        game, moves = table.game, self._moves
        state = self._state or game.start(len(table.seats), table.setup.rule_options(game))
        for step in from_lines(game, table.steps[self._read :]):
            state, events = game.apply(state, step)
            seat, before = (step.seat, ()) if isinstance(step, Move) else moves.pop()
            moves.append(PastMove(seat, (*before, *events)))
        self._state, self._read = state, max(self._read, len(table.steps))
        return moves
