"""A beginner, who loves to roll, goes by who is in front, and works out no odds."""

from random import Random

from games.camelup import legal
from games.camelup.state import Pile, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Roll
from games.camelup.track import PIPS
from games.engine import Move

_HOME_STRETCH = 11


def choose(view: View, rng: Random) -> Move:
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
