"""The limit on a computer's tile moves. All other moves run out, so with it every game ends."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.camelup.events import Rolled, TilePlaced
from games.camelup.steps import PlaceTile
from games.engine import Event, Move

TILE_MOVES_PER_DIE = 2


def tile_moves_since_die(history: Sequence[Event]) -> Counter[int]:
    """By seat."""
    counts: Counter[int] = Counter()
    for event in reversed(history):
        if isinstance(event, TilePlaced):
            counts[event.tile.seat] += 1
        elif isinstance(event, Rolled):
            break
    return counts


def first_allowed(moves: Iterable[Move], history: Sequence[Event]) -> Move:
    counts = tile_moves_since_die(history)
    return next(
        move
        for move in moves
        if not isinstance(move, PlaceTile) or counts[move.seat] < TILE_MOVES_PER_DIE
    )
