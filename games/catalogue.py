"""The games that Paddock hosts."""

from collections.abc import Mapping

from games.camelup.game import CAMEL_UP
from games.engine import AnyGame
from games.royalturtle.game import ROYAL_TURTLE

GAMES: Mapping[str, AnyGame] = {game.name: game for game in (CAMEL_UP, ROYAL_TURTLE)}
