"""How the boards mark the last move."""

from functools import cache

from bot.ui.drawing.svg import PAPER, RED, WHITE, at, box, figures, use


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
    """Goes under a piece of that size."""
    return "".join(
        box(-width / 2 - gap, -height / 2 - gap, width + 2 * gap, height + 2 * gap, fill, 8 + gap)
        for gap, fill in ((9, RED), (4.5, WHITE))
    )
