"""Camel Up in a terminal."""

from bot.games.camelup.terminal.view import HOLDINGS, SCORE, TITLE, advice, board, holdings, stage

ODDS = f"{__name__}.odds"
"""Named and not imported, since it loads NumPy."""
SEAT_FIELDS = ("partner",)
"""The fields of a move that hold a seat."""

__all__ = [
    "HOLDINGS",
    "ODDS",
    "SCORE",
    "SEAT_FIELDS",
    "TITLE",
    "advice",
    "board",
    "holdings",
    "stage",
]
