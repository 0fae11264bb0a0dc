"""Leaderboards and stats."""

from dataclasses import dataclass

from bot.discord.actions.lookup import public_words
from bot.discord.context import InteractionContext
from bot.tables.clock import Clock
from bot.tables.table import Person
from bot.ui import rankings
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message
from bot.words import Catalogues, Words
from storage.rankings import Rankings
from storage.servers import Servers

PAGE = 10
OVERVIEW = 5
RECENT_SECONDS = 30 * 86400


@dataclass(frozen=True)
class RankingActions:
    rankings: Rankings
    servers: Servers
    looks: Looks
    catalogues: Catalogues
    clock: Clock

    async def leaderboard(self, ctx: InteractionContext, game: str, period: str) -> None:
        words = await public_words(ctx, self.servers, self.catalogues)
        message = await self._leaderboard(ctx, game, period, 0, words)
        if not await ctx.reply.public(message):
            await ctx.reply.private(message)

    async def leaderboard_pressed(self, ctx: InteractionContext, control: Control) -> None:
        """Each reader pages through a copy of their own, with their own row in it."""
        period = rankings.RECENT if control.word(1) == rankings.RECENT else rankings.ALL_TIME
        game, page = control.word(0), control.number(2)
        await ctx.reply.panel(await self._leaderboard(ctx, game, period, page, ctx.words))

    async def stats(self, ctx: InteractionContext, who: Person) -> None:
        store = self.rankings
        figures = await store.stats(ctx.guild, who.id)
        rivalry = (
            await store.head_to_head(ctx.guild, ctx.who.id, who.id) if who.id != ctx.who.id else {}
        )
        looks = self.looks.values()
        await ctx.reply.private(rankings.stats(who.name, figures, rivalry, looks, ctx.words))

    async def _leaderboard(
        self, ctx: InteractionContext, game: str, period: str, page: int, words: Words
    ) -> Message:
        since = self.clock.wall() - RECENT_SECONDS if period == rankings.RECENT else None
        looks = [self.looks[game]] if game else list(self.looks.values())
        size = PAGE if game else OVERVIEW
        pages = [
            await self.rankings.leaderboard(
                ctx.guild, look.game.name, since, page, size, ctx.who.id
            )
            for look in looks
        ]
        if game:
            return rankings.leaderboard(looks[0], pages[0], size, period, words)
        return rankings.overview(dict(zip(looks, pages, strict=True)), period, words)
