"""What happens at a table when its time comes: a reminder, a computer's move, or the end."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random

from bot.background import Background
from bot.tables import clocks, seating, turns
from bot.tables.hall import Hall
from bot.tables.reasons import Declined
from bot.tables.table import Phase, Table, stored_record
from bot.worker import Worker
from games.engine import Level, Move, Refusal
from games.record import Record

log = logging.getLogger(__name__)
WAKES_PER_TICK = 10
RETRY_SECONDS = 5


class Timekeeper:
    def __init__(self, hall: Hall, thinker: Worker, background: Background) -> None:
        self._hall = hall
        self._thinker = thinker
        self._background = background
        self._awake: set[int] = set()

    def tick(self) -> None:
        for table_id in self._hall.timers.take_due(self._hall.clock.now(), WAKES_PER_TICK):
            if table_id not in self._awake:
                self._background.start(self.wake(table_id))

    async def wake(self, table_id: int) -> None:
        """Does what is due at a table, and sets its timer again whatever happens."""
        hall = self._hall
        self._awake.add(table_id)
        try:
            await self._attend(await hall.get(table_id))
            hall.timers.set(table_id, clocks.wake_at(await hall.get(table_id)))
        except Refusal as refusal:
            if refusal.reason not in (Declined.TABLE_CLOSED, Declined.UNREADABLE):
                delay = 0 if refusal.reason is Declined.STALE else RETRY_SECONDS
                hall.timers.set(table_id, hall.clock.now() + delay)
        except Exception:
            log.exception("Table %d could not be attended to", table_id)
            hall.timers.set(table_id, hall.clock.now() + RETRY_SECONDS)
        finally:
            self._awake.discard(table_id)

    async def _attend(self, table: Table) -> None:
        hall, now = self._hall, self._hall.clock.now()
        if not table.is_open:
            if now >= clocks.wake_at(table):
                await hall.discard(table.id)
        elif seats := clocks.overdue(table, now):
            chosen = await self._think(table, seats[0])
            decision = table.play.public.decision
            await hall.change(table.id, turns.stand_in, chosen, decision, hall.rng)
        else:
            await hall.change(table.id, _remind_or_expire)

    async def _think(self, table: Table, seat: int) -> Move:
        level = Level.NORMAL if table.seats[seat].is_person else table.setup.difficulty
        rng = Random(self._hall.rng.getrandbits(64))
        record = partial(stored_record, table.game, table.setup, table.names, table.steps)
        try:
            return await self._thinker.run(_advise, record, seat, level, rng)
        except Exception:
            log.exception("The computer failed at table %d, and moves at random", table.id)
            return rng.choice(table.game.moves(table.play.view(seat)))


def _advise(record: Callable[[], Record], seat: int, level: Level, rng: Random) -> Move:
    """Runs in the worker, which also does the work of reading the steps."""
    return record().advise(seat, level, rng)


def _remind_or_expire(table: Table, now: float) -> Table:
    if (at := clocks.expiry(table)) and at <= now:
        return seating.close(table, now, Phase.EXPIRED)
    if (at := clocks.reminder(table)) and at <= now:
        return table.but(reminded=True)
    return table
