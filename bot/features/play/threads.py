"""Opening a table in a new thread of its own."""

from contextlib import suppress
from enum import auto

import discord

from bot.discord.context import Context
from bot.discord.limits import THREADS
from bot.discord.lookup import find_table
from bot.discord.transport.errors import CallFailed, Refused
from bot.tables import endings, lobby
from bot.tables.table import Phase, Table, TableReason
from bot.ui.message import Message
from bot.ui.names import bold
from games.engine import Reason, Refusal

_TRIES = 3


class ThreadReason(Reason):
    NO_THREADS = auto()
    TOO_MANY_THREADS = auto()


def may_open_thread(ctx: Context) -> bool:
    try:
        _require_thread(ctx)
    except Refusal:
        return False
    return True


def take_thread(ctx: Context) -> None:
    """Counts a thread towards the asker's limit. Raises `Refusal` if they cannot open one here."""
    _require_thread(ctx)
    ctx.runtime.limiter.take(THREADS, (ctx.guild, ctx.who.id))


async def open_in_thread(ctx: Context, table: Table) -> None:
    """Opens a table in the thread of a new message. Discord gives a message only one thread."""
    runtime = ctx.runtime
    words = runtime.catalogues[table.language]
    about = {"name": bold(ctx.who.name), "game": runtime.looks[table.game.name].name(words)}
    kind = "practice" if table.state else "thread"
    notice = Message(words(f"opening-{kind}", **about))
    answer = await ctx.reply.public(notice)
    thread = answer.message if answer else await _post_another_way(ctx, notice)
    table = table.but(channel=thread)
    sync = runtime.sync.of(table)
    sync.note_use(ctx.who.id, ())
    try:
        exists = await sync.start_thread(runtime.tables.open(table))
    except (Refusal, Refused) as error:  # the table closes as soon as its sync finds no thread
        await _delete_message(ctx, thread)
        raise error if isinstance(error, Refusal) else Refusal(ThreadReason.NO_THREADS) from None
    if not exists:  # Discord shows the thread under the notice once it is there
        await ctx.say(ctx.words("thread-is-late"))
    elif answer:
        await ctx.reply.update(Message(words(f"opened-{kind}", **about, channel=f"<#{thread}>")))
    elif ctx.reply.is_deferred:
        await ctx.say(ctx.words("opened", channel=f"<#{thread}>"))


async def move_to_thread(ctx: Context) -> None:
    """The host takes a lobby, with everyone in it, into a thread of its own."""
    tables = ctx.runtime.tables
    here = await tables.change((await find_table(ctx)).id, lobby.as_host, ctx.who)
    take_thread(ctx)
    board = ctx.runtime.sync.of(here).board.message or (ctx.reply.source if ctx.is_on_board else 0)
    # Closed first, so that a doubled press opens one thread and nobody joins too late.
    here = await tables.change(here.id, _vacate)
    now = ctx.runtime.clock.of(here.guild).now()
    moved = here.but(id=tables.new_id(), revision=0, phase=Phase.LOBBY, since=now)
    try:
        await open_in_thread(ctx, moved)
    except Refusal:
        await tables.open(moved.but(id=tables.new_id()))
        raise
    finally:
        await _delete_message(ctx, board)


def _require_thread(ctx: Context) -> None:
    ctx.require_place(for_threads=True)
    channel = ctx.interaction.channel
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(ThreadReason.NO_THREADS)
    if not ctx.runtime.limiter.allows(THREADS, (ctx.guild, ctx.who.id)):
        raise Refusal(ThreadReason.TOO_MANY_THREADS, most=THREADS.most)


def _vacate(table: Table, now: float) -> Table:
    if table.phase is not Phase.LOBBY:
        raise Refusal(TableReason.ALREADY_BEGUN)
    return endings.cut_short(table, now, Phase.STOPPED)


async def _delete_message(ctx: Context, message_id: int | None) -> None:
    if message_id:
        await ctx.runtime.pacer.wait(ctx.guild)
        with suppress(CallFailed):
            await ctx.runtime.channels.delete(ctx.channel, message_id)


async def _post_another_way(ctx: Context, notice: Message) -> int:
    """For a public answer that came too late, or whose outcome is unknown."""
    channels, interaction = ctx.runtime.channels, ctx.interaction
    for _ in range(_TRIES):
        with suppress(CallFailed):
            if not ctx.reply.is_deferred and (
                found := await channels.find_answer(interaction.token)
            ):
                return found
            await ctx.runtime.pacer.wait(ctx.guild)
            return await channels.send(ctx.channel, notice, interaction.id, loud=False)
    raise Refusal(ThreadReason.NO_THREADS)
