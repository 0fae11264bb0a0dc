"""A table: who sits where, and the game between them."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo

from bot.tables.reasons import TableReason
from games.engine import AnyGame, AnyState, Event, Frozen, Level, Refusal, put
from games.record import Record, from_lines

CLOCKS = (30, 90, 300, 86400)
DEFAULT_CLOCK = 300
OptionValue: TypeAlias = bool | int | str
ChosenOptions: TypeAlias = Mapping[str, OptionValue]


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"
    EXPIRED = "expired"
    GONE = "gone"
    """Discord says that the channel is deleted, or that the bot was removed."""


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    LEFT = "left"
    KICKED = "kicked"


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False


class Seat(Frozen):
    person: int | None = None
    """None for a computer. Someone who has left keeps the seat, and a computer plays it."""
    name: str = ""
    presence: Presence = Presence.HERE
    missed: int = 0
    """Deadlines missed in a row."""
    moves: int = 0
    own_moves: int = 0
    votes_to_stop: bool = False
    invited: bool = False
    """Seated by someone else's rematch. Until they make a move, they have agreed to nothing."""

    @property
    def is_person(self) -> bool:
        return self.person is not None and self.presence in (Presence.HERE, Presence.AWAY)

    @property
    def is_here(self) -> bool:
        return self.person is not None and self.presence is Presence.HERE


class Setup(Frozen):
    """What `start` was asked for."""

    options: dict[str, OptionValue] = Field(default_factory=dict)
    """Those of the game's own that were chosen."""
    clock: int = DEFAULT_CLOCK
    difficulty: Level = Level.NORMAL

    def rule_options(self, game: AnyGame) -> Frozen:
        """The options that the rules and the record take. The others only change what is shown."""
        names = game.options_type.model_fields.keys() & self.options.keys()
        return game.options_type.model_validate({name: self.options[name] for name in names})


def _game(value: Any, info: ValidationInfo) -> Any:
    games: Mapping[str, AnyGame] | None = info.context
    return games[value] if games else value


def _state(value: Any, info: ValidationInfo) -> Any:
    return None if value is None else info.data["game"].state_type.model_validate(value)


def _event(value: Any, info: ValidationInfo) -> Any:
    return info.data["game"].event_reader.validate_python(value)


_AS_IT_IS = PlainSerializer(lambda model: model, return_type=Any)


class Table(Frozen):
    """Times are readings of `Clock`, which stands still while the bot is down."""

    version: Literal[2] = 2
    id: int
    revision: int = 0
    game: Annotated[AnyGame, PlainValidator(_game), PlainSerializer(lambda game: game.name)]
    guild: int
    channel: int
    audience: int
    """The channel whose viewers can see the table: for a public thread, its parent."""
    language: str
    setup: Setup
    phase: Phase = Phase.LOBBY
    seats: tuple[Seat, ...]
    """In a lobby, the first person is the host."""
    barred: tuple[int, ...] = ()
    """People kicked from the lobby."""
    since: float
    """When the present wait began: for a player, for a move, or for someone to come back."""
    reminded: bool = False
    state: Annotated[AnyState | None, PlainValidator(_state), _AS_IT_IS] = None
    recent: tuple[tuple[Annotated[Event, PlainValidator(_event), _AS_IT_IS], ...], ...] = ()
    """The events of each of the last few moves."""
    payouts: int = 0
    steps: str = Field(default="", exclude=True)
    """The record so far, which is stored beside the snapshot."""

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def play(self) -> AnyState:
        """The state of a game that has begun."""
        if self.state is None:
            raise Refusal(TableReason.NOT_BEGUN)
        return self.state

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def has_clock(self) -> bool:
        """One person among computers has none."""
        return len(self.people) > 1

    @property
    def is_solo(self) -> bool:
        """Whether the game began with one person among computers."""
        return len(self.seats) - self.computers == 1

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def computers(self) -> int:
        return sum(seat.person is None for seat in self.seats)

    def seat_of(self, person: int) -> int | None:
        """Where someone sits or sat."""
        return next((i for i, seat in enumerate(self.seats) if seat.person == person), None)

    def player(self, person: int) -> int:
        """The seat of someone who is playing. Raises `Refusal` for anyone else."""
        index = self.seat_of(person)
        if index is None:
            raise Refusal(
                TableReason.NOT_SEATED if self.phase is Phase.LOBBY else TableReason.ONLOOKER
            )
        if self.seats[index].presence is Presence.KICKED:
            raise Refusal(TableReason.KICKED)
        if self.seats[index].presence is Presence.LEFT:
            raise Refusal(TableReason.YOU_LEFT)
        return index

    def with_seat(self, index: int, **changes: object) -> "Table":
        return self.but(seats=put(self.seats, index, self.seats[index].but(**changes)))

    def waiting_from(self, now: float) -> "Table":
        return self.but(since=now, reminded=False)

    def record(self) -> Record:
        return stored_record(self.game, self.setup, self.names, self.steps)


def stored_record(game: AnyGame, setup: Setup, names: tuple[str, ...], steps: str) -> Record:
    return Record(game, names, setup.rule_options(game), from_lines(game, steps))
