"""A player's secrets, as a DM and as a private panel."""

from bot.clock import Clock
from bot.tables import deadlines
from bot.tables.table import Phase, Table
from bot.ui.board import adding, hint_buttons, time_left, tip_line
from bot.ui.controls import Control
from bot.ui.log import log_button, since_last_turn
from bot.ui.look import AnyLook
from bot.ui.message import (
    Button,
    Link,
    Message,
    Row,
    Style,
    channel_url,
    dotted,
    lines,
    paragraphs,
    small,
)
from bot.ui.notices import rules_button
from bot.ui.result import standings
from bot.ui.scene import addressed, scene_of
from bot.words import Words
from storage.results import FinishedGame


def direct_hand(
    table: Table,
    seat: int,
    look: AnyLook,
    words: Words,
    clock: Clock | None,
    where: str,
    is_whole: bool,
) -> Message:
    """A seat's DM: its secrets or, if `is_whole`, all that it takes to play.

    Without a `clock`, the DM says that it will stand as it is until its player's next turn.
    """
    if not _is_theirs(table, seat):
        return retired(look, words)
    scene, view = scene_of(table, words), table.play.view(seat)
    if not is_whole:
        return look.hand(scene, view)._replace(text=where)
    if look.plays_from_hand:
        message = look.hand(scene, view)
    else:
        message = look.board(scene)
        message = message._replace(
            body=paragraphs(message.body, look.secrets(scene, view)),
            rows=message.rows if seat in table.play.public.due else (),
        )
    buttons = hint_buttons(table, look, words) if message.rows else ()
    if not table.seats[seat].is_here:
        buttons += (Button(words("button-back"), Control("join", table.id), "👋", Style.GO),)
    return message._replace(
        text=lines(_turn(table, seat, words, clock), tip_line(table, seat, look, words), where),
        body=paragraphs(small(since_last_turn(table, seat, look, words)), message.body),
        rows=_with_row(message, buttons),
    )


def dm_board(table: Table, look: AnyLook, words: Words, clock: Clock) -> Message:
    """The board of a table in a DM, in a game that is played from the hand. Nobody else sees it."""
    seat = table.seats.index(table.people[0])
    message = direct_hand(table, seat, look, words, clock, where="", is_whole=True)
    buttons = log_button(table, words), rules_button(look.game.name, words, table.id)
    return message._replace(rows=adding(message.rows, buttons))


def ending(
    table: Table, finished: FinishedGame, look: AnyLook, words: Words, where: str
) -> Message:
    """The result as the channel has it, but for its buttons, which work only there."""
    link = Link(words("button-to-table"), channel_url(table.guild, table.channel))
    if table.phase is Phase.GONE:
        return standings(finished, look, words)._replace(rows=())
    return standings(finished, look, words)._replace(text=where, rows=((link,),))


def retired(look: AnyLook, words: Words) -> Message:
    return Message(words("hand-retired", game=look.name(words)))


def hand_panel(
    table: Table, seat: int, look: AnyLook, words: Words, clock: Clock, pictures: bool
) -> Message:
    if not _is_theirs(table, seat):
        return retired(look, words)
    message = look.hand(scene_of(table, words, pictures), table.play.view(seat))
    if not (table.is_open and look.plays_from_hand):
        return message
    # A panel can be kept current only for a quarter of an hour, and not across a restart.
    refresh = Button(words("button-refresh"), Control("hand", table.id), "🔄")
    return message._replace(
        text=lines(_turn(table, seat, words, clock), tip_line(table, seat, look, words)),
        body=paragraphs(small(since_last_turn(table, seat, look, words)), message.body),
        rows=_with_row(message, hint_buttons(table, look, words) if message.rows else (refresh,)),
    )


def _with_row(message: Message, buttons: tuple[Button, ...]) -> tuple[Row, ...]:
    return (*message.rows, buttons) if buttons else message.rows


def _turn(table: Table, seat: int, words: Words, clock: Clock | None) -> str:
    if deadlines.is_deserted(table):
        return words("paused")
    if clock is None:
        return words("hand-resting")
    due = table.play.public.due
    if seat not in due:
        return words("hand-waiting", names=addressed(table, due, words)) if due else ""
    return dotted((words("hand-your-turn"), time_left(table, words, clock)))


def _is_theirs(table: Table, seat: int) -> bool:
    return table.seats[seat].is_person and (
        table.phase is Phase.PLAYING or table.play.public.finished
    )
