"""Goes round the open tables after a start or an outage, slowly enough to hold up no game."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from bot.background import Background
from bot.tables import deadlines
from bot.tables.repository import TableRepository
from games.engine import Refusal

TABLES_PER_TICK = 2


class TableAudit:
    """Reads each table once, so that the log names a damaged one before a player meets it.

    If the deadlines have moved, it also has each board that shows one redrawn.
    """

    def __init__(
        self, tables: TableRepository, background: Background, show_later: Callable[[int], None]
    ) -> None:
        self._tables = tables
        self._background = background
        self._show_later = show_later
        self._round: deque[int] = deque()
        self._deadlines_moved = False

    def begin(self, *, deadlines_moved: bool) -> None:
        self._round = deque(self._tables.open_tables())
        self._deadlines_moved = deadlines_moved

    def tick(self) -> None:
        for _ in range(min(TABLES_PER_TICK, len(self._round))):
            self._background.start(self._inspect(self._round.popleft()))

    async def _inspect(self, table_id: int) -> None:
        with suppress(Refusal):
            table = await self._tables.peek(table_id)
            if self._deadlines_moved and deadlines.deadline(table):
                self._show_later(table_id)
