"""/games: a person's games in every server, what they could join here, and how they are called."""

import math
from collections.abc import Collection
from contextlib import suppress

from discord.app_commands import Transform

from bot.clock import Clock
from bot.discord.context import Context
from bot.discord.lookup import can_see
from bot.discord.runtime import Listing
from bot.discord.slash import OneOf
from bot.service import Missing
from bot.tables import deadlines
from bot.tables.table import Phase, Table, TableReason
from bot.ui.board import turn_line
from bot.ui.controls import Control
from bot.ui.look import Looks
from bot.ui.message import (
    Button,
    Message,
    Option,
    Row,
    Select,
    channel_url,
    dotted,
    from_now,
    lines,
    paragraphs,
)
from bot.ui.notices import pager
from bot.ui.scene import names_at
from bot.words import Words
from games.engine import Refusal
from storage.people import Alerts

PAGE = 6
_EVERY_GAME, _NO_GAME = "all", "none"


async def games(ctx: Context, alerts: Transform[str, OneOf(Alerts)] | None = None) -> None:
    """Sets the `alerts` if they are given, then lists the games."""
    runtime, person, words = ctx.runtime, ctx.who.id, ctx.words
    tables = [t for t in await runtime.tables.holding(person) if t.is_played_by(person)]
    if alerts is not None:
        if alerts not in tuple(Alerts):
            raise Refusal(TableReason.STALE)
        await runtime.store.people.set_alerts(person, words.language, Alerts(alerts))
        for table in tables:  # a DM may now be the whole game, or no longer be
            runtime.sync.request(table.id)
    known = await runtime.store.people.get(person)
    menus = [_alerts_menu(known.alerts if known else Alerts.MENTION, words)]
    if ctx.in_server:
        called_for = (await runtime.store.people.called_for(ctx.guild)).get(person, ())
        menus.append(_calls_menu(called_for, runtime.looks, words))
    await ctx.reply.panel(_page(await _listings(ctx, tables), ctx.control.number(0), menus, words))


async def choose_calls(ctx: Context) -> None:
    """Sets which of this server's lobbies may call the asker."""
    people, looks, choice = ctx.runtime.store.people, ctx.runtime.looks, ctx.control.arg(0)
    wanted = [] if choice == _NO_GAME else [*looks]
    if choice not in (_NO_GAME, _EVERY_GAME):
        wanted = [looks[choice].game.name]
    if wanted:
        await people.enrol(ctx.who.id, ctx.words.language)
    await people.set_called_for(ctx.guild, ctx.who.id, ctx.who.name, wanted)
    await games(ctx)


async def _listings(ctx: Context, tables: list[Table]) -> list[Listing]:
    """The asker's own, with those that wait on them first, and then what they could join."""
    person = ctx.who.id

    def urgency(table: Table) -> tuple[bool, float, int]:
        return not _waits_on(table, person), deadlines.deadline(table) or math.inf, table.id

    own = sorted((t for t in tables if not (t.is_in_dm and ctx.in_server)), key=urgency)
    found = [await _listing(ctx, table) for table in (*own, *await _open_lobbies(ctx))]
    for listings in ctx.runtime.listings:
        for each in listings(person, ctx.home, ctx.words):
            if each.is_own or can_see(ctx.interaction, each.channel, each.channel):
                found.append(each)
    return sorted(found, key=lambda each: not each.is_own)


async def _open_lobbies(ctx: Context) -> list[Table]:
    """Those of this server that the asker can see, and could take a seat in."""
    found, person = [], ctx.who.id
    for table_id in await ctx.runtime.store.tables.lobbies(ctx.home):
        with suppress(Missing):
            table = await ctx.runtime.tables.peek(table_id)
            has_room = table.phase is Phase.LOBBY and len(table.people) < table.game.seats[-1]
            may_join = has_room and table.seat_of(person) is None and person not in table.barred
            if may_join and can_see(ctx.interaction, table.channel, table.audience):
                found.append(table)
    return found


async def _listing(ctx: Context, table: Table) -> Listing:
    runtime, words, is_own = ctx.runtime, ctx.words, table.is_played_by(ctx.who.id)
    if is_own:
        status = _status(table, ctx.who.id, words, runtime.tables.clock_of(table))
    else:
        seats = words("games-lobby", taken=len(table.seats), most=table.game.seats[-1])
        status = dotted((seats, f"👑 {names_at(table, words)[0]}"))
    channel = await runtime.sync.of(table).linked_channel(table)
    return Listing(
        table.guild, channel, runtime.looks[table.game.name].title(words), status, is_own
    )


def _page(listings: list[Listing], page: int, menus: list[Select], words: Words) -> Message:
    def entry(each: Listing) -> str:
        return lines(f"**{each.title}** {channel_url(each.guild, each.channel)}", each.status)

    pages = max(1, math.ceil(len(listings) / PAGE))
    page = min(page, pages - 1)
    shown = listings[page * PAGE :][:PAGE]
    own = paragraphs(*(entry(each) for each in shown if each.is_own))
    others = paragraphs(*(entry(each) for each in shown if not each.is_own))
    refresh = Button(words("button-refresh"), Control("games", args=("refresh",)), "🔄")
    turn = pager(Control("games"), page, pages, words) if pages > 1 else ()
    buttons: Row = (*turn, refresh)
    return Message(
        title=words("games-title"),
        body=paragraphs(
            own if own or page else words("games-none"),
            others and lines(words("games-open"), others),
        ),
        footer=f"{page + 1}/{pages}" if turn else "",
        rows=(buttons, *menus),
    )


def _calls_menu(called_for: Collection[str], looks: Looks, words: Words) -> Select:
    offered = {
        _NO_GAME: (words("calls-none"), set()),
        **{g: (words("calls-game", game=look.name(words)), {g}) for g, look in looks.items()},
        _EVERY_GAME: (words("calls-all"), set(looks)),
    }
    chosen = next((v for v, (_, games) in offered.items() if games == set(called_for)), None)
    options = (
        Option(label, value, words("calls-about") if games else "", value == chosen)
        for value, (label, games) in offered.items()
    )
    return Select(words("games-calls"), Control("calls"), tuple(options))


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
