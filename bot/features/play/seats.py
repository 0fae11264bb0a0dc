"""Joining, leaving, setting up, calling for players, beginning and stopping."""

from typing import TypeVarTuple

import discord

from bot.discord.context import Context
from bot.discord.limits import INVITATIONS, LOBBY_CALLS, MOST_CALLED
from bot.discord.lookup import attend_table, find_table, show_panel
from bot.features.play.threads import move_to_thread
from bot.service import Transition
from bot.tables import endings, lobby, seating
from bot.tables.table import Access, Phase, Table, TableReason
from bot.ui.lobby import TO_THREAD, options_panel
from bot.ui.message import Message
from bot.ui.options import with_choice
from games.engine import Refusal
from storage.people import Alerts

Args = TypeVarTuple("Args")
_AFTER_LEAVING = {Phase.PLAYING: "left-game", Phase.ENDING: "playing-out"}


async def join(ctx: Context) -> None:
    table, runtime = await find_table(ctx), ctx.runtime
    # A trial run first, so that nothing is stored of someone who would be refused.
    seating.join(table, table.since, ctx.who)
    await runtime.store.people.enrol(ctx.who.id, ctx.words.language)
    runtime.limiter.clear(INVITATIONS, ctx.who.id)
    is_new = await runtime.store.people.is_new_to(ctx.who.id, table.game.name)

    def sit(table: Table, now: float) -> Table:
        table = seating.join(table, now, ctx.who)
        return seating.teach(table, table.player(ctx.who.id)) if is_new else table

    table = await _change(ctx, table, sit)
    await _confirm(ctx, table, "joined" if table.phase is Phase.LOBBY else "welcome-back")


async def leave(ctx: Context) -> None:
    table = await _change(ctx, await find_table(ctx), seating.leave, ctx.who)
    await _confirm(ctx, table, _AFTER_LEAVING.get(table.phase, "left"))


async def set_computers(ctx: Context) -> None:
    table, seen, wanted = await find_table(ctx), ctx.control.decision, ctx.control.number(0)
    await _change(ctx, table, lobby.set_computers, ctx.who, seen, wanted)
    await _confirm(ctx, table, "done")


async def options(ctx: Context) -> None:
    looks, words = ctx.runtime.looks, ctx.words

    async def compose(table: Table) -> Message:
        if table.phase is not Phase.LOBBY:
            raise Refusal(TableReason.ALREADY_BEGUN)
        return options_panel(table, looks[table.game.name], words)

    await show_panel(ctx, await find_table(ctx), compose)


async def call(ctx: Context) -> None:
    """The host calls those who have asked, in /games, to hear of this game's lobbies."""
    table, runtime = await find_table(ctx), ctx.runtime
    lobby.call(table, runtime.tables.clock_of(table).now(), ctx.who)  # before Discord is asked
    if not (people := await _whom_to_call(ctx, table)):
        await ctx.say(ctx.words("nobody-to-call"))
        return
    table = await _change(ctx, table, lobby.call, ctx.who)
    runtime.sync.of(table).call_to_lobby(
        [person for person in people if runtime.limiter.take(LOBBY_CALLS, (table.guild, person))]
    )
    runtime.sync.request(table.id)
    await ctx.say(ctx.words("called", count=len(people)))


async def _whom_to_call(ctx: Context, table: Table) -> list[int]:
    runtime, people = ctx.runtime, []
    for person, games in (await runtime.store.people.called_for(table.guild)).items():
        may_join = table.seat_of(person) is None and person not in table.barred
        is_free = may_join and runtime.limiter.allows(LOBBY_CALLS, (table.guild, person))
        if is_free and table.game.name in games:
            stored = await runtime.store.people.get(person)
            if stored and stored.way is not Alerts.NONE:
                people.append(person)
    drawn = runtime.rng.sample(people, min(len(people), MOST_CALLED))
    return await runtime.membership.who_can_see(table, drawn)


async def set_option(ctx: Context) -> None:
    def choose(table: Table, now: float) -> Table:
        setup = with_choice(table.setup, ctx.runtime.looks[table.game.name], ctx.control.arg(0))
        return lobby.set_up(table, now, ctx.who, setup)

    if ctx.control.arg(0) == TO_THREAD:
        await move_to_thread(ctx)
    else:
        await _change(ctx, await find_table(ctx), choose)
        if ctx.reply.from_panel:
            await options(ctx)


async def begin(ctx: Context) -> None:
    table, runtime = await find_table(ctx), ctx.runtime
    if table.phase is Phase.LOBBY and (host := table.seats[0].person) and host != ctx.who.id:
        seen = await runtime.membership.before_press(table, host)
        if seen.access is Access.GONE:  # guests need not wait for a host who has left the server
            await runtime.tables.change(table.id, seating.note_access, host, Access.GONE)
    table = await _change(ctx, table, lobby.begin, ctx.who, runtime.rng)
    await _confirm(ctx, table, "begun")


async def kick(ctx: Context, member: discord.User) -> None:
    table = await _change(ctx, await find_table(ctx), seating.kick, ctx.who, member.id)
    await _confirm(ctx, table, "kicked")


async def stop(ctx: Context) -> None:
    table = await _change(ctx, await attend_table(ctx), endings.stop, ctx.who)
    if table.is_open:
        key = "voted" if endings.stopping_cancels(table) else "voted-to-play-out"
    else:
        key = "playing-out" if table.played_out else "stopped"
    await _confirm(ctx, table, key)


async def _change(
    ctx: Context, table: Table, transition: Transition[Table, *Args], *args: *Args
) -> Table:
    """Changes the table. A press on the board is answered with the new board."""
    change = ctx.runtime.tables.change(table.id, transition, *args)
    if ctx.is_on_board:
        return await ctx.runtime.sync.of(table).answer_on_board(ctx.reply, change)
    return await change


async def _confirm(ctx: Context, table: Table, key: str) -> None:
    """Tells someone in private that their command worked. A pressed board shows that itself."""
    if not ctx.is_on_board:
        await ctx.say(ctx.words(key, game=table.game.name))
