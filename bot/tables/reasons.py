"""Why a table declines a request. The catalogues say each of these to players."""

from enum import auto

from games.engine import Reason


class TableReason(Reason):
    NO_TABLE = auto()
    OTHER_GAME = auto()
    TABLE_HERE = auto()
    TABLE_CLOSED = auto()
    UNREADABLE = auto()
    NOT_SAVED = auto()
    STALE = auto()
    NO_SUCH_MOVE = auto()

    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    LOBBY_FULL = auto()
    NOT_HOST = auto()
    TOO_FEW = auto()
    NOT_BEGUN = auto()
    ALREADY_BEGUN = auto()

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
