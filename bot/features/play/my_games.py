"""/games: a person's tables in every server, and how they hear of their turn."""

import math
from collections.abc import Sequence

from discord.app_commands import Transform

from bot.clock import Clock
from bot.discord.context import Context
from bot.discord.slash import OneOf
from bot.tables import deadlines
from bot.tables.table import Phase, Table, TableReason
from bot.ui.board import turn_line
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import (
    Button,
    Message,
    Option,
    Select,
    channel_url,
    dotted,
    from_now,
    lines,
    paragraphs,
)
from bot.ui.notices import pager
from bot.words import Words
from games.engine import Refusal
from storage.people import Alerts

PAGE = 6


async def games(ctx: Context, alerts: Transform[str, OneOf(Alerts)] | None = None) -> None:
    """Sets the `alerts` if they are given, then lists the tables."""
    runtime, person, words = ctx.runtime, ctx.who.id, ctx.words
    if alerts is not None:
        if alerts not in tuple(Alerts):
            raise Refusal(TableReason.STALE)
        await runtime.store.people.set_alerts(person, words.language, Alerts(alerts))
    tables = [t for t in await runtime.tables.holding(person) if t.is_played_by(person)]
    known, page = await runtime.store.people.get(person), ctx.control.number(0)
    chosen = known.alerts if known else Alerts.MENTION
    await ctx.reply.panel(
        my_games(tables, person, page, chosen, runtime.looks, words, runtime.clock)
    )


def my_games(
    tables: Sequence[Table],
    person: int,
    page: int,
    alerts: Alerts,
    looks: Looks,
    words: Words,
    clock: Clock,
) -> Message:
    def entry(table: Table) -> str:
        title, link = looks[table.game.name].title(words), channel_url(table.guild, table.channel)
        own_clock = clock.of(table.guild, table.id)
        return lines(f"**{title}** {link}", _status(table, person, words, own_clock))

    def urgency(table: Table) -> tuple[bool, float, int]:
        return not _waits_on(table, person), deadlines.deadline(table) or math.inf, table.id

    pages = max(1, math.ceil(len(tables) / PAGE))
    page = min(page, pages - 1)
    shown = sorted(tables, key=urgency)[page * PAGE :][:PAGE]
    refresh = Button(words("button-refresh"), Control("games", args=("refresh",)), "🔄")
    turn = pager(Control("games"), page, pages, words) if pages > 1 else ()
    return Message(
        title=words("games-title"),
        body=paragraphs(*map(entry, shown)) or words("games-none"),
        footer=f"{page + 1}/{pages}" if turn else "",
        rows=((*turn, refresh), _alerts_menu(alerts, words)),
    )


def _alerts_menu(chosen: Alerts, words: Words) -> Select:
    options = (
        Option(words(f"choice-alerts-{way}"), way, words(f"about-alerts-{way}"), way is chosen)
        for way in Alerts
    )
    return Select(words("games-alerts"), Control("alerts"), tuple(options))


def _waits_on(table: Table, person: int) -> bool:
    seat = table.player(person)
    if table.phase is Phase.LOBBY:
        return seat == 0 and len(table.seats) == table.game.seats[-1]
    return seat in table.play.public.due or not table.seats[seat].is_here


def _status(table: Table, person: int, words: Words, clock: Clock) -> str:
    def until(key: str, at: float | None) -> str:
        return words(key, time=from_now(clock.timestamp(at))) if at else ""

    is_mine = _waits_on(table, person)
    if table.phase is Phase.LOBBY:
        key = "games-lobby-full" if is_mine else "games-lobby"
        seats = words(key, taken=len(table.seats), most=table.game.seats[-1])
        return dotted((seats, until("games-closes", deadlines.expiry(table))))
    if not is_mine or deadlines.is_deserted(table):
        return f"-# {turn_line(table, words, clock)}"
    if not table.seats[table.player(person)].is_here:
        return words("games-away")
    return dotted((words("games-your-turn"), until("deadline", deadlines.deadline(table))))
