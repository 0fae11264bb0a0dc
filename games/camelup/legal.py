"""Which Camel Up moves are legal."""

from games.camelup.state import Pile, Public, View
from games.camelup.steps import Bet, Partner, PlaceTile, Predict, Restack, Roll
from games.camelup.track import TILE_SPACES, Camel, Side, stacks
from games.engine import Move, Reason


class Illegal(Reason):
    BAD_PLACE = "set-up places each camel once: racers on 1 to 3, any crazy camels on 14 to 16"
    NOT_IN_RACE = "that camel is not in this race, or is a crazy camel where a racer is needed"
    DIE_IS_OUT = "that die has already left the pyramid in this leg"
    NO_RESTACKING = "this edition has no restacking"
    RESTACK_TOO_LATE = "restacking is allowed only before the first action of the game"
    CANNOT_LIFT = "that camel is on top already, or has been lifted once"
    NO_TICKET = "that camel has no leg ticket left"
    TILE_OFF_TRACK = "tiles lie on spaces 2 to 16"
    TILE_ON_CAMELS = "a tile may not lie on a space with camels"
    TILE_BY_TILE = "a tile may not lie on or next to another player's tile"
    TILE_UNCHANGED = "a tile move must change the space or the side"
    TILE_SAME_SPACE = "in this edition a tile that is down must go to another space"
    CARD_USED = "that prediction card has been used"
    NO_PARTNERSHIPS = "partnerships need the second edition and six or more players"
    HAS_PARTNER = "that seat already has a partner in this leg"
    BAD_PARTNER = "a partner must be another seat at the table"
    PARTNER_TAKEN = "the other seat already has a partner in this leg"


def liftable(public: Public) -> list[Camel]:
    """The camels that may be restacked now."""
    if public.lifted is None:
        return []
    covered = (camel for stack in stacks(public.track).values() for camel in stack[:-1])
    return [camel for camel in covered if camel not in public.lifted]


def open_bets(public: Public) -> list[Camel]:
    return [camel for camel in public.edition.racers if public.top_ticket(camel)]


def tile_fault(public: Public, seat: int, space: int, side: Side) -> Illegal | None:
    """Why the seat may not lay its tile so, or None if it may."""
    if space not in TILE_SPACES:
        return Illegal.TILE_OFF_TRACK
    if any(space == occupied for _, occupied in public.track):
        return Illegal.TILE_ON_CAMELS
    for tile in public.tiles:
        if tile.seat != seat and abs(tile.space - space) <= 1:
            return Illegal.TILE_BY_TILE
        if tile.space == space and not public.edition.tile_turns_in_place:
            return Illegal.TILE_SAME_SPACE
        if tile.space == space and tile.side is side:
            return Illegal.TILE_UNCHANGED
    return None


def tile_spaces(public: Public, seat: int, side: Side) -> list[int]:
    return [space for space in TILE_SPACES if not tile_fault(public, seat, space, side)]


def partner_fault(public: Public, seat: int, partner: int) -> Illegal | None:
    """Why the two may not become partners, or None if they may."""
    if not public.has_partnerships:
        return Illegal.NO_PARTNERSHIPS
    if public.partner_of(seat) is not None:
        return Illegal.HAS_PARTNER
    if partner == seat or partner not in range(public.players):
        return Illegal.BAD_PARTNER
    if public.partner_of(partner) is not None:
        return Illegal.PARTNER_TAKEN
    return None


def open_partners(public: Public, seat: int) -> list[int]:
    return [other for other in range(public.players) if not partner_fault(public, seat, other)]


def moves(view: View) -> list[Move]:
    public, seat = view.public, view.seat
    hand = view.secret.hand(public.edition)
    return [
        Roll(seat=seat),
        *(Bet(seat=seat, camel=camel) for camel in open_bets(public)),
        *(
            PlaceTile(seat=seat, space=space, side=side)
            for side in Side
            for space in tile_spaces(public, seat, side)
        ),
        *(Predict(seat=seat, camel=camel, pile=pile) for pile in Pile for camel in hand),
        *(Partner(seat=seat, partner=other) for other in open_partners(public, seat)),
        *(Restack(seat=seat, camel=camel) for camel in liftable(public)),
    ]
