"""`paddock`: runs the bot until it is told to stop."""

import os
import signal
from collections.abc import Callable


def serve() -> None:
    # Until the imports below are done nothing is open, so a signal may simply end the process.
    _on_stop(lambda: os._exit(0))
    from bot.discord.launch import launch
    from bot.games.registry import COGS, locale_folders
    from bot.words import Catalogues

    try:
        launch(list(COGS.values()), Catalogues(*locale_folders()), _on_stop)
    finally:
        # The bot has stopped. A second Ctrl-C would only print a traceback while Python exits.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)


def _on_stop(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop())
