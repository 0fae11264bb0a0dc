"""Where everything lies on the Camel Up board, and the parts of it that never change.

The track is a horseshoe, so that each space has the air above it for a stack of five. Only one
stack ever passes the line, so spaces 17 to 19 share a place.
"""

from functools import cache

from bot.games.camelup.pictures.pieces import ART, CLAY, DUNE, PAVING, STOREY, emblem
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import INK, PAPER, Point, at, box, figures, line, use
from games.camelup.state import Pile
from games.camelup.track import CAMELS, LAST_SPACE, Camel, Track, stacks

SIZE = (800, 600)
_PITCH = 85
HOME = LAST_SPACE + 1
_BEND = 9
_LEFT, _FAR, _NEAR = 62, 232, 464
_NUMBER_DROP = 25
_HEADROOM = 148
_STALL, _TRAY = 158, 514
_THROWS = ((500, 322), (284, 322))
"""Where the last die may lie. They are too far apart for one stack to hide both."""


def ground(space: int) -> Point:
    """Where the feet of a space's bottom camel go."""
    if space == _BEND:
        return 744, (_FAR + _NEAR) / 2 + 6
    if space < _BEND:
        return _LEFT + (space - 1) * _PITCH, _FAR
    return _LEFT + (HOME - min(space, HOME)) * _PITCH - 8 * (space >= HOME), _NEAR


def heading(space: int) -> int:
    return 1 if space < _BEND else -1


def perch(space: int, level: int, height: int) -> Point:
    """Where a camel stands in a stack. A tall stack huddles, to stay in the picture."""
    x, y = ground(space)
    return x, y - level * min(STOREY, _HEADROOM / max(1, height - 1))


def milestone(space: int) -> Point:
    """Where a space's number is, clear of the camels."""
    x, y = ground(space)
    return x, y + _NUMBER_DROP


def signpost(space: int) -> tuple[int, Point]:
    """The angle and the place of an arrow from a space to the next, among the numbers."""
    if space == _BEND:
        x, y = milestone(space + 1)
        return 155, (x + _PITCH / 2, y - 6)
    x, y = milestone(space)
    turn = 20 if space + 1 == _BEND else 90 - 90 * heading(space)
    return turn, (x + heading(space) * _PITCH / 2, y)


def throw(track: Track) -> Point:
    """Where the last die lies: on the side of the pyramid with the lower stacks before it."""
    near = [(ground(space)[0], len(on)) for space, on in stacks(track).items() if space > _BEND]

    def cover(point: Point) -> int:
        return max([1, *(height for x, height in near if abs(x - point[0]) < 100)])

    return min(_THROWS, key=cover)


def pile_slot(pile: Pile) -> Point:
    """In the corner of the sky, where no stack reaches."""
    return 755, 28 if pile is Pile.WINNER else 76


def ticket_slot(camel: Camel) -> Point:
    return 49 + CAMELS.index(camel) * _STALL, _TRAY + 45


def die_slot(camel: Camel) -> Point:
    x, y = ticket_slot(camel)
    return x + 67, y


@cache
def backdrop() -> Canvas:
    return ART.paint(use("desert") + use("infield") + _road() + _tray(), SIZE)


def _road() -> str:
    top, bottom = _FAR - 2, _NEAR - 2
    course = f"M-20 {top}H668Q744 {top} 744 {top + 76}V{bottom - 76}Q744 {bottom} 668 {bottom}H-20"
    markup = at(line(course, DUNE, 90), 0, 6) + line(course, INK, 89) + line(course, CLAY, 84)
    for space in range(1, HOME):
        slab = use("slab", *ground(space), colour=PAVING if space % 2 else PAPER)
        if abs(space - _BEND) <= 1:
            slab = use(f"slab-{space}", colour=PAVING if space % 2 else PAPER)
        markup += slab + figures(space, *milestone(space), 20, "#8a5230")
    return markup + use("start", 0, _FAR) + use("finish", 0, _NEAR)


def _tray() -> str:
    markup = box(-5, _TRAY, 810, 100, CLAY, 0, 3)
    for camel in CAMELS:
        x, y = ticket_slot(camel)
        markup += box(x - 37, y - 39, 146, 90, DUNE, 12)
        markup += at(emblem(camel), x, y)
        x, y = die_slot(camel)
        markup += box(x - 28, y - 28, 56, 56, CLAY, 11)
        markup += use("little-pyramid", x, y, colour=PAPER)
    return markup
