"""/leaderboard and /halloffame, and the settling of each season's titles."""

from functools import partial

from discord import Permissions
from discord.app_commands import Transform

from bot.discord import club_channel
from bot.discord.client import Paddock
from bot.discord.context import Context
from bot.discord.lookup import public_words
from bot.discord.slash import OneOf, OptionExtras
from bot.discord.transport.uploads import UploadReason
from bot.features.rankings import leaderboards, replays, season_end, titles, unlisting
from bot.features.rankings.leaderboards import ALL_TIME, PERIODS
from bot.features.rankings.stats import stats
from bot.ui.look import AnyLook
from bot.ui.message import Message
from bot.words import Words
from games.engine import Refusal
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
_MOST_ROWS = 10_000


async def setup(bot: Paddock) -> None:
    runtime, players = bot.runtime, {"player": OptionExtras(suggest=unlisting.suggest)}
    bot.add_slash(leaderboard, extras={"game": OptionExtras(runtime.looks.titles)})
    bot.add_slash(halloffame)
    bot.add_slash(stats)
    games = {"game": OptionExtras(suggest=replays.suggest)}
    bot.add_slash(replays.replay, in_dms=True, extras=games)
    bot.add_slash(unlisting.unlist, needs=Permissions(manage_messages=True), extras=players)
    bot.controls |= {
        "ranks": _turn_leaderboard,
        "season": _open_season,
        "sheet": _download,
        "fame": _turn_hall_of_fame,
        "record": replays.record,
        "relist": unlisting.relist,
    }

    async def settle_titles() -> None:
        if runtime.clock.is_running:
            await runtime.store.seasons.settle(runtime.clock.wall(), runtime.membership.is_member)

    runtime.timers.every(SETTLE_SECONDS, settle_titles)
    club_channel.look_after(bot, partial(season_end.post, bot))


async def leaderboard(
    ctx: Context, game: str = "", period: Transform[str, OneOf(PERIODS)] = ALL_TIME
) -> None:
    await _post(ctx, await _leaderboard(ctx, game, period, 0, await public_words(ctx)))


async def halloffame(ctx: Context) -> None:
    await _post(ctx, await _hall_of_fame(ctx, 0, await public_words(ctx)))


async def _turn_leaderboard(ctx: Context) -> None:
    """Each reader pages through a copy of their own, with their own row in it."""
    control = ctx.control
    game, period, page = control.arg(0), _period(ctx, 1), control.number(2)
    await ctx.reply.panel(await _leaderboard(ctx, game, period, page, ctx.words))


async def _open_season(ctx: Context) -> None:
    await ctx.reply.panel(await _leaderboard(ctx, "", _period(ctx, 0), 0, ctx.words))


async def _download(ctx: Context) -> None:
    if not ctx.reply.pictures:
        raise Refusal(UploadReason.CANNOT_ATTACH)
    game, period = ctx.control.arg(0), _period(ctx, 1)
    read, span = ctx.runtime.store.rankings.leaderboard, _span(period, ctx.runtime.clock.wall())
    pages = {
        o: await read(ctx.guild, o.game.name, span, 0, _MOST_ROWS, 0) for o in _looks(ctx, game)
    }
    await ctx.reply.private(leaderboards.sheet(pages, span, ctx.words))


def _period(ctx: Context, index: int) -> str:
    """The one that a control names: one of `PERIODS`, or a past season's number."""
    named = ctx.control.arg(index)
    is_past = Season.at(0) < ctx.control.number(index) < Season.at(ctx.runtime.clock.wall())
    return named if named in PERIODS or is_past else ALL_TIME


def _span(period: str, now: float) -> Season | float | None:
    spans = {leaderboards.SEASON: Season.at(now), leaderboards.RECENT: now - RECENT_SECONDS}
    return Season(period) if period.isdecimal() else spans.get(period)


def _looks(ctx: Context, game: str) -> list[AnyLook]:
    return [ctx.runtime.looks[game]] if game else list(ctx.runtime.looks.values())


async def _turn_hall_of_fame(ctx: Context) -> None:
    page = min(ctx.control.number(0), _LAST_PAGE)
    await ctx.reply.panel(await _hall_of_fame(ctx, page, ctx.words))


async def _leaderboard(ctx: Context, game: str, period: str, page: int, words: Words) -> Message:
    runtime = ctx.runtime
    season = Season.at(now := runtime.clock.wall())
    span, looks = _span(period, now), _looks(ctx, game)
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
    looks, zone = ctx.runtime.looks, (await store.servers.settings(guild)).zone
    return titles.hall_of_fame(
        seasons, tournaments, Season.at(now), page, has_more, looks, zone, words
    )


async def _post(ctx: Context, message: Message) -> None:
    if not await ctx.reply.public(message):
        await ctx.reply.private(message)
