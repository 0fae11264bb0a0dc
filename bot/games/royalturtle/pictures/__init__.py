"""Royal Turtle's pictures."""

from bot.games.royalturtle.pictures.animation import recap
from bot.games.royalturtle.pictures.cards import hand
from bot.games.royalturtle.pictures.lessons import LESSONS, lesson
from bot.games.royalturtle.pictures.scene import board
from bot.games.royalturtle.pictures.warmup import warm

__all__ = ["LESSONS", "board", "hand", "lesson", "recap", "warm"]
