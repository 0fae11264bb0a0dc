"""Camel Up in a terminal."""

from bot.games.camelup.terminal.view import HOLDINGS, SCORE, TITLE, advice, board, holdings, stage

ODDS = f"{__name__}.odds"
"""Named and not imported, since it loads NumPy."""

__all__ = ["HOLDINGS", "ODDS", "SCORE", "TITLE", "advice", "board", "holdings", "stage"]
