"""The parts of the running bot that every feature shares."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from bot.clock import Clock, Trouble
from bot.discord.connection import Connection
from bot.discord.limits import Limiter
from bot.discord.membership import Membership
from bot.discord.supervisor import SupervisedBot
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.table_runner import TableRunner
from bot.discord.transport.channels import Channels
from bot.discord.transport.pacer import Pacer
from bot.discord.transport.reply import TOKEN_LIFE
from bot.discord.transport.uploads import UploadLimits
from bot.service import Service
from bot.tables.computers import Computers
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.timers import Background, Timers
from bot.ui.look import AnyLook, Looks
from bot.words import Catalogues, Words
from bot.worker import Worker
from storage.errors import WriteFailed
from storage.store import Store

HOUSEKEEPING_SECONDS = 5
SECONDS_TO_FINISH = 2
_CLOCK_KEY, _LAGS_KEY = "clock", "lags"


class Listing(NamedTuple):
    """Something that /games lists, with a link to its channel."""

    guild: int
    channel: int
    title: str
    status: str
    is_own: bool
    """Whether the asker takes part. If not, it is listed only to those who can see its channel."""


class Runtime:
    def __init__(
        self,
        client: SupervisedBot,
        store: Store,
        looks: Sequence[AnyLook],
        catalogues: Catalogues,
        clock: Clock,
        rng: Random,
    ) -> None:
        clock.stop(Trouble.OFFLINE)
        self.store = store
        self.catalogues = catalogues
        self.clock = clock
        self.rng = rng
        self.looks = Looks({look.game.name: look for look in looks})
        self.background = background = Background()
        self.timers = timers = Timers(clock, background)
        self.limiter = Limiter(clock.steady)
        self.worker = Worker()
        self.computers = Computers(self.worker, rng, background)
        self.pacer = Pacer(client.rate_limits.congestion)
        self.channels = Channels(client)
        self.uploads = UploadLimits(clock.wall)
        games = {look.game.name: look.game for look in looks}
        self.tables = tables = TableService(store.tables, games, clock, timers)
        self.services: list[Service[Any]] = [tables]
        """All that holds a channel or names people. A feature adds its own at the front."""
        self.stakes: list[Callable[[Table, int], bool]] = []
        """Each says whether a table's result matters to someone who may not be sitting at it."""
        self.listings: list[Callable[[int, int, Words], Iterable[Listing]]] = []
        """Each is given a person and a server, and lists what is theirs or open to join there."""

        def server_name(guild: int) -> str:
            server = client.get_guild(guild)
            return server.name if server and not server.unavailable else ""

        transport = self.channels, self.pacer, self.uploads, self.limiter, server_name
        self.sync_parts = SyncParts(tables, store, clock, catalogues, self.worker, *transport)
        self.sync = TableRunner(
            self.sync_parts, self.looks, tables.lose_channel, tables.delete, timers, background
        )
        tables.listeners.append(self.sync.request)
        self.connection = Connection(client, self.services, clock)
        self.membership = Membership(client, self.pacer, store.rankings, background, clock)
        self._scheduler = Scheduler(
            tables, timers, clock, rng, self.computers, self.connection.test_link, self.membership
        )
        self._ticking = Background()

    async def open(self) -> None:
        """Finds what is stored, and leaves the clock stopped where it last stood."""
        entries = await self.tables.restore()
        if readings := [each.last_reading for each in self.services if each.servers()]:
            noted = float(await self.store.meta.get(_CLOCK_KEY) or 0)
            self.clock.restore(max(noted, *readings), await self.store.meta.get(_LAGS_KEY) or "[]")
        self.clock.on_shift(self._note_shift)
        # Newest first: Discord recognises a repeated message for a few minutes only.
        for entry in sorted(entries, key=lambda entry: -entry.saved_at):
            self._scheduler.restore(entry)
            if entry.behind or not entry.open:
                self.sync.request_in_turn(entry.id)
        for entry in entries:
            self.sync.look_over(entry.id, deadline_moved=False)
        self.connection.open()
        self.timers.every(HOUSEKEEPING_SECONDS, self._keep_house)
        self.timers.every(HOUSEKEEPING_SECONDS, self.connection.test_links)
        self._ticking.start(self.timers.run())

    async def close(self) -> None:
        await self.connection.close()  # nothing new comes in while the last messages go out
        await self._ticking.cancel()
        self.background.start(self.sync.retire_panels())
        await self.background.finish(SECONDS_TO_FINISH)
        self.worker.close()
        self.computers.close()
        with suppress(WriteFailed):
            await self.save_progress()

    async def save_progress(self) -> None:
        """Stores how far the clocks and sync have come, for a restart to go on from."""
        await self.store.meta.set(_LAGS_KEY, self.clock.dump())
        if any(service.servers() for service in self.services):
            await self.store.meta.set(_CLOCK_KEY, repr(self.clock.now()))
        await self.sync.save_progress()

    def _note_shift(self, scope: tuple[int, ...]) -> None:
        """Deadlines have moved, so it redraws them and saves by how much."""
        self.timers.after(0, self.save_progress)
        if len(scope) < 2:
            for table_id in self.tables.ids(*scope):
                self.sync.look_over(table_id, deadline_moved=True)
        elif self.tables.in_memory(scope[1]):
            self.sync.request(scope[1])

    async def _keep_house(self) -> None:
        # A table stays in memory for as long as an interaction's token can edit its messages.
        long_ago = self.clock.wall() - TOKEN_LIFE
        self.sync.evict_unused_since(long_ago)
        self.tables.evict_unused_since(long_ago)
        await self.save_progress()
        if self.clock.is_running:
            await self.store.keep_house(self.clock.wall())
