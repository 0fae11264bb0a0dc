"""What happens at a table when its time comes: a reminder, a computer's move, or the end."""

import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random

from bot.background import Background
from bot.tables import deadlines, endings, seating, turns
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Access, Phase, Table, stored_record
from bot.tables.timers import Timers
from bot.worker import Worker
from games.engine import Level, Move, Refusal
from games.record import Record

log = logging.getLogger(__name__)
WAKES_PER_TICK = 10
RETRY_SECONDS = 5


class Scheduler:
    def __init__(
        self,
        tables: TableRepository,
        service: TableService,
        timers: Timers,
        clock: Clock,
        rng: Random,
        thinker: Worker,
        background: Background,
        access_of: Callable[[Table, int], Awaitable[Access]] | None = None,
    ) -> None:
        self._tables = tables
        self._service = service
        self._timers = timers
        self._clock = clock
        self._rng = rng
        self._thinker = thinker
        self._background = background
        self._access_of = access_of
        self._awake: set[int] = set()
        self._outages: dict[int, float] = {}
        """When each server that Discord cannot serve went down."""
        self._unsaved: dict[int, int] = {}
        """The revision of each table whose time ran out while no move could be saved."""

    def tick(self) -> None:
        for table_id in self._timers.take_due(self._clock.now(), WAKES_PER_TICK):
            if table_id in self._awake:  # it has changed while its last wake is still at work
                self._timers.set(table_id, self._clock.now())
            else:
                self._background.start(self.wake(table_id))

    def begin_outage(self, guild: int) -> None:
        self._outages.setdefault(guild, self._clock.now())

    async def end_outage(self, guild: int) -> None:
        """Gives a server's tables back the time for which nobody could reach them."""
        if guild in self._outages:
            try:
                lost = self._clock.now() - self._outages[guild]
                for table_id in await self._tables.in_server(guild):
                    with suppress(Refusal):
                        await self._service.change(table_id, _extend, lost)
            finally:
                self._outages.pop(guild, None)

    async def wake(self, table_id: int) -> None:
        """Does what is due at a table, and sets its timer again whatever happens."""
        self._awake.add(table_id)
        try:
            table = await self._tables.get(table_id)
            # A table that has been played since is within reach, whatever Discord says.
            if table.since <= self._outages.get(table.guild, -math.inf):
                self._timers.set(table_id, self._clock.now() + RETRY_SECONDS)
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

    async def _attend(self, table: Table) -> None:
        now = self._clock.now()
        if table.phase is Phase.ENDING:
            await self._play_out(table)
        elif not table.is_open:
            if now >= deadlines.wake_at(table):
                await self._service.delete(table.id)
        elif seats := deadlines.overdue(table, now):
            try:
                await self._move_for(table, seats[0])
            except Refusal as refusal:
                if refusal.reason is TableReason.NOT_SAVED:
                    self._unsaved[table.id] = table.revision
                raise
        else:
            await self._service.change(table.id, _remind_or_expire)

    async def _move_for(self, table: Table, seat: int) -> None:
        if self._unsaved.pop(table.id, None) == table.revision and table.seats[seat].is_here:
            await self._service.change(
                table.id, Table.waiting_from
            )  # they could not have moved either
        else:
            person = table.seats[seat].person
            if person and table.seats[seat].is_here and self._access_of:
                access = await self._access_of(table, person)
                await self._service.change(table.id, seating.note_access, person, access)
            chosen, decision = await self._think(table, seat), table.play.public.decision
            await self._service.change(table.id, _stand_in, chosen, decision, self._rng)

    async def _play_out(self, table: Table) -> None:
        rng = Random(self._rng.getrandbits(64))
        record = partial(stored_record, table.game, table.setup, table.names, table.steps)
        try:
            steps = await self._thinker.run(endings.play_out, record, Level.NORMAL, rng)
        except Exception:
            log.exception("The computer failed at table %d, so easy ones finish it", table.id)
            steps = endings.play_out(record, Level.EASY, rng)
        await self._service.rewrite(table.id, endings.finish, steps)

    async def _think(self, table: Table, seat: int) -> Move:
        level = Level.NORMAL if table.seats[seat].is_person else table.setup.difficulty
        rng = Random(self._rng.getrandbits(64))
        record = partial(stored_record, table.game, table.setup, table.names, table.steps)
        try:
            return await self._thinker.run(_advise, record, seat, level, rng)
        except Exception:
            log.exception("The computer failed at table %d, and moves at random", table.id)
            return rng.choice(table.game.moves(table.play.view(seat)))


def _advise(record: Callable[[], Record], seat: int, level: Level, rng: Random) -> Move:
    """Runs in the worker, which also does the work of reading the steps."""
    return record().advise(seat, level, rng)


def _stand_in(table: Table, now: float, chosen: Move, decision: int, rng: Random) -> Table:
    return endings.recount(turns.stand_in(table, now, chosen, decision, rng), now)


def _extend(table: Table, now: float, seconds: float) -> Table:
    return table.but(since=min(now, table.since + seconds))


def _remind_or_expire(table: Table, now: float) -> Table:
    if (at := deadlines.expiry(table)) and at <= now:
        return endings.expire(table, now)
    if (at := deadlines.reminder(table)) and at <= now:
        return table.but(reminded=True)
    return table
