"""What one player sees: the board, with their own hand and bets below it."""

from collections.abc import Sequence
from functools import cache

from bot.games.royalturtle.pictures import course, pieces, scene
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import GOLD, PAPER, at, box, figures, line, use
from games.engine import Event
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import Public, Secret

_SIZE = (course.SIZE[0], 160)
_HAND, _BETS = (272, 83), (668, 102)
"""The middle of each row of cards."""
_HAND_WIDTH, _BET_PITCH = 404, 76
_HELD, _BET = 1.06, 0.8
_UNCHOSEN = at(box(-44, -53, 88, 106, pieces.KERB) + figures("?", 0, 0, 52, PAPER), scale=_BET)
SPRITES = (_UNCHOSEN, *(pieces.card(kind, scale) for kind in ANIMALS for scale in (_HELD, _BET)))


def hand(public: Public, events: Sequence[Event], secret: Secret) -> bytes:
    """`events` are those of the last move."""
    canvas = backdrop().copy()
    pitch = _HAND_WIDTH / max(4, len(secret.hand) - 1)
    for animal, point in pieces.in_a_row(secret.hand, _HAND, pitch):
        canvas.stamp(pieces.card(animal, _HELD), point)
    for bet, point in pieces.in_a_row((*secret.base_bets, secret.extra_bet), _BETS, _BET_PITCH):
        canvas.stamp(pieces.card(bet, _BET) if bet else _UNCHOSEN, point)
    return scene.draw(public, events).png(canvas)


@cache
def backdrop() -> Canvas:
    """A cloth of its own colour, so that the hand is not taken for the cards on the table."""
    cloth = box(-5, 1, 810, 170, pieces.VELVET, 0, 3) + line("M0 5H800", GOLD, 4)
    mat = box(_BETS[0] - 122, 16, 244, 136, PAPER, 16, 2.5) + use("trophy", _BETS[0], 39, 0.8)
    return pieces.ART.paint(cloth + mat, _SIZE)
