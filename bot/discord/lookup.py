"""What many actions look up first: the table, a finished game, or the server's language."""

from collections.abc import Awaitable

import discord

from bot.clock import Trouble
from bot.discord.context import CommandReason, Context
from bot.discord.limits import INVITATIONS
from bot.discord.sync.panels import Compose
from bot.tables import seating
from bot.tables.table import Access, Table, TableReason
from bot.ui.message import Message
from bot.words import Words
from games.engine import Refusal
from storage.results import FinishedGame


async def find_table(ctx: Context) -> Table:
    """The open table that was pressed or, for a command, the one in this channel."""
    runtime = ctx.runtime
    table_id = ctx.control.table if ctx.is_press else runtime.tables.at(ctx.channel)
    if table_id is None:
        raise Refusal(TableReason.NO_TABLE, game=ctx.game)
    table = ctx.table = await runtime.tables.get(table_id)
    if not table.is_open or (ctx.in_server and ctx.guild != table.guild):
        raise Refusal(TableReason.TABLE_CLOSED)
    if ctx.game not in ("", table.game.name):
        raise Refusal(TableReason.OTHER_GAME, name=runtime.looks[table.game.name].name(ctx.words))
    if ctx.in_server:
        runtime.membership.note_present(table.guild, ctx.who)
        runtime.clock.of(table.guild).start(Trouble.SERVER_DOWN)  # since it is evidently back
    elif ctx.is_remote:
        table = await _admit_from_dm(ctx, table)
    if ctx.who.moderator and any(has_stake(table, ctx.who.id) for has_stake in runtime.stakes):
        ctx.who = ctx.who._replace(has_stake=True)
    lacks = ctx.lacks if ctx.channel == table.channel else None
    if runtime.sync.of(table).note_use(ctx.who.id, lacks):
        runtime.sync.request(table.id)
    else:  # not at once, or an alert that had failed would call someone who is just moving
        runtime.sync.retry_soon(table.id)
    return table


async def attend_table(ctx: Context) -> Table:
    """As `find_table`, for something that a player does: it brings back one who was away."""
    table = await find_table(ctx)
    ctx.runtime.limiter.clear(INVITATIONS, ctx.who.id)
    return await ctx.runtime.tables.change(table.id, seating.come_back, ctx.who)


async def show_panel(
    ctx: Context, table: Table, content: Compose | Message, change: Awaitable[object] | None = None
) -> None:
    """Answers with the asker's one private panel for the table, after awaiting any `change`.

    `content` is a message that never changes, or makes one again after each change.
    """
    sync = ctx.runtime.sync.of(table)
    await sync.answer_in_panel(ctx.reply, ctx.words, content, ctx.warning(), change)


async def finished_game(ctx: Context, table_id: int) -> FinishedGame:
    finished = await ctx.runtime.store.results.get(ctx.home, table_id)
    people = [seat.person for seat in finished.result.seats] if finished else []
    if finished is None or not (ctx.in_server or ctx.who.id in people):
        raise Refusal(CommandReason.NO_SUCH_REPLAY)
    return finished


def can_see(interaction: discord.Interaction, channel: int, audience: int) -> bool:
    """Whether the asker can see a channel of this server, which those in `audience` can."""
    if interaction.channel_id in (channel, audience):
        return True
    place, member = interaction.guild and interaction.guild.get_channel(audience), interaction.user
    if not place or not isinstance(member, discord.Member):
        return False
    return place.permissions_for(member).view_channel


async def public_words(ctx: Context) -> Words:
    """The server's language if it has fixed one, or else the asker's."""
    server = await ctx.runtime.store.servers.settings(ctx.guild)
    return ctx.runtime.catalogues[server.language or ctx.words.language]


async def _admit_from_dm(ctx: Context, table: Table) -> Table:
    """Refuses someone who has left the table's server, and gives their seat to a computer.

    A DM does not carry a person's name in the server either, so this fills it in.
    """
    tables, index = ctx.runtime.tables, table.seat_of(ctx.who.id)
    if index is None:
        return table
    seen, seat = await ctx.runtime.membership.before_press(table, ctx.who.id), table.seats[index]
    if seen.access is Access.GONE or (seat.gone and not seen.name):
        await tables.change(table.id, seating.note_access, ctx.who.id, Access.GONE)
        raise Refusal(TableReason.NOT_IN_SERVER)
    ctx.who = ctx.who._replace(name=seen.name or seat.name)
    return tables.latest(table)
