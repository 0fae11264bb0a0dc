"""Pictures for the pages of Royal Turtle's rules."""

from collections.abc import Callable
from functools import cache

from bot.games.royalturtle.pictures import board_picture, pieces
from bot.games.royalturtle.pictures.pieces import ART, GRASS, KERB, ROAD, SKY, WOOD
from bot.ui.drawing import marks
from bot.ui.drawing.svg import INK, PAPER, RED, at, box, figures, signed, use
from games.royalturtle.run import ANIMAL_LIMIT, ANIMALS, SPEED, Hitch
from games.royalturtle.state import POINTS, Options, Public

_SIZE = (800, 440)
TURTLE, RABBIT, DUCK, SHEEP = ANIMALS


def _race() -> bytes:
    public = Public(
        options=Options(), scores=(), meadows=(3, 8), spaces=(4, 9, 2, 8), table=(1, 0, 2, 1)
    )
    return board_picture.board(public, ())


def _cards() -> bytes:
    """The two tables that start a run: seven cards, or four alike."""
    markup = box(0, 0, *_SIZE, GRASS, 0)
    mixed = (TURTLE, TURTLE, RABBIT, DUCK, DUCK, DUCK, SHEEP)
    for y, cards, pitch in ((116, mixed, 74), (324, (RABBIT,) * ANIMAL_LIMIT, 148)):
        markup += box(16, y - 94, 768, 188, WOOD, 20, 3)
        for index, animal in reversed(list(enumerate(cards))):
            markup += at(pieces.card(animal), 84 + index * pitch, y, 1.15, index % 3 * 3 - 3)
        markup += box(598, y - 50, 168, 100, PAPER, 50, 3) + figures(len(cards), 646, y, 56)
        markup += use("dash", 712, y, 1.2, RED)
    return ART.paint(markup, _SIZE).png()


def _run() -> bytes:
    """How far each animal goes, by its cards on the table."""
    markup = box(0, 0, 800, 540, PAPER, 0)
    for count in range(ANIMAL_LIMIT + 1):
        markup += at(_fan(count), 196 + count * 112, 56)
    for row, animal in enumerate(ANIMALS):
        y = 162 + row * 106
        markup += box(12, y - 49, 776, 98, ROAD, 16) + at(pieces.animal(animal), 80, y + 40, 1.1)
        for count, spaces in enumerate(SPEED[animal]):
            text = signed(spaces) if spaces else 0
            markup += figures(text, 196 + count * 112, y, 40, INK if spaces else WOOD)
    markup += at(pieces.animal(RABBIT, asleep=True), 744, 308, 0.9) + use("snore", 756, 244, 1.2)
    markup += at(pieces.meadow(76, 76), 742, 482) + at(pieces.HITCHES[Hitch.MEADOW], 742, 482, 1.3)
    return ART.paint(markup, (800, 540)).png()


def _fan(count: int) -> str:
    if not count:
        return box(-25, -34, 50, 68, ROAD, 7) + figures(0, height=34, colour=WOOD)
    behind = range(count - 1, -1, -1)
    cards = (at(box(-25, -34, 50, 68, KERB if n else ROAD, 7, 2.5), -8 * n) for n in behind)
    return at("".join(cards) + figures(count, height=34), 4 * (count - 1))


def _scoring() -> bytes:
    """What a bet on each place scores."""
    markup = box(0, 0, 800, 300, SKY, 0) + use("country", 0, 250) + use("tree", 756, 330, 1.5)
    stand = marks.podium()
    finishers = zip((TURTLE, RABBIT, SHEEP), marks.STEPS, POINTS, strict=True)
    for animal, (side, height), points in finishers:
        x = side * marks.STEP_WIDTH
        stand += at(pieces.animal(animal), x, -height, 0.8) + at(_points(points), x, -height - 82)
    stand += at(pieces.animal(DUCK, -1), 160, 0, 0.8) + at(_points(0), 160, -76)
    return ART.paint(markup + at(stand, 305, 410, 2.15), _SIZE).png()


def _points(points: int) -> str:
    return box(-24, -16, 48, 32, PAPER, 16, 2) + figures(signed(points) if points else 0)


LESSONS: dict[str, Callable[[], bytes]] = {
    "race": _race,
    "cards": _cards,
    "run": _run,
    "scoring": _scoring,
}


@cache
def lesson(name: str) -> bytes:
    return LESSONS[name]()
