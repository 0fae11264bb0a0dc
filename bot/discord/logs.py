"""The host's log, which holds no secret."""

import logging
import sqlite3
import traceback
from collections import deque
from typing import Any

import discord

from bot.discord.supervisor import describe
from storage.errors import StoreError

# The message of any other error may quote a card, a name or a token.
_QUOTABLE = (OSError, sqlite3.Error, StoreError, discord.HTTPException)


class _Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        return _describe(ei[1])


def _describe(error: BaseException) -> str:
    cause = f"{_describe(error.__cause__)}\nwhich led to:\n" if error.__cause__ else ""
    frames = "".join(traceback.format_tb(error.__traceback__))
    message = f": {error}" if isinstance(error, _QUOTABLE) else ""
    return f"{cause}Traceback (most recent call last):\n{frames}{type(error).__name__}{message}"


FORMATTER = _Discreet("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")


class RecentErrors(logging.Handler):
    """Keeps the first line of the last few errors, for `paddock status`."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.lines: deque[str] = deque(maxlen=5)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(FORMATTER.format(record).partition("\n")[0])


def shorten_outage(record: logging.LogRecord) -> bool:
    """discord.py logs each failed connection as an error, with a traceback. It is no bug."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg, record.args = "A shard is cut off from Discord (%s).", (describe(error),)
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


def set_up(recent: RecentErrors) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(FORMATTER)
    logging.basicConfig(level=logging.WARNING, handlers=[handler, recent])
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.getLogger("discord.shard").addFilter(shorten_outage)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
