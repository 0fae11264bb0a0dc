"""The easy and normal computers, and the limit on tile moves that normal and hard keep to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from games.camelup import face_down, legal
from games.camelup.events import Rolled, TilePlaced
from games.camelup.expected_coins import Appraisal
from games.camelup.state import Pile, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Roll
from games.camelup.track import PIPS
from games.engine import Event, Move

_HOME_STRETCH = 11
TILE_MOVES_PER_DIE = 2
"""The limit for each computer. All other moves run out, so with it every game ends."""


def easy(view: View, rng: Random) -> Move:
    """A beginner's move: it loves to roll, goes by who is in front, and works out no odds."""
    moves = legal.moves(view)
    [move] = rng.choices(moves, [_appeal(view, move) for move in moves])
    return move


def _appeal(view: View, move: Move) -> float:
    public = view.public
    places = public.ranking
    lead = dict(public.track)[places[0]]
    match move:
        case Roll():
            return 10
        case Bet():
            return (4, 2, 1, 0.5, 0)[places.index(move.camel)]
        case PlaceTile() if all(tile.seat != view.seat for tile in public.tiles):
            return 0.3 * (move.space - lead in PIPS)
        case Predict() if lead >= _HOME_STRETCH:
            return 2 * (move.camel is places[0 if move.pile is Pile.WINNER else -1])
        case Partner():
            held = (ticket.camel for ticket in public.tickets if ticket.seat == move.partner)
            return 2 * (places[0] in held)
    return 0


def normal(view: View, history: Sequence[Event]) -> Move:
    """The move that adds most to the seat's expected coins at once."""
    worths = Appraisal(view, face_down.guesses(history, view.public)).worths
    return first_allowed(sorted(worths, key=lambda move: -worths[move]), history)


def tile_moves_since_die(history: Sequence[Event]) -> Counter[int]:
    """How often each seat has laid or moved its tile since the last die."""
    counts: Counter[int] = Counter()
    for event in reversed(history):
        if isinstance(event, TilePlaced):
            counts[event.tile.seat] += 1
        elif isinstance(event, Rolled):
            break
    return counts


def first_allowed(moves: Iterable[Move], history: Sequence[Event]) -> Move:
    """The first of the moves that keeps within the limit on tile moves."""
    counts = tile_moves_since_die(history)
    return next(
        move
        for move in moves
        if not isinstance(move, PlaceTile) or counts[move.seat] < TILE_MOVES_PER_DIE
    )
