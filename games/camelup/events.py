"""What everyone at a Camel Up table sees happen."""

from operator import not_
from typing import ClassVar, Literal, TypeAlias

from pydantic import Field

from games.camelup.edition import SECOND_EDITION, Override
from games.camelup.state import Pile, Ticket, Tile
from games.camelup.track import Camel, Track
from games.engine import Event, Frozen


class Placed(Event):
    type: Literal["placed"] = "placed"
    track: Track


class Restacked(Event):
    type: Literal["restacked"] = "restacked"
    seat: int
    camel: Camel


class Rolled(Event):
    type: Literal["rolled"] = "rolled"
    seat: int
    camel: Camel
    """The camel that moved."""
    pips: int
    start: int
    carried: tuple[Camel, ...]
    """The camels on its back, bottom to top."""
    tile: Tile | None
    """The tile that the roll ended on, whose owner gained a coin."""
    track: Track
    """The track afterwards."""
    override: Override | None = Field(None, exclude_if=not_)
    """Why this crazy camel moved, if the grey die showed the other one."""

    @property
    def face(self) -> Camel:
        """The colour that the die showed."""
        if not self.override:
            return self.camel
        return next(camel for camel in SECOND_EDITION.crazy if camel is not self.camel)

    @property
    def end(self) -> int:
        return dict(self.track)[self.camel]


class TicketTaken(Event):
    type: Literal["ticket_taken"] = "ticket_taken"
    ticket: Ticket


class TilePlaced(Event):
    type: Literal["tile_placed"] = "tile_placed"
    tile: Tile


class Predicted(Event):
    type: Literal["predicted"] = "predicted"
    seat: int
    pile: Pile


class Partnered(Event):
    type: Literal["partnered"] = "partnered"
    seat: int
    partner: int


class Share(Frozen):
    """What a seat gains from its partner's best ticket. It is never below 0."""

    seat: int
    partner: int
    pays: int


class Purse(Frozen):
    """One player's coins before and after a payout. `after` is never below 0."""

    before: int
    gain: int

    @property
    def after(self) -> int:
        return max(0, self.before + self.gain)


class LegPaid(Event):
    type: Literal["leg_paid"] = "leg_paid"
    is_payout: ClassVar[bool] = True
    leg: int
    first: Camel
    second: Camel
    tickets: tuple[tuple[Ticket, int], ...]
    """Each leg ticket with what it paid."""
    pyramid_tickets: tuple[int, ...]
    purses: tuple[Purse, ...]
    shares: tuple[Share, ...] = Field((), exclude_if=not_)
    """One for each seat that had a partner. The purses' gains include them."""


class Card(Frozen):
    """A prediction card turned over."""

    seat: int
    pile: Pile
    camel: Camel
    pays: int


class RacePaid(Event):
    type: Literal["race_paid"] = "race_paid"
    is_payout: ClassVar[bool] = True
    winner: Camel
    loser: Camel
    cards: tuple[Card, ...]
    purses: tuple[Purse, ...]


AnyEvent: TypeAlias = (
    Placed
    | Restacked
    | Rolled
    | TicketTaken
    | TilePlaced
    | Predicted
    | Partnered
    | LegPaid
    | RacePaid
)
