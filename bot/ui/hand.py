"""A player's secrets, as a DM and as a private reply."""

from bot.tables.table import Phase, Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message
from bot.ui.scene import scene_of
from bot.words import Words


def direct_hand(table: Table, seat: int, look: AnyLook, words: Words, on: bool) -> Message:
    """`on` is whether the player still takes DMs."""
    if not (on and _is_theirs(table, seat)):
        return Message(words("hand-retired", game=look.name(words)))
    message = look.hand(scene_of(table, words), table.play.view(seat))
    return message._replace(text=words("hand-where", channel=f"<#{table.channel}>"))


def hand_panel(table: Table, seat: int, look: AnyLook, words: Words, pictures: bool) -> Message:
    if not _is_theirs(table, seat):
        return Message(words("hand-retired", game=look.name(words)))
    message = look.hand(scene_of(table, words, pictures), table.play.view(seat))
    if message.rows or not (table.is_open and look.plays_from_hand):
        return message
    refresh = Button(words("button-refresh"), Control("hand", table.id), "🔄")
    return message._replace(rows=((refresh,),))


def _is_theirs(table: Table, seat: int) -> bool:
    return table.seats[seat].is_person and table.phase in (Phase.PLAYING, Phase.FINISHED)
