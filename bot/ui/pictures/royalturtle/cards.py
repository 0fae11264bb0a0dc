"""A player's hand and bets."""

from functools import cache

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.royalturtle import pieces
from bot.ui.pictures.svg import PAPER, at, box, figures, use
from games.royalturtle.run import Animal
from games.royalturtle.state import Secret

_SIZE = (720, 340)
_PITCH = 116
_HAND, _BETS = 92, 262
_UNCHOSEN = box(-44, -53, 88, 106, pieces.KERB) + figures("?", height=44, colour=PAPER)


def hand(secret: Secret) -> bytes:
    """The cards in hand above, and the bets on a mat below, beside a trophy."""
    canvas = _backdrop().copy()
    for index, animal in enumerate(secret.hand):
        x = _SIZE[0] / 2 + (index - (len(secret.hand) - 1) / 2) * _PITCH
        canvas.stamp(_held(animal), (x, _HAND))
    extra = pieces.card(secret.extra_bet) if secret.extra_bet else _UNCHOSEN
    for index, card in enumerate((*map(pieces.card, secret.base_bets), extra)):
        canvas.stamp(card, (314 + index * 104, _BETS))
    return canvas.png()


@cache
def _held(animal: Animal) -> str:
    return at(pieces.card(animal), scale=1.24)


@cache
def _backdrop() -> Canvas:
    mat = box(-5, _BETS - 76, 730, 170, pieces.WOOD, 0, 3)
    return pieces.ART.paint(use("country") + mat + use("trophy", 196, _BETS, 1.9), _SIZE)
