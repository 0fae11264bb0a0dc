"""Leaderboards, stats and the hall of fame."""

from dataclasses import dataclass

from bot.discord.actions.lookup import public_words
from bot.discord.context import InteractionContext
from bot.tables.clock import Clock
from bot.tables.table import Person
from bot.ui import rankings, titles
from bot.ui.coach.review import accuracy_lines
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import Message
from bot.words import Catalogues, Words
from games.seasons import Season
from storage.store import Store

PAGE = 10
OVERVIEW = 5
TITLES_A_PAGE = 3
"""So many seasons, and so many tournaments."""
RECENT_SECONDS = 30 * 86400
_LAST_PAGE = 10**6


@dataclass(frozen=True)
class RankingActions:
    store: Store
    looks: Looks
    catalogues: Catalogues
    clock: Clock

    async def leaderboard(self, ctx: InteractionContext, game: str, period: str) -> None:
        words = await public_words(ctx, self.store.servers, self.catalogues)
        await _post(ctx, await self._leaderboard(ctx, game, period, 0, words))

    async def leaderboard_pressed(self, ctx: InteractionContext, control: Control) -> None:
        """Each reader pages through a copy of their own, with their own row in it."""
        period = control.word(1) if control.word(1) in rankings.PERIODS else rankings.ALL_TIME
        game, page = control.word(0), control.number(2)
        await ctx.reply.panel(await self._leaderboard(ctx, game, period, page, ctx.words))

    async def hall_of_fame(self, ctx: InteractionContext) -> None:
        words = await public_words(ctx, self.store.servers, self.catalogues)
        await _post(ctx, await self._hall_of_fame(ctx.guild, 0, words))

    async def hall_of_fame_pressed(self, ctx: InteractionContext, control: Control) -> None:
        page = min(control.number(0), _LAST_PAGE)
        await ctx.reply.panel(await self._hall_of_fame(ctx.guild, page, ctx.words))

    async def stats(self, ctx: InteractionContext, who: Person) -> None:
        store, guild, words, now = self.store, ctx.guild, ctx.words, self.clock.wall()
        figures = await store.rankings.stats(guild, who.id)
        rivalry = await store.rankings.head_to_head(guild, ctx.who.id, who.id)
        seasons = await store.seasons.titles(guild, who.id, now)
        tournaments = await store.tournaments.titles(guild, who.id)
        more = {}
        for game, look in self.looks.items():
            season = await store.rankings.leaderboard(guild, game, Season.at(now), 0, 1, who.id)
            trend = await store.accuracies.trend(guild, who.id, game)
            more[game] = (
                accuracy_lines(trend, words) if look.coaching else "",
                rankings.season_standing(season.own, words),
                titles.titles(
                    [won for name, won in seasons if name == game],
                    [won for won in tournaments if won.game == game],
                    words,
                ),
            )
        looks = self.looks.values()
        await ctx.reply.private(rankings.stats(who.name, figures, rivalry, more, looks, words))

    async def _leaderboard(
        self, ctx: InteractionContext, game: str, period: str, page: int, words: Words
    ) -> Message:
        season = Season.at(now := self.clock.wall())
        span = {rankings.SEASON: season, rankings.RECENT: now - RECENT_SECONDS}.get(period)
        looks = [self.looks[game]] if game else list(self.looks.values())
        size = PAGE if game else OVERVIEW
        pages = [
            await self.store.rankings.leaderboard(
                ctx.guild, look.game.name, span, page, size, ctx.who.id
            )
            for look in looks
        ]
        if game:
            return rankings.leaderboard(looks[0], pages[0], size, period, season, words)
        return rankings.overview(dict(zip(looks, pages, strict=True)), period, season, words)

    async def _hall_of_fame(self, guild: int, page: int, words: Words) -> Message:
        store, now, skip = self.store, self.clock.wall(), page * TITLES_A_PAGE
        seasons = await store.seasons.winners(guild, now, TITLES_A_PAGE, skip)
        tournaments = await store.tournaments.champions(guild, TITLES_A_PAGE, skip)
        has_more = bool(
            await store.seasons.winners(guild, now, 1, skip + TITLES_A_PAGE)
            or await store.tournaments.champions(guild, 1, skip + TITLES_A_PAGE)
        )
        return titles.hall_of_fame(
            seasons, tournaments, Season.at(now), page, has_more, self.looks, words
        )


async def _post(ctx: InteractionContext, message: Message) -> None:
    if not await ctx.reply.public(message):
        await ctx.reply.private(message)
