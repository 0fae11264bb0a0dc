"""Opening a table: from a command, from help, in place of a paused game, or as a rematch."""

from collections.abc import Sequence

import discord

from bot.discord.context import CommandReason, Context
from bot.discord.limits import INVITATIONS
from bot.discord.lookup import find_table, finished_game
from bot.features.play.threads import open_in_thread, take_thread
from bot.tables import endings
from bot.tables.table import Seat, Setup, Table, TableReason
from bot.ui.controls import Control
from bot.ui.message import Button, Message, Style, lines
from bot.ui.notices import explain
from bot.ui.start_request import StartRequest
from games.engine import Refusal

_REMATCH = "rematch"


async def start(ctx: Context, request: StartRequest, thread: bool = False) -> None:
    thread = thread and not isinstance(ctx.interaction.channel, discord.Thread)
    _check(ctx, request, thread)
    if thread:
        take_thread(ctx)
        await open_in_thread(ctx, await _new_table(ctx, request, ()))
    else:
        await _open_here(ctx, request, (), request.to_args())


async def start_pressed(ctx: Context) -> None:
    await start(ctx, StartRequest.from_args(ctx.control.args))


async def replace(ctx: Context) -> None:
    if ctx.control.arg(0) == _REMATCH:
        request, others = await _rematch_of(ctx, ctx.control.number(1))
    else:
        request, others = StartRequest.from_args(ctx.control.args), []
    _check(ctx, request)
    await ctx.runtime.tables.change((await find_table(ctx)).id, endings.give_way, ctx.who)
    await _open_here(ctx, request, others, ctx.control.args)


async def rematch(ctx: Context) -> None:
    request, others = await _rematch_of(ctx, ctx.control.table)
    _check(ctx, request)
    await _open_here(ctx, request, others, (_REMATCH, str(ctx.control.table)))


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


async def _open_here(
    ctx: Context, request: StartRequest, others: Sequence[Seat], asked: tuple[str, ...]
) -> None:
    """`asked` is the request as a Replace button would carry it, if the channel is taken."""
    runtime = ctx.runtime
    if table_id := runtime.tables.at(ctx.channel):
        await _offer_to_replace(ctx, await runtime.tables.get(table_id), asked)
        return
    others = [seat for seat in others if runtime.limiter.take(INVITATIONS, seat.person)]
    table = await _new_table(ctx, request, others)
    sync = runtime.sync.of(table)
    sync.note_use(ctx.who.id, ctx.lacks)
    if not await sync.answer_with_board(ctx.reply, runtime.tables.open(table)):
        await ctx.say(ctx.words("opened", channel=f"<#{table.channel}>"))
    if _is_outside_thread(ctx.interaction):
        await ctx.say(ctx.words("add-me-to-thread"))


async def _new_table(ctx: Context, request: StartRequest, others: Sequence[Seat]) -> Table:
    runtime, here = ctx.runtime, ctx.interaction.channel
    audience = ctx.channel
    if isinstance(here, discord.Thread) and not here.is_private():
        audience = here.parent_id
    server = await runtime.store.servers.settings(ctx.guild)
    await runtime.store.people.enrol(ctx.who.id, ctx.words.language)
    look, host = runtime.looks[request.game], Seat(person=ctx.who.id, name=ctx.who.name)
    return Table(
        id=runtime.tables.new_id(),
        game=look.game,
        guild=ctx.guild,
        channel=ctx.channel,
        audience=audience,
        language=runtime.catalogues[server.language or ctx.words.language].language,
        setup=request.setup(look, server),
        seats=(host, *others, *[Seat()] * request.computers),
        since=runtime.clock.of(ctx.guild).now(),
    )


def _check(ctx: Context, request: StartRequest, thread: bool = False) -> None:
    ctx.require_place(for_threads=thread)
    request.check(ctx.runtime.looks[request.game])


async def _offer_to_replace(ctx: Context, table: Table, asked: tuple[str, ...]) -> None:
    """Says that the channel has a table, and offers to replace it where that is allowed."""
    words = ctx.words
    buttons = [Button(words("button-show-board"), Control("board", table.id))]
    try:
        endings.give_way(table, ctx.runtime.tables.clock_of(table).now(), ctx.who)
    except Refusal as refusal:
        why = "" if refusal.reason is TableReason.NOT_PAUSED else explain(refusal, table, words)
        text = lines(words("refusal-table-here"), why)
    else:
        text = words("offer-replace")
        control = Control("replace", table.id, args=asked)
        buttons.append(Button(words("button-replace"), control, style=Style.DANGER))
    await ctx.reply.private(Message(text, rows=(tuple(buttons),)))


def _is_outside_thread(interaction: discord.Interaction) -> bool:
    """Commands reach a bot from private threads that it is not in, but it cannot post there."""
    here, guild = interaction.channel, interaction.guild
    is_private = isinstance(here, discord.Thread) and here.is_private()
    return bool(is_private and here and guild and not guild.get_thread(here.id))
