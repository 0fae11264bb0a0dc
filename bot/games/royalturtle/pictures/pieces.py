"""Royal Turtle's pieces as markup."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from bot.ui.drawing.canvas import Art
from bot.ui.drawing.marks import METALS
from bot.ui.drawing.svg import PAPER, WHITE, Point, at, box, facing, use
from games.royalturtle.run import Animal, Hitch

T = TypeVar("T")

ROAD = "#f3ddb0"
KERB = "#d2ac72"
WOOD = "#a9713f"
BARK = "#7a4a26"
GRASS = "#7cc065"
MEADOW = "#b5e06a"
SKY = "#bfe6f5"
VELVET = "#5b3f8f"
LEAF = "#2f9147"
COLOURS = {
    Animal.TURTLE: LEAF,
    Animal.RABBIT: "#ee5a4f",
    Animal.DUCK: "#ffdb3d",
    Animal.SHEEP: "#3f7fd6",
}
ART = Art(Path(__file__).with_name("art.svg"), KERB, (ROAD, BARK, VELVET, *METALS))

HITCHES = {
    Hitch.SLEEPS: box(-19, -19, 38, 38, PAPER, 19, 2.2) + use("snore", scale=0.85),
    Hitch.MEADOW: use("stop"),
}
"""Why an animal went no further."""


@cache
def animal(kind: Animal, direction: int = 1, scale: float = 1, asleep: bool = False) -> str:
    return facing(use(f"{kind}-asleep" if asleep else kind, -3, 0, scale), direction)


@cache
def racer(kind: Animal, direction: int, scale: float, asleep: bool) -> str:
    """An animal with a pale rim, so that it stands out against a meadow or another animal."""
    return f'<g filter="url(#halo)">{animal(kind, direction, scale, asleep)}</g>'


@cache
def card(kind: Animal, scale: float = 1) -> str:
    return at(use("card", colour=COLOURS[kind]) + at(animal(kind), 1, 33, 0.88), scale=scale)


def in_a_row(items: Sequence[T], middle: Point, pitch: float) -> Iterator[tuple[T, Point]]:
    for index, item in enumerate(items):
        yield item, (middle[0] + (index - (len(items) - 1) / 2) * pitch, middle[1])


@cache
def footprint(kind: Animal) -> str:
    return box(-5, -5, 10, 10, COLOURS[kind], 5, 1.8)


def meadow(width: int, height: int) -> str:
    """Long grass and flowers, round the origin."""
    markup = box(-width / 2, -height / 2, width, height, MEADOW, 10, 2)
    count = height // 8
    for index in range(count):
        x = ((index * 0.618) % 1 - 0.5) * (width - 26)
        y = (index / (count - 1) - 0.5) * (height - 28)
        markup += (
            use("tuft", x, y + 6, colour=GRASS) if index % 4 else use("flower", x, y, 1.1, WHITE)
        )
    return markup + "".join(use("tuft", x, 4 - height / 2, 1.1, LEAF) for x in (-28, 2, 26))
