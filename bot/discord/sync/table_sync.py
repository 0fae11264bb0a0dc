"""Brings everything that Discord shows of one table up to date with what is saved."""

import logging
import math
from collections.abc import Awaitable
from functools import partial

from bot.discord.sync.access import ChannelAccess
from bot.discord.sync.activity import Activity
from bot.discord.sync.addresses import Kind
from bot.discord.sync.alerts import AlertSync
from bot.discord.sync.board import BoardSync
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.hands import HandSync
from bot.discord.sync.jobs import Failures, Job, SlowJob, each, in_order, run_all
from bot.discord.sync.panels import PanelSync
from bot.discord.sync.parts import Outcome, SyncParts
from bot.discord.sync.payouts import PayoutSync
from bot.discord.sync.posts import Owner, Posts
from bot.discord.sync.threads import ThreadSync, is_in_public_thread
from bot.discord.sync.turn_delay import TurnDelay
from bot.discord.transport.errors import ChannelGone, Refused
from bot.tables import deadlines
from bot.tables.table import Phase, Table
from bot.ui.look import AnyLook

log = logging.getLogger(__name__)
BOARD_WAITS_FOR_PAYOUT = 0.6
ALERT_WAITS_FOR_BOARD = 1.2
"""Seconds for which the order of messages matters more than how soon the second is shown."""


class TableSync:
    def __init__(self, table: Table, look: AnyLook, parts: SyncParts) -> None:
        self.table_id = table.id
        self.guild = table.guild
        self.channel = table.channel
        self.used_at = -math.inf
        self.newest = table
        """The newest state that it has been asked to show."""
        rows = parts.store.tables
        read, load = partial(parts.tables.get, table.id), partial(rows.load_posts, table.id)
        owner = Owner(table.guild, table.channel, read, load, partial(rows.save_posts, table.id))
        self.posts = posts = Posts(owner, parts.channels, parts.pacer, parts.clock)
        self.access = access = ChannelAccess(table.guild, parts.uploads)
        self.activity = activity = Activity(parts.clock.now)
        dms = DirectMessages(table.guild, parts)
        self._payouts = payouts = PayoutSync(table, look, posts, access, parts)
        self.board = BoardSync(table, look, posts, payouts, access, parts)
        self.hands = HandSync(table, look, posts, dms, activity, parts)
        self.alerts = AlertSync(table, look, posts, dms, activity, parts)
        self.panels = PanelSync(table, parts)
        self.thread = ThreadSync(look, parts)
        self.delay = TurnDelay(parts.clock.now)
        self._read = read
        self._look = look
        self._parts = parts
        self._payout_job = Job(payouts.post_owed)
        self._board_job = Job(self._keep_board)
        self._hand_job = Job(self.hands.keep_needed)
        self._panel_job = Job(self.panels.keep_needed)
        self._alert_job = SlowJob(self.alerts.keep)
        self._delete_job = SlowJob(posts.delete_discarded)
        self._onlooker_job = SlowJob(self._keep_the_rest)
        self._save_job = Job(self._save)
        self._has_ended = False
        self._trouble = ""

    async def plan(self, table: Table) -> None:
        """Settles who is to be alerted and when, before any call can hold that up."""
        self.newest = table
        await self.posts.load()
        await self.alerts.plan()

    async def catch_up(self, table: Table) -> bool:
        """Whether everything got through. A job that fails does not hold up the others.

        First comes what the next move is made from, then the alert that leads to it, then the rest.
        """
        self.delay.note_attempt(table)
        if self.alerts.are_wanted:
            next_move = self._next_move(table)
            failures = await in_order(next_move, self._alert_job, ALERT_WAITS_FOR_BOARD)
        else:
            failures = await self._next_move(table)
        self.delay.note_outcome(table, failures)
        rest = [self._delete_job] if self.posts.has_discarded else []
        if table.is_open:
            rest.append(self._onlooker_job)
        failures = failures + await run_all(*(job.run() for job in rest))
        if self.posts.has_discarded and not failures:  # the board may just have moved
            failures += await self._delete_job.run()
        failures += await self._save_job.run()
        self._report(table, failures)
        return not failures

    async def end(self) -> None:
        """For a closed table that has caught up."""
        if not self._has_ended:
            self._has_ended = True
            await self._payouts.add_recap(self.newest)
        self._parts.outcomes.put_nowait((self.table_id, Outcome.ALL_SHOWN))

    async def _next_move(self, table: Table) -> Failures:
        runs: list[Awaitable[Failures]] = []
        if self._look.plays_from_hand or not table.is_open:
            runs.append(self._hand_job.run())
        if self.panels:
            runs.append(self._panel_job.run())
        if self._payouts.are_owed(table):
            runs.append(in_order(self._payout_job.run(), self._board_job, BOARD_WAITS_FOR_PAYOUT))
        elif table.phase is not Phase.GONE and self._is_board_needed(table):
            runs.append(self._board_job.run())
        return await run_all(*runs)

    def _is_board_needed(self, table: Table) -> bool:
        """False if only onlookers are left there, because whoever is to move plays from a DM."""
        if not (self._look.plays_from_hand and deadlines.is_running(table)):
            return True
        seats = [table.seats[seat] for seat in deadlines.awaited(table)] or table.people
        return not all(self.activity.is_in_dm(seat.person) for seat in seats)

    async def _keep_board(self) -> None:
        try:
            await self.board.keep()
        except ChannelGone as gone:
            table = await self._read()
            was_shown = self.board.post.address.sent_at or self.board.post.address.message
            if was_shown or not is_in_public_thread(table):
                raise
            # The table was saved, but its thread has not been started yet.
            try:
                await self.thread.start(table)
            except Refused:
                raise gone from None
            await self.board.keep()

    async def _keep_the_rest(self) -> None:
        table = await self._read()
        calls = [self.hands.keep_others()]
        if not self._is_board_needed(table):
            calls.append(self.board.keep(urgent=False))
        if self.panels:
            calls.append(self.panels.keep_others())
        if self.board.post.address.message and self.thread.missing_players(table):
            calls.append(self.thread.add_players(table))
        await each(*calls)

    async def _save(self) -> None:
        """A DM's address would still point to a person who has been erased from their seat."""
        table = await self._read()
        for key in self.posts.of_kind(Kind.HAND, Kind.DM_ALERT):
            if not any(seat.person for seat in table.seats[key.number : key.number + 1]):
                del self.posts.by_key[key]
        await self.posts.save()

    def _report(self, table: Table, failures: Failures) -> None:
        if any(isinstance(failure, ChannelGone) for failure in failures):
            self._parts.outcomes.put_nowait((table.id, Outcome.CHANNEL_GONE))
        trouble = str(failures[0]) if failures else ""
        if trouble and trouble != self._trouble:
            log.warning("Table %d in channel %d is behind: %s", table.id, table.channel, trouble)
        self._trouble = trouble
