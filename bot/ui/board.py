"""A table's one public message: the lobby, and then the board."""

from collections.abc import Sequence

from bot.tables import deadlines, endings
from bot.tables.clock import Clock
from bot.tables.table import Phase, Table
from bot.ui.controls import Control
from bot.ui.lobby import lobby
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Row, Style, dotted, lines, paragraphs
from bot.ui.notices import PICTURES, lacking, settings_line
from bot.ui.scene import names_at, scene_of
from bot.words import Words


def board(table: Table, look: AnyLook, words: Words, clock: Clock, lacks: Sequence[str]) -> Message:
    """`lacks` names the permissions that the bot is missing in the channel."""
    if table.state:
        message = _running(table, look, words, clock, lacks)
    else:
        message = lobby(table, look, words)
    if not table.is_open:
        closing = words(f"closed-{table.phase}", game=look.game.name)
        body = paragraphs(message.body if table.state else "", closing)
        return message._replace(body=body, footer="", rows=())
    votes, needed = endings.stop_votes(table)
    if votes:
        tally = words("stop-votes", votes=votes, needed=needed, game=look.game.name)
        message = message._replace(body=lines(message.body, tally))
    return message._replace(text=lacking(lacks, words))


def _running(
    table: Table, look: AnyLook, words: Words, clock: Clock, lacks: Sequence[str]
) -> Message:
    scene = scene_of(table, words, pictures=PICTURES not in lacks)
    message = look.board(scene)
    told = [lines(*(look.tell(scene, event) for event in move)) for move in table.recent]
    # Older moves stand in Discord's small print, so that the eye finds the newest.
    older = [f"-# {line}" for move in told[:-1] for line in move.splitlines()]
    return message._replace(
        body=paragraphs(message.body, lines(*older, told[-1]), _turn(table, words, clock)),
        footer=lines(message.footer, settings_line(table, words)),
        rows=(*message.rows, *_way_back(table, words)),
    )


def _turn(table: Table, words: Words, clock: Clock) -> str:
    if table.phase is not Phase.PLAYING:
        return ""
    if deadlines.is_deserted(table):
        return words("paused")
    names, due = names_at(table, words), table.play.public.due
    turn = words("turn", names=", ".join(names[seat] for seat in due), count=len(due))
    if (limit := deadlines.deadline(table)) and deadlines.awaited(table):
        return dotted((turn, words("deadline", time=f"<t:{clock.timestamp(limit)}:R>")))
    return turn


def _way_back(table: Table, words: Words) -> tuple[Row, ...]:
    if all(seat.is_here for seat in table.people):
        return ()
    label = words("button-resume" if deadlines.is_deserted(table) else "button-back")
    return ((Button(label, Control("join", table.id), "👋", Style.GO),),)
