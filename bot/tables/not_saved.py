"""What a player is told when the database will not take a change."""

from enum import auto

from bot.tables.reasons import TableReason
from games.engine import Reason, Refusal
from storage.errors import DiskFull, Locked, WriteFailed


class SaveReason(Reason):
    DISK_FULL = auto()
    DATABASE_LOCKED = auto()


def not_saved(error: WriteFailed) -> Refusal:
    if isinstance(error, Locked):
        return Refusal(SaveReason.DATABASE_LOCKED)
    return Refusal(SaveReason.DISK_FULL if isinstance(error, DiskFull) else TableReason.NOT_SAVED)
