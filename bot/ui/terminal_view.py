"""What a game supplies, in its `terminal` module, so that the terminal commands can show it."""

from typing import Any, Protocol

from rich.console import RenderableType
from rich.text import Text

from games.engine import AnyState


class TerminalView(Protocol):
    TITLE: str
    SCORE: str
    """What the scores count."""
    HOLDINGS: str
    """What `holdings` lists."""

    def stage(self, public: Any) -> str:
        """How far a game that is not over has come."""

    def board(self, public: Any) -> list[RenderableType]:
        """The track and the other open pieces."""

    def holdings(self, state: AnyState, seat: int) -> Text:
        """What a seat has, as far as everyone knows."""

    def advice(self, move: Any, public: Any) -> Text:
        """A move in words that follow "should"."""
