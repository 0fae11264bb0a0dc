"""Royal Turtle's computer players."""

from collections.abc import Sequence
from random import Random

from games.engine import Event, Level, Move
from games.royalturtle.computer import easy, hard, normal
from games.royalturtle.state import View


def choose(view: View, history: Sequence[Event], level: Level, rng: Random) -> Move:
    """The move of a seat that is due, from nothing but what that seat knows."""
    match level:
        case Level.EASY:
            return easy.choose(view, rng)
        case Level.NORMAL:
            return normal.choose(view, rng)
        case Level.HARD:
            return hard.choose(view, history, rng)
