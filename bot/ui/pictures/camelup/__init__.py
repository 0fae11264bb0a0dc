"""Camel Up's pictures."""

from bot.ui.pictures.camelup.animation import recap
from bot.ui.pictures.camelup.cards import hand
from bot.ui.pictures.camelup.lessons import LESSONS, lesson
from bot.ui.pictures.camelup.scene import board
from bot.ui.pictures.camelup.warmup import warm

__all__ = ["LESSONS", "board", "hand", "lesson", "recap", "warm"]
