"""Moves, and the messages from which one moves or follows the game."""

from functools import partial

from bot.discord.context import Context, Viewer
from bot.discord.limits import BOARDS
from bot.discord.lookup import attend_table, find_table, show_panel
from bot.discord.runtime import Runtime
from bot.tables import seating, turns
from bot.tables.history import History
from bot.tables.table import Table, TableReason
from bot.ui.board import tip_for
from bot.ui.hand import hand_panel
from bot.ui.log import log_page
from bot.ui.message import Link, Message, channel_url
from bot.ui.scene import scene_of
from games.engine import Refusal, require_due


async def move(ctx: Context, args: tuple[str, ...], decision: int | None = None) -> None:
    """Makes a move. A pressed board or DM shows it, and anything else is answered in private."""
    table, runtime, viewer = await attend_table(ctx), ctx.runtime, ctx.viewer
    sync, seat, moved = runtime.sync.of(table), table.player(ctx.who.id), table

    look, people = runtime.looks[table.game.name], runtime.store.people
    is_first = await people.is_new_to(ctx.who.id, table.game.name)

    def move_past_tip(table: Table, now: float) -> Table:
        after = turns.move(table, now, ctx.who, args, decision, runtime.rng)
        if tip := tip_for(table, seat, look):
            return after.with_seat(seat, tips_read=(*(table.seats[seat].tips_read or ()), tip))
        # Someone whom a tournament has seated gets their tips from their second move on.
        return seating.teach(after, seat) if is_first else after

    async def play() -> Table:
        nonlocal moved
        try:
            moved = await runtime.tables.change(table.id, move_past_tip)
        except Refusal as refusal:
            if refusal.reason is TableReason.STALE:
                runtime.sync.request(table.id)  # the button may be old because the board is
            raise
        return moved

    async def receipt(latest: Table) -> Message:
        """Says what the move did until the next one, or shows the hand if it is played from."""
        text = look.receipt(scene_of(moved, viewer.words))
        if text and latest.steps != moved.steps:
            raise Refusal(TableReason.STALE)
        return Message(text) if text else await _hand(runtime, viewer, seat, latest)

    if ctx.is_on_board:
        await sync.answer_on_board(ctx.reply, play())
    elif not ctx.is_remote:
        await show_panel(ctx, table, receipt, play())
    elif ctx.reply.from_panel:  # a hint or a choice, beside the hand that sync edits
        await play()
    else:
        await sync.answer_in_hand(ctx.reply, seat, ctx.words, play())
    if is_first:
        await people.note_played(ctx.who.id, table.game.name)


async def move_pressed(ctx: Context) -> None:
    await move(ctx, ctx.control.args, ctx.control.decision)


async def hand(ctx: Context) -> None:
    table = await attend_table(ctx)
    if table.state is None:
        raise Refusal(TableReason.NOT_BEGUN)
    await show_panel(ctx, table, partial(_hand, ctx.runtime, ctx.viewer, table.player(ctx.who.id)))


async def panel(ctx: Context, name: str) -> None:
    """Opens a game's private choice. That changes nothing, so an older board's button works too."""
    await show_panel(ctx, await attend_table(ctx), partial(_choice, ctx.runtime, ctx.viewer, name))


async def board(ctx: Context) -> None:
    table, runtime = await find_table(ctx), ctx.runtime
    if ctx.channel != table.channel:
        raise Refusal(TableReason.STALE)
    sync = runtime.sync.of(table)
    if not runtime.limiter.take(BOARDS, table.id):
        url = f"{channel_url(table.guild, table.channel)}/{sync.board.message or ''}"
        rows = ((Link(ctx.words("button-to-board"), url),),)
        await ctx.reply.private(Message(ctx.words("board-just-posted"), rows=rows))
        return
    was_shown = await sync.answer_with_board(ctx.reply)
    runtime.sync.request(table.id)
    if not was_shown:
        await ctx.say(ctx.words("done"))


async def log(ctx: Context) -> None:
    (person, words, _), looks, history = ctx.viewer, ctx.runtime.looks, History()
    first = ctx.control.number(0) if ctx.control.args else None

    async def compose(table: Table) -> Message:
        if not table.is_open:
            raise Refusal(TableReason.TABLE_CLOSED)
        if table.state is None:
            raise Refusal(TableReason.NOT_BEGUN)
        moves, look = history.of(table), looks[table.game.name]
        return log_page(table, moves, table.seat_of(person), first, look, words)

    await show_panel(ctx, await find_table(ctx), compose)


async def _hand(runtime: Runtime, viewer: Viewer, seat: int, table: Table) -> Message:
    look, clock = runtime.looks[table.game.name], runtime.tables.clock_of(table)
    return hand_panel(table, seat, look, viewer.words, clock, viewer.pictures)


async def _choice(runtime: Runtime, viewer: Viewer, name: str, table: Table) -> Message:
    """Its refusals also remove the panel, once the turn is over."""
    if not table.is_open:
        raise Refusal(TableReason.TABLE_CLOSED)
    seat = table.player(viewer.person)
    require_due(table.play.public, seat)
    scene = scene_of(table, viewer.words, viewer.pictures)
    return runtime.looks[table.game.name].panel(scene, table.play.view(seat), name)
