"""What happens at a table when its time comes: a reminder, a computer's move, or the end."""

import logging
import math
from collections.abc import Awaitable, Callable
from random import Random

from bot.background import Background
from bot.tables import deadlines, endings, seating, turns
from bot.tables.clock import Clock
from bot.tables.computers import Computers
from bot.tables.due_queue import DueQueue
from bot.tables.outages import Outages, extend
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Access, Phase, Table
from games.engine import Move, Refusal

log = logging.getLogger(__name__)
WAKES_PER_TICK = 10
RETRY_SECONDS = 5
HELD_SECONDS = 1
USUAL_DELAY = 5
"""A turn that took more seconds than this to show gets them added to its deadline."""


class Scheduler:
    def __init__(
        self,
        tables: TableRepository,
        service: TableService,
        timers: DueQueue,
        clock: Clock,
        rng: Random,
        computers: Computers,
        background: Background,
        access_of: Callable[[Table, int], Awaitable[Access]] | None = None,
        outages: Outages | None = None,
        delay_of: Callable[[Table], float] = lambda _: 0,
    ) -> None:
        """The last three are for tables on Discord, and not for a game in the terminal.

        `delay_of` gives the seconds that it took to show a turn: infinity, until it is shown.
        """
        self._tables = tables
        self._service = service
        self._timers = timers
        self._clock = clock
        self._rng = rng
        self._computers = computers
        self._background = background
        self._access_of = access_of
        self._awake: set[int] = set()
        self._outages = outages
        self._delay_of = delay_of
        self._cut_off: dict[int, int] = {}
        """The revision of each table whose time ran out while no press could reach the bot."""

    def tick(self) -> None:
        for table_id in self._timers.take_due(self._clock.now(), WAKES_PER_TICK):
            if table_id in self._awake:  # it has changed while its last wake is still at work
                self._timers.set(table_id, self._clock.now())
            else:
                self._background.start(self.wake(table_id))

    async def wake(self, table_id: int) -> None:
        """Does what is due at a table, and sets its timer again whatever happens."""
        self._awake.add(table_id)
        try:
            table = await self._tables.get(table_id)
            if self._outages and await self._must_wait(table, self._outages):
                self._timers.set(table_id, self._clock.now() + HELD_SECONDS)
                return
            await self._attend(table)
            self._timers.set(table_id, deadlines.wake_at(await self._tables.get(table_id)))
        except Refusal as refusal:
            if refusal.reason not in (TableReason.TABLE_CLOSED, TableReason.UNREADABLE):
                delay = 0 if refusal.reason is TableReason.STALE else RETRY_SECONDS
                self._timers.set(table_id, self._clock.now() + delay)
        except Exception:
            log.exception("Table %d could not be attended to", table_id)
            self._timers.set(table_id, self._clock.now() + RETRY_SECONDS)
        finally:
            self._awake.discard(table_id)

    async def _must_wait(self, table: Table, outages: Outages) -> bool:
        """Before a person is found late, the link is tested: it may have gone silent unnoticed."""
        if table.is_open and outages.holds(table):
            return True
        if not _is_someone_late(table, self._clock.now()):
            return False
        if not await outages.is_connected(table):
            self._cut_off[table.id] = table.revision
            return True
        return self._delay_of(table) == math.inf

    async def _attend(self, table: Table) -> None:
        now = self._clock.now()
        if table.phase is Phase.ENDING:
            rest = await self._computers.rest_of(table)
            await self._service.rewrite(table.id, endings.finish, rest)
        elif not table.is_open:
            if now >= deadlines.wake_at(table):
                await self._service.delete(table.id)
        elif self._was_our_fault(table) and _is_someone_late(table, now):
            await self._service.change(table.id, Table.waiting_from)
        elif (delay := self._delay_of(table)) > USUAL_DELAY and _is_someone_late(table, now):
            await self._service.change(table.id, extend, delay)
        elif seats := deadlines.overdue(table, now):
            await self._move_for(table, seats[0])
        else:
            await self._service.change(table.id, _remind_or_expire)

    def _was_our_fault(self, table: Table) -> bool:
        """Whether a move could not have reached the bot, or could not have been saved."""
        was_cut_off = self._cut_off.pop(table.id, None) == table.revision
        return was_cut_off or self._tables.last_save_failed(table.id)

    async def _move_for(self, table: Table, seat: int) -> None:
        person = table.seats[seat].person
        if person and table.seats[seat].is_here and self._access_of:
            access = await self._access_of(table, person)
            await self._service.change(table.id, seating.note_access, person, access)
        chosen, decision = await self._computers.move(table, seat), table.play.public.decision
        await self._service.change(table.id, _stand_in, chosen, decision, self._rng)


def _stand_in(table: Table, now: float, chosen: Move, decision: int, rng: Random) -> Table:
    return endings.recount(turns.stand_in(table, now, chosen, decision, rng), now)


def _is_someone_late(table: Table, now: float) -> bool:
    return any(table.seats[seat].is_here for seat in deadlines.overdue(table, now))


def _remind_or_expire(table: Table, now: float) -> Table:
    if (at := deadlines.expiry(table)) and at <= now:
        return endings.expire(table, now)
    if (at := deadlines.reminder(table)) and at <= now:
        return table.but(reminded=True)
    return table
