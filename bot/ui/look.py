"""What a game supplies so that it can be shown."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias

from bot.tables.table import ChosenOptions, OptionValue, TableReason
from bot.ui.message import Button, Message, Picture, lines
from bot.ui.scene import Scene
from bot.words import Words
from games.coach.advice import Explain, Why
from games.coach.situation import Situation
from games.engine import AnyGame, Event, Frozen, P, Refusal, S, State, View
from games.record import Record


class GameOption(NamedTuple):
    """Something of a game's own that a table's host may choose.

    The catalogues label each value under `choice-NAME-VALUE`, and explain it under
    `about-NAME-VALUE`.
    """

    name: str
    values: tuple[OptionValue, ...]
    default: OptionValue | None
    """None where the game settles it only as it begins."""
    per_server: bool = False
    """Whether a server can set a default of its own."""


class Ending(NamedTuple):
    summary: str
    """How the race ended."""
    accounts: Sequence[str]
    """For each seat, its secrets and where its score came from."""
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None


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
    def knowledge(self, position: Situation, words: Words) -> str:
        """What the seat knows that the board does not show."""

    def clue(self, position: Situation, seat: int) -> str:
        """What the history tells of a seat. It stands beside that seat's name."""
        return ""

    def menu(self, move: Any, public: P, words: Words) -> str:
        """The label of the puzzle's menu that holds the move, or nothing if it gets a button."""
        return ""


class Look(ABC, Generic[P, S]):
    """Public messages get a `Scene`; only private ones get a seat's `View` as well."""

    game: ClassVar[AnyGame]
    emoji: ClassVar[str]
    colour: ClassVar[int]
    rules_pages: ClassVar[tuple[str, ...]]
    help_notes: ClassVar[tuple[str, ...]] = ()
    """The keys of any lines that /help adds under the game."""
    plays_from_hand: ClassVar[bool] = False
    coaching: ClassVar[Coaching[Any] | None] = None
    """With this, and an evaluator in its rules, a game has hints, reviews and puzzles."""

    def name(self, words: Words) -> str:
        return words(f"{self.game.name}-name")

    def title(self, words: Words, detail: str = "") -> str:
        return f"{self.emoji} {self.name(words)}{detail and ' · '}{detail}"

    def framed(self, message: Message, words: Words, detail: str = "") -> Message:
        return message._replace(title=self.title(words, detail), colour=self.colour)

    def options(self, chosen: ChosenOptions) -> tuple[GameOption, ...]:
        """The game's own options. One's default may depend on what is `chosen` for another."""
        return ()

    def read_options(self, asked: ChosenOptions) -> dict[str, OptionValue]:
        """Options as the game takes them, though a control carries their values as text."""
        offered = {(o.name, str(value)): value for o in self.options({}) for value in o.values}
        try:
            return {name: offered[name, str(value)] for name, value in asked.items()}
        except KeyError:
            raise Refusal(TableReason.STALE) from None

    def pitch(self, chosen: ChosenOptions, words: Words) -> str:
        """What the game is, in two lines."""
        return words(f"{self.game.name}-pitch")

    def rules_for(self, chosen: ChosenOptions) -> tuple[str, ...]:
        """The pages of the rules that apply with these options."""
        return self.rules_pages

    @abstractmethod
    def board(self, scene: Scene[P]) -> Message:
        """The position and the controls. The shared board adds the turn and the latest moves."""

    @abstractmethod
    def tell(self, scene: Scene[P], event: Any) -> str:
        """An event in words, or nothing if it is not worth a line."""

    @abstractmethod
    def ending(self, scene: Scene[P], state: State[P, S], history: Sequence[Event]) -> Ending:
        """A finished game, whose secrets are secret no longer."""

    def payout(self, scene: Scene[P], event: Any) -> Message:
        """A payout in mid-game, itemised."""
        return self.framed(Message(body=self.tell(scene, event)), scene.words)

    def hand(self, scene: Scene[P], view: View[P, S]) -> Message:
        """A seat's secrets, with controls for the moves that start from them."""
        return Message(scene.words("hand-none"))

    def has_secrets(self, view: View[P, S]) -> bool:
        """Whether the hand is worth a DM yet."""
        return self.plays_from_hand

    def secrets(self, scene: Scene[P], view: View[P, S]) -> str:
        """A seat's secrets in a few lines, for a DM that shows the board in place of the hand."""
        return ""

    def tips(self, public: P) -> Mapping[str, bool]:
        """The game's tips, five at most and the most pressing first, and whether each matters now.

        The catalogues say each in one line, under `GAME-tip-NAME`.
        """
        return {}

    def panel(self, scene: Scene[P], view: View[P, S], name: str) -> Message:
        """A private choice that the board offers to the seat that is due."""
        return self.hand(scene, view)

    def receipt(self, scene: Scene[P]) -> str:
        """The private answer to the move just made. Without one, the hand is shown."""
        told = (self.tell(scene, event) for event in scene.recent[-1])
        return "" if self.plays_from_hand else lines(*told)

    def lesson(self, page: str, words: Words) -> Picture | None:
        """The picture on a page of the rules."""
        return None

    @staticmethod
    def recap(record: Record) -> bytes | None:
        """The race as an animated GIF. It runs in a worker, which need not load the look."""
        return None

    def warm(self) -> None:
        """Prepares the art, so that the first board is not slow."""


AnyLook: TypeAlias = Look[Any, Any]


class Looks(dict[str, AnyLook]):
    """Each game's look, by its name."""

    def titles(self, words: Words) -> dict[str, str]:
        return {game: look.title(words) for game, look in self.items()}

    def __missing__(self, game: str) -> AnyLook:
        raise Refusal(TableReason.STALE)  # a control or a result can outlive its game
