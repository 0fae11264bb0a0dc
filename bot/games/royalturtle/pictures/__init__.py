"""Royal Turtle's pictures."""

from bot.games.royalturtle.pictures import board_picture, scores
from bot.games.royalturtle.pictures.animation import recap
from bot.games.royalturtle.pictures.board_picture import board, hand, marked
from bot.games.royalturtle.pictures.lessons import LESSONS, lesson
from bot.games.royalturtle.pictures.pieces import ART
from bot.games.royalturtle.pictures.scores import score_sheet

__all__ = ["LESSONS", "board", "hand", "lesson", "marked", "recap", "score_sheet"]


def warm() -> None:
    """Renders now the art that the first pictures would otherwise wait for."""
    for piece in (*board_picture.sprites(), *scores.sprites()):
        ART.sprite(piece)
    board_picture.cloth()
    scores.header(1)
    scores.row(1)
    for page in LESSONS:  # these paint the board's backdrop too
        lesson(page)
