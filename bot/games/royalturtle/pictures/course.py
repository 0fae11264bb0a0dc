"""Where everything lies on the Royal Turtle board, and the parts of it that never change.

The road is a horseshoe. Each animal keeps a lane, the tallest at the back, so four fit a space.
"""

from functools import cache

from bot.games.royalturtle.pictures.pieces import ART, BARK, KERB, ROAD, WOOD
from bot.ui.drawing import marks
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import INK, PAPER, Point, at, box, facing, figures, use
from games.royalturtle.run import PODIUM, TABLE_LIMIT, Animal

SIZE = (800, 600)
CARD = (108, 152)
"""The size of a road card."""
LANES = {
    Animal.RABBIT: (-14, -34),
    Animal.SHEEP: (16, -6),
    Animal.DUCK: (-17, 24),
    Animal.TURTLE: (14, 50),
}
"""From back to front, with how far each stands ahead of and below the middle of its space."""
_BEND = 7
_LEFT, _PITCH, _FAR, _NEAR = 62, 112, 138, 378
_LINE, _TABLE = 222, 472
_PODIUM = (113, 456)


def middle(space: int) -> Point:
    if space < _BEND:
        return _LEFT + space * _PITCH, _FAR
    return _LEFT + (PODIUM + 1 - space) * _PITCH, _NEAR


def heading(point: Point) -> int:
    return 1 if point[1] < (_FAR + _NEAR) / 2 else -1


def is_past_the_line(point: Point) -> bool:
    return heading(point) < 0 and point[0] < _LINE + 20


def lane(animal: Animal, space: int) -> Point:
    (x, y), (ahead, below) = middle(space), LANES[animal]
    return x + ahead * heading((x, y)), y + below


def step(place: int) -> Point:
    """Where the animal in that place of the podium stands, counting from 0."""
    side, height = marks.STEPS[place]
    return _PODIUM[0] + side * marks.STEP_WIDTH, _PODIUM[1] - height


def slot(index: int) -> Point:
    return 400 + (index - TABLE_LIMIT // 2) * 108, _TABLE + 65


@cache
def backdrop() -> Canvas:
    return ART.paint(use("country") + _road() + _table(), SIZE)


def _road() -> str:
    right, (width, height) = middle(_BEND)[0], CARD
    markup = use("verge")
    for edge, fill in ((6, INK), (4, WOOD)):
        for left, y in ((0, _FAR), (middle(PODIUM - 1)[0] - width / 2, _NEAR)):
            length = right + width / 2 + edge - left
            markup += box(left - 9, y - height / 2 - edge, length + 9, height + 2 * edge, fill, 12)
        markup += box(right - 44 - edge, _FAR, 88 + 2 * edge, _NEAR - _FAR, fill)
    markup += use("bridge", right, (_FAR + _NEAR) / 2)
    for space in range(PODIUM):
        card = box(-width / 2, -height / 2, width, height, _paving(space), 9)
        ground = facing(use("gravel"), 1 if space % 3 else -1) if space else use("start")
        markup += at(card + ground + (number(space) if space else ""), *middle(space))
    markup += use("stand", *_PODIUM) + at(marks.podium(), *_PODIUM)
    return markup + at(box(0, 0, 20, 200, "url(#chequers)", 0, 2.5), _LINE, _NEAR - 80, 0.8)


@cache
def number(space: int) -> str:
    """A road card's number, drawn from the card's middle."""
    return box(-20, 50, 40, 24, _paving(space), 9) + figures(space, 0, 62, 20, BARK)


def _paving(space: int) -> str:
    return ROAD if space % 2 else PAPER


def _table() -> str:
    markup = box(-5, _TABLE, 810, 140, WOOD, 0, 3)
    for index in range(TABLE_LIMIT):
        x, y = slot(index)
        markup += box(x - 43, y - 52, 86, 104, KERB, 10)
        if index < TABLE_LIMIT - 1:
            markup += figures(index + 1, x, y, 34, WOOD)
        else:
            markup += figures(index + 1, x, y - 18, 34, WOOD) + use("dash", x, y + 26, colour=PAPER)
    return markup
