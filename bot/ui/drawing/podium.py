"""The picture of a podium, for a tournament or a season."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from bot.ui.drawing import marks
from bot.ui.drawing.canvas import PLAIN
from bot.ui.drawing.lettering import write_name
from bot.ui.drawing.svg import INK, PAPER, WHITE, at, box, figures, line, use
from bot.ui.message import Picture
from bot.words import Words

WIDTH = 800
_SCALE = 3.6
_FLOOR = 580
_LINE = 44
_MOST_ON_A_STEP = 3


class Placed(NamedTuple):
    place: int
    name: str
    points: float


def podium(people: Sequence[Placed], words: Words) -> Picture:
    """Tied people share a step, so a lower one may be empty."""
    steps = [[p for p in people if p.place == place][:_MOST_ON_A_STEP] for place in (1, 2, 3)]
    said = (words("podium-step-alt", **each._asdict()) for step in steps for each in step)
    alt = " ".join((words("podium-alt"), *said))
    figures_on = tuple(
        (tuple(each.name for each in step), step[0].points if step else 0) for step in steps
    )
    return Picture("podium.png", alt, partial(_draw, figures_on))


@lru_cache(maxsize=4)
def _draw(steps: tuple[tuple[tuple[str, ...], float], ...]) -> bytes:
    """Each step has its people's names, and the points of each of them."""
    stage = marks.podium()
    for place, ((side, height), (names, points)) in enumerate(zip(marks.STEPS, steps, strict=True)):
        if names:
            stage += at(_group(place, len(names), points), side * marks.STEP_WIDTH, -height)
    size = WIDTH, _FLOOR + _LINE * max(len(names) for names, _ in steps) + 28
    floor = box(-5, _FLOOR, WIDTH + 10, size[1], WHITE, 0, 5)
    markup = box(0, 0, *size, PAPER, 0) + _confetti() + floor
    canvas, room = PLAIN.paint(markup + at(stage, WIDTH / 2, _FLOOR, _SCALE), size), 244
    for (side, _), (names, _) in zip(marks.STEPS, steps, strict=True):
        for index, name in enumerate(names):
            point = WIDTH / 2 + side * marks.STEP_WIDTH * _SCALE, _FLOOR + 40 + index * _LINE
            write_name(canvas, name, point, room, centred=True)
    return canvas.png()


def _group(place: int, people: int, points: float) -> str:
    """Pawns that stand on the origin, under their points."""
    scale, markup = 1 - 0.17 * (people - 1), ""
    for index in range(people):
        pawn = _pawn(marks.SEAT_COLOURS[(3 * index + place) % len(marks.SEAT_COLOURS)])
        pawn += use("crown", 0, -39, 0.75) if place == 0 else ""
        markup += at(pawn, (index - (people - 1) / 2) * 32 * scale, 0, scale)
    y = -(57 if place == 0 else 44) * scale - 14
    return markup + box(-27, y - 10, 54, 20, WHITE, 10, 1.5) + _points(points, y)


def _pawn(colour: str) -> str:
    outline = f'fill="{colour}" stroke="{INK}" stroke-width="2"'
    face = line("M-4-32v1M4-32v1M-3.5-27q3.5 3 7 0", width=1.8)
    return (
        f'<path d="M-15 0C-15-28 15-28 15 0Z" {outline}/><circle cy="-30" r="11" {outline}/>{face}'
    )


def _points(points: float, y: float) -> str:
    """The shared glyphs have no decimal point, so a half gets its own dot."""
    if points == int(points):
        return figures(int(points), 0, y, 13)
    digits = f"{int(points)} 5"
    return figures(digits, 0, y, 13) + box(5 * len(digits) - 16.3, y + 4, 2.6, 2.6, INK, 2)


def _confetti() -> str:
    rng = Random(1)
    scraps = (box(-7, -4, 14, 8, colour, 2) for colour in marks.SEAT_COLOURS[:7] * 9)
    return "".join(
        at(scrap, rng.uniform(0, WIDTH), rng.triangular(0, _FLOOR, 0), turn=rng.uniform(0, 180))
        for scrap in scraps
    )
