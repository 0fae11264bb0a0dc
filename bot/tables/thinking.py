"""The job that chooses a computer's move. It stands apart so that its worker loads no database."""

from collections.abc import Callable
from random import Random

from games.engine import Level, Move
from games.record import Record


def advise(record: Callable[[], Record], seat: int, level: Level, rng: Random) -> Move:
    """`record` is a function so that the worker, and not the bot, reads the game's steps."""
    return record().advise(seat, level, rng)
