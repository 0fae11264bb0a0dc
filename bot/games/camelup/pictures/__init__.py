"""Camel Up's pictures."""

from bot.games.camelup.pictures import board_picture, panels, payouts
from bot.games.camelup.pictures.animation import recap
from bot.games.camelup.pictures.board_picture import board
from bot.games.camelup.pictures.lessons import LESSONS, PAGES, lesson
from bot.games.camelup.pictures.panels import hand, odds_chart
from bot.games.camelup.pictures.payouts import leg_payout, result
from bot.games.camelup.pictures.pieces import ART

__all__ = [
    "LESSONS",
    "PAGES",
    "board",
    "hand",
    "leg_payout",
    "lesson",
    "odds_chart",
    "recap",
    "result",
]


def warm() -> None:
    """Renders now the art that the first pictures would otherwise wait for."""
    for piece in (*board_picture.sprites(), *panels.SPRITES, *payouts.sprites()):
        ART.sprite(piece)
    panels.rug()
    for page in LESSONS:  # these paint the boards' backdrops too
        lesson(page)
