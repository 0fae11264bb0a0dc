"""What a game supplies so that it can be coached."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from bot.words import Words
from games.coach.advice import Explain, Why
from games.coach.position import Position
from games.engine import Frozen, P


class Coaching(ABC, Generic[P]):
    """Puts one game's moves and reasons into words."""

    def __init__(self, explain: Explain, puzzle_options: tuple[Frozen, ...]) -> None:
        """`explain` runs in a worker. Puzzles use each of the `puzzle_options` in turn."""
        self.explain = explain
        self.puzzle_options = puzzle_options

    @abstractmethod
    def label(self, move: Any, public: P, words: Words) -> str:
        """A move in a few words, without Markdown, since it also labels a control."""

    @abstractmethod
    def why(self, why: Why, words: Words) -> str:
        """The reason for a move, in one short line."""

    @abstractmethod
    def knowledge(self, position: Position, words: Words) -> str:
        """What the seat knows that the board does not show."""

    def clue(self, position: Position, seat: int) -> str:
        """What the history tells of a seat. It stands beside that seat's name."""
        return ""

    def menu(self, move: Any, public: P, words: Words) -> str:
        """The label of the puzzle's menu that holds the move, or nothing if it gets a button."""
        return ""
