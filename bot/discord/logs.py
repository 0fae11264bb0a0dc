"""The host's log, which holds no secret."""

import logging
import sqlite3
import traceback
from typing import Any

import discord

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


def set_up() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(FORMATTER)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
