"""What a game supplies, in its `terminal` module, so that the terminal commands can show it."""

from typing import Any, Protocol

from rich.console import RenderableType
from rich.text import Text

from games.engine import AnyState


class TerminalView(Protocol):
    """A view may also have these, where its game needs them.

    `ODDS`: the name of the module that answers `paddock odds`.
    `SEAT_FIELDS`: the fields of moves that hold a seat, which a person counts from 1.
    """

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
