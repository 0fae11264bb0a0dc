"""Renders the art at start-up, so that the first boards do not wait for it."""

from bot.games.camelup.pictures import cards, charts, lessons, payouts, scene
from bot.games.camelup.pictures.pieces import ART


def warm() -> None:
    for piece in (*scene.sprites(), *cards.SPRITES, *payouts.sprites(), *charts.SPRITES):
        ART.sprite(piece)
    cards.backdrop()
    for page in lessons.LESSONS:  # these paint the boards' backdrops too
        lessons.lesson(page)
