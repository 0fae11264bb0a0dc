"""What everyone at a Camel Up table sees happen."""

from typing import ClassVar, Literal, TypeAlias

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
    pips: int
    start: int
    carried: tuple[Camel, ...]
    """The camels on its back, bottom to top."""
    tile: Tile | None
    """The tile that the roll ended on, whose owner gained a coin."""
    track: Track
    """The track afterwards."""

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


class Purse(Frozen):
    """One player's coins round a payout. `after` is never below 0."""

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
    Placed | Restacked | Rolled | TicketTaken | TilePlaced | Predicted | LegPaid | RacePaid
)
