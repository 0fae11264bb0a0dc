"""Answers requests for standings: of an open tournament, a past one or a league, or as a file."""

from bot.discord.context import Context
from bot.discord.transport.uploads import UploadReason
from bot.features.tournaments import league, pages, scoring
from bot.features.tournaments.tournament import Tournament, TournamentReason
from games.engine import Refusal
from games.seasons import Season
from storage.tournaments import TournamentResult


async def show(ctx: Context, tournament: Tournament | None, channel: int) -> None:
    """Shows those of the open tournament or, without one, of the channel's last."""
    looks, page = ctx.runtime.looks, ctx.control.number(1)
    # Until next week's night has anyone in it, `/tournament standings` asks about the last.
    if tournament and tournament.weekly and not (ctx.is_press or tournament.entrants):
        last = await ctx.runtime.store.tournaments.result(ctx.guild, channel, None)
        tournament = None if last and last.league == tournament.weekly.league else tournament
    if tournament:
        look, ranked = looks[tournament.game], scoring.standings(tournament)
        message = pages.live_page(tournament, ranked, page, ctx.who.id, look, ctx.words)
    else:
        result = await _past(ctx, channel, ctx.control.table if ctx.is_press else None)
        message = pages.final_page(result, page, looks[result.game], ctx.words)
    await ctx.reply.panel(message)


async def show_past(ctx: Context) -> None:
    """For the hall of fame's menu."""
    result = await _past(ctx, 0, ctx.control.number(1))
    await ctx.reply.panel(pages.final_page(result, 0, ctx.runtime.looks[result.game], ctx.words))


async def download(ctx: Context, tournament: Tournament | None) -> None:
    if not ctx.reply.pictures:
        raise Refusal(UploadReason.CANNOT_ATTACH)
    if ctx.control.arg(0) == "league-csv":
        message = league.sheet(*await _nights(ctx), ctx.words)
    elif tournament:
        message = pages.sheet(scoring.standings(tournament), ctx.words)
    else:
        message = pages.sheet((await _past(ctx, 0, ctx.control.table)).standings, ctx.words)
    await ctx.reply.private(message)


async def show_league(ctx: Context) -> None:
    nights, season = await _nights(ctx)
    if not nights:
        raise Refusal(TournamentReason.LEAGUE_EMPTY)
    look, page = ctx.runtime.looks[nights[0].game], ctx.control.number(1)
    await ctx.reply.panel(league.page_of(nights, ctx.control.table, season, page, look, ctx.words))


async def _nights(ctx: Context) -> tuple[list[TournamentResult], Season]:
    """The control names a league and, unless it means the present one, a season."""
    present = Season.at(ctx.runtime.clock.wall())
    season = Season(named) if Season.at(0) < (named := ctx.control.decision) < present else present
    return await ctx.runtime.store.tournaments.nights(ctx.guild, ctx.control.table, season), season


async def _past(ctx: Context, channel: int, id: int | None) -> TournamentResult:
    result = await ctx.runtime.store.tournaments.result(ctx.guild, channel, id)
    if result is None:
        raise not_found(ctx)
    return result


def not_found(ctx: Context) -> Refusal:
    reason = TournamentReason.TOURNAMENT_OVER if ctx.is_press else TournamentReason.NO_TOURNAMENT
    return Refusal(reason)
