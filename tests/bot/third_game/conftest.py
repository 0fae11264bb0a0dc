from pathlib import Path

import pytest

import bot.games
import games
from bot.games import registry

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _snails(monkeypatch):
    """Adds the game as a maintainer would: its two folders, and one line in the registry."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(HERE / "games")])
    monkeypatch.setattr(bot.games, "__path__", [*bot.games.__path__, str(HERE / "bot" / "games")])
    monkeypatch.setattr(registry, "NAMES", [*registry.NAMES, "snails"])
