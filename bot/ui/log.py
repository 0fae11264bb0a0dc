"""The moves of a game, in words."""

from collections.abc import Iterable
from typing import Any

from bot.tables.history import PastMove, last_move_by, moves_since_turn
from bot.tables.table import Table
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, lines, small
from bot.ui.scene import Scene, scene_of
from bot.words import Words
from games.engine import Event

PAGE = 10


def told(look: AnyLook, scene: Scene[Any], events: Iterable[Event]) -> str:
    return lines(*(look.tell(scene, event) for event in events))


def since_last_turn(table: Table, seat: int, look: AnyLook, words: Words) -> str:
    """The seat's last move and those after it."""
    moves, scene = moves_since_turn(table, seat), scene_of(table, words)
    return lines(*(told(look, scene, move.events) for move in moves))


def log_button(table: Table, words: Words) -> Button:
    return Button(words("button-log"), Control("log", table.id), "📜")


def log_page(
    table: Table,
    moves: list[PastMove],
    seat: int | None,
    first: int | None,
    look: AnyLook,
    words: Words,
) -> Message:
    """Without a `first` move, it opens at the seat's last, or at the end for an onlooker."""
    mine = last_move_by(seat, moves) if seat is not None and first is None else 0
    if first is None:
        # Where few moves have followed the seat's last, earlier ones fill the page.
        first = max(0, min(mine or len(moves), len(moves) - PAGE))
    first = min(first, len(moves) - 1)
    scene, shown = scene_of(table, words), moves[first : first + PAGE]
    entries = []
    for number, move in enumerate(shown, first):
        text = (f"`{number}` " if number else "") + told(look, scene, move.events)
        heading = words("log-since") if mine and number == mine + 1 else ""
        entries += [heading, small(text) if mine and number <= mine else text]

    def turn_to(label: str, emoji: str, target: int, is_there: bool) -> Button:
        control = Control("log", table.id, args=(str(target), label))
        return Button(words(f"button-{label}"), control, emoji, disabled=not is_there)

    after = first + len(shown)
    earlier = turn_to("earlier", "◀️", max(0, first - PAGE), first > 0)
    later = turn_to("later", "▶️", after, after < len(moves))
    message = Message(body=lines(*entries), rows=((earlier, later),))
    return look.framed(message, words, words("button-log"))
