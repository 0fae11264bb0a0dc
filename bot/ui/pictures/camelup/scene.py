"""The Camel Up board: a position, with its last move marked."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from bot.ui.pictures import marks
from bot.ui.pictures.camelup import course, pieces
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.svg import Point, at, facing, use
from games.camelup.events import Restacked, Rolled, TicketTaken, TilePlaced
from games.camelup.game import CAMEL_UP
from games.camelup.state import TICKET_VALUES, Public
from games.camelup.track import CAMELS, LAST_SPACE, PIPS, Camel, Side, Track, has_crossed, stacks
from games.engine import Event

_DUST = {direction: facing(use("dust"), direction) for direction in (1, -1)}
_CROWN = use("crown")
_TICKET_RING = marks.ring(54, 68)
_TILE_RING = at(marks.ring(76, 44), 0, -12)
_BURST = use("burst")
_THROWS = ((486, 322), (268, 322))
"""Where the last die may lie. They are too far apart for one stack to hide both."""


def board(public: Public, events: Sequence[Event]) -> bytes:
    """The board as a PNG. `events` are those of the last move."""
    return draw(public, events).png()


def draw(public: Public, events: Sequence[Event], without: Collection[Camel] = ()) -> Canvas:
    canvas = course.backdrop().copy()
    for event in events:
        _mark(canvas, event)
    for tile in public.tiles:
        canvas.stamp(pieces.tile(tile.side), course.ground(tile.space))
        canvas.stamp(pieces.owner(tile.seat), course.ground(tile.space))
    for camel in CAMELS:
        if value := public.top_ticket(camel):
            canvas.stamp(pieces.ticket(camel, value), course.ticket_slot(camel))
    for camel, pips in public.rolled:
        canvas.stamp(pieces.die(camel, pips), course.die_slot(camel))
    for camel, (space, point) in places(public.track).items():
        if camel not in without:
            canvas.stamp(pieces.camel(camel, course.heading(space)), point)
    if public.track and has_crossed(public.track) and not without:
        space, (x, y) = places(public.track)[public.track[-1][0]]
        canvas.stamp(marks.reached(space), course.milestone(space))
        canvas.stamp(_CROWN, (x - 27, y - 76))
    return canvas


def places(track: Track) -> dict[Camel, tuple[int, Point]]:
    """Each camel's space and where it stands, in the order in which they are drawn."""
    return {
        camel: (space, course.perch(space, level, len(stack)))
        for space, stack in stacks(track).items()
        for level, camel in enumerate(stack)
    }


def _mark(canvas: Canvas, event: Event) -> None:
    match event:
        case Rolled():
            _mark_roll(canvas, event)
        case TicketTaken():
            canvas.stamp(_TICKET_RING, course.ticket_slot(event.ticket.camel))
        case TilePlaced():
            canvas.stamp(_TILE_RING, course.ground(event.tile.space))
        case Restacked():
            pass


def _mark_roll(canvas: Canvas, roll: Rolled) -> None:
    for space in range(roll.start, min(roll.end, course.HOME)):
        canvas.stamp(*marks.arrow(course.milestone(space), course.milestone(space + 1)))
    canvas.stamp(marks.left(roll.start), course.milestone(roll.start))
    canvas.stamp(marks.reached(roll.end), course.milestone(roll.end))
    canvas.stamp(_DUST[course.heading(roll.end)], course.ground(roll.end))
    tall = [course.ground(space)[0] for space, on in stacks(roll.track).items() if len(on) > 2]
    throw = next(point for point in _THROWS if all(abs(point[0] - x) > 100 for x in tall))
    canvas.stamp(_BURST, throw)
    canvas.stamp(pieces.die(roll.camel, roll.pips), throw)


def warm() -> None:
    """Renders now what the first boards would otherwise wait for."""
    course.backdrop()
    for piece in _pieces():
        pieces.ART.sprite(piece)


def _pieces() -> Iterator[str]:
    yield from (*_DUST.values(), _CROWN, _TICKET_RING, _TILE_RING, _BURST)
    yield from (pieces.camel(*each) for each in product(CAMELS, (1, -1)))
    yield from (pieces.die(*each) for each in product(CAMELS, PIPS))
    yield from (pieces.ticket(*each) for each in product(CAMELS, TICKET_VALUES))
    yield from map(pieces.card, CAMELS)
    yield from map(pieces.tile, Side)
    yield from map(pieces.owner, range(CAMEL_UP.seats[-1]))
    yield from map(marks.reached, range(1, LAST_SPACE + max(PIPS) + 1))
    for space in range(1, course.HOME):
        yield marks.left(space)
        yield marks.arrow(course.milestone(space), course.milestone(space + 1))[0]
