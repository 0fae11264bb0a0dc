"""Syncs each table when it changes, on a task of its own, and again after a failure."""

import logging
import math
from collections import Counter
from collections.abc import Mapping

from bot.background import Background
from bot.discord.sync.jobs import each
from bot.discord.sync.panels import Compose
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.retries import RETRY_SECONDS, Retries
from bot.discord.sync.table_sync import TableSync
from bot.discord.transport.reply import Reply
from bot.tables.due_queue import DueQueue
from bot.tables.reasons import TableReason
from bot.tables.table import Phase, Table
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.words import Words
from games.engine import Refusal

log = logging.getLogger(__name__)
_SHORT_RETRIES = 5
BACKLOG_SECONDS_APART = 0.2
REFRESH_SECONDS_APART = 1
HEAD_START = 2
"""The seconds' worth of a backlog that is synced at once."""
MOST_PER_TICK = 4
MOST_WAKES_PER_TICK = 50


class _Backlog:
    """Tables to sync one after another, so that live games keep their share of calls."""

    def __init__(self, seconds_apart: float) -> None:
        self.timers = DueQueue()
        self._seconds_apart = seconds_apart
        self._ends = -math.inf

    def add(self, table_id: int, now: float) -> None:
        self._ends = max(now - HEAD_START, self._ends) + self._seconds_apart
        self.timers.set(table_id, self._ends)


class SyncRunner:
    def __init__(self, parts: SyncParts, looks: Mapping[str, AnyLook], background: Background):
        self.channels = parts.channels
        self._parts = parts
        self._clock = parts.clock
        self._looks = looks
        self._background = background
        self._syncs: dict[int, TableSync] = {}
        self._running: Counter[int] = Counter()
        # Each reason to sync later has its own timers, so that none can put off another.
        self._retries = Retries(parts.clock.now)
        self._wakes = DueQueue()
        self._backlog = _Backlog(BACKLOG_SECONDS_APART)
        self._refreshes = _Backlog(REFRESH_SECONDS_APART)
        self._shown_revisions: dict[int, int] = {}

    def of(self, table: Table) -> TableSync:
        """For a table that people are using, which keeps it in memory for a while."""
        sync = self._sync_of(table)
        sync.used_at = self._clock.wall()
        return sync

    def in_server(self, guild: int) -> list[TableSync]:
        """Those of its tables that are in memory."""
        return [sync for sync in self._syncs.values() if sync.guild == guild]

    def delay_of(self, table: Table) -> float:
        """See `TurnDelay.seconds`."""
        sync = self._syncs.get(table.id)
        return sync.delay.seconds(table) if sync else 0

    def note_use(self, table: Table, person: int, lacks: tuple[str, ...] | None) -> None:
        """`lacks` are the permissions missing in the table's channel, if it was used there."""
        sync = self.of(table)
        was_in_dm = sync.activity.is_in_dm(person)
        sync.activity.note(person, in_dm=lacks is None)
        if was_in_dm not in (None, lacks is None):  # what they now look at may have been put off
            self.request(table.id)
        if lacks is not None and lacks != sync.access.lacks:
            self.note_permissions(sync, lacks)
        elif table.id in self._retries.failures:
            # Not at once, or an alert that had failed would call someone who is just moving.
            self._retries.failures[table.id] = 1
            self._retries.try_in(table.id, RETRY_SECONDS[0])

    def note_permissions(self, sync: TableSync, lacks: tuple[str, ...]) -> None:
        """Also tries a failing table again, since whatever stopped it may have been put right."""
        if sync.access.lacks != lacks or sync.table_id in self._retries.failures:
            sync.access.lacks = lacks
            self.request(sync.table_id)

    async def show_panel(
        self, table: Table, reply: Reply, words: Words, content: Compose | Message, note: str = ""
    ) -> None:
        """Answers with the person's one private panel for the table. See `PanelSync.show`."""
        sync = self.of(table)
        await sync.panels.show(reply, words, content, note)
        self._set_wake(sync)

    def request(self, table_id: int) -> None:
        if table_id in self._retries.failures:
            self._retries.failures[table_id] = 0  # each change gets all of the retries
        self._start(table_id)

    def request_later(self, table_id: int) -> None:
        self._backlog.add(table_id, self._clock.now())

    def refresh_later(self, table_id: int) -> None:
        """For a deadline that has been put back. The one shown is early, so there is no hurry."""
        self._refreshes.add(table_id, self._clock.now())

    def retry_abandoned(self) -> None:
        """After its last retry, a table waits for a change, for someone to use it, or for this."""
        for table_id, failures in self._retries.failures.items():
            if failures > len(RETRY_SECONDS):
                self.request_later(table_id)

    def tick(self) -> None:
        now = self._clock.now()
        due = self._wakes.take_due(now, MOST_WAKES_PER_TICK)
        due += self._retries.take_due(MOST_PER_TICK)
        for timers in (self._backlog.timers, self._refreshes.timers):
            due += timers.take_due(now, MOST_PER_TICK)
        for table_id in dict.fromkeys(due):
            self._start(table_id)

    def evict_unused_since(self, wall: float) -> None:
        for table_id in [key for key, sync in self._syncs.items() if sync.used_at < wall]:
            if table_id not in self._running and table_id not in self._retries.failures:
                del self._syncs[table_id]

    async def retire_panels(self) -> None:
        await each(*(sync.panels.retire() for sync in self._syncs.values() if sync.panels))

    async def save_progress(self) -> None:
        """Stored in batches, not with each move: a restart repeats a few edits at worst."""
        revisions, self._shown_revisions = self._shown_revisions, {}
        if revisions:
            await self._parts.store.tables.mark_delivered(revisions)

    def _sync_of(self, table: Table) -> TableSync:
        if table.id not in self._syncs:
            self._syncs[table.id] = TableSync(table, self._looks[table.game.name], self._parts)
        return self._syncs[table.id]

    def _start(self, table_id: int) -> None:
        """Runs of one table overlap, so that a call that hangs does not hold up the next move."""
        self._retries.note_try(table_id)
        self._running[table_id] += 1
        self._shown_revisions.pop(table_id, None)
        self._background.start(self._run(table_id))

    async def _run(self, table_id: int) -> None:
        try:
            await self._catch_up(await self._parts.tables.get(table_id))
        except Refusal as refusal:
            if refusal.reason in (TableReason.TABLE_CLOSED, TableReason.UNREADABLE):
                self._syncs.pop(table_id, None)
                self._retries.forget(table_id)
            else:
                self._retries.note_failure(table_id)
        except Exception:
            log.exception("Table %d could not be shown", table_id)
            self._retries.note_failure(table_id)
        finally:
            self._running[table_id] -= 1
            if not self._running[table_id]:
                del self._running[table_id]

    async def _catch_up(self, table: Table) -> None:
        if table.phase is Phase.ENDING:  # its result follows in a moment
            return
        sync = self._sync_of(table)
        await sync.plan(table)
        self._set_wake(sync)
        is_shown = await sync.catch_up(table)
        self._set_wake(sync)
        if not is_shown:
            self._retries.note_failure(table.id)
        elif self._running[table.id] == 1 and not self._retries.has_failed_since_try(table.id):
            if self._retries.forget(table.id):
                self._retry_after_outage()
            if not sync.newest.is_open:
                await sync.end()
            elif sync.alerts.next_at == math.inf:  # or a restart would never send that alert
                self._shown_revisions[table.id] = sync.newest.revision

    def _retry_after_outage(self) -> None:
        """Discord works again, so turns that it failed to show need not sit out a long wait."""
        for table_id, failures in self._retries.failures.items():
            sync = self._syncs.get(table_id)
            if sync and failures > _SHORT_RETRIES and self.delay_of(sync.newest) == math.inf:
                self.request_later(table_id)

    def _set_wake(self, sync: TableSync) -> None:
        at = min(sync.alerts.next_at, self._clock.now() + sync.panels.seconds_left)
        if at < math.inf:
            self._wakes.set(sync.table_id, at)
        else:
            self._wakes.clear(sync.table_id)
