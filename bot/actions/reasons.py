"""Why a command is declined, where no table is to blame."""

from enum import auto

from games.engine import Reason


class Denied(Reason):
    SERVER_ONLY = auto()
    CANNOT_POST = auto()
    NO_THREADS = auto()
    CANNOT_ATTACH = auto()
    NO_REPLAY = auto()
    NO_SUCH_REPLAY = auto()
    DID_NOT_PLAY = auto()
    ODDS_OFF = auto()
    NOT_MANAGER = auto()
