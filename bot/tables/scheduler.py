"""What happens at a table when its time comes: a reminder, a computer's move, or the end."""

import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Protocol

from bot.clock import Clock
from bot.service import Missing
from bot.tables import deadlines, endings, seating, turns
from bot.tables.computers import Computers
from bot.tables.service import TableService
from bot.tables.table import Phase, Sighting, Table
from bot.timers import Timers
from games.engine import Move, Step
from storage.saved_tables import Entry


class Members(Protocol):
    """What is asked of Discord before a person is found late, and before a game is rated."""

    async def look_up(self, table: Table, person: int) -> Sighting: ...

    async def look_up_players(self, table: Table) -> Mapping[int, Sighting]: ...


class Scheduler:
    def __init__(
        self,
        tables: TableService,
        timers: Timers,
        clock: Clock,
        rng: Random,
        computers: Computers,
        test_link: Callable[[Table], Awaitable[None]],
        members: Members,
    ) -> None:
        """`test_link` stops a table's clock if its players' presses could not reach the bot."""
        self._tables = tables
        self._timers = timers
        self._clock = clock
        self._rng = rng
        self._computers = computers
        self._test_link = test_link
        self._members = members
        tables.listeners.append(self._note_change)

    def restore(self, entry: Entry) -> None:
        clock = self._clock.of(entry.guild, entry.id)
        self._timers.at(clock, entry.wake_at or 0, self._wake, entry.id)

    def _note_change(self, table_id: int) -> None:
        table = self._tables.in_memory(table_id)
        self._computers.think_ahead(table_id, table)
        if table:
            self._set_timer(table)
        else:
            self._timers.after(math.inf, self._wake, table_id)

    def _set_timer(self, table: Table) -> None:
        if table.phase is Phase.ENDING:  # nobody is to move, so its own clock does not matter
            self._timers.soon(self._clock, self._finish, table.id)
        else:
            clock = self._tables.clock_of(table)
            self._timers.at(clock, deadlines.wake_at(table), self._wake, table.id)

    async def _wake(self, table_id: int) -> None:
        with suppress(Missing):
            table = await self._tables.get(table_id)
            clock = self._tables.clock_of(table)
            if table.is_open and deadlines.is_someone_late(table, clock.now()):
                await self._test_link(table)
            if clock.is_running and table.phase is not Phase.ENDING:
                await self._attend(table, clock.now())
            self._set_timer(await self._tables.get(table_id))

    async def _attend(self, table: Table, now: float) -> None:
        if deadlines.has_expired(table, now):
            if table.is_open:
                await self._tables.change(table.id, endings.expire)
            else:
                await self._tables.delete(table.id)
        elif seats := deadlines.overdue(table, now):
            await self._move_for(table, seats[0])
        else:
            await self._tables.rewrite(table.id, deadlines.remind)

    async def _move_for(self, table: Table, seat: int) -> None:
        if (person := table.seats[seat].person) and table.seats[seat].is_here:
            seen = await self._members.look_up(table, person)
            await self._tables.change(table.id, seating.note_access, person, seen.access)
        chosen, decision = await self._computers.move(table, seat), table.play.public.decision
        await self._tables.change(table.id, _stand_in, chosen, decision, self._rng)

    async def _finish(self, table_id: int) -> None:
        """Stores a game's result, once it is played out and it is known who has left the server."""
        with suppress(Missing):
            table = await self._tables.get(table_id)
            if table.phase is Phase.ENDING:
                rest = [] if table.play.public.finished else await self._computers.rest_of(table)
                seen = await self._members.look_up_players(endings.with_steps(table, rest))
                await self._tables.rewrite(table.id, _finish, rest, seen)


def _stand_in(table: Table, now: float, chosen: Move, decision: int, rng: Random) -> Table:
    return endings.recount(turns.stand_in(table, now, chosen, decision, rng), now)


def _finish(table: Table, now: float, rest: Sequence[Step], seen: Mapping[int, Sighting]) -> Table:
    for person, sighting in seen.items():
        table = seating.note_sighting(table, now, person, sighting)
    return endings.finish(table, now, rest)
