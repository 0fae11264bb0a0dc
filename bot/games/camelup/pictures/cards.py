"""A player's prediction cards."""

from collections.abc import Sequence
from functools import cache

from bot.games.camelup.pictures import pieces
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import PAPER, at, box, use
from games.camelup.edition import EDITIONS
from games.camelup.state import Pile
from games.camelup.track import Camel

_SIZE = (720, 260)
_PITCH = 132
_SEALS = {pile: box(-36, -36, 72, 72, PAPER, 36, 3) + icon for pile, icon in pieces.PILES.items()}
_BACK = at(use("card-back"), turn=5)
SPRITES = (_BACK, *_SEALS.values(), *(pieces.card(c) for e in EDITIONS.values() for c in e.racers))


def hand(cards: Sequence[Camel], predictions: Sequence[tuple[Camel, Pile]]) -> bytes:
    """The cards still held, then those played, each under the sign of its pile."""
    canvas = backdrop().copy()
    left = (_SIZE[0] - _PITCH * (len(cards) + len(predictions) - 1)) / 2
    for index, camel in enumerate(cards):
        canvas.stamp(pieces.card(camel), (left + index * _PITCH - 14, 130))
    for index, (camel, pile) in enumerate(predictions, len(cards)):
        x = left + index * _PITCH + 10
        canvas.stamp(_BACK, (x + 4, 150))
        canvas.stamp(pieces.card(camel), (x, 148))
        canvas.stamp(_SEALS[pile], (x + 22, 56))
    return canvas.png()


@cache
def backdrop() -> Canvas:
    return pieces.ART.paint(use("rug"), _SIZE)
