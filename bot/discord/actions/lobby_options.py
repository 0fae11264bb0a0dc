"""Changing a table's options from its lobby."""

from dataclasses import dataclass

from bot.discord.actions.lookup import TableFinder
from bot.discord.actions.seats import SeatActions
from bot.discord.context import InteractionContext
from bot.tables import lobby
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.options import with_choice


@dataclass(frozen=True)
class LobbyOptionActions:
    finder: TableFinder
    seats: SeatActions
    looks: Looks

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        def choose(table: Table, now: float) -> Table:
            setup = with_choice(table.setup, self.looks[table.game.name], control.word(0))
            return lobby.as_host(table, now, ctx.who).but(setup=setup)

        await self.seats.change(ctx, await self.finder.find(ctx), choose)
