"""The jobs in which computers think. They stand apart, so that a worker loads only the games."""

from random import Random

from games.engine import Level, Move, Step
from games.record import PackedRecord


def advise(record: PackedRecord, seat: int, level: Level, rng: Random) -> Move:
    """A computer's next move in that seat."""
    return record.unpack().advise(seat, level, rng)


def play_out(record: PackedRecord, level: Level, rng: Random) -> list[Step]:
    """The rest of the game, with a computer of that level in every seat."""
    return record.unpack().play_out([level] * record.players, rng)
