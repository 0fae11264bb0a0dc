from games.snails.game import SNAILS as GAME

__all__ = ["GAME"]
