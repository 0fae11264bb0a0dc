"""Rendering ahead of need."""

from bot.games.royalturtle.pictures import cards, course, scene
from bot.games.royalturtle.pictures.pieces import ART


def warm() -> None:
    """Renders now what the first boards and hands would otherwise wait for."""
    course.backdrop()
    cards.backdrop()
    for piece in (*scene.sprites(), *cards.SPRITES):
        ART.sprite(piece)
