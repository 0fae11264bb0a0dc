"""The Camel Up board: a position, with its last move marked."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.games.camelup.pictures import pieces
from bot.games.camelup.pictures.course import (
    BEHIND,
    COURSES,
    HOME,
    Course,
    heading,
    pile_slot,
    scale_of,
)
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import PAPER, Point, at, box, facing, figures, use
from games.camelup.edition import Edition
from games.camelup.events import Predicted, Restacked, Rolled, TicketTaken, TilePlaced
from games.camelup.game import CAMEL_UP
from games.camelup.state import Pile, Public
from games.camelup.track import PIPS, Camel, Side, Track, has_crossed, stacks
from games.engine import Event

_SHADOWS = {direction: facing(use("shadow"), direction) for direction in (1, -1)}
_PILE_RING = marks.ring(70, 34)
_CROWN = use("crown")
_TICKET_RING = marks.ring(54, 68)
_TILE_RING = at(marks.ring(72, 40), 0, -12)
_BURST = use("burst")
_COUNT_HEIGHT = 24


class Stand(NamedTuple):
    space: int
    point: Point
    scale: float


def board(public: Public, events: Sequence[Event]) -> bytes:
    """The board as a PNG. `events` are those of the last move."""
    return draw(public, events).png()


def draw(public: Public, events: Sequence[Event], without: Collection[Camel] = ()) -> Canvas:
    """The board, with the `events` marked. An animation draws the camels `without` itself."""
    edition = public.edition
    course = COURSES[edition.number]
    canvas, placed = course.backdrop.copy(), stands(course, public.track)
    for space, (bottom, *_) in stacks(public.track).items():
        if bottom not in without and BEHIND < space < HOME:
            shadow = _SHADOWS[heading(space) * edition.direction(bottom)]
            canvas.stamp(shadow, course.ground(space))
    for event in events:
        _mark(canvas, course, public, event)
    for tile in public.tiles:
        canvas.stamp(pieces.tile(tile.side, edition), course.ground(tile.space))
    _supplies(canvas, course, public)
    for camel, (space, point, scale) in placed.items():
        if camel not in without:
            canvas.stamp(camel_on(edition, camel, space, scale), point)
    for tile in public.tiles:  # after the camels, whose heads reach over the next space
        canvas.stamp(pieces.owner(tile.seat), course.ground(tile.space))
    if public.track and has_crossed(public.track):
        _mark_finish(canvas, course, public.track, placed[public.ranking[0]])
    return canvas


def stands(course: Course, track: Track) -> dict[Camel, Stand]:
    """Where each camel stands, in the order of drawing: from the top, so legs go behind humps."""
    found = {}
    for space, stack in stacks(track).items():
        points = course.perches(space, stack)
        for camel in reversed(stack):
            found[camel] = Stand(space, points[camel], scale_of(len(stack)))
    return found


def camel_on(edition: Edition, camel: Camel, space: int, scale: float = 1) -> str:
    """A camel that faces the way it runs."""
    direction = heading(space) * edition.direction(camel)
    return pieces.camel(camel, direction, camel in edition.crazy, scale)


def _supplies(canvas: Canvas, course: Course, public: Public) -> None:
    edition = course.edition
    for camel in edition.racers:
        if value := public.top_ticket(camel):
            canvas.stamp(pieces.ticket(camel, value), course.ticket_slot(camel))
    for colour, pips in public.rolled:
        die = pieces.die(colour, pips, colour in edition.crazy)
        canvas.stamp(die, course.die_slot(edition.die_of(colour)))
    for pile, cards in Counter(card.pile for card in public.predictions).items():
        x, y = pile_slot(pile)
        canvas.stamp(pieces.pile(pile), (x, y))
        canvas.write(cards, (x + 18, y), _COUNT_HEIGHT)


def _mark(canvas: Canvas, course: Course, public: Public, event: Event) -> None:
    match event:
        case Rolled():
            if event.tile and event.tile in public.tiles:
                canvas.stamp(_TILE_RING, course.ground(event.tile.space))
            _mark_roll(canvas, course, event)
        case TicketTaken():
            canvas.stamp(_TICKET_RING, course.ticket_slot(event.ticket.camel))
        case TilePlaced():
            canvas.stamp(_TILE_RING, course.ground(event.tile.space))
        case Predicted():
            canvas.stamp(_PILE_RING, pile_slot(event.pile))
        case Restacked():
            space = dict(public.track)[event.camel]
            canvas.stamp(_reached(space), course.milestone(space))


def _mark_roll(canvas: Canvas, course: Course, roll: Rolled) -> None:
    start, end = roll.start, roll.end
    for space in range(max(min(start, end), BEHIND), min(max(start, end), HOME)):
        turn, point = course.signpost(space)
        canvas.stamp(marks.arrow(turn if start < end else (turn + 180) % 360), point)
    canvas.stamp(_left(start), course.milestone(start))
    canvas.stamp(_reached(end), course.milestone(end))
    x, y = course.throw(roll.track)
    canvas.stamp(_BURST, (x, y))
    canvas.stamp(pieces.die(roll.face, roll.pips, roll.face in course.edition.crazy), (x, y))
    if roll.override:
        canvas.stamp(_moved_instead(roll.camel), (x + 44, y + 34))


def _mark_finish(canvas: Canvas, course: Course, track: Track, winner: Stand) -> None:
    beyond = next(space for _, space in track if not BEHIND < space < HOME)
    canvas.stamp(_reached(beyond), course.milestone(beyond))
    space, (x, y), scale = winner
    canvas.stamp(_CROWN, (x + 27 * heading(space) * scale, y - 76 * scale))


@cache
def _left(space: int) -> str:
    return at(marks.left(space), scale=1.15)


@cache
def _reached(space: int) -> str:
    return at(marks.reached(space), scale=1.15)


@cache
def _moved_instead(camel: Camel) -> str:
    """A sign beside the grey die, for a crazy camel that moved though it was not shown."""
    sign = box(-38, -20, 76, 40, PAPER, 20, 2.5) + at(marks.arrow(0), -17)
    return sign + at(pieces.emblem(camel), 16, 0, 1.2)


def sprites() -> Iterator[str]:
    """Every piece that a board may stamp."""
    yield from (*_SHADOWS.values(), _CROWN, _BURST, _PILE_RING, _TICKET_RING, _TILE_RING)
    yield from (figures(digit, 0, 0, _COUNT_HEIGHT) for digit in range(10))
    yield from map(pieces.pile, Pile)
    yield from map(pieces.owner, range(CAMEL_UP.seats[-1]))
    yield from map(_left, range(1, HOME))
    yield from map(_reached, range(1 - max(PIPS), HOME + max(PIPS)))
    for course in COURSES.values():
        edition = course.edition
        for camel in edition.camels:
            for space, height in product((BEHIND, HOME), (1, len(edition.camels))):
                yield camel_on(edition, camel, space, scale_of(height))
            yield from (pieces.die(camel, pips, camel in edition.crazy) for pips in PIPS)
        yield from (pieces.ticket(*each) for each in product(edition.racers, edition.ticket_values))
        yield from (pieces.tile(side, edition) for side in Side)
        yield from map(_moved_instead, edition.crazy)
        for turn, _ in map(course.signpost, range(HOME)):
            yield from (marks.arrow(turn), marks.arrow((turn + 180) % 360))
