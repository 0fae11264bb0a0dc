"""Runs each table's delivery when it changes, on a task of its own, and again after a failure."""

import logging
import math
from collections.abc import Mapping

from bot.background import Background
from bot.discord.sync.table_sync import TableSync
from bot.discord.sync.tracked import Outcome, SyncParts
from bot.tables.reasons import TableReason
from bot.tables.table import Phase, Table
from bot.tables.timers import Timers
from bot.ui.look import AnyLook
from bot.words import Catalogues
from bot.worker import Worker
from games.engine import Refusal

log = logging.getLogger(__name__)
RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 120, 300, 600, 1800)
"""After the last, the table waits for a change, for someone to use it, or for a reconnection."""
BACKLOG_AT_ONCE = 10
BACKLOG_SECONDS_APART = 0.2
REFRESH_SECONDS_APART = 1
RETRIES_PER_TICK = 4


class SyncRunner:
    def __init__(
        self,
        parts: SyncParts,
        looks: Mapping[str, AnyLook],
        catalogues: Catalogues,
        painter: Worker,
        background: Background,
    ) -> None:
        self._parts = parts
        self._looks = looks
        self._catalogues = catalogues
        self._painter = painter
        self._background = background
        self._deliveries: dict[int, TableSync] = {}
        self._running: dict[int, bool] = {}
        """For each table being delivered, whether it has changed meanwhile."""
        self._failures: dict[int, int] = {}
        self._retries = Timers()
        self._backlog_ends = -math.inf
        self._delivered: dict[int, int] = {}

    def of(self, table: Table) -> TableSync:
        """For a table that people are using, which keeps it in memory for a while."""
        delivery = self._delivery(table)
        delivery.used_at = self._parts.clock.wall()
        return delivery

    def note_use(self, table: Table, lacks: tuple[str, ...] | None) -> None:
        """`lacks` are the permissions missing in the table's channel, if it was used there."""
        board = self.of(table).board
        if lacks is not None and board.lacks != lacks:
            board.lacks = lacks
            self.request(table.id)
        self.retry_now(table.id)

    def evict_unused_since(self, wall: float) -> None:
        for table_id in [key for key, each in self._deliveries.items() if each.used_at < wall]:
            if table_id not in self._running and table_id not in self._failures:
                del self._deliveries[table_id]

    def in_server(self, guild: int) -> list[TableSync]:
        """Those of its tables that are in memory."""
        return [delivery for delivery in self._deliveries.values() if delivery.guild == guild]

    def request(self, table_id: int) -> None:
        self._failures.pop(table_id, None)  # each change gets all of the retries
        self._start(table_id)

    def request_later(self, table_id: int, apart: float = BACKLOG_SECONDS_APART) -> None:
        """For a backlog, which is spread out so that live games keep their share of calls."""
        now = self._parts.clock.now()
        earliest = now - BACKLOG_AT_ONCE * BACKLOG_SECONDS_APART
        self._backlog_ends = max(earliest, self._backlog_ends) + apart
        self._retries.set(table_id, self._backlog_ends)

    def refresh_later(self, table_id: int) -> None:
        """For a deadline that has moved. The one shown is early, so there is no hurry."""
        self.request_later(table_id, REFRESH_SECONDS_APART)

    def retry_now(self, table_id: int) -> None:
        if table_id in self._failures:
            self.request(table_id)

    def retry_abandoned(self) -> None:
        for table_id, failures in self._failures.items():
            if failures > len(RETRY_SECONDS):
                self.request_later(table_id)

    def tick(self) -> None:
        for table_id in self._retries.take_due(self._parts.clock.now(), RETRIES_PER_TICK):
            self._start(table_id)

    async def save_progress(self) -> None:
        """Stored in batches, not with each move: a restart repeats a few edits at worst."""
        delivered, self._delivered = self._delivered, {}
        if delivered:
            await self._parts.store.tables.mark_delivered(delivered)

    def _delivery(self, table: Table) -> TableSync:
        if table.id not in self._deliveries:
            look = self._looks[table.game.name]
            self._deliveries[table.id] = TableSync(
                table, look, self._catalogues, self._parts, self.request
            )
        return self._deliveries[table.id]

    def _start(self, table_id: int) -> None:
        if table_id not in self._running:
            self._background.start(self._run(table_id))
        self._running[table_id] = True

    async def _run(self, table_id: int) -> None:
        is_done = False
        try:
            while self._running[table_id]:
                self._running[table_id] = False
                is_done = await self._catch_up(await self._parts.tables.get(table_id))
        except Refusal as refusal:
            is_done = refusal.reason in (TableReason.TABLE_CLOSED, TableReason.UNREADABLE)
            if is_done:
                self._deliveries.pop(table_id, None)
        except Exception:
            is_done = False
            log.exception("Table %d could not be shown", table_id)
        finally:
            del self._running[table_id]
        failures = self._failures.pop(table_id, 0)
        self._retries.clear(table_id)
        if not is_done:
            self._failures[table_id] = failures + 1
            if failures < len(RETRY_SECONDS):
                self._retries.set(table_id, self._parts.clock.now() + RETRY_SECONDS[failures])

    async def _catch_up(self, table: Table) -> bool:
        delivery = self._delivery(table)
        if not await delivery.catch_up(table):
            return False
        if table.is_open:
            self._delivered[table.id] = table.revision
            return True
        if table.phase is Phase.FINISHED and not delivery.is_over:
            await delivery.add_recap(table, self._painter)
        delivery.is_over = True
        self._parts.outcomes.put_nowait((table.id, Outcome.ALL_SHOWN))
        return True
