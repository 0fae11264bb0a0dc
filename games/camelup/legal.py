"""Which Camel Up moves are legal."""

from games.camelup.state import Pile, Public, View
from games.camelup.steps import Bet, PlaceTile, Predict, Restack, Roll
from games.camelup.track import CAMELS, TILE_SPACES, Camel, Side, stacks
from games.engine import Move, Reason


class Illegal(Reason):
    BAD_PLACE = "set-up places each of the five camels once"
    DIE_IS_OUT = "that die has already left the pyramid in this leg"
    RESTACK_TOO_LATE = "restacking is allowed only before the first action of the game"
    CANNOT_LIFT = "that camel is on top already, or has been lifted once"
    NO_TICKET = "that camel has no leg ticket left"
    TILE_OFF_TRACK = "tiles lie on spaces 2 to 16"
    TILE_ON_CAMELS = "a tile may not lie on a space with camels"
    TILE_BY_TILE = "a tile may not lie on or next to another player's tile"
    TILE_UNCHANGED = "a tile move must change the space or the side"
    CARD_USED = "that prediction card has been used"


def liftable(public: Public) -> list[Camel]:
    if public.lifted is None:
        return []
    covered = (camel for stack in stacks(public.track).values() for camel in stack[:-1])
    return [camel for camel in covered if camel not in public.lifted]


def open_bets(public: Public) -> list[Camel]:
    return [camel for camel in CAMELS if public.top_ticket(camel)]


def tile_fault(public: Public, seat: int, space: int, side: Side) -> Illegal | None:
    if space not in TILE_SPACES:
        return Illegal.TILE_OFF_TRACK
    if any(space == occupied for _, occupied in public.track):
        return Illegal.TILE_ON_CAMELS
    for tile in public.tiles:
        if tile.seat != seat and abs(tile.space - space) <= 1:
            return Illegal.TILE_BY_TILE
        if tile.space == space and tile.side is side:
            return Illegal.TILE_UNCHANGED
    return None


def tile_spaces(public: Public, seat: int, side: Side) -> list[int]:
    return [space for space in TILE_SPACES if not tile_fault(public, seat, space, side)]


def moves(view: View) -> list[Move]:
    public, seat = view.public, view.seat
    return [
        Roll(seat=seat),
        *(Bet(seat=seat, camel=camel) for camel in open_bets(public)),
        *(
            PlaceTile(seat=seat, space=space, side=side)
            for side in Side
            for space in tile_spaces(public, seat, side)
        ),
        *(Predict(seat=seat, camel=c, pile=pile) for pile in Pile for c in view.secret.cards),
        *(Restack(seat=seat, camel=camel) for camel in liftable(public)),
    ]
