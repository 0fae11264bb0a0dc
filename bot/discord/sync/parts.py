"""What the syncs of all tables and tournaments share."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.clock import Clock
from bot.discord.limits import Limiter
from bot.discord.transport.channels import Channels
from bot.discord.transport.errors import MissingPermission, Refused
from bot.discord.transport.pacer import Pacer
from bot.discord.transport.uploads import UploadLimits
from bot.service import Reader
from bot.tables.table import Table
from bot.ui.message import Message
from bot.ui.notices import PICTURES, whereabouts
from bot.words import Catalogues
from bot.worker import Worker
from storage.store import Store

_MOST_COMPOSED = 128
"""For all tables. A post knows what it shows by a hash, so only those being synced need any."""


@dataclass(frozen=True)
class SyncParts:
    tables: Reader[Table]
    store: Store
    clock: Clock
    catalogues: Catalogues
    worker: Worker
    channels: Channels
    pacer: Pacer
    uploads: UploadLimits
    limiter: Limiter
    server_name: Callable[[int], str]
    recaps_under_way: set[int] = field(default_factory=set)
    _composed: LRUCache[Hashable, tuple[object, Message]] = field(
        default_factory=lambda: LRUCache(_MOST_COMPOSED)
    )

    def where(self, guild: int, channel: int) -> str:
        """The line with which a DM names the server and the channel that it is about."""
        return whereabouts(self.server_name(guild), channel)

    def compose_once(self, key: Hashable, inputs: object, make: Callable[[], Message]) -> Message:
        """Spares composing a message again while the `inputs` that it is made from are the same."""
        if (found := self._composed.get(key)) is None or found[0] != inputs:
            found = self._composed[key] = inputs, make()
        return found[1]


class ChannelAccess:
    """What the bot may do in a channel, as far as it knows."""

    def __init__(self, guild: int, uploads: UploadLimits) -> None:
        self.lacks: tuple[str, ...] = ()
        """The permissions that were last known to be missing."""
        self._guild = guild
        self._uploads = uploads

    @property
    def pictures(self) -> bool:
        return PICTURES not in self.lacks and self._uploads.allow(self._guild)

    async def with_or_without_pictures(self, show: Callable[[], Awaitable[None]]) -> None:
        """Calls `show` again if it may have been refused for a picture. It must read `pictures`."""
        try:
            await self._uploads.attempt(self._guild, show)
        except MissingPermission:
            if not self.pictures:
                raise
            # Discord does not say which permission is missing, so the only way to know is to try.
            lacks, self.lacks = self.lacks, (*self.lacks, PICTURES)
            try:
                await show()
            except Refused:
                self.lacks = lacks
                raise
