"""What the terminal commands need of a game, and tools for laying out their pages."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from rich.console import Console, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from games.engine import AnyState


class TerminalView(Protocol):
    """A game's `terminal` module. It may also have these, where the game needs them:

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


class Output(NamedTuple):
    """What a command prints for one file, in both forms."""

    line: Mapping[str, object]
    """What `--json` prints."""
    page: Sequence[RenderableType]
    """What a person reads, paragraph by paragraph."""


def console(stderr: bool = False) -> Console:
    """A console that prints strings as they are, with no markup or emoji codes."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def columns(*headers: str) -> Table:
    """A table without rules. A header that starts with `>` sets its column flush right."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for header in headers:
        table.add_column(
            header.removeprefix(">"),
            justify="right" if header.startswith(">") else "left",
            overflow="fold",
        )
    return table


def bar(share: float, width: int, colour: str) -> ProgressBar:
    return ProgressBar(1, share, width, complete_style=colour, finished_style=colour)
