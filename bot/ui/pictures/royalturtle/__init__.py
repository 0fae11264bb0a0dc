"""Royal Turtle's pictures."""

from bot.ui.pictures.royalturtle.animation import recap
from bot.ui.pictures.royalturtle.cards import hand
from bot.ui.pictures.royalturtle.lessons import LESSONS, lesson
from bot.ui.pictures.royalturtle.scene import board
from bot.ui.pictures.royalturtle.warmup import warm

__all__ = ["LESSONS", "board", "hand", "lesson", "recap", "warm"]
