"""Why a command is declined, where no table is to blame."""

from enum import auto

from games.engine import Reason


class CommandReason(Reason):
    SERVER_ONLY = auto()
    CANNOT_POST = auto()
    NO_THREADS = auto()
    CANNOT_ATTACH = auto()
    NO_REPLAY = auto()
    NO_SUCH_REPLAY = auto()
    DID_NOT_PLAY = auto()
    NOT_MANAGER = auto()
    NOT_INVITED = auto()
    TOO_MANY_THREADS = auto()
