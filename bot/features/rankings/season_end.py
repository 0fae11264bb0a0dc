"""Posts each season's end in the club channel, and tells its winners."""

import asyncio
from functools import partial

from bot.discord import club_channel
from bot.discord.client import Paddock
from bot.discord.club_channel import Bulletin
from bot.discord.runtime import Runtime
from bot.features.rankings.leaderboards import names_of
from bot.features.rankings.titles import hall_of_fame_button, season_name
from bot.ui.controls import Control
from bot.ui.drawing.podium import Placed, podium
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, dotted, lines, paragraphs
from bot.ui.names import MEDALS, bold
from bot.words import Words
from games.seasons import Season
from storage.club_channels import ClubChannel, Issue

MOST_ON_THE_PODIUM = 10
"""Tied people share a place."""


async def post(bot: Paddock, club: ClubChannel) -> None:
    """One post for each game, once its title is settled, if the channel was named by then."""
    runtime = bot.runtime
    season = Season(Season.at(runtime.clock.wall()) - 1)
    if club.named_at >= season.ends_at:
        return
    for game in await runtime.store.seasons.settled(club.guild, season):
        issue = Issue(club.guild, f"season {game}", season)
        if game in runtime.looks and not await runtime.store.club_channels.is_done(issue):
            compose = partial(_bulletin, runtime, club.guild, season, runtime.looks[game])
            await club_channel.post_once(bot, club, issue, compose)


async def _bulletin(
    runtime: Runtime, guild: int, season: Season, look: AnyLook, words: Words
) -> Bulletin:
    store, game = runtime.store, look.game.name
    page = await store.rankings.leaderboard(guild, game, season, 0, MOST_ON_THE_PODIUM, 0)
    placed = [row for row in page.rows if row.rank in MEDALS and not row.provisional]
    names = names_of(placed)
    medals = (dotted((f"{MEDALS[r.rank]} {bold(names[r.person])}", str(r.rating))) for r in placed)
    picture = None
    if placed:
        picture = podium([Placed(r.rank, names[r.person], r.rating) for r in placed], words)
        await asyncio.to_thread(picture.draw)  # it is cached for the send
    titles = await store.seasons.winners(guild, season.ends_at, 1, 0)
    won = (title.winners for title in titles if (title.season, title.game) == (season, game))
    standings = Control("ranks", args=(game, str(season)))
    message = Message(
        title=dotted((look.title(words), words("season-over", season=season_name(season, words)))),
        body=paragraphs(lines(*medals) or words("season-no-winner"), words("season-afresh")),
        colour=look.colour,
        picture=picture,
        rows=((Button(words("button-season-standings"), standings), hall_of_fame_button(words)),),
    )
    return Bulletin(
        message,
        [person for tie in won for person, _ in tie if person],
        lambda words: words("season-won", game=look.name(words), season=season_name(season, words)),
    )
