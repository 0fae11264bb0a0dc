"""Leaderboards and stats."""

from bot.actions.call import Call
from bot.tables.table import Person
from bot.ui import rankings
from bot.ui.controls import Control
from bot.ui.message import Message
from bot.words import Words

PAGE = 10
OVERVIEW = 5
RECENT_SECONDS = 30 * 86400


async def leaderboard(call: Call, game: str, period: str) -> None:
    message = await _leaderboard(call, game, period, 0, await call.public_words())
    if not await call.reply.public(message):
        await call.reply.private(message)


async def leaderboard_pressed(call: Call, control: Control) -> None:
    """Each reader pages through a copy of their own, with their own row in it."""
    period = rankings.RECENT if control.word(1) == rankings.RECENT else rankings.ALL_TIME
    game, page = control.word(0), control.number(2)
    await call.reply.panel(await _leaderboard(call, game, period, page, call.words))


async def stats(call: Call, who: Person) -> None:
    store = call.store.rankings
    figures = await store.stats(call.guild, who.id)
    rivalry = (
        await store.head_to_head(call.guild, call.who.id, who.id) if who.id != call.who.id else {}
    )
    looks = call.venue.looks.values()
    await call.reply.private(rankings.stats(who.name, figures, rivalry, looks, call.words))


async def _leaderboard(call: Call, game: str, period: str, page: int, words: Words) -> Message:
    since = call.hall.clock.wall() - RECENT_SECONDS if period == rankings.RECENT else None
    looks = [call.look(game)] if game else list(call.venue.looks.values())
    size = PAGE if game else OVERVIEW
    pages = [
        await call.store.rankings.leaderboard(
            call.guild, look.game.name, since, page, size, call.who.id
        )
        for look in looks
    ]
    if game:
        return rankings.leaderboard(looks[0], pages[0], size, period, words)
    return rankings.overview(dict(zip(looks, pages, strict=True)), period, words)
