"""What the sync of every table shares."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum, auto

from cachetools import LRUCache

from bot.discord.sync.composed import MOST_KEPT, Composed
from bot.discord.transport.channels import Channels
from bot.discord.transport.pacer import Pacer
from bot.discord.transport.uploads import UploadLimits
from bot.tables.clock import Clock
from bot.tables.repository import TableReader
from bot.words import Catalogues
from bot.worker import Worker
from storage.store import Store


class Outcome(Enum):
    """Sync only reads tables, so it reports what calls for a change to one."""

    CHANNEL_GONE = auto()
    ALL_SHOWN = auto()
    """The table is closed and its last messages are out, so it can be deleted."""


@dataclass(frozen=True)
class SyncParts:
    tables: TableReader
    store: Store
    clock: Clock
    catalogues: Catalogues
    worker: Worker
    channels: Channels
    pacer: Pacer
    uploads: UploadLimits
    outcomes: asyncio.Queue[tuple[int, Outcome]]
    composed: Composed = field(default_factory=lambda: LRUCache(MOST_KEPT))
    recaps_under_way: set[int] = field(default_factory=set)
