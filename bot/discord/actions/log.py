"""The private log of a table's moves."""

from dataclasses import dataclass, field

from bot.discord.actions.lookup import TableFinder
from bot.discord.context import InteractionContext
from bot.tables.history import Histories
from bot.tables.reasons import TableReason
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.log import log_page
from bot.ui.look import Looks
from bot.ui.message import Message
from games.engine import Refusal


@dataclass(frozen=True)
class LogActions:
    finder: TableFinder
    looks: Looks
    _histories: Histories = field(default_factory=Histories)

    async def show(self, ctx: InteractionContext, first: int | None = None) -> None:
        person, words, _ = ctx.viewer

        async def compose(table: Table) -> Message:
            if not table.is_open:
                raise Refusal(TableReason.TABLE_CLOSED)
            if table.state is None:
                raise Refusal(TableReason.NOT_BEGUN)
            moves, look = self._histories.of(table), self.looks[table.game.name]
            return log_page(table, moves, table.seat_of(person), first, look, words)

        await self.finder.show_panel(ctx, await self.finder.find(ctx), compose)

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self.show(ctx, control.number(0) if control.words else None)
