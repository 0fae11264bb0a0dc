"""Royal Turtle's pieces as markup."""

from functools import cache

from bot.ui.pictures.canvas import Art
from bot.ui.pictures.svg import GOLD, INK, PAPER, at, box, facing, figures, use
from games.royalturtle.run import Animal, Hitch

ROAD = "#f3ddb0"
KERB = "#d2ac72"
WOOD = "#a9713f"
GRASS = "#b3dd85"
MEADOW = "#57b85a"
LEAF = "#2f9147"
METALS = (GOLD, "#d5dbe3", "#dd9a5f")
COLOURS = {
    Animal.TURTLE: LEAF,
    Animal.RABBIT: "#ee5a4f",
    Animal.DUCK: "#ffdb3d",
    Animal.SHEEP: "#3f7fd6",
}
ART = Art("royalturtle", KERB, (ROAD, *METALS))

HITCHES = {Hitch.SLEEPS: use("snore"), Hitch.MEADOW: use("stop")}
STEPS = ((0, 76), (-1, 54), (1, 36))
"""The podium's steps, best first: which side of the middle, and how high."""
STEP_WIDTH = 70


@cache
def animal(kind: Animal, direction: int = 1, asleep: bool = False) -> str:
    return facing(use(f"{kind}-asleep" if asleep else kind, -3), direction)


@cache
def card(kind: Animal) -> str:
    return use("card", colour=COLOURS[kind]) + at(animal(kind), 0, 33, 0.86)


@cache
def footprint(kind: Animal) -> str:
    return box(-5, -5, 10, 10, COLOURS[kind], 5, 1.8)


@cache
def bubble(hitch: Hitch) -> str:
    """Says why an animal went no further."""
    return box(-20, -20, 40, 40, PAPER, 20, 2.2) + HITCHES[hitch]


def podium() -> str:
    markup = ""
    for place, ((side, height), metal) in enumerate(zip(STEPS, METALS, strict=True), 1):
        x = side * STEP_WIDTH
        markup += box(x - STEP_WIDTH / 2, -height, STEP_WIDTH, height, metal, 4, 2.5)
        markup += figures(place, x, -height / 2, 25, INK)
    return markup


def meadow(width: int, height: int) -> str:
    """Long grass and flowers, round the origin."""
    markup = box(-width / 2, -height / 2, width, height, MEADOW, 12, 2)
    for index in range(14):
        x = ((index * 0.618) % 1 - 0.5) * (width - 28)
        y = (index / 13 - 0.5) * (height - 56) - 10
        markup += (
            use("flower", x, y, 1.1, PAPER) if index % 2 else use("tuft", x, y + 5, colour=LEAF)
        )
    return markup
