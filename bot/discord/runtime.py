"""Builds the parts of the running bot, and starts and stops them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from random import Random

import discord

from bot.background import Background
from bot.coach.service import Coach
from bot.discord.connection import Connection
from bot.discord.membership import Membership
from bot.discord.sync.parts import Outcome, SyncParts
from bot.discord.sync.runner import SyncRunner
from bot.discord.tournaments.runner import TournamentRunner
from bot.discord.transport.channels import Channels
from bot.discord.transport.pacer import Pacer
from bot.discord.transport.reply import TOKEN_LIFE
from bot.discord.transport.uploads import UploadLimits
from bot.tables import endings
from bot.tables.audit import TableAudit
from bot.tables.clock import Clock
from bot.tables.computers import Computers
from bot.tables.due_queue import DueQueue
from bot.tables.repository import TableRepository
from bot.tables.scheduler import Scheduler
from bot.tables.service import TableService
from bot.tournaments.scheduler import TournamentScheduler
from bot.tournaments.service import TournamentService
from bot.tournaments.tournament import Tournament
from bot.ui.look import AnyLook, Looks
from bot.words import Catalogues
from bot.worker import Worker
from games.engine import Refusal
from storage.errors import WriteFailed
from storage.store import Store

log = logging.getLogger(__name__)
TICK_SECONDS = 0.1
HOUSEKEEPING_SECONDS = 5
NOTICEABLE_SECONDS = 5
"""Deadlines that have moved by less are near enough to leave unedited on the boards."""
SECONDS_TO_FINISH = 2
KEPT_AFTER_REMOVAL = 30 * 86400
_CLOCK_KEY, _OUTAGES_KEY = "clock", "outages"


class Runtime:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        looks: Sequence[AnyLook],
        catalogues: Catalogues,
        clock: Clock,
        rng: Random,
    ) -> None:
        self.store = store
        self.catalogues = catalogues
        self.clock = clock
        self.rng = rng
        self.looks = Looks({look.game.name: look for look in looks})
        self.background = background = Background()
        self.worker = Worker()
        self._computers = Computers(self.worker, rng, background)
        self.coach = Coach(self.worker, self.looks, store, clock.wall)
        self.pacer = Pacer()
        self.channels = Channels(client)
        self.uploads = UploadLimits(clock.wall)
        self.outcomes = asyncio.Queue[tuple[int, Outcome]]()
        games = {look.game.name: look.game for look in looks}
        self.tables = tables = TableRepository(store.tables, games, clock)
        transport = (self.channels, self.pacer, self.uploads)
        parts = SyncParts(tables, store, clock, catalogues, self.worker, *transport, self.outcomes)
        self.sync = SyncRunner(parts, self.looks, background)
        self._timers = timers = DueQueue()
        self.membership = Membership(client, self.pacer, store.rankings, background, clock.wall)
        self.service = TableService(
            tables, timers, clock, self._table_changed, self.membership.before_rating
        )
        self.connection = Connection(
            client, tables, self.service, self.looks, clock, background, self.sync.retry_abandoned
        )
        self.outages = self.connection.outages
        self.scheduler = Scheduler(
            tables,
            self.service,
            timers,
            clock,
            rng,
            self._computers,
            background,
            self.membership.access,
            self.outages,
            self.sync.delay_of,
        )
        self.tournaments = TournamentService(
            store, tables, self.service, games, clock, rng, self._tournament_changed
        )
        self.tournament_sync = TournamentRunner(
            client, self.tournaments, parts, self.looks, self.outages, background
        )
        self._tournament_scheduler = TournamentScheduler(
            self.tournaments,
            tables,
            self.service,
            store.results,
            games,
            clock,
            self.outages,
            rng,
            background,
            self._computers.rest_of,
        )
        self._audit = TableAudit(tables, background, self.sync.refresh_later)
        self._client = client
        self._loops = Background()
        self._shown_offset = clock.timestamp(0)
        """How far the clock was behind Unix time when the boards' deadlines were last written."""

    async def open(self) -> None:
        """Finds what is stored, and leaves the clock stopped where it last stood."""
        entries = await self.tables.restore()
        noted = float(await self.store.meta.get(_CLOCK_KEY) or 0)
        tournaments = await self.tournaments.restore()
        readings = [*(entry.saved_at for entry in entries), *(each.since for each in tournaments)]
        self.clock.stop(max(noted, *readings) if readings else None)
        for tournament in tournaments:
            self._tournament_changed(tournament)
        self.outages.restore(await self.store.meta.get(_OUTAGES_KEY) or "[]")
        # Newest first: Discord recognises a repeated message for a few minutes only.
        for entry in sorted(entries, key=lambda entry: -entry.saved_at):
            self._timers.set(entry.id, entry.wake_at or 0)
            if entry.behind or not entry.open:
                self.sync.request_later(entry.id)
        self._audit.begin(deadlines_moved=False)
        self._loops.start(self._take_outcomes())
        self._loops.start(self.coach.work_ahead())
        self._loops.start(_every(TICK_SECONDS, self._keep_time))
        # A loop each, since erasing a large server takes minutes.
        for job in (self._keep_house, self._watch_links, self.erase_removed_servers):
            self._loops.start(_every(HOUSEKEEPING_SECONDS, job))

    async def close(self) -> None:
        await self.connection.close()  # nothing new comes in while the last messages go out
        await self._loops.cancel()
        self.background.start(self.sync.retire_panels())
        await self.background.finish(SECONDS_TO_FINISH)
        self.worker.close()
        with suppress(WriteFailed):
            await self._save_progress()

    def tick(self) -> None:
        if self.clock.is_running:
            if abs(self.clock.timestamp(0) - self._shown_offset) > NOTICEABLE_SECONDS:
                self._shown_offset = self.clock.timestamp(0)
                self._audit.begin(deadlines_moved=True)
            self.scheduler.tick()
            self.sync.tick()
            self._audit.tick()
            self.membership.tick()
            self._tournament_scheduler.tick()
            self.tournament_sync.tick()

    def evict_idle(self) -> None:
        """A table stays in memory for as long as an interaction's token can edit its messages."""
        long_ago = self.clock.wall() - TOKEN_LIFE
        self.sync.evict_unused_since(long_ago)
        self.tables.evict_unused_since(long_ago)

    async def close_tables(self, ids: Sequence[int]) -> None:
        """For tables whose channel Discord says is gone."""
        for table_id in ids:
            with suppress(Refusal):
                await self.service.rewrite(table_id, endings.lose_channel)

    async def erase_removed_servers(self) -> None:
        if not (self.clock.is_running and self._client.is_ready()):
            return  # until READY, nothing says which servers have invited the bot back
        long_ago = self.clock.wall() - KEPT_AFTER_REMOVAL
        for guild in await self.store.servers.removed_before(long_ago):
            await self.tournaments.delete_in_server(guild)
            tables = await self.tables.in_server(guild)
            await self.close_tables(tables)
            for table_id in tables:
                await self.service.delete(table_id)
            await self.store.privacy.erase_server(guild)
            log.info("Erased the data of a server that removed the bot 30 days ago")

    def _table_changed(self, table_id: int) -> None:
        self.sync.request(table_id)
        self._computers.think_ahead(table_id, self.tables.in_memory(table_id))
        self._tournament_scheduler.note_table(table_id)

    def _tournament_changed(self, tournament: Tournament) -> None:
        self.tournament_sync.request(tournament)
        self._tournament_scheduler.note_tournament(tournament)

    async def _keep_time(self) -> None:
        self.tick()

    async def _watch_links(self) -> None:
        if self.tables.servers():
            await self.connection.test_links()

    async def _keep_house(self) -> None:
        self.evict_idle()
        await self._save_progress()

    async def _take_outcomes(self) -> None:
        """Sync only reads tables, so it reports what should change one."""
        while True:
            table_id, outcome = await self.outcomes.get()
            if outcome is Outcome.CHANNEL_GONE:
                self.background.start(self.close_tables([table_id]))
            else:
                self.background.start(self._delete(table_id))
            self.outcomes.task_done()

    async def _delete(self, table_id: int) -> None:
        """A table that closed with no result is all that a tournament can score it from."""
        if await self._tournament_scheduler.is_done_with(table_id):
            await self.service.delete(table_id)

    async def _save_progress(self) -> None:
        """Stores how far the clock and sync have come, for a restart to go on from."""
        await self.store.meta.set(_OUTAGES_KEY, self.outages.dump())
        if self.tables.open_tables() or self.tournaments.by_id:
            await self.store.meta.set(_CLOCK_KEY, repr(self.clock.now()))
        await self.sync.save_progress()


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    """A failure is logged, and the job runs again at its next time."""
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except WriteFailed:
            continue  # each refused move logs the cause already
        except Exception:
            log.exception("%s failed", job.__qualname__)
