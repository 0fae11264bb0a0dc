"""Opening a table: from a command, from help, in place of a paused game, or as a rematch."""

from collections.abc import Sequence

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

_REMATCH = "rematch"


async def start(call: Call, request: Request, thread: bool = False) -> None:
    await _open(call, request, thread=thread)


async def start_pressed(call: Call, control: Control) -> None:
    await start(call, Request.from_words(control.words))


async def replace(call: Call, control: Control) -> None:
    if control.word(0) == _REMATCH:
        request, others = await _rematch_of(call, control.number(1))
    else:
        request, others = Request.from_words(control.words), []
    _check(call, request, in_new_thread=False)
    await call.hall.change((await call.table()).id, seating.give_way, call.who)
    await _open(call, request, others)


async def rematch(call: Call, control: Control) -> None:
    request, others = await _rematch_of(call, control.table)
    await _open(call, request, others, again=(_REMATCH, str(control.table)))


async def _rematch_of(call: Call, game: int) -> tuple[Request, list[Seat]]:
    """The same people, with whoever pressed as host. A computer sits for anyone who left."""
    result = (await call.finished_game(game)).result
    if all(seat.person != call.who.id for seat in result.seats):
        raise Refusal(Denied.DID_NOT_PLAY, game=result.game)
    others = [
        Seat(person=seat.person, name=seat.name, invited=True)
        for seat in result.seats
        if seat.person not in (None, call.who.id) and not seat.quit
    ]
    setup = Setup.model_validate_json(result.setup)
    computers = len(result.seats) - len(others) - 1
    request = Request(game=result.game, computers=computers, **dict(setup))
    # From /replay it may be pressed in a channel that the others cannot see.
    return request, others if call.channel == result.channel else []


async def _open(
    call: Call,
    request: Request,
    others: Sequence[Seat] = (),
    thread: bool = False,
    again: tuple[str, ...] = (),
) -> None:
    """`again` is how a button asks for the same once more, where the request alone will not do."""
    thread = thread and not isinstance(call.interaction.channel, discord.Thread)
    _check(call, request, thread)
    if thread:
        await _open_in_new_thread(call, request)
    elif table_id := call.hall.at(call.channel):
        await _occupied(call, await call.hall.get(table_id), again or request.to_words())
    else:
        table = await _lay_table(call, request, others, call.interaction.channel)
        board = call.venue.courier.delivery(table).board
        board.lacks = call.lacks
        if not await board.post_anew(call.reply):
            await call.say(call.words("opened", channel=f"<#{table.channel}>"))
        if _is_outside_thread(call.interaction):
            await call.say(call.words("add-me-to-thread"))


async def _open_in_new_thread(call: Call, request: Request) -> None:
    look, words = call.look(request.game), await call.public_words()
    thread = await _new_thread(call, look.title(words))
    await _lay_table(call, request, (), thread)
    pointer = words(
        "opened-thread", name=bold(call.who.name), game=look.name(words), channel=thread.mention
    )
    if not await call.reply.public(Message(pointer)):
        await call.say(call.words("opened", channel=thread.mention))


async def _lay_table(call: Call, request: Request, others: Sequence[Seat], place: object) -> Table:
    channel = audience = call.channel
    if isinstance(place, discord.Thread):
        channel, audience = place.id, place.id if place.is_private() else place.parent_id
    server = await call.store.servers.settings(call.guild)
    words = await call.public_words()
    await call.store.people.enrol(call.who.id, call.words.language)
    host = Seat(person=call.who.id, name=call.who.name)
    return await call.hall.open(
        Table(
            id=call.hall.new_id(),
            game=call.look(request.game).game,
            guild=call.guild,
            channel=channel,
            audience=audience,
            language=words.language,
            setup=request.setup(server.clock or DEFAULT_CLOCK),
            seats=(host, *others, *[Seat()] * request.computers),
            since=call.hall.clock.now(),
        )
    )


def _check(call: Call, request: Request, in_new_thread: bool) -> None:
    game, granted = call.look(request.game).game, call.interaction.app_permissions
    if call.interaction.guild_id is None:
        raise Refusal(Denied.SERVER_ONLY)
    request.check(game)
    lacks = [name for name in call.lacks if name != PICTURES]
    if in_new_thread:
        lacks += [name for name in permissions.TO_OPEN_A_THREAD if not getattr(granted, name)]
    if lacks:
        raise Refusal(Denied.CANNOT_POST, permissions=permission_names(lacks, call.words))


def _is_outside_thread(interaction: discord.Interaction) -> bool:
    """Commands reach a bot from private threads that it is not in, but it cannot post there."""
    here, guild = interaction.channel, interaction.guild
    is_private = isinstance(here, discord.Thread) and here.is_private()
    return bool(is_private and here and guild and not guild.get_thread(here.id))


async def _new_thread(call: Call, name: str) -> discord.Thread:
    channel = call.interaction.channel
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(Denied.NO_THREADS)
    await call.venue.line.pacer.acquire()
    try:
        return await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
    except discord.HTTPException:
        raise Refusal(Denied.NO_THREADS) from None


async def _occupied(call: Call, table: Table, asked: tuple[str, ...]) -> None:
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
        control = Control("replace", table.id, words=asked)
        buttons.append(Button(words("button-replace"), control, style=Style.DANGER))
    await call.reply.private(Message(text, rows=(tuple(buttons),)))
