"""A person's tables in every server, and how they hear of their turn."""

from contextlib import suppress
from dataclasses import dataclass

from bot.discord.context import InteractionContext
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.my_games import my_games
from games.engine import Refusal
from storage.people import Alerts, People
from storage.tables import Tables


@dataclass(frozen=True)
class MyGamesActions:
    saved: Tables
    tables: TableRepository
    people: People
    looks: Looks
    clock: Clock

    async def show(self, ctx: InteractionContext, alerts: str | None = None, page: int = 0) -> None:
        """Sets the `alerts` if they are given, then lists the tables."""
        person, words = ctx.who.id, ctx.words
        if alerts is not None:
            if alerts not in tuple(Alerts):
                raise Refusal(TableReason.STALE)
            await self.people.set_alerts(person, words.language, Alerts(alerts))
        known, tables = await self.people.get(person), await self._tables_of(person)
        chosen = known.alerts if known else Alerts.MENTION
        await ctx.reply.panel(my_games(tables, person, page, chosen, self.looks, words, self.clock))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self.show(ctx, page=control.number(0))

    async def _tables_of(self, person: int) -> list[Table]:
        found = []
        for table_id in await self.saved.holding(person):
            with suppress(Refusal):  # it has just closed, or they have no seat in it any more
                table = await self.tables.peek(table_id)
                table.player(person)
                if table.is_open:
                    found.append(table)
        return found
