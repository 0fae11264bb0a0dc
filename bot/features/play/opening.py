"""Opening a table: from a command, from help, in place of a paused game, or as a rematch."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.discord.context import CommandReason, Context
from bot.discord.limits import INVITATIONS
from bot.discord.lookup import find_table, finished_game
from bot.features.play.threads import ThreadReason, may_open_thread, open_in_thread, take_thread
from bot.tables import endings, lobby, seating
from bot.tables.table import Phase, Seat, Setup, Table, TableReason
from bot.ui.controls import Control
from bot.ui.message import Button, Message, Style, lines
from bot.ui.notices import explain
from bot.ui.start_request import StartRequest
from games.engine import Refusal

_REMATCH, _PRACTICE = "rematch", "practice"


class _Wish(NamedTuple):
    """The table that someone has asked for."""

    request: StartRequest
    others: Sequence[Seat]
    args: tuple[str, ...]
    """The same as a button carries it, for when the channel is taken."""


async def start(ctx: Context, request: StartRequest, thread: bool = False) -> None:
    await _open(ctx, _Wish(request, (), request.to_args()), thread)


async def start_pressed(ctx: Context) -> None:
    await _open(ctx, await _read_wish(ctx, ctx.control.args))


async def start_in_thread(ctx: Context) -> None:
    await _open(ctx, await _read_wish(ctx, ctx.control.args), thread=True)


async def practise(ctx: Context) -> None:
    """Deals a game against computers. Where it can have a thread, it leaves the channel free."""
    wish = await _read_wish(ctx, (_PRACTICE, ctx.control.arg(0)))
    try:
        await _open(ctx, wish, thread=may_open_thread(ctx))
    except Refusal as refusal:
        if refusal.reason is not ThreadReason.NO_THREADS:
            raise
        await _open(ctx, wish)


async def replace(ctx: Context) -> None:
    wish = await _read_wish(ctx, ctx.control.args)
    _check(ctx, wish.request)
    await ctx.runtime.tables.change((await find_table(ctx)).id, endings.give_way, ctx.who)
    await _open(ctx, wish)


async def rematch(ctx: Context) -> None:
    await _open(ctx, await _read_wish(ctx, (_REMATCH, str(ctx.control.table))))


async def _read_wish(ctx: Context, args: tuple[str, ...]) -> _Wish:
    control = ctx.control._replace(args=args)
    if control.arg(0) == _REMATCH:
        return _Wish(*await _rematch_of(ctx, control.number(1)), args)
    if control.arg(0) == _PRACTICE:
        look = ctx.runtime.looks[control.arg(1)]
        return _Wish(StartRequest(game=look.game.name).as_practice(look), (), args)
    return _Wish(StartRequest.from_args(args), (), args)


async def _rematch_of(ctx: Context, table_id: int) -> tuple[StartRequest, list[Seat]]:
    """The options of a finished game, and its other people. A computer sits for any who left."""
    result = (await finished_game(ctx, table_id)).result
    if all(seat.person != ctx.who.id for seat in result.seats):
        raise Refusal(CommandReason.DID_NOT_PLAY, game=result.game)
    others = [
        Seat(person=seat.person, name=seat.name, invited=True)
        for seat in result.seats
        if seat.person not in (None, ctx.who.id) and not seat.quit
    ]
    setup = Setup.model_validate_json(result.setup)
    computers = len(result.seats) - len(others) - 1
    request = StartRequest(game=result.game, computers=computers, is_rematch=True, **dict(setup))
    # From /replay it may be pressed in a channel that the others cannot see.
    return request, others if ctx.channel == result.channel else []


async def _open(ctx: Context, wish: _Wish, thread: bool = False) -> None:
    """`thread` means nothing in a thread or in a DM."""
    runtime = ctx.runtime
    thread = thread and ctx.in_server and not isinstance(ctx.interaction.channel, discord.Thread)
    _check(ctx, wish.request, thread)
    if thread:
        take_thread(ctx)
        await open_in_thread(ctx, await _new_table(ctx, wish))
        return
    try:
        await _open_here(ctx, wish)
    except Refusal as refusal:
        table_id = runtime.tables.at(ctx.channel)
        if refusal.reason is not TableReason.TABLE_HERE or table_id is None:
            raise
        await ctx.reply.private(_other_ways(ctx, await runtime.tables.get(table_id), wish))


async def _open_here(ctx: Context, wish: _Wish) -> None:
    runtime = ctx.runtime
    if runtime.tables.at(ctx.channel):
        raise Refusal(TableReason.TABLE_HERE)
    table = await _new_table(ctx, wish)
    sync = runtime.sync.of(table)
    sync.note_use(ctx.who.id, ctx.lacks)
    if not await sync.answer_with_board(ctx.reply, runtime.tables.open(table)):
        await ctx.say(ctx.words("opened", channel=f"<#{table.channel}>"))
    if _is_outside_thread(ctx.interaction):
        await ctx.say(ctx.words("add-me-to-thread"))


async def _new_table(ctx: Context, wish: _Wish) -> Table:
    """A lobby or, for practice, a game that is dealt with the asker to move first."""
    runtime, here, look = ctx.runtime, ctx.interaction.channel, ctx.runtime.looks[wish.request.game]
    request = wish.request if ctx.in_server else wish.request.as_practice(look)
    audience = ctx.channel
    if isinstance(here, discord.Thread) and not here.is_private():
        audience = here.parent_id
    server = await runtime.store.servers.settings(ctx.home)
    await runtime.store.people.enrol(ctx.who.id, ctx.words.language)
    host = Seat(person=ctx.who.id, name=ctx.who.name)
    others = [seat for seat in wish.others if runtime.limiter.take(INVITATIONS, seat.person)]
    table = Table(
        id=runtime.tables.new_id(),
        game=look.game,
        guild=ctx.home,
        channel=ctx.channel,
        audience=audience,
        language=runtime.catalogues[server.language or ctx.words.language].language,
        setup=request.setup(look, server),
        seats=(host, *others, *[Seat()] * request.computers),
        since=runtime.clock.of(ctx.home).now(),
    )
    if await runtime.store.people.is_new_to(ctx.who.id, request.game):
        table = seating.teach(table, 0)
    return lobby.deal(table, table.since, runtime.rng) if request.is_practice else table


def _check(ctx: Context, request: StartRequest, thread: bool = False) -> None:
    if ctx.in_server:
        ctx.require_place(for_threads=thread)
    request.check(ctx.runtime.looks[request.game])


def _other_ways(ctx: Context, table: Table, wish: _Wish) -> Message:
    """Says that the channel has a table, and offers whatever else would get the asker a game."""
    words, buttons = ctx.words, []

    def offer(label: str, verb: str, style: Style, args: tuple[str, ...] = ()) -> None:
        buttons.append(Button(words(label), Control(verb, table.id, args=args), style=style))

    if may_open_thread(ctx):
        offer("button-start-in-thread", "thread", Style.GO, wish.args)
    text = words("offer-thread" if buttons else "refusal-table-here")
    with suppress(Refusal):
        if table.phase is Phase.LOBBY and lobby.sit(table, table.since, ctx.who):
            offer("button-join-that-one", "join", Style.PRIMARY)
    offer("button-show-board", "board", Style.PLAIN)
    try:
        endings.give_way(table, ctx.runtime.tables.clock_of(table).now(), ctx.who)
    except Refusal as refusal:
        if refusal.reason is not TableReason.NOT_PAUSED:
            text = lines(text, explain(refusal, table, words))
    else:
        text = words("offer-replace-in-dm" if table.is_in_dm else "offer-replace")
        offer("button-replace", "replace", Style.DANGER, wish.args)
    return Message(text, rows=(tuple(buttons),))


def _is_outside_thread(interaction: discord.Interaction) -> bool:
    """Commands reach a bot from private threads that it is not in, but it cannot post there."""
    here, guild = interaction.channel, interaction.guild
    is_private = isinstance(here, discord.Thread) and here.is_private()
    return bool(is_private and here and guild and not guild.get_thread(here.id))
