"""/leaderboard and /halloffame, and the settling of each season's titles."""

from discord import Permissions
from discord.app_commands import Transform

from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.lookup import public_words
from bot.discord.slash import OneOf, OptionExtras
from bot.features.rankings import leaderboards, replays, titles, unlisting
from bot.features.rankings.leaderboards import ALL_TIME, PERIODS
from bot.features.rankings.stats import stats
from bot.ui.message import Message
from bot.words import Words
from games.seasons import Season
from storage.rankings import Page

PAGE = 10
OVERVIEW = 5
TITLES_A_PAGE = 3
"""So many seasons, and so many tournaments."""
RECENT_SECONDS = 30 * 86400
SETTLE_SECONDS = 60
_LAST_PAGE = 10**6
_MOST_READS = 3


async def setup(bot: Paddock) -> None:
    runtime, players = bot.runtime, {"player": OptionExtras(suggest=unlisting.suggest)}
    bot.add_slash(leaderboard, extras={"game": OptionExtras(runtime.looks.titles)})
    bot.add_slash(halloffame)
    bot.add_slash(stats)
    bot.add_slash(replays.replay, extras={"game": OptionExtras(suggest=replays.suggest)})
    bot.add_slash(unlisting.unlist, needs=Permissions(manage_messages=True), extras=players)
    bot.controls |= {
        "ranks": _turn_leaderboard,
        "fame": _turn_hall_of_fame,
        "record": replays.record,
        "relist": unlisting.relist,
    }

    async def settle_titles() -> None:
        if runtime.clock.is_running:
            await runtime.store.seasons.settle(runtime.clock.wall(), runtime.membership.is_member)

    runtime.timers.every(SETTLE_SECONDS, settle_titles)


async def leaderboard(
    ctx: Context, game: str = "", period: Transform[str, OneOf(PERIODS)] = ALL_TIME
) -> None:
    await _post(ctx, await _leaderboard(ctx, game, period, 0, await public_words(ctx)))


async def halloffame(ctx: Context) -> None:
    await _post(ctx, await _hall_of_fame(ctx, 0, await public_words(ctx)))


async def _turn_leaderboard(ctx: Context) -> None:
    """Each reader pages through a copy of their own, with their own row in it."""
    control = ctx.control
    period = control.arg(1) if control.arg(1) in PERIODS else ALL_TIME
    game, page = control.arg(0), control.number(2)
    await ctx.reply.panel(await _leaderboard(ctx, game, period, page, ctx.words))


async def _turn_hall_of_fame(ctx: Context) -> None:
    page = min(ctx.control.number(0), _LAST_PAGE)
    await ctx.reply.panel(await _hall_of_fame(ctx, page, ctx.words))


async def _leaderboard(ctx: Context, game: str, period: str, page: int, words: Words) -> Message:
    runtime = ctx.runtime
    season = Season.at(now := runtime.clock.wall())
    span = {leaderboards.SEASON: season, leaderboards.RECENT: now - RECENT_SECONDS}.get(period)
    looks = [runtime.looks[game]] if game else list(runtime.looks.values())
    size, read = PAGE if game else OVERVIEW, runtime.store.rankings.leaderboard
    pages: list[Page] = []
    for _ in range(_MOST_READS):  # finding that someone has gone takes them off, and others move up
        pages = [await read(ctx.guild, o.game.name, span, page, size, ctx.who.id) for o in looks]
        shown = {row.person for each in pages for row in each.rows}
        if not await runtime.membership.gone_among(ctx.guild, shown):
            break
    if game:
        return leaderboards.leaderboard(looks[0], pages[0], size, period, season, words)
    return leaderboards.overview(dict(zip(looks, pages, strict=True)), period, season, words)


async def _hall_of_fame(ctx: Context, page: int, words: Words) -> Message:
    store, guild, now = ctx.runtime.store, ctx.guild, ctx.runtime.clock.wall()
    skip = page * TITLES_A_PAGE
    seasons = await store.seasons.winners(guild, now, TITLES_A_PAGE, skip)
    tournaments = await store.tournaments.champions(guild, TITLES_A_PAGE, skip)
    has_more = bool(
        await store.seasons.winners(guild, now, 1, skip + TITLES_A_PAGE)
        or await store.tournaments.champions(guild, 1, skip + TITLES_A_PAGE)
    )
    looks = ctx.runtime.looks
    return titles.hall_of_fame(seasons, tournaments, Season.at(now), page, has_more, looks, words)


async def _post(ctx: Context, message: Message) -> None:
    if not await ctx.reply.public(message):
        await ctx.reply.private(message)
