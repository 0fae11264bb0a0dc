"""`paddock`: puts the bot together from its games and features, and runs it."""

import os
import signal
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.discord.client import Paddock
    from bot.words import Catalogues


def serve() -> None:
    """Runs the bot until it is told to stop."""
    # Until the imports below are done nothing is open, so a signal may simply end the process.
    _on_stop(lambda: os._exit(0))
    from bot.discord.launch import launch

    try:
        launch(bot_maker(), _on_stop)
    finally:
        # The bot has stopped. A second Ctrl-C would only print a traceback while Python exits.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)


def bot_maker(catalogues: "Catalogues | None" = None) -> "partial[Paddock]":
    """Makes bots that have every game and every feature."""
    from bot import features
    from bot.discord.client import Paddock
    from bot.games.registry import COGS, LOOKS, locale_folders
    from bot.words import Catalogues

    return partial(
        Paddock,
        looks=list(LOOKS.values()),
        setups=[*(cog.setup for cog in COGS.values()), *features.setups()],
        catalogues=catalogues or Catalogues(*locale_folders()),
    )


def _on_stop(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop())
