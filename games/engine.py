"""The small interface that a game implements, and what all games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from random import Random
from typing import Annotated, Any, ClassVar, Generic, Self, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, TypeAdapter

# A model's validator is built at its first use, which keeps start-up quick.
# Inputs stay out of errors because they may hold secrets.
_LAZY_AND_DISCREET = ConfigDict(defer_build=True, hide_input_in_errors=True)


class Frozen(BaseModel):
    """An immutable value. Use tuples inside, since freezing is shallow."""

    model_config = ConfigDict(frozen=True, extra="forbid") | _LAZY_AND_DISCREET

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. An unknown field or a wrong type raises an error."""
        return self.model_validate(vars(self) | changes, strict=True)


class Step(Frozen):
    """One entry of a record: a move, or an outcome of chance."""

    type: str


class Move(Step):
    """A step that a player chooses."""

    seat: StrictInt


class Event(Frozen):
    """Something that happened, as everyone saw it. An event never holds a secret."""

    type: str
    is_payout: ClassVar[bool] = False


class Public(Frozen):
    """All that a spectator knows."""

    scores: tuple[int, ...]
    due: tuple[int, ...] = ()
    """The seats that may move: none while chance is due, and none at the end."""
    decision: int = 0
    """Numbers the choice now open. Seats that choose at the same time share a number."""
    finished: bool = False

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(s for s, score in enumerate(self.scores) if self.finished and score == best)

    def win_share(self, seat: int) -> float:
        """A seat's part of the win in a finished game: 1 if it won alone, and 0 if it lost."""
        return (seat in self.winners) / len(self.winners)


P = TypeVar("P", bound=Public)
S = TypeVar("S", bound=Frozen)
T = TypeVar("T")


@dataclass(frozen=True)
class View(Generic[P, S]):
    """All that one seat knows."""

    public: P
    seat: int
    secret: S


class State(Frozen, Generic[P, S]):
    """A whole game. It holds no future: dice and cards are drawn when they are due."""

    public: P
    secrets: tuple[S, ...]

    def view(self, seat: int) -> View[P, S]:
        return View(self.public, seat, self.secrets[seat])


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Reason(Enum):
    """Why something is refused. The name is a key for translations; the value explains it."""


class Untimely(Reason):
    """A step that comes at the wrong time, in any game."""

    GAME_OVER = "the game is already over"
    NOT_YOUR_TURN = "it is not that seat's turn"
    CHANCE_IS_DUE = "a chance step is due here, not a move"
    WRONG_CHANCE = "that chance step is not due here"


class Refusal(Exception):
    """Refuses a request, which then changes nothing. The details say what would work."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Game(ABC, Generic[P, S]):
    """A game's rules. Every method is pure; randomness is passed in."""

    name: ClassVar[str]
    seats: ClassVar[range]
    options_type: ClassVar[type[Frozen]]
    state_type: ClassVar[type[State[Any, Any]]]
    step_reader: ClassVar[TypeAdapter[Any]]
    event_reader: ClassVar[TypeAdapter[Any]]

    @abstractmethod
    def start(self, players: int, options: Any) -> State[P, S]:
        """The state before set-up."""

    @abstractmethod
    def chance(self, state: State[P, S], rng: Random) -> Step:
        """Draws the chance step that is due."""

    def outcomes(self, state: State[P, S], rng: Random) -> Sequence[Step]:
        """Equally likely outcomes of the chance step that is due. By default, a sample."""
        return [self.chance(state, rng) for _ in range(24)]

    @abstractmethod
    def moves(self, view: View[P, S]) -> Sequence[Move]:
        """The legal moves of a seat that is due."""

    @abstractmethod
    def resolve(self, state: State[P, S], step: Any) -> tuple[State[P, S], Sequence[Event]]:
        """The state after a step, and its events. `apply` has checked whose turn it is."""

    @abstractmethod
    def choose(self, view: View[P, S], history: Sequence[Event], level: Level, rng: Random) -> Move:
        """A computer's move, from nothing but what its seat knows."""

    @abstractmethod
    def spaces(self, public: P) -> dict[str, int]:
        """Each racer's space."""

    @abstractmethod
    def ranking(self, public: P) -> Sequence[str]:
        """The racers that have a place, best first."""

    def apply(self, state: State[P, S], step: Step) -> tuple[State[P, S], Sequence[Event]]:
        """The state after one step, and what everyone saw. Raises `Refusal`."""
        if isinstance(step, Move):
            require_due(state.public, step.seat)
        elif state.public.finished:
            raise Refusal(Untimely.GAME_OVER)
        elif state.public.due:
            raise Refusal(Untimely.WRONG_CHANCE)
        return self.resolve(state, step)

    def advance(
        self, state: State[P, S], move: Move | None, rng: Random
    ) -> tuple[State[P, S], list[Step], list[Event]]:
        """Makes a move (none at set-up), then lets chance act until a player is due again."""
        steps: list[Step] = []
        events: list[Event] = []
        step: Step | None = move
        while step or not (state.public.due or state.public.finished):
            step = step or self.chance(state, rng)
            state, seen = self.apply(state, step)
            steps.append(step)
            events += seen
            step = None
        return state, steps, events

    def play_out(
        self,
        state: State[P, S],
        history: Sequence[Event],
        choose: Callable[[View[P, S], Sequence[Event]], Move],
        rng: Random,
    ) -> tuple[State[P, S], list[Step]]:
        """Plays to the end with the moves that `choose` gives. Gives the end, and the steps to it.

        `history` is all that has happened before `state`, and `rng` draws the dice and cards.
        """
        steps: list[Step] = []
        while not state.public.finished:
            due = state.public.due
            move = choose(state.view(due[0]), history) if due else None
            state, made, events = self.advance(state, move, rng)
            steps += made
            history = (*history, *events)
        return state, steps


AnyGame: TypeAlias = Game[Any, Any]
AnyState: TypeAlias = State[Any, Any]


def require_due(public: Public, seat: int) -> None:
    """Raises `Refusal` unless that seat may move."""
    if public.finished:
        raise Refusal(Untimely.GAME_OVER)
    if not public.due:
        raise Refusal(Untimely.CHANCE_IS_DUE)
    if seat not in public.due:
        raise Refusal(Untimely.NOT_YOUR_TURN, due=public.due)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with one of them replaced."""
    return (*items[:index], item, *items[index + 1 :])


def reader(union: Any) -> TypeAdapter[Any]:
    """Reads any one of a union of steps or events, told apart by `type`."""
    if not get_args(union):
        return TypeAdapter(union)
    return TypeAdapter(Annotated[union, Field(discriminator="type")], config=_LAZY_AND_DISCREET)


def _not_a_flag(value: object) -> object:
    return None if isinstance(value, bool) else value


Whole = BeforeValidator(_not_a_flag)
"""Keeps `true` from passing for the literal 1."""
