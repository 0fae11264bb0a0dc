"""Opening a table: from a command, from help, in place of a paused game, or as a rematch."""

import discord

from bot.actions.call import Call
from bot.actions.reasons import Denied
from bot.actions.request import Request
from bot.delivery import permissions
from bot.tables import seating
from bot.tables.reasons import Declined
from bot.tables.table import DEFAULT_CLOCK, Seat, Setup, Table
from bot.ui.controls import Control
from bot.ui.message import Button, Message, Style, lines
from bot.ui.names import bold
from bot.ui.notices import PICTURES, permission_names
from games.engine import Refusal


async def start(call: Call, request: Request, thread: bool = False) -> None:
    await _open(call, request, [], thread)


async def start_pressed(call: Call, control: Control) -> None:
    await start(call, Request.from_words(control.words))


async def replace(call: Call, control: Control) -> None:
    request = Request.from_words(control.words)
    _check(call, request, in_new_thread=False)
    await call.hall.change((await call.table()).id, seating.give_way, call.who)
    await start(call, request)


async def rematch(call: Call) -> None:
    """The same people, with whoever pressed as host. A computer sits for anyone who left."""
    result = (await call.finished_game()).result
    if all(seat.person != call.who.id for seat in result.seats):
        raise Refusal(Denied.DID_NOT_PLAY, game=result.game)
    others = [
        Seat(person=seat.person, name=seat.name)
        for seat in result.seats
        if seat.person not in (None, call.who.id) and not seat.quit
    ]
    setup = Setup.model_validate_json(result.setup)
    computers = len(result.seats) - len(others) - 1
    await _open(call, Request(game=result.game, computers=computers, **dict(setup)), others, False)


async def _open(call: Call, request: Request, others: list[Seat], thread: bool) -> None:
    here = call.interaction.channel
    thread = thread and not isinstance(here, discord.Thread)
    _check(call, request, thread)
    if not thread and (table_id := call.hall.at(call.channel)):
        return await _occupied(call, await call.hall.get(table_id), request)

    look, server = call.look(request.game), await call.store.servers.settings(call.guild)
    words = call.venue.catalogues[server.language or call.words.language]
    await call.store.people.enrol(call.who.id, call.words.language)
    if thread:
        here = await _new_thread(call, look.title(words))
    is_public_thread = isinstance(here, discord.Thread) and not here.is_private()
    channel = here.id if here else call.channel
    table = await call.hall.open(
        Table(
            id=call.hall.new_id(),
            game=look.game,
            guild=call.guild,
            channel=channel,
            audience=getattr(here, "parent_id", channel) if is_public_thread else channel,
            language=words.language,
            setup=Setup(
                options=request.options,
                clock=request.clock or server.clock or DEFAULT_CLOCK,
                difficulty=request.difficulty,
                odds=request.odds,
            ),
            seats=(
                Seat(person=call.who.id, name=call.who.name),
                *others,
                *[Seat()] * request.computers,
            ),
            since=call.hall.clock.now(),
        )
    )
    board = call.venue.courier.delivery(table).board
    if thread:
        pointer = words(
            "opened-thread",
            name=bold(call.who.name),
            game=look.name(words),
            channel=f"<#{channel}>",
        )
        was_shown = bool(await call.reply.public(Message(pointer)))
    else:
        board.lacks = call.lacks
        was_shown = await board.post_anew(call.reply)
    if not was_shown:
        await call.say(call.words("opened", channel=f"<#{channel}>"))
    return None


def _check(call: Call, request: Request, in_new_thread: bool) -> None:
    game, granted = call.look(request.game).game, call.interaction.app_permissions
    if call.interaction.guild_id is None:
        raise Refusal(Denied.SERVER_ONLY)
    if request.computers not in range(game.seats[-1]):
        raise Refusal(Declined.LOBBY_FULL, most=game.seats[-1])
    lacks = [name for name in call.lacks if name != PICTURES]
    if in_new_thread:
        lacks += [name for name in permissions.TO_OPEN_A_THREAD if not getattr(granted, name)]
    if lacks:
        raise Refusal(Denied.CANNOT_POST, permissions=permission_names(lacks, call.words))


async def _new_thread(call: Call, name: str) -> discord.Thread:
    channel = call.interaction.channel
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(Denied.NO_THREADS)
    await call.venue.line.pacer.acquire()
    try:
        return await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.HTTPException:
        raise Refusal(Denied.NO_THREADS) from None


async def _occupied(call: Call, table: Table, request: Request) -> None:
    """Says that the channel has a table, and offers to replace it where that is allowed."""
    words, now = call.words, call.hall.clock.now()
    buttons = [Button(words("button-show-board"), Control("board", table.id))]
    try:
        seating.give_way(table, now, call.who)
    except Refusal as refusal:
        is_paused = refusal.reason is not Declined.NOT_PAUSED
        text = lines(words("refusal-table-here"), call.explain(refusal) if is_paused else "")
    else:
        text = words("offer-replace")
        control = Control("replace", table.id, words=request.to_words())
        buttons.append(Button(words("button-replace"), control, style=Style.DANGER))
    await call.reply.private(Message(text, rows=(tuple(buttons),)))
