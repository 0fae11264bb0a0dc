"""The features. Each is a folder whose `commands.setup` adds it to the bot."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.discord.client import AddToBot

NAMES = [
    "play",
    "tournaments",
    "coach",
    "rankings",
    "settings",
]


def setups() -> "list[AddToBot]":
    """Imports them only now, since they bring in discord.py, which terminal commands do without."""
    return [import_module(f"{__name__}.{name}.commands").setup for name in NAMES]
