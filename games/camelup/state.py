"""Where a game of Camel Up stands."""

from enum import StrEnum
from typing import Literal, TypeAlias

from games import engine
from games.camelup.track import CAMELS, Camel, Side, Track
from games.engine import Frozen

STARTING_COINS = 3
TICKET_VALUES = (5, 3, 2)


class Pile(StrEnum):
    WINNER = "winner"
    LOSER = "loser"


class Options(Frozen):
    next_leg: Literal["rotate", "continue"] = "rotate"


class Ticket(Frozen):
    seat: int
    camel: Camel
    value: int


class Tile(Frozen):
    seat: int
    space: int
    side: Side


class FaceDown(Frozen):
    """A prediction card as the table sees it."""

    seat: int
    pile: Pile


class Public(engine.Public):
    options: Options
    track: Track = ()
    leg: int = 1
    starter: int = 0
    """The seat that started this leg."""
    roller: int | None = None
    """The seat whose die is about to come out."""
    lifted: tuple[Camel, ...] | None = ()
    """The camels restacked so far; None once the first action has been taken."""
    rolled: tuple[tuple[Camel, int], ...] = ()
    """This leg's dice with their pips, in the order they came out."""
    pyramid_tickets: tuple[int, ...] = ()
    """The seat that holds each one taken."""
    tickets: tuple[Ticket, ...] = ()
    tiles: tuple[Tile, ...] = ()
    predictions: tuple[FaceDown, ...] = ()
    """Both piles together, oldest first."""

    @property
    def dice(self) -> tuple[Camel, ...]:
        """Those still in the pyramid."""
        out = dict(self.rolled)
        return tuple(camel for camel in CAMELS if camel not in out)

    def top_ticket(self, camel: Camel) -> int | None:
        taken = sum(ticket.camel is camel for ticket in self.tickets)
        return TICKET_VALUES[taken] if taken < len(TICKET_VALUES) else None

    def tile_on(self, space: int) -> Tile | None:
        return next((tile for tile in self.tiles if tile.space == space), None)


class Secret(Frozen):
    predicted: tuple[Camel, ...] = ()
    """The camel on each of this seat's face-down cards, oldest first."""

    @property
    def cards(self) -> tuple[Camel, ...]:
        """Those still in hand."""
        return tuple(camel for camel in CAMELS if camel not in self.predicted)


State: TypeAlias = engine.State[Public, Secret]
View: TypeAlias = engine.View[Public, Secret]
