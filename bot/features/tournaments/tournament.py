"""A tournament: who has entered, and who met whom in each round."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Literal

from bot.tables.table import Setup
from games.engine import Frozen, Reason, put

FEWEST, MOST = 4, 128
"""People in a tournament, as it begins."""
DEFAULT_ROUNDS, MOST_ROUNDS = 3, 10
FINALISTS = 4
TIME_LIMITS = {30: 45 * 60, 90: 60 * 60, 300: 90 * 60, 86400: 30 * 86400}
"""For each clock, the seconds after which computers finish a table's game."""


class TournamentReason(Reason):
    """Why a tournament declines a request. The catalogues say each of these to players."""

    NO_TOURNAMENT = auto()
    TOURNAMENT_HERE = auto()
    TOURNAMENT_OVER = auto()
    TOURNAMENT_FULL = auto()
    TOURNAMENT_BEGUN = auto()
    TOURNAMENT_NEEDS_THREADS = auto()
    OTHER_GAMES_OPTION = auto()

    ALREADY_ENTERED = auto()
    NOT_ENTERED = auto()
    ENTRIES_CLOSED = auto()
    NO_ROUND_LEFT = auto()
    TOO_FEW_ENTRANTS = auto()
    NOT_ORGANISER = auto()
    NOT_YOURS_TO_STOP = auto()
    NOT_YOURS_TO_KICK = auto()
    NO_SUCH_ENTRANT = auto()
    BARRED = auto()

    REPEAT_NEEDS_WHEN = auto()
    NOT_IN_CHARGE = auto()
    MOVED_TOO_OFTEN = auto()
    TOO_FEW_CHECKED_IN = auto()
    TOO_EARLY_TO_CHECK_IN = auto()
    LEAGUE_EMPTY = auto()


class Stage(StrEnum):
    SIGN_UP = "sign_up"
    ROUND = "round"
    BREAK = "break"
    FINISHED = "finished"
    STOPPED = "stopped"
    EXPIRED = "expired"
    """Nobody began it, or Discord would not let a round's tables open."""
    TOO_FEW = "too_few"
    """Its time came, and too few had checked in."""
    MISSED = "missed"
    """The bot was down until long after its time."""
    GONE = "gone"
    """Its channel is deleted, or the bot was removed."""


class Vote(StrEnum):
    BEGIN = "begin"
    STOP = "stop"


class Basis(StrEnum):
    """What a table's placings rest on."""

    RESULT = "result"
    PLAYED_OUT = "played_out"
    """It was stopped in mid-game, and computers finished it for the tournament alone."""
    UNPLAYED = "unplayed"
    """It closed before two people had moved."""


class Entrant(Frozen):
    person: int | None
    """None for someone who has been erased."""
    name: str
    is_in: bool = True
    """False once they have left or been withdrawn. Their points stand, but win no title."""
    is_barred: bool = False
    """They were removed, and may not come back."""
    vote: Vote | None = None
    moderator: bool = False
    is_back: bool = False
    """They asked to play on while this round's table was open, so not moving there is forgiven."""
    is_checked_in: bool = False


class Act(StrEnum):
    BEGAN = "began"
    MOVED = "moved"
    CANCELLED = "cancelled"


class Deed(Frozen):
    """What the organiser or a moderator last did to a tournament that has a time."""

    act: Act
    by: Entrant


class Schedule(Frozen):
    """In real time, which no trouble stops."""

    at: int
    called_at: float | None = None
    serial: int = 0
    """Rises with each call and each move, so that the entrants are told of each once."""


class Weekly(Frozen):
    league: int
    """The id of the first night."""
    zone: str
    local_time: datetime
    """This night's usual time in that zone, even if it has been moved."""
    empty_nights: int = 0
    """Those in a row, before this one, that had too few people."""
    is_last: bool = False


class Placing(Frozen):
    """What one seat of a table earned."""

    points: float
    is_win: bool
    share: float
    """Of the table's scores, scaled so that an even share is a quarter at a table of any size."""
    drops_out: bool = False
    """They never moved, or have left the server."""


class Match(Frozen):
    """One table of one round."""

    entrants: tuple[int, ...]
    """In seat order, each as an index into the tournament's entrants."""
    thread: int = 0
    table: int = 0
    """Stored before the table is, so that a restart can tell whether it was opened."""
    has_opened: bool = False
    locked_at: float | None = None
    """When a moderator locked its thread."""
    placings: tuple[Placing, ...] = ()
    """By seat, once the table has closed."""
    basis: Basis = Basis.RESULT
    withdrew: tuple[int, ...] = ()
    """The entrants who were withdrawn when it was counted."""


class Tournament(Frozen):
    version: Literal[1] = 1
    id: int
    guild: int
    channel: int
    game: str
    language: str
    setup: Setup
    round_count: int = DEFAULT_ROUNDS
    organiser: Entrant
    """Plays only by also being among the `entrants`."""
    stage: Stage = Stage.SIGN_UP
    since: float
    """When, by `Clock`, the stage began or, during sign-up, the organiser last acted."""
    entrants: tuple[Entrant, ...] = ()
    """Nobody is taken out of these once a round has begun, since matches point into them."""
    rounds: tuple[tuple[Match, ...], ...] = ()
    """Those that have begun."""
    blocked_since: float | None = None
    """When Discord began to refuse to open this round's tables."""
    name: str = ""
    has_final: bool = False
    """Whether one table for the best four follows the `round_count` rounds."""
    schedule: Schedule | None = None
    weekly: Weekly | None = None
    deed: Deed | None = None

    @property
    def awaited(self) -> Schedule | None:
        """Its time, until it has begun or closed."""
        return self.schedule if self.stage is Stage.SIGN_UP else None

    @property
    def is_checking_in(self) -> bool:
        return bool(self.awaited and self.awaited.called_at)

    @property
    def present(self) -> list[int]:
        """Those with whom it would begin now."""
        return [
            i for i in self.players if self.entrants[i].is_checked_in or not self.is_checking_in
        ]

    @property
    def has_final_left(self) -> bool:
        return self.has_final and not self.final

    @property
    def final(self) -> Match | None:
        """Once it has begun."""
        return self.rounds[-1][0] if len(self.rounds) > self.round_count else None

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.ROUND, Stage.BREAK)

    @property
    def players(self) -> list[int]:
        """The entrants who would be seated in another round."""
        return [index for index, entrant in enumerate(self.entrants) if entrant.is_in]

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the round that is being played."""
        return self.rounds[-1] if self.stage is Stage.ROUND else ()

    @property
    def latest_matches(self) -> tuple[Match, ...]:
        """Those of the last round that began, even if it is over."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def has_results(self) -> bool:
        return any(match.placings for matches in self.rounds for match in matches)

    @property
    def has_round_left(self) -> bool:
        return len(self.rounds) < self.round_count

    @property
    def takes_newcomers(self) -> bool:
        """Until half of the rounds have begun."""
        return 2 * len(self.rounds) < self.round_count

    def index_of(self, person: int) -> int | None:
        return next((i for i, each in enumerate(self.entrants) if each.person == person), None)

    def match_awaiting(self, entrant: int | None) -> Match | None:
        """Their table in this round, until it has been counted."""
        return next((m for m in self.matches if entrant in m.entrants and not m.placings), None)

    def matches_of(self, entrant: int | None) -> dict[int, Match]:
        """By the number of the round, from 1."""
        numbered = enumerate(self.rounds, 1)
        return {n: m for n, matches in numbered for m in matches if entrant in m.entrants}

    def with_entrant(self, index: int, **changes: object) -> "Tournament":
        return self.but(entrants=put(self.entrants, index, self.entrants[index].but(**changes)))

    def with_match(self, index: int, **changes: object) -> "Tournament":
        matches = put(self.rounds[-1], index, self.rounds[-1][index].but(**changes))
        return self.but(rounds=(*self.rounds[:-1], matches))

    def at_stage(self, stage: Stage, now: float) -> "Tournament":
        return self.but(stage=stage, since=now, blocked_since=None)
