"""Camel Up's pictures."""

from bot.games.camelup.pictures.animation import recap
from bot.games.camelup.pictures.cards import hand
from bot.games.camelup.pictures.charts import odds_chart
from bot.games.camelup.pictures.lessons import LESSONS, PAGES, lesson
from bot.games.camelup.pictures.payouts import leg_payout, reveal
from bot.games.camelup.pictures.scene import board
from bot.games.camelup.pictures.warmup import warm

__all__ = [
    "LESSONS",
    "PAGES",
    "board",
    "hand",
    "leg_payout",
    "lesson",
    "odds_chart",
    "recap",
    "reveal",
    "warm",
]
