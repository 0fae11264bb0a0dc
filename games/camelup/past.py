"""The positions in which earlier bets were made."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from games.camelup.edition import Edition
from games.camelup.events import LegPaid, Placed, Restacked, Rolled, TilePlaced
from games.camelup.position import Position
from games.camelup.track import Side, Track, in_order
from games.engine import Event

E = TypeVar("E", bound=Event)


def with_positions(
    kind: type[E], history: Sequence[Event], edition: Edition
) -> Iterator[tuple[E, Position]]:
    """Each event of that kind, with the position at the time."""
    track: Track = ()
    dice = edition.dice
    tiles: dict[int, tuple[int, Side]] = {}
    for event in history:
        if isinstance(event, kind):
            yield event, Position(track, dict(tiles.values()), dice, edition)
        match event:
            case TilePlaced(tile=tile):
                tiles[tile.seat] = tile.space, tile.side
            case Rolled(camel=camel):
                track = event.track
                dice = tuple(die for die in dice if die is not edition.die_of(camel))
            case LegPaid():
                dice, tiles = edition.dice, {}
            case Placed():
                track = event.track
            case Restacked(camel=camel):
                others = (placed for placed in track if placed[0] is not camel)
                track = in_order((*others, (camel, dict(track)[camel])))
