"""/stats: one person's figures in a server."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import discord

from bot.discord.context import Context
from bot.features.rankings.leaderboards import provisional_note
from bot.features.rankings.titles import hall_of_fame_button, titles
from bot.ui.drawing.chart import percent
from bot.ui.look import AnyLook
from bot.ui.message import Message, lines, paragraphs
from bot.ui.names import bold, place_mark, stored_name
from bot.ui.result import rating_text
from bot.words import Words
from games.seasons import Season
from storage.accuracies import Trend
from storage.rankings import HeadToHead, Row, Stats

_LATEST_LISTED = 5


async def stats(ctx: Context, member: discord.User | None = None) -> None:
    who, words, guild = member or ctx.interaction.user, ctx.words, ctx.guild
    store, looks, now = ctx.runtime.store, ctx.runtime.looks, ctx.runtime.clock.wall()
    figures = await store.rankings.stats(guild, who.id)
    rivalry = await store.rankings.head_to_head(guild, ctx.who.id, who.id)
    seasons = await store.seasons.titles(guild, who.id, now)
    tournaments = await store.tournaments.titles(guild, who.id)
    more = {}
    for game, look in looks.items():
        season = await store.rankings.leaderboard(guild, game, Season.at(now), 0, 1, who.id)
        trend = await store.accuracies.trend(guild, who.id, game)
        more[game] = (
            accuracy_lines(trend, words) if look.coaching else "",
            _season_standing(season.own, words),
            titles(
                [won for name, won in seasons if name == game],
                [won for won in tournaments if won.game == game],
                words,
            ),
        )
    name = stored_name(who.display_name)
    page = stats_page(name, figures, rivalry, more, looks.values(), words)
    streak = await _puzzle_streak(ctx, who.id)
    await ctx.reply.private(page._replace(body=paragraphs(page.body, streak)))


async def _puzzle_streak(ctx: Context, person: int) -> str:
    """Someone else's is shown only in a server that would name them as a solver."""
    puzzles, place = ctx.runtime.store.puzzles, await ctx.runtime.store.servers.settings(ctx.guild)
    latest, day = await puzzles.latest_answer(person), place.day_at(ctx.runtime.clock.wall())
    if not (latest and (person == ctx.who.id or await puzzles.is_listed(ctx.guild, person))):
        return ""
    days = latest.streak
    if latest.day < day:
        days = await puzzles.streak(person, day, place.shift_on(day))
    return ctx.words("stats-puzzle", days=days, best=latest.best_streak)


def stats_page(
    name: str,
    figures: Mapping[str, Stats],
    rivalry: Mapping[str, HeadToHead],
    more: Mapping[str, Sequence[str]],
    looks: Iterable[AnyLook],
    words: Words,
) -> Message:
    """One person's figures. `more` has further lines for each game."""

    def section(look: AnyLook) -> str:
        game = look.game.name
        return lines(
            f"**{look.title(words)}**",
            _figures(game, figures[game], words) if game in figures else words("stats-none"),
            *more[game],
            words("stats-rivalry", **rivalry[game]._asdict()) if game in rivalry else "",
        )

    return Message(
        title=words("stats-title"),
        body=paragraphs(bold(name), *map(section, looks)),
        footer=provisional_note((own for own in figures.values() if own.rating is not None), words),
        rows=((hall_of_fame_button(words),),),
    )


def _season_standing(own: Row | None, words: Words) -> str:
    if own is None:
        return ""
    return words("stats-season", rating=rating_text(own.rating, own.provisional), rank=own.rank)


def accuracy_lines(trend: Trend, words: Words) -> str:
    """The latest games, and how the newer half of them compares with the older."""
    accuracies, unjudged = trend
    half = len(accuracies) // 2
    latest = " ".join(map(percent, accuracies[-_LATEST_LISTED:]))
    moved = ""
    if half:
        before, now = fmean(accuracies[:half]), fmean(accuracies[half:])
        moved = words("stats-accuracy-moved", before=percent(before), now=percent(now))
    return lines(
        moved or (latest and words("stats-accuracy", accuracy=latest)),
        words("stats-accuracy-latest", accuracies=latest) if len(accuracies) > 2 else "",
        words("stats-accuracy-unjudged", count=unjudged) if unjudged else "",
    )


def _figures(game: str, figures: Stats, words: Words) -> str:
    rated: tuple[str, ...] = ()
    if figures.rating is not None:
        best = figures.best_score
        rated = (
            words("stats-rating", rating=rating_text(figures.rating, figures.provisional)),
            words("leaderboard-record", wins=figures.wins, games=figures.games),
            "" if best is None else words("stats-best", score=words(f"{game}-score", score=best)),
            words("stats-form", places=" ".join(map(place_mark, figures.form))),
        )
    practice = words("stats-practice", wins=figures.practice_wins, games=figures.practice_games)
    return lines(*rated, practice if figures.practice_games else "")
