"""A table's one public message: the lobby, and then the board."""

from collections.abc import Sequence

from bot.clock import Clock
from bot.tables import deadlines, endings
from bot.tables.table import Phase, Table
from bot.ui.controls import Control
from bot.ui.lobby import lobby
from bot.ui.log import log_button, told
from bot.ui.look import AnyLook
from bot.ui.message import (
    Button,
    Message,
    Row,
    Select,
    Style,
    dotted,
    from_now,
    height,
    lines,
    paragraphs,
    small,
)
from bot.ui.notices import PICTURES, lacking
from bot.ui.scene import addressed, scene_of
from bot.words import Words

MOST_LINES = 16
"""With these, the picture and the controls still fit a phone's screen."""
_MOST_IN_A_ROW = 5


def board(table: Table, look: AnyLook, words: Words, clock: Clock, lacks: Sequence[str]) -> Message:
    """`lacks` names the permissions that the bot is missing in the channel."""
    if table.state:
        message = _running(table, look, words, clock, lacks)
    else:
        message = lobby(table, look, words)
    if not table.is_open:
        is_over = table.phase is Phase.ENDING and not table.played_out
        closing = words(f"closed-{Phase.FINISHED if is_over else table.phase}", game=look.game.name)
        body = paragraphs(message.body if table.state else "", closing)
        return message._replace(body=body, footer="", rows=())
    votes, needed = endings.stop_votes(table)
    if votes:
        tally = words("stop-votes", votes=votes, needed=needed, game=look.game.name)
        message = message._replace(body=lines(message.body, tally))
    notes = _time_limit(table, words, clock), lacking(lacks, words)
    return message._replace(text=lines(message.text, *notes))


def turn_line(table: Table, words: Words, clock: Clock) -> str:
    if table.phase is not Phase.PLAYING:
        return ""
    if deadlines.is_deserted(table):
        return words("paused")
    due = table.play.public.due
    if len(due) == len(table.seats):
        turn = words("turn-everyone")
    else:
        turn = words("turn", names=addressed(table, due, words), count=len(due))
    return dotted((turn, time_left(table, words, clock) if deadlines.awaited(table) else ""))


def time_left(table: Table, words: Words, clock: Clock) -> str:
    limit = deadlines.deadline(table)
    return words("deadline", time=from_now(clock.timestamp(limit))) if limit else ""


def offers_hints(table: Table, look: AnyLook) -> bool:
    """Whether a table has hints: only if one person began among computers, so it is never rated."""
    return look.coaching is not None and table.phase is Phase.PLAYING and table.is_solo


def tip_for(table: Table, seat: int, look: AnyLook) -> str | None:
    """In someone's first game, the name of the tip that stands until they make this move."""
    read, public = table.seats[seat].tips_read, table.play.public
    if read is None or not (table.is_open and seat in deadlines.awaited(table)):
        return None
    return next((tip for tip, now in look.tips(public).items() if now and tip not in read), None)


def tip_line(table: Table, seat: int, look: AnyLook, words: Words) -> str:
    tip = tip_for(table, seat, look)
    return f"🎓 {words(f'{look.game.name}-tip-{tip}')}" if tip else ""


def hint_buttons(table: Table, look: AnyLook, words: Words) -> tuple[Button, ...]:
    """The Hint button, at a table that has hints."""
    if not offers_hints(table, look):
        return ()
    return (Button(words("button-hint"), Control("hint", table.id), "💡"),)


def _time_limit(table: Table, words: Words, clock: Clock) -> str:
    """Warns when a game that others wait for is near to being cut short."""
    if table.due_by is None or table.due_by - table.since > max(600, 3 * table.setup.clock):
        return ""
    return words("time-limit", time=from_now(clock.timestamp(table.due_by)))


def _running(
    table: Table, look: AnyLook, words: Words, clock: Clock, lacks: Sequence[str]
) -> Message:
    scene = scene_of(table, words, pictures=PICTURES not in lacks)
    message, turn = look.board(scene), turn_line(table, words, clock)
    if not look.plays_from_hand:  # a tip stands where the move is made
        turn = lines(turn, *(tip_line(table, seat, look, words) for seat in table.play.public.due))
    moves = told(look, scene, table.recent[-1])
    room = MOST_LINES - sum(map(height, (turn, message.title, message.body, moves)))
    join = paragraphs if room > 0 else lines  # a blank line takes one too
    for events in reversed(table.recent[:-1]):
        older = small(told(look, scene, events))  # so that the eye finds the newest
        if (room := room - height(older)) < 1:
            break
        moves = lines(older, moves)
    buttons = (log_button(table, words), *hint_buttons(table, look, words))
    return message._replace(
        text=turn,
        body=join(message.body, moves),
        rows=adding(message.rows, (*buttons, *_way_back(table, words))),
    )


def adding(rows: tuple[Row, ...], buttons: tuple[Button, ...]) -> tuple[Row, ...]:
    """Puts the buttons in the last row if they fit there."""
    last = rows[-1] if rows else ()
    if isinstance(last, Select) or len(last) + len(buttons) > _MOST_IN_A_ROW:
        return (*rows, buttons)
    return (*rows[:-1], (*last, *buttons))


def _way_back(table: Table, words: Words) -> tuple[Button, ...]:
    if all(seat.is_here for seat in table.people):
        return ()
    label = words("button-resume" if deadlines.is_deserted(table) else "button-back")
    return (Button(label, Control("join", table.id), "👋", Style.GO),)
