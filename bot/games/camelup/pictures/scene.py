"""The Camel Up board: a position, with its last move marked."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from string import digits

from bot.games.camelup.pictures import course, pieces
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import Point, at, facing, figures, use
from games.camelup.events import Predicted, Restacked, Rolled, TicketTaken, TilePlaced
from games.camelup.game import CAMEL_UP
from games.camelup.state import TICKET_VALUES, Pile, Public
from games.camelup.track import CAMELS, LAST_SPACE, PIPS, Camel, Side, Track, has_crossed, stacks
from games.engine import Event

_DIGITS = {digit: figures(digit, height=21) for digit in digits}
_SHADOWS = {direction: facing(use("shadow"), direction) for direction in (1, -1)}
_PILE_RING = marks.ring(70, 34)
_CROWN = use("crown")
_TICKET_RING = marks.ring(54, 68)
_TILE_RING = at(marks.ring(72, 40), 0, -12)
_BURST = use("burst")


def board(public: Public, events: Sequence[Event]) -> bytes:
    """The board as a PNG. `events` are those of the last move."""
    return draw(public, events).png()


def draw(public: Public, events: Sequence[Event], without: Collection[Camel] = ()) -> Canvas:
    canvas = course.backdrop().copy()
    for space, (bottom, *_) in stacks(public.track).items():
        if bottom not in without and space <= LAST_SPACE:
            canvas.stamp(_SHADOWS[course.heading(space)], course.ground(space))
    for event in events:
        _mark(canvas, public, event)
    for tile in public.tiles:
        canvas.stamp(pieces.tile(tile.side), course.ground(tile.space))
        canvas.stamp(pieces.owner(tile.seat), course.ground(tile.space))
    _supplies(canvas, public)
    for camel, (space, point) in places(public.track).items():
        if camel not in without:
            canvas.stamp(pieces.camel(camel, course.heading(space)), point)
    if public.track and has_crossed(public.track):
        space, (x, y) = places(public.track)[public.track[-1][0]]
        canvas.stamp(marks.reached(space), course.milestone(space))
        canvas.stamp(_CROWN, (x - 27, y - 76))
    return canvas


def places(track: Track) -> dict[Camel, tuple[int, Point]]:
    """Each camel's space and where it stands. A stack comes top first, so legs go behind humps."""
    return {
        camel: (space, course.perch(space, level, len(stack)))
        for space, stack in stacks(track).items()
        for level, camel in reversed(list(enumerate(stack)))
    }


def _supplies(canvas: Canvas, public: Public) -> None:
    for camel in CAMELS:
        if value := public.top_ticket(camel):
            canvas.stamp(pieces.ticket(camel, value), course.ticket_slot(camel))
    for camel, pips in public.rolled:
        canvas.stamp(pieces.die(camel, pips), course.die_slot(camel))
    for pile, cards in Counter(card.pile for card in public.predictions).items():
        x, y = course.pile_slot(pile)
        canvas.stamp(pieces.pile(pile), (x, y))
        for index, digit in enumerate(count := str(cards)):
            canvas.stamp(_DIGITS[digit], (x + 25 + 15 * index - 7.5 * len(count), y))


def _mark(canvas: Canvas, public: Public, event: Event) -> None:
    match event:
        case Rolled():
            if event.tile and event.tile in public.tiles:
                canvas.stamp(_TILE_RING, course.ground(event.tile.space))
            _mark_roll(canvas, event)
        case TicketTaken():
            canvas.stamp(_TICKET_RING, course.ticket_slot(event.ticket.camel))
        case TilePlaced():
            canvas.stamp(_TILE_RING, course.ground(event.tile.space))
        case Predicted():
            canvas.stamp(_PILE_RING, course.pile_slot(event.pile))
        case Restacked():
            space = dict(public.track)[event.camel]
            canvas.stamp(marks.reached(space), course.milestone(space))


def _mark_roll(canvas: Canvas, roll: Rolled) -> None:
    for space in range(roll.start, min(roll.end, course.HOME)):
        turn, point = course.signpost(space)
        canvas.stamp(marks.arrow(turn), point)
    canvas.stamp(marks.left(roll.start), course.milestone(roll.start))
    canvas.stamp(marks.reached(roll.end), course.milestone(roll.end))
    throw = course.throw(roll.track)
    canvas.stamp(_BURST, throw)
    canvas.stamp(pieces.die(roll.camel, roll.pips), throw)


def sprites() -> Iterator[str]:
    """Every piece that a board may stamp."""
    yield from (*_SHADOWS.values(), *_DIGITS.values(), _CROWN, _BURST)
    yield from (_PILE_RING, _TICKET_RING, _TILE_RING)
    yield from (pieces.camel(*each) for each in product(CAMELS, (1, -1)))
    yield from (pieces.die(*each) for each in product(CAMELS, PIPS))
    yield from (pieces.ticket(*each) for each in product(CAMELS, TICKET_VALUES))
    yield from map(pieces.pile, Pile)
    yield from map(pieces.tile, Side)
    yield from map(pieces.owner, range(CAMEL_UP.seats[-1]))
    yield from map(marks.reached, range(1, LAST_SPACE + max(PIPS) + 1))
    for space in range(1, course.HOME):
        yield marks.left(space)
        yield marks.arrow(course.signpost(space)[0])
