"""Moves, and the messages from which one moves."""

from bot.actions.call import Call
from bot.tables import turns
from bot.tables.reasons import Declined
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.message import Message, lines
from bot.ui.scene import scene_of
from games.engine import Refusal, require_due


async def move(call: Call, words: tuple[str, ...], decision: int | None = None) -> None:
    table = await call.attend()
    try:
        table = await call.hall.change(
            table.id, turns.move, call.who, words, decision, call.hall.rng
        )
    except Refusal as refusal:
        if refusal.reason is Declined.STALE:
            call.venue.courier.deliver(table.id)  # in case it is the board that is behind
        raise
    await _answer_move(call, table)


async def _answer_move(call: Call, table: Table) -> None:
    """The pressed board or DM is brought up to date. Anything else is answered in private."""
    delivery, seat = call.venue.courier.delivery(table), table.player(call.who.id)
    if call.is_on_board:
        await delivery.board.answer(call.reply)
    elif call.interaction.guild_id is None:
        await delivery.hands.answer(call.reply, table, seat, call.words)
    elif receipt := call.look(table.game.name).receipt(scene_of(table, call.words)):
        await call.reply.panel(Message(lines(receipt, call.warning())))
    else:
        await delivery.hands.show(call.reply, table, seat, call.words, call.warning())


async def move_pressed(call: Call, control: Control) -> None:
    await move(call, control.words, control.decision)


async def hand(call: Call) -> None:
    table = await call.attend()
    if table.state is None:
        raise Refusal(Declined.NOT_BEGUN)
    seat = table.player(call.who.id)
    hands = call.venue.courier.delivery(table).hands
    await hands.show(call.reply, table, seat, call.words, call.warning())


async def panel(call: Call, control: Control) -> None:
    """Opening a panel changes nothing, so an older board's button serves as well as the newest."""
    table = await call.attend()
    seat = table.player(call.who.id)
    require_due(table.play.public, seat)
    scene = scene_of(table, call.words, call.reply.pictures)
    look = call.look(table.game.name)
    await call.reply.private(look.panel(scene, table.play.view(seat), control.word(0)))


async def board(call: Call) -> None:
    table, courier = await call.table(), call.venue.courier
    if call.channel != table.channel:
        raise Refusal(Declined.STALE)
    was_shown = await courier.delivery(table).board.post_anew(call.reply)
    courier.deliver(table.id)
    if not was_shown:
        await call.say(call.words("done"))
