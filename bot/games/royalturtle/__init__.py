"""How Royal Turtle is shown."""

from games.royalturtle.game import ROYAL_TURTLE as GAME

__all__ = ["GAME"]
