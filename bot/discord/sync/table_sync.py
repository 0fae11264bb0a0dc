"""Brings everything that Discord shows of one table up to date, and answers presses on it."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.clock import Trouble
from bot.discord.sync.addresses import BOARD, Kind
from bot.discord.sync.alerts import Activity, AlertSync
from bot.discord.sync.board import BoardSync
from bot.discord.sync.dms import DirectMessages
from bot.discord.sync.hands import HandSync
from bot.discord.sync.jobs import Failures, Job, SlowJob, each, in_order, is_our_trouble, run_all
from bot.discord.sync.panels import Compose, PanelSync
from bot.discord.sync.parts import ChannelAccess, SyncParts
from bot.discord.sync.payouts import PayoutSync
from bot.discord.sync.publisher import Owner, Publisher
from bot.discord.sync.threads import ThreadSync, is_in_public_thread
from bot.discord.transport.errors import CallFailed, ChannelGone, Refused
from bot.discord.transport.reply import Reply
from bot.tables import deadlines
from bot.tables.table import Phase, Table
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.words import Words

BOARD_WAITS_FOR_PAYOUT = 0.6
ALERT_WAITS_FOR_BOARD = 1.2
"""Seconds for which the order of messages matters more than how soon the second is shown."""


class TableSync:
    """Each method that takes a `change` awaits it, and shows its outcome in the answer to a press.

    The message that is to be the answer is left alone meanwhile, which saves a call.
    """

    def __init__(
        self, table: Table, look: AnyLook, parts: SyncParts, run_again: Callable[[float], None]
    ) -> None:
        """`run_again` asks for a `catch_up` in so many seconds."""
        self.table_id = table.id
        self.guild = table.guild
        self.channel = table.channel
        parts = replace(parts, clock=parts.clock.of(table.guild, table.id))
        rows = parts.store.tables
        read, load = partial(parts.tables.get, table.id), partial(rows.load_posts, table.id)
        owner = Owner(table.guild, table.channel, read, load, partial(rows.save_posts, table.id))
        self._publisher = publisher = Publisher(owner, parts.channels, parts.pacer, parts.clock)
        self.access = access = ChannelAccess(table.guild, parts.uploads)
        self._activity = activity = Activity(parts.clock.steady)
        dms = DirectMessages(table.guild, parts)
        self._payouts = payouts = PayoutSync(table, look, publisher, access, parts)
        self.board = BoardSync(table, look, publisher, payouts, access, parts)
        self._thread = thread = ThreadSync(look, publisher.by_key[BOARD], parts)
        self._hands = HandSync(table, look, publisher, dms, activity, thread, parts)
        self._alerts = AlertSync(table, look, publisher, dms, activity, thread, parts)
        self._panels = PanelSync(table, parts)
        self._read = read
        self._look = look
        self._clock = parts.clock
        self._run_again = run_again
        self._payout_job = Job(payouts.post_owed)
        self._recap_job = Job(payouts.add_recap)
        self._board_job = Job(self._keep_board)
        self._hand_job = Job(self._hands.keep_needed)
        self._panel_job = Job(self._panels.keep_needed)
        self._alert_job = SlowJob(self._alerts.keep)
        self._news_job = Job(self._alerts.tell_news)
        self._delete_job = SlowJob(publisher.delete_discarded)
        self._onlooker_job = SlowJob(self._keep_the_rest)
        self._save_job = Job(self._save)
        self._turn = math.nan
        """When the wait for the turn that is being shown began."""

    @property
    def owes_alert(self) -> bool:
        return self._alerts.seconds_left < math.inf

    def note_use(self, person: int, lacks: tuple[str, ...] | None) -> bool:
        """Notes where someone used the table. Gives whether that changes what should be shown.

        `lacks` are the permissions missing in the table's channel, or None from a DM.
        """
        has_moved_over = self._activity.is_in_dm(person) not in (None, lacks is None)
        self._activity.note(person, in_dm=lacks is None)
        return (lacks is not None and self.note_permissions(lacks)) or has_moved_over

    def note_permissions(self, lacks: tuple[str, ...]) -> bool:
        """Gives whether they have changed."""
        before, self.access.lacks = self.access.lacks, lacks
        return lacks != before

    def call_to_lobby(self, people: Sequence[int]) -> None:
        """Has the next `catch_up` call these people."""
        self._alerts.called = people

    async def linked_channel(self, table: Table) -> int:
        """Where a link to the table leads: to its thread's parent, until the thread exists."""
        await self._publisher.load()
        return self._thread.linked_channel(table)

    async def answer_on_board(self, reply: Reply, change: Awaitable[Table]) -> Table:
        with self.board.post.reserved():
            table = await change
            await self.board.answer(reply)
        return table

    async def answer_in_hand(
        self, reply: Reply, seat: int, words: Words, change: Awaitable[Table]
    ) -> None:
        with self._hands.post(seat).reserved():
            await change
            await self._hands.answer(reply, seat, words)

    async def answer_in_panel(
        self,
        reply: Reply,
        words: Words,
        content: Compose | Message,
        note: str = "",
        change: Awaitable[object] | None = None,
    ) -> None:
        """Answers with the person's one private panel for the table, in place of their last."""
        with self._panels.guards[reply.interaction.user.id].reserved():
            if change:
                await change
            await self._panels.show(reply, words, content, note)
        self._set_timer()

    async def answer_with_board(self, reply: Reply, change: Awaitable[Table] | None = None) -> bool:
        """Answers with a new board in place of any old one. If not, `catch_up` will send one."""
        with self.board.post.reserved():
            if change:
                await change
            return await self.board.post_anew(reply)

    async def start_thread(self, change: Awaitable[Table]) -> bool:
        """Whether the thread of a new table exists yet. Raises `Refused` if it never will."""
        with self.board.post.reserved():
            table = await change
            try:
                await self._thread.start(table)
            except Refused:
                raise
            except CallFailed:  # `catch_up` tries again
                return False
        return True

    async def catch_up(self, table: Table) -> Failures:
        """First shows what the next move is made from, then its alert, and then the rest."""
        if table.phase is Phase.ENDING:  # its result follows in a moment
            return []
        if table.since != self._turn:
            self._turn = table.since
            self._hold_clock(table, is_behind=True)
        await self._publisher.load()
        await self._alerts.plan()  # before any call can hold that up
        await self._hands.plan(table)
        self._set_timer()
        if self._alerts.are_wanted:
            next_move = self._next_move(table)
            failures = await in_order(next_move, self._alert_job, ALERT_WAITS_FOR_BOARD)
        else:
            failures = await self._next_move(table)
        if table.since == self._turn:
            self._hold_clock(table, is_our_trouble(failures))
        rest: list[Job | SlowJob] = [self._delete_job] if self._publisher.has_discarded else []
        if table.is_open:
            rest.append(self._onlooker_job)
        if not failures and self._alerts.has_news(table):
            rest.append(self._news_job)
        failures = failures + await run_all(*(job.run() for job in rest))
        if self._publisher.has_discarded and not failures:  # the board may just have moved
            failures += await self._delete_job.run()
        self._set_timer()
        return failures + await self._save_job.run()

    async def add_recap(self) -> None:
        await self._recap_job.run()

    async def retire_panels(self) -> None:
        await self._panels.retire()

    def _hold_clock(self, table: Table, is_behind: bool) -> None:
        """Stops the table's clock for as long as Discord keeps a turn from a player."""
        if is_behind and deadlines.deadline(table) and deadlines.awaited(table):
            self._clock.stop(Trouble.NOT_SHOWN)
        else:
            self._clock.start(Trouble.NOT_SHOWN)

    def _set_timer(self) -> None:
        self._run_again(min(self._alerts.seconds_left, self._panels.seconds_left))

    async def _next_move(self, table: Table) -> Failures:
        runs: list[Awaitable[Failures]] = []
        if self._hands.are_played_from or not table.is_open:
            runs.append(self._hand_job.run())
        if self._panels:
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
        return not all(self._activity.is_in_dm(seat.person) for seat in seats)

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
                await self._thread.start(table)
            except Refused:
                raise gone from None
            await self.board.keep()
            await self._hands.keep_needed()  # they could not link to it until now

    async def _keep_the_rest(self) -> None:
        table = await self._read()
        calls = [self._hands.keep_others()]
        if self.board.post.is_light or not self._is_board_needed(table):
            calls.append(self.board.keep(urgent=False))
        if self._panels:
            calls.append(self._panels.keep_others())
        if self.board.post.address.message and self._thread.missing_players(table):
            calls.append(self._thread.add_players(table))
        await each(*calls)

    async def _save(self) -> None:
        """A DM's address would still point to a person who has been erased from their seat."""
        table = await self._read()
        for key in self._publisher.of_kind(Kind.HAND, Kind.DM_ALERT):
            if not any(seat.person for seat in table.seats[key.number : key.number + 1]):
                del self._publisher.by_key[key]
        await self._publisher.save()
