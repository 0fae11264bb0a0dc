"""The saved tables. Each is read when it is needed, and stays in memory while it is in use."""

import logging
from collections.abc import Mapping

from bot.clock import Clock
from bot.service import Missing, Service
from bot.tables import endings, saving, seating
from bot.tables.table import Table, TableReason
from bot.timers import Timers
from games.engine import AnyGame
from storage.saved_tables import Entry, SavedTables

log = logging.getLogger(__name__)


class TableService(Service[Table]):
    kind = "tables"
    closed = TableReason.TABLE_CLOSED
    taken = TableReason.TABLE_HERE

    def __init__(
        self, rows: SavedTables, games: Mapping[str, AnyGame], clock: Clock, timers: Timers
    ) -> None:
        super().__init__(clock, timers)
        self._rows = rows
        self._games = games
        self._set_aside: set[int] = set()

    async def restore(self) -> list[Entry]:
        """Lists the stored tables, without reading their games."""
        entries = await self._rows.index()
        self._last_id = await self._rows.last_id()
        for entry in entries:
            self._list(entry.id, entry.guild, entry.channel, entry.open)
            self.last_reading = max(self.last_reading, entry.saved_at)
        return entries

    def about(self, value: Table, person: int) -> dict[str, object]:
        seat = value.seat_of(person)
        part: dict[str, object] = {"game": value.game.name}
        if seat is None:
            return part | {"kicked_from_lobby": person in value.barred}
        part |= value.seats[seat].model_dump(mode="json", exclude={"person"})
        # Someone who has left may not see the cards that a computer now plays in their seat.
        if value.state and value.seats[seat].is_person:
            part["secrets"] = value.state.secrets[seat].model_dump(mode="json")
        return part

    async def erase(self, person: int) -> None:
        """Also deletes their table in a DM at once, since its channel points to them."""
        in_dms = [table.id for table in await self.holding(person) if table.is_in_dm]
        await super().erase(person)
        for id in in_dms:
            await self.delete(id)

    def _without(self, value: Table, now: float, person: int) -> Table:
        return seating.erase(value, now, person)

    def _lose_channel(self, value: Table, now: float) -> Table:
        return endings.lose_channel(value, now)

    async def _find(self, person: int) -> list[int]:
        return await self._rows.holding(person)

    async def _read(self, id: int) -> Table:
        try:
            if row := await self._rows.load(id):
                return saving.from_row(row, self._games)
        except (ValueError, KeyError, TypeError):
            log.error("Table %d cannot be read. It is set aside in the database.", id)
            await self._rows.set_aside(id)
            self._set_aside.add(id)
            self._drop(id)
            self._announce(id)
        raise Missing(TableReason.UNREADABLE if id in self._set_aside else self.closed)

    async def _write(self, value: Table, before: Table | None) -> Table:
        table = value.but(revision=value.revision + 1)
        result = saving.result_of(before, table, self._clock.wall())
        await self._rows.save(saving.to_row(table, self._clock.now()), result)
        return table

    async def _delete(self, id: int) -> None:
        await self._rows.delete(id)
