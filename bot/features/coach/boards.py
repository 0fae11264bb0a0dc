"""What hints, reviews and puzzles all show: a board as it once stood, and a move with its price."""

from collections.abc import Sequence
from typing import Any

from bot.tables.table import TableReason
from bot.ui.drawing.chart import percent
from bot.ui.look import AnyLook, Coaching
from bot.ui.message import Message, dotted, lines
from bot.ui.scene import Scene
from bot.words import Words
from games.coach.advice import Advice
from games.coach.situation import Situation
from games.engine import Public, Refusal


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


def estimate(chance: float) -> str:
    """A percentage that is never 0% or 100%, since the evaluator proves nothing."""
    return percent(min(max(chance, 0.001), 0.999))
