"""A finished game on its board, one move at a time, as an onlooker saw it."""

from bot.ui.controls import Control
from bot.ui.log import told
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Row, paragraphs
from bot.ui.names import bold
from bot.ui.scene import Scene
from bot.words import Words
from games.coach.situation import points_in
from games.engine import Move
from games.record import Record

STEPS = "steps"
"""The first word of a review's control that steps. The second is the number of moves made."""
_JUMPS = {-10: "⏪", -1: "◀️", 1: "▶️", 10: "⏩"}


def steps_button(result: int, words: Words) -> Button:
    return Button(words("button-review-steps"), Control("review", result, args=(STEPS, "0")), "🎞️")


def step_page(
    control: Control, record: Record, look: AnyLook, words: Words, pictures: bool
) -> Message:
    """The board after the move that `control` names, with that move in words."""
    stops = [index for index, step in enumerate(record.steps) if isinstance(step, Move)]
    last, stops = len(stops), [*stops, len(record.steps)]
    made = min(control.number(1), last)
    [(_, point)] = points_in(record, {stops[made]})
    names, badges = tuple(map(bold, record.players)), ("",) * len(record.players)
    public = point.state.public
    latest = (point.latest,)
    scene = Scene(0, public, latest, names, badges, {}, False, words, pictures, record.players)
    board = look.board(scene)
    return board._replace(
        body=paragraphs(board.body, told(look, scene, point.latest) if made else ""),
        footer=words("review-step", move=made, moves=last),
        rows=(_jumps(control, made, last),),
    )


def _jumps(control: Control, made: int, last: int) -> Row:
    def jump(by: int, emoji: str) -> Button:
        target = min(max(made + by, 0), last)
        # Two buttons may lead to the same move, and the last word keeps their ids apart.
        pressed = control._replace(args=(STEPS, str(target), str(by)))
        return Button(str(abs(by)), pressed, emoji, disabled=target == made)

    return tuple(jump(*each) for each in _JUMPS.items())
