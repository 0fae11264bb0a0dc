"""Servers that cannot reach the bot while others can, and the time that their tables are owed."""

import json
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from enum import Enum, auto

from bot.tables.clock import Clock
from bot.tables.repository import TableRepository
from bot.tables.service import TableService
from bot.tables.table import Table
from games.engine import Refusal

NEGLIGIBLE_SECONDS = 1
"""A shorter outage is not worth a write and an edit for every table."""


class Cause(Enum):
    SHARD = auto()
    """The bot's connection for the server is down."""
    SERVER = auto()
    """Discord itself cannot serve the server."""


class Outages:
    def __init__(
        self,
        tables: TableRepository,
        service: TableService,
        clock: Clock,
        is_connected: Callable[[Table], Awaitable[bool]],
    ) -> None:
        """`is_connected` tests whether a press at a table would reach the bot at this moment."""
        self.is_connected = is_connected
        self._tables = tables
        self._service = service
        self._clock = clock
        self._causes: dict[int, set[Cause]] = {}
        self._began: dict[int, float] = {}
        """For each server, the moment from which its tables have not been repaid."""

    def begin(self, cause: Cause, guilds: Iterable[int], at: float | None = None) -> None:
        for guild in guilds:
            self._causes.setdefault(guild, set()).add(cause)
            self._began.setdefault(guild, self._clock.now() if at is None else at)

    async def end(self, cause: Cause, guilds: Iterable[int]) -> None:
        """Gives their tables back the lost time, unless another cause still cuts them off."""
        for guild in (ended := [guild for guild in guilds if cause in self._causes.get(guild, ())]):
            self._causes[guild].remove(cause)
        for guild in ended:
            if self._causes.get(guild) == set():
                await self._repay(guild)

    def servers(self) -> list[int]:
        return list(self._began)

    def affects(self, guild: int) -> bool:
        return guild in self._began

    def holds(self, table: Table) -> bool:
        """A table that has been played since the outage began is evidently within reach."""
        return self.affects(table.guild) and table.since <= self._began[table.guild]

    def dump(self) -> str:
        """For `restore`, so that a restart in the middle of an outage charges nobody for it."""
        return json.dumps([item for item in self._began.items() if self._tables.open_in(item[0])])

    def restore(self, dumped: str) -> None:
        for guild, began in json.loads(dumped):
            self.begin(Cause.SHARD, [guild], began)

    async def _repay(self, guild: int) -> None:
        now = self._clock.now()
        lost, self._began[guild] = now - self._began[guild], now
        try:
            for table_id in self._tables.open_in(guild) if lost > NEGLIGIBLE_SECONDS else ():
                with suppress(Refusal):
                    await self._service.change(table_id, extend, lost)
        finally:
            if not self._causes.get(guild):
                self._causes.pop(guild, None)
                self._began.pop(guild, None)


def extend(table: Table, now: float, seconds: float) -> Table:
    return table.but(
        since=min(now, table.since + seconds),
        guests_since=table.guests_since and min(now, table.guests_since + seconds),
    )
