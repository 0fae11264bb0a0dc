"""Changing a table's options from its lobby."""

from dataclasses import dataclass

from bot.discord.actions.lookup import TableFinder
from bot.discord.actions.opening import OpeningActions
from bot.discord.actions.seats import SeatActions
from bot.discord.context import InteractionContext
from bot.tables import lobby
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.lobby import TO_THREAD
from bot.ui.look import Looks
from bot.ui.options import with_choice


@dataclass(frozen=True)
class LobbyOptionActions:
    finder: TableFinder
    seats: SeatActions
    opening: OpeningActions
    looks: Looks

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        if control.word(0) == TO_THREAD:
            await self.opening.move_to_thread(ctx, control)
            return

        def choose(table: Table, now: float) -> Table:
            setup = with_choice(table.setup, self.looks[table.game.name], control.word(0))
            return lobby.set_up(table, now, ctx.who, setup)

        await self.seats.change(ctx, await self.finder.find(ctx), choose)
