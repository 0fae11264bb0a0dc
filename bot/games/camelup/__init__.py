"""How Camel Up is shown."""

from games.camelup.game import CAMEL_UP as GAME

__all__ = ["GAME"]
