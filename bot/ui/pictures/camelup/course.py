"""Where everything lies on the Camel Up board, and the parts of it that never change.

The track is a horseshoe, so that each space has the air above it for a stack of five. Only one
stack ever passes the line, so spaces 17 to 19 share a place.
"""

from functools import cache

from bot.ui.pictures.camelup.pieces import ART, DUNE, PAVING, emblem
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.svg import INK, PAPER, Point, at, box, figures, line, use
from games.camelup.track import CAMELS, LAST_SPACE, Camel

SIZE = (800, 600)
PITCH = 86
HOME = LAST_SPACE + 1
_BEND = 9
_LEFT, _FAR, _NEAR = 54, 232, 464
_NUMBER_DROP = 25
_STALL, _TRAY = 158, 514


def ground(space: int) -> Point:
    """Where the feet of a space's bottom camel go."""
    if space == _BEND:
        return _LEFT + 8 * PITCH + 2, (_FAR + _NEAR) / 2
    if space < _BEND:
        return _LEFT + (space - 1) * PITCH, _FAR
    return _LEFT + (HOME - min(space, HOME)) * PITCH - 6 * (space >= HOME), _NEAR


def heading(space: int) -> int:
    return 1 if space < _BEND else -1


def perch(space: int, level: int, height: int) -> Point:
    """Where a camel stands in a stack. The tallest stack huddles, to stay in the picture."""
    x, y = ground(space)
    return x, y - level * (37 if height == len(CAMELS) else 43)


def milestone(space: int) -> Point:
    """Where a space's number is, clear of the camels."""
    x, y = ground(space)
    return x, y + _NUMBER_DROP


def ticket_slot(camel: Camel) -> Point:
    return 49 + CAMELS.index(camel) * _STALL, _TRAY + 45


def die_slot(camel: Camel) -> Point:
    x, y = ticket_slot(camel)
    return x + 67, y


@cache
def backdrop() -> Canvas:
    return ART.paint(use("desert") + _road() + use("infield") + _tray(), SIZE)


def _road() -> str:
    top, bottom = _FAR - 2, _NEAR - 2
    course = f"M-20 {top}H664Q744 {top} 744 {top + 80}V{bottom - 80}Q744 {bottom} 664 {bottom}H-20"
    markup = line(course, INK, 89) + line(course, DUNE, 84) + line(course, PAVING, 76)
    for space in range(1, HOME):
        x, y = ground(space)
        if space not in (1, _BEND, _BEND + 1):
            markup += line(f"M{x - heading(space) * PITCH / 2} {y - 40}v76", DUNE)
        markup += figures(space, *milestone(space), 19, "#8a5230")
    markup += line(f"M686 {top + 42}L722 {top - 24}M686 {bottom - 42}L722 {bottom + 24}", DUNE)
    finish = _LEFT + PITCH / 2 - 6
    markup += at(box(0, 0, 20, 84, "url(#chequers)", 0, 2), finish - 5, _NEAR - 44)
    return markup + use("flag", finish + 5, _NEAR - 44, 0.8)


def _tray() -> str:
    markup = box(-5, _TRAY, 810, 100, "#b9793f", 0, 3)
    for camel in CAMELS:
        x, y = ticket_slot(camel)
        markup += box(x - 37, y - 39, 146, 90, DUNE, 12)
        markup += at(emblem(camel), x, y)
        x, y = die_slot(camel)
        markup += box(x - 28, y - 28, 56, 56, "#b9793f", 11)
        markup += use("little-pyramid", x, y, colour=PAPER)
    return markup
