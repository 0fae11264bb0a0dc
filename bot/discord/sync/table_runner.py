"""The sync of all tables: what follows once one is shown, and what touches many at once."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

from bot.discord.sync.jobs import each
from bot.discord.sync.parts import SyncParts
from bot.discord.sync.runner import SyncRunner
from bot.discord.sync.table_sync import TableSync
from bot.service import Missing
from bot.tables import deadlines
from bot.tables.table import Phase, Table
from bot.timers import Background, Timers
from bot.ui.look import AnyLook


class TableRunner(SyncRunner[Table, TableSync]):
    def __init__(
        self,
        parts: SyncParts,
        looks: Mapping[str, AnyLook],
        on_gone: Callable[[int], Awaitable[None]],
        delete: Callable[[int], Awaitable[None]],
        timers: Timers,
        background: Background,
    ) -> None:
        """`delete` is called for a closed table once its last messages are out."""

        def make(table: Table) -> TableSync:
            run_again = partial(self.request_at, table.id)
            return TableSync(table, looks[table.game.name], parts, run_again)

        super().__init__(parts.tables, make, on_gone, self._shown, parts.clock, timers, background)
        self._parts = parts
        self._delete = delete
        self._to_redraw: set[int] = set()
        self._shown_revisions: dict[int, int] = {}

    def request(self, id: int) -> None:
        self._shown_revisions.pop(id, None)
        super().request(id)

    def look_over(self, table_id: int, *, deadline_moved: bool) -> None:
        """Reads a table in its turn, so that the log names a damaged one before a player meets it.

        A deadline that has moved is also redrawn. The one shown is early, so there is no hurry.
        """
        if deadline_moved:
            self._to_redraw.add(table_id)
        self._timers.in_turn(self._look_over, table_id)

    async def retire_panels(self) -> None:
        await each(*(sync.retire_panels() for sync in self.in_memory().values()))

    async def save_progress(self) -> None:
        """Stores which revisions are shown. A restart repeats the edits since the last call."""
        revisions, self._shown_revisions = self._shown_revisions, {}
        if revisions:
            await self._parts.store.tables.mark_delivered(revisions)

    async def _look_over(self, table_id: int) -> None:
        has_moved = table_id in self._to_redraw
        self._to_redraw.discard(table_id)
        with suppress(Missing):
            if deadlines.deadline(await self._parts.tables.peek(table_id)) and has_moved:
                self.request(table_id)

    async def _shown(self, table: Table, sync: TableSync) -> None:
        if table.is_open:
            if not sync.owes_alert:  # or a restart would never send it
                self._shown_revisions[table.id] = table.revision
        elif table.phase is not Phase.ENDING and not table.due_by:  # or others still need it
            await sync.add_recap()
            await self._delete(table.id)
