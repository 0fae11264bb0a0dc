"""Pieces that games share: marks for the last move, and signs for seats and places."""

from functools import cache
from string import ascii_uppercase

from bot.ui.drawing.svg import GOLD, PAPER, RED, WHITE, at, box, figures, use

METALS = (GOLD, "#d5dbe3", "#dd9a5f")
SEAT_COLOURS = (
    *("#4a9df0", "#f98028", "#55c25f", "#b07be0"),
    *("#ffe03d", "#f58fb8", "#4fd1c5", "#b9b2a6"),
)
"""Each seat's colour in a chart. Only the palette of `canvas.PLAIN` has them."""
SHADE = "#fbe3ab"
"""The colour of the bands behind a chart's line."""
STEPS = ((0, 74), (-1, 52), (1, 38))
"""The podium's steps, best first: which side of the middle, and how high."""
STEP_WIDTH = 70


@cache
def left(space: int) -> str:
    """The number of the space that a move began on."""
    return (
        box(-21, -14, 42, 28, RED, 14) + box(-18, -11, 36, 22, PAPER, 11) + figures(space, 0, 0, 16)
    )


@cache
def reached(space: int) -> str:
    """The number of the space that a move ended on."""
    return box(-23, -15, 46, 30, RED, 15, 2) + figures(space, 0, 0, 20, WHITE)


@cache
def arrow(turn: int) -> str:
    return at(use("arrow", colour=RED), turn=turn)


def ring(width: int, height: int) -> str:
    """A ring that marks a piece of that size. It is drawn under the piece."""
    return "".join(
        box(-width / 2 - gap, -height / 2 - gap, width + 2 * gap, height + 2 * gap, fill, 8 + gap)
        for gap, fill in ((9, RED), (4.5, WHITE))
    )


@cache
def seat(index: int, fill: str = PAPER) -> str:
    """A seat's letter in a ring, as Ⓐ stands for it in text."""
    return box(-20, -20, 40, 40, fill, 20, 2.5) + figures(ascii_uppercase[index], height=22)


@cache
def medal(place: int) -> str:
    return use("medal", colour=METALS[place - 1]) + figures(place, 0, 4)


def podium() -> str:
    """Three numbered steps that stand on the origin."""
    markup = ""
    for place, ((side, height), metal) in enumerate(zip(STEPS, METALS, strict=True), 1):
        x = side * STEP_WIDTH
        markup += box(x - STEP_WIDTH / 2, -height, STEP_WIDTH, height, metal, 4, 2.5)
        markup += box(x - STEP_WIDTH / 2 - 1, -height, STEP_WIDTH + 2, 8, RED, 3, 2.5)
        markup += figures(place, x, 4 - height / 2, 23)
    return markup
