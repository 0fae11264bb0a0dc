"""Where everything lies on the Royal Turtle board, and the parts of it that never change.

The road is a horseshoe. Each animal keeps a lane, the tallest at the back, so four fit a space.
"""

from functools import cache

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.royalturtle import pieces
from bot.ui.pictures.royalturtle.pieces import ART, KERB, ROAD, WOOD
from bot.ui.pictures.svg import INK, PAPER, Point, at, box, figures, line, use
from games.royalturtle.run import PODIUM, TABLE_LIMIT, Animal

SIZE = (800, 600)
CARD = (106, 158)
"""The size of a road card."""
LANES = {
    Animal.RABBIT: (-16, -30),
    Animal.SHEEP: (16, -4),
    Animal.DUCK: (-18, 26),
    Animal.TURTLE: (14, 50),
}
"""From back to front, with how far each stands ahead of and below the middle of its space."""
_BEND = 7
_LEFT, _PITCH, _FAR, _NEAR = 62, 112, 138, 378
_TABLE = 472
_PODIUM = (110, 448)


def middle(space: int) -> Point:
    if space < _BEND:
        return _LEFT + space * _PITCH, _FAR
    return _LEFT + (PODIUM + 1 - space) * _PITCH, _NEAR


def heading(point: Point) -> int:
    return 1 if point[1] < (_FAR + _NEAR) / 2 else -1


def lane(animal: Animal, space: int) -> Point:
    (x, y), (ahead, below) = middle(space), LANES[animal]
    return x + ahead * heading((x, y)), y + below


def step(place: int) -> Point:
    """Where the animal in that place of the podium stands, counting from 0."""
    side, height = pieces.STEPS[place]
    return _PODIUM[0] + side * pieces.STEP_WIDTH, _PODIUM[1] - height


def slot(index: int) -> Point:
    return 400 + (index - TABLE_LIMIT // 2) * 108, _TABLE + 65


@cache
def backdrop() -> Canvas:
    return ART.paint(use("country") + _road() + use("verge") + _table(), SIZE)


def _road() -> str:
    right = middle(_BEND)[0]
    route = f"M-20 {_FAR}H{right}V{_NEAR}H230"
    markup = line(route, KERB, 84) + use("arrow-down", right, (_FAR + _NEAR) / 2)
    width, height = CARD
    for space in range(PODIUM):
        card = box(-width / 2, -height / 2, width, height, ROAD if space else PAPER, 12, 2)
        markup += at(card + (number(space) if space else use("start")), *middle(space))
    markup += at(box(0, 0, 20, height, "url(#chequers)", 0, 2), 210, _NEAR - height / 2)
    return markup + at(pieces.podium(), *_PODIUM)


@cache
def number(space: int) -> str:
    """A road card's number, drawn from the card's middle."""
    return box(-19, 53, 38, 24, ROAD, 12) + figures(space, 0, 65, 19, INK)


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
