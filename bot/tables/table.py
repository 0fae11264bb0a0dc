"""A table: who sits where, and the game between them."""

import math
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo

from games.engine import AnyGame, AnyState, Event, Frozen, Level, Reason, Refusal, put
from games.record import PackedRecord, Record, from_lines
from storage.members import NO_SERVER

CLOCKS = (30, 90, 300, 86400)
DEFAULT_CLOCK = 300
OptionValue: TypeAlias = bool | int | str
ChosenOptions: TypeAlias = Mapping[str, OptionValue]


class TableReason(Reason):
    """Why a table declines a request. The catalogues say each of these to players."""

    NO_TABLE = auto()
    OTHER_GAME = auto()
    TABLE_HERE = auto()
    TABLE_CLOSED = auto()
    UNREADABLE = auto()
    STALE = auto()
    NO_SUCH_MOVE = auto()

    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    LOBBY_FULL = auto()
    NOT_HOST = auto()
    TOO_FEW = auto()
    NOT_BEGUN = auto()
    ALREADY_BEGUN = auto()
    ALREADY_CALLED = auto()

    ONLOOKER = auto()
    YOU_LEFT = auto()
    KICKED = auto()
    NOT_MODERATOR = auto()
    OWN_TABLE = auto()
    NOT_IN_SERVER = auto()
    NOT_AT_TABLE = auto()
    ALREADY_VOTED = auto()
    NOT_PAUSED = auto()
    NOT_YOURS_TO_REPLACE = auto()


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    ENDING = "ending"
    """The game is over or cannot go on, and its result is about to be stored."""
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


class Access(StrEnum):
    """Whether Discord lets a person reach a table."""

    OPEN = "open"
    SHUT_OUT = "shut_out"
    """They are in a time-out, or the channel is hidden from them or locked."""
    GONE = "gone"
    """They have left the server, or been banned from it."""


class Sighting(NamedTuple):
    """What was last learnt of someone in a server, and when."""

    at: float = -math.inf
    access: Access = Access.OPEN
    name: str = ""


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False
    """Can Manage Messages, which is what moderating a table takes."""
    may_expel: bool = False
    """Can kick or ban members of the server."""
    has_stake: bool = False
    """The result of this channel's game matters to them, even if they do not sit at it."""

    @property
    def has_powers(self) -> bool:
        return self.moderator or self.may_expel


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
    """Lapses with the seat's next move."""
    invited: bool = False
    """Was seated by someone else's rematch, and has not said that they want to play."""
    moderator: bool = False
    """Has been seen with powers that could be used against a rival."""
    stopped: int = 0
    """Orders the people who have left or gone away, from 1. Others have 0."""
    excused: bool = False
    """Something kept them from playing, so they rank by score even if they stay away."""
    gone: bool = False
    """They are no longer in the server."""
    erased: bool = False
    tag: int = 0
    """Set by an erasure, so that the game still counts towards its people's daily limit."""
    has_hint: bool = False
    """They have seen the coach's answer to the choice that is open."""
    tips_read: tuple[str, ...] | None = None
    """In a person's first game of this kind, the tips that they have had. None in any other."""
    resumes_missed: int = 0
    """How often a rival has resumed the paused game during their present absence."""

    @property
    def was_person(self) -> bool:
        """A seat with moves of its own and nobody in it is an erased person's, in any save."""
        return self.person is not None or self.erased or self.own_moves > 0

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
    """Times are readings of the table's own `Clock`, which stands still during our trouble."""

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
    guests_since: float = 0
    """When someone first joined the lobby's host."""
    has_new_guest: bool = False
    """The host has done nothing since then, and so may not know."""
    has_called: bool = False
    """The host has called those who asked to hear of lobbies."""
    reminded: bool = False
    state: Annotated[AnyState | None, PlainValidator(_state), _AS_IT_IS] = None
    recent: tuple[tuple[Annotated[Event, PlainValidator(_event), _AS_IT_IS], ...], ...] = ()
    """The events of each of the last few moves."""
    payouts: int = 0
    stand_ins: tuple[int, ...] = ()
    """The index among the steps of each move that a computer made for a person, or hinted at."""
    played_out: bool = False
    """The game could not go on, so computers finish it."""
    channel_lost: bool = False
    """The channel went before the computers had finished, so the table closes as `GONE`."""
    moderator_has_stake: bool = False
    """Its result matters to a moderator who may not be sitting at it."""
    due_by: float | None = None
    """Set while other people wait for its result: the time at which it is cut short."""
    steps: str = Field(default="", exclude=True)
    """The record so far, which is stored beside the snapshot."""

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def is_in_dm(self) -> bool:
        """Whether it belongs to no server. Its channel is then its one person's DM."""
        return self.guild == NO_SERVER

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
    def willing(self) -> list[int]:
        """In a lobby, the seats of those who have chosen to sit down."""
        return [i for i, seat in enumerate(self.seats) if seat.is_person and not seat.invited]

    @property
    def has_clock(self) -> bool:
        """One person among computers has none, unless other people wait for the result."""
        return len(self.people) > 1 or self.due_by is not None

    @property
    def is_solo(self) -> bool:
        """Whether the game began with one person among computers."""
        return sum(seat.was_person for seat in self.seats) == 1

    @property
    def is_contested(self) -> bool:
        """Whether two people have each made a move, after which the game has to have a result."""
        return sum(seat.own_moves > 0 for seat in self.seats) > 1

    @property
    def step_count(self) -> int:
        return self.steps.count("\n")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def erased_seats(self) -> list[int]:
        """In the order in which their people stopped playing."""
        seats = [i for i, seat in enumerate(self.seats) if seat.was_person and not seat.person]
        return sorted(seats, key=lambda index: self.seats[index].stopped)

    @property
    def computers(self) -> int:
        return sum(seat.person is None for seat in self.seats)

    def seat_of(self, person: int) -> int | None:
        """Where someone sits or sat."""
        return next((i for i, seat in enumerate(self.seats) if seat.person == person), None)

    def is_played_by(self, person: int) -> bool:
        """Whether the table is open, and they have a seat that they have not left."""
        return self.is_open and any(seat.person == person for seat in self.people)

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

    def is_moderated_by(self, who: Person) -> bool:
        """In a game that they play or have left, a moderator has only a player's powers.

        If a moderator was erased from a seat, any moderator could be that one.
        """
        may_be_theirs = (s.person == who.id or (s.erased and s.moderator) for s in self.seats)
        is_neutral = not (who.has_stake or any(may_be_theirs))
        return who.moderator and (self.phase is Phase.LOBBY or is_neutral)

    def with_seat(self, index: int, **changes: object) -> "Table":
        return self.but(seats=put(self.seats, index, self.seats[index].but(**changes)))

    def with_person(self, index: int, who: Person, **changes: object) -> "Table":
        """As `with_seat`, for something that its person does: it picks up a change of name."""
        seat = self.seats[index]
        if who.name != seat.name or who.has_powers > seat.moderator:
            changes |= {"name": who.name, "moderator": who.has_powers or seat.moderator}
        return self.with_seat(index, **changes) if changes else self

    def without(self, index: int, presence: Presence) -> "Table":
        """Someone stops playing. They take the next place in the order, unless they have one."""
        stopped = self.seats[index].stopped or 1 + max(seat.stopped for seat in self.seats)
        return self.with_seat(index, presence=presence, stopped=stopped, votes_to_stop=False)

    def waiting_from(self, now: float) -> "Table":
        return self.but(since=now, reminded=False)

    def packed_record(self) -> PackedRecord:
        """The game so far, to send to a worker."""
        options = self.setup.rule_options(self.game)
        return PackedRecord(self.game, len(self.seats), options, self.steps)

    def record(self) -> Record:
        return stored_record(self.game, self.setup, self.names, self.steps)


def stored_record(game: AnyGame, setup: Setup, names: tuple[str, ...], steps: str) -> Record:
    return Record(game, names, setup.rule_options(game), from_lines(game, steps))
