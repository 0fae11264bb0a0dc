"""Why a tournament declines a request. The catalogues say each of these to players."""

from enum import auto

from games.engine import Reason


class TournamentReason(Reason):
    NO_TOURNAMENT = auto()
    TOURNAMENT_HERE = auto()
    TOURNAMENT_OVER = auto()
    TOURNAMENT_FULL = auto()
    TOURNAMENT_BEGUN = auto()
    TOURNAMENT_NEEDS_THREADS = auto()
    TOURNAMENT_NEEDS_PERMISSION = auto()
    OTHER_GAMES_OPTION = auto()

    ALREADY_ENTERED = auto()
    NOT_ENTERED = auto()
    ENTRIES_CLOSED = auto()
    NO_ROUND_LEFT = auto()
    TOO_FEW_ENTRANTS = auto()
    NOT_ORGANISER = auto()
    NOT_YOURS_TO_STOP = auto()
