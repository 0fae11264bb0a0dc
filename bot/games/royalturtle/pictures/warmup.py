"""Rendering ahead of need."""

from bot.games.royalturtle.pictures import cards, course, scene, scores
from bot.games.royalturtle.pictures.pieces import ART


def warm() -> None:
    """Renders now what the first boards, hands and results would otherwise wait for."""
    course.backdrop()
    cards.backdrop()
    scores.header(1)
    scores.row(1)
    for piece in (*scene.sprites(), *cards.SPRITES, *scores.sprites()):
        ART.sprite(piece)
