"""A player's hand and bets."""

from functools import cache, lru_cache

from bot.games.royalturtle.pictures import pieces
from bot.ui.drawing.canvas import Canvas
from bot.ui.drawing.svg import PAPER, at, box, figures, use
from games.royalturtle.run import ANIMALS
from games.royalturtle.state import Secret

_SIZE = (720, 340)
_PITCH = 116
_HAND, _BETS = 92, 262
_UNCHOSEN = box(-44, -53, 88, 106, pieces.KERB) + figures("?", height=44, colour=PAPER)
_HELD = {animal: at(pieces.card(animal), scale=1.24) for animal in ANIMALS}
SPRITES = (_UNCHOSEN, *_HELD.values())


@lru_cache(maxsize=256)  # a hand is shown after its owner's move, and again on their next turn
def hand(secret: Secret) -> bytes:
    """The cards in hand above, and the bets on a mat below, beside a trophy."""
    canvas = backdrop().copy()
    for index, animal in enumerate(secret.hand):
        x = _SIZE[0] / 2 + (index - (len(secret.hand) - 1) / 2) * _PITCH
        canvas.stamp(_HELD[animal], (x, _HAND))
    extra = pieces.card(secret.extra_bet) if secret.extra_bet else _UNCHOSEN
    for index, card in enumerate((*map(pieces.card, secret.base_bets), extra)):
        canvas.stamp(card, (362 - len(secret.base_bets) * 26 + index * 104, _BETS))
    return canvas.png()


@cache
def backdrop() -> Canvas:
    mat = box(-5, _BETS - 76, 730, 170, pieces.WOOD, 0, 3)
    return pieces.ART.paint(use("country") + mat + use("trophy", 210, _BETS, 1.9), _SIZE)
