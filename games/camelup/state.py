"""Where a game of Camel Up stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from operator import not_
from typing import TypeAlias

from pydantic import Field

from games import engine
from games.camelup.edition import (
    DICE_PER_LEG,
    EDITIONS,
    FIRST_EDITION,
    DieColour,
    Edition,
    EditionNumber,
    NextLeg,
)
from games.camelup.track import Camel, Side, Track
from games.engine import Frozen

STARTING_COINS = 3


class Pile(StrEnum):
    WINNER = "winner"
    LOSER = "loser"


class Options(Frozen):
    # A first-edition record does not name its edition.
    edition: EditionNumber = Field(1, exclude_if=lambda number: number == 1)
    next_leg: NextLeg = Field(default_factory=lambda given: EDITIONS[given["edition"]].next_leg)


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


@dataclass(frozen=True)
class Position:
    """All that the odds depend on: the camels, the tiles and the dice."""

    track: Track
    tiles: Mapping[int, Side] = field(default_factory=dict)
    dice: tuple[DieColour, ...] = FIRST_EDITION.dice
    """The dice still in the pyramid."""
    edition: Edition = FIRST_EDITION

    def __hash__(self) -> int:
        return hash((self.track, frozenset(self.tiles.items()), self.dice))


class Public(engine.Public):
    options: Options
    track: Track = ()
    leg: int = 1
    starter: int = 0
    """The seat that started this leg."""
    roller: int | None = None
    """The seat whose die is about to come out."""
    lifted: tuple[Camel, ...] | None = ()
    """The camels restacked so far; None when restacking is not, or no longer, allowed."""
    rolled: tuple[tuple[Camel, int], ...] = ()
    """The colour and pips of each face rolled in this leg, oldest first."""
    pyramid_tickets: tuple[int, ...] = ()
    """The seat that holds each pyramid ticket."""
    tickets: tuple[Ticket, ...] = ()
    tiles: tuple[Tile, ...] = ()
    predictions: tuple[FaceDown, ...] = ()
    """Both piles together, oldest first."""
    partnerships: tuple[tuple[int, int], ...] = Field((), exclude_if=not_)
    """This leg's pairs of seats. The first of a pair chose the second."""

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.options.edition]

    @property
    def ranking(self) -> tuple[Camel, ...]:
        """The racers from first to last."""
        return self.edition.ranking(self.track)

    @property
    def dice(self) -> tuple[DieColour, ...]:
        """The dice still in the pyramid."""
        edition = self.edition
        out = [edition.die_of(face) for face, _ in self.rolled]
        return tuple(die for die in edition.dice if die not in out)

    @property
    def position(self) -> Position:
        tiles = {tile.space: tile.side for tile in self.tiles}
        return Position(self.track, tiles, self.dice, self.edition)

    @property
    def rolls_left(self) -> int:
        """The rolls until this leg is paid, unless the race ends first."""
        return DICE_PER_LEG - len(self.rolled)

    @property
    def has_partnerships(self) -> bool:
        """Whether players at this table may become partners."""
        return self.edition.has_partnerships(self.players)

    def partner_of(self, seat: int) -> int | None:
        return next((b if a == seat else a for a, b in self.partnerships if seat in (a, b)), None)

    def top_ticket(self, camel: Camel) -> int | None:
        taken = sum(ticket.camel is camel for ticket in self.tickets)
        values = self.edition.ticket_values
        return values[taken] if taken < len(values) else None

    def tiles_with(self, tile: Tile) -> tuple[Tile, ...]:
        """The tiles once this one is laid. Each seat has only one."""
        return (*(other for other in self.tiles if other.seat != tile.seat), tile)

    def tile_on(self, space: int) -> Tile | None:
        return next((tile for tile in self.tiles if tile.space == space), None)


class Secret(Frozen):
    predicted: tuple[Camel, ...] = ()
    """The camel on each of this seat's face-down cards, oldest first."""

    def hand(self, edition: Edition) -> tuple[Camel, ...]:
        """The prediction cards not yet played."""
        return tuple(camel for camel in edition.racers if camel not in self.predicted)


State: TypeAlias = engine.State[Public, Secret]
View: TypeAlias = engine.View[Public, Secret]


def own_predictions(view: View) -> list[tuple[Camel, Pile]]:
    """The cards that a seat has played, oldest first, each with its pile."""
    piles = (card.pile for card in view.public.predictions if card.seat == view.seat)
    return list(zip(view.secret.predicted, piles, strict=True))
