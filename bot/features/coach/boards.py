"""What hints, reviews and puzzles all show: a board as it once stood, its moves and prices."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from bot.tables.notation import move_args
from bot.tables.table import TableReason
from bot.ui.controls import Control
from bot.ui.drawing.chart import percent
from bot.ui.look import AnyLook, Coaching
from bot.ui.message import Button, Message, Option, Row, Select, dotted, lines
from bot.ui.scene import Scene
from bot.words import Words
from games.coach.advice import Advice
from games.coach.situation import Situation
from games.engine import Move, Public, Refusal, View

HINTED_MOVES = 3
_IN_A_ROW = 5


def coaching_of(look: AnyLook) -> Coaching[Any]:
    if look.coaching is None:
        raise Refusal(TableReason.STALE)  # no control of ours asks to coach such a game
    return look.coaching


def board_at(
    position: Situation, names: Sequence[str], look: AnyLook, words: Words, pictures: bool
) -> Message:
    """The game's own board, without controls, and what the seat knows besides."""
    public, coaching = position.view.public, coaching_of(look)
    badges = tuple(coaching.clue(position, seat) for seat in range(public.players))
    scene = Scene(0, public, (position.latest,), tuple(names), badges, {}, False, words, pictures)
    board = look.board(scene)
    body = lines(board.body, coaching.knowledge(position, words))
    return board._replace(body=body, footer="", rows=())


def priced(mark: str, advice: Advice, public: Public, look: AnyLook, words: Words) -> str:
    """Two lines: the move with its chance to win, and why."""
    coaching = coaching_of(look)
    label, chance = coaching.label(advice.price.move, public, words), estimate(advice.price.chance)
    return lines(dotted((f"{mark} **{chance}**", label)), f"-# {coaching.why(advice.why, words)}")


def hint_text(best: Sequence[Advice], public: Public, look: AnyLook, words: Words) -> str:
    """The best move, and why it beats the next ones. Those that it does not beat take one line."""
    first, *worse = shown = told_apart(best)
    return lines(
        words("hint-level") if len(shown) < len(best) else "",
        priced("👉", first, public, look, words),
        *(priced("▫️", advice, public, look, words) for advice in worse),
    )


def told_apart(best: Sequence[Advice]) -> list[Advice]:
    """The first move, and those that are clearly worse."""
    return [best[0], *(advice for advice in best[1:] if advice.price.is_clearly_worse)]


def move_rows(
    view: View[Any, Any], control: Control, look: AnyLook, words: Words, more: Sequence[Button] = ()
) -> tuple[Row, ...]:
    """A control for each move, in the rules' order, since best first would give the answer away.

    Each adds to `control` a word that only tells the menus apart, and then the move. `more` buttons
    follow those of the moves.
    """
    coaching, menus = coaching_of(look), defaultdict[str, list[Option]](list)
    for move in look.game.moves(view):
        option = Option(coaching.label(move, view.public, words), key_of_move(move))
        menus[coaching.menu(move, view.public, words)].append(option)

    def plus(*args: str) -> Control:
        return control._replace(args=(*control.args, *args))

    buttons = [Button(each.label, plus("", *each.value.split(":"))) for each in menus.pop("", ())]
    buttons += more
    return (
        *(tuple(buttons[first : first + _IN_A_ROW]) for first in range(0, len(buttons), _IN_A_ROW)),
        *(
            Select(label, plus(str(number)), tuple(options))
            for number, (label, options) in enumerate(menus.items())
        ),
    )


def key_of_move(move: Move) -> str:
    """How a control names a move."""
    return ":".join(move_args(move))


def estimate(chance: float) -> str:
    """A percentage that is never 0% or 100%, since the evaluator proves nothing."""
    return percent(min(max(chance, 0.001), 0.999))
