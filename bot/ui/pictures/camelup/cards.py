"""A player's prediction cards."""

from collections.abc import Sequence
from functools import cache

from bot.ui.pictures.camelup import pieces
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.svg import at, box, use
from games.camelup.state import Pile
from games.camelup.track import CAMELS, Camel

_SIZE = (720, 250)
_PITCH = 136
_SEALS = {
    pile: box(-34, -34, 68, 68, "#fff6e0", 34, 3) + at(icon, scale=1.05)
    for pile, icon in pieces.PILES.items()
}
_MAT = box(-66, -90, 132, 180, "#4d2447", 16)


def hand(cards: Sequence[Camel], predictions: Sequence[tuple[Camel, Pile]]) -> bytes:
    """The cards still held, then those played, each under the sign of its pile."""
    canvas = _backdrop().copy()
    left = (_SIZE[0] - _PITCH * (len(CAMELS) - 1)) / 2
    for index, camel in enumerate(cards):
        canvas.stamp(pieces.card(camel), (left + index * _PITCH - 6, 148))
    for index, (camel, pile) in enumerate(predictions, len(cards)):
        x = left + index * _PITCH + 6
        canvas.stamp(_MAT, (x, 148))
        canvas.stamp(pieces.card(camel), (x, 148))
        canvas.stamp(_SEALS[pile], (x + 18, 50))
    return canvas.png()


@cache
def _backdrop() -> Canvas:
    return pieces.ART.paint(use("desert", scale=_SIZE[0] / 800), _SIZE)
