"""Royal Turtle's pictures."""

from bot.games.royalturtle.pictures.animation import recap
from bot.games.royalturtle.pictures.cards import hand
from bot.games.royalturtle.pictures.lessons import LESSONS, lesson
from bot.games.royalturtle.pictures.scene import board, marked
from bot.games.royalturtle.pictures.scores import score_sheet
from bot.games.royalturtle.pictures.warmup import warm

__all__ = ["LESSONS", "board", "hand", "lesson", "marked", "recap", "score_sheet", "warm"]
