"""A person's tables in every server, and how they hear of their turn."""

from dataclasses import dataclass

from bot.discord.context import InteractionContext
from bot.tables.clock import Clock
from bot.tables.reasons import TableReason
from bot.tables.repository import TableRepository
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.my_games import my_games
from games.engine import Refusal
from storage.people import Alerts, People


@dataclass(frozen=True)
class MyGamesActions:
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
        tables = [t for t in await self.tables.holding(person) if t.is_played_by(person)]
        known = await self.people.get(person)
        chosen = known.alerts if known else Alerts.MENTION
        await ctx.reply.panel(my_games(tables, person, page, chosen, self.looks, words, self.clock))

    async def pressed(self, ctx: InteractionContext, control: Control) -> None:
        await self.show(ctx, page=control.number(0))
