"""Computer players. Each gets its seat's view and the public history, and nothing else."""

from collections.abc import Sequence
from random import Random

from games.camelup import face_down
from games.camelup.computer import easy, hard
from games.camelup.events import Rolled, TilePlaced
from games.camelup.state import View
from games.camelup.steps import PlaceTile
from games.camelup.worth import Appraisal
from games.engine import Event, Level, Move

__all__ = ["choose"]

TILE_MOVES_PER_DIE = 2
"""All other moves run out within a leg. Without this limit, a game might never end."""


def choose(view: View, history: Sequence[Event], level: Level, rng: Random) -> Move:
    if level is Level.EASY:
        return easy.choose(view, rng)
    appraisal = Appraisal(view, face_down.guesses(history, view.public))
    worths = appraisal.worths
    may_move_tile = _tile_moves_since_die(view.seat, history) < TILE_MOVES_PER_DIE
    moves = [move for move in worths if may_move_tile or not isinstance(move, PlaceTile)]
    if level is Level.HARD:
        return hard.choose(appraisal, moves, rng)
    return max(moves, key=worths.__getitem__)


def _tile_moves_since_die(seat: int, history: Sequence[Event]) -> int:
    count = 0
    for event in reversed(history):
        if isinstance(event, Rolled):
            break
        count += isinstance(event, TilePlaced) and event.tile.seat == seat
    return count
