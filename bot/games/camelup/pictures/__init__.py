"""Camel Up's pictures."""

from bot.games.camelup.pictures.animation import recap
from bot.games.camelup.pictures.cards import hand
from bot.games.camelup.pictures.lessons import LESSONS, lesson
from bot.games.camelup.pictures.scene import board
from bot.games.camelup.pictures.warmup import warm

__all__ = ["LESSONS", "board", "hand", "lesson", "recap", "warm"]
