"""The daily puzzle: the question, and the answer."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from bot.features.coach.boards import board_at, coaching_of, priced
from bot.tables.notation import move_args
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Option, Row, Select, from_now, lines, paragraphs
from bot.ui.names import bold, names_by_id, seat_names
from bot.words import Words
from games.coach.advice import Advice
from games.coach.situation import Situation
from games.engine import Move, put
from games.ratings import DAY
from storage.puzzles import PuzzleAnswer

SOLVERS_NAMED = 10
_IN_A_ROW = 5


class DailyPuzzle(NamedTuple):
    day: int
    game: str
    position: Situation
    moves: list[Advice]
    """Best first."""


def day_at(timestamp: float) -> int:
    """The number of a day in UTC, so that the whole world has the same puzzle."""
    return int(timestamp // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def move_key(move: Move) -> str:
    """How a control and a stored answer name a move."""
    return ":".join(move_args(move))


def question(
    puzzle: DailyPuzzle,
    streak: int,
    solvers: Mapping[int, str] | None,
    look: AnyLook,
    words: Words,
    pictures: bool,
) -> Message:
    """The puzzle, for someone who has yet to answer it. In a DM there are no `solvers`."""
    board = _board(puzzle, look, words, pictures)
    return board._replace(
        body=paragraphs(
            words("puzzle-question"),
            board.body,
            lines(words("puzzle-streak", days=streak) if streak else "", _solvers(solvers, words)),
        ),
        rows=_controls(puzzle, look, words),
    )


def answered(
    puzzle: DailyPuzzle,
    answer: PuzzleAnswer,
    solvers: Mapping[int, str] | None,
    look: AnyLook,
    words: Words,
    pictures: bool,
) -> Message:
    board, public = _board(puzzle, look, words, pictures), puzzle.position.view.public
    best, *others = puzzle.moves
    other = next((each for each in others if move_key(each.price.move) == answer.move), others[0])
    mark = "✅" if answer.is_right else "❌"
    streaks = words("puzzle-streaks", days=answer.streak, best=answer.best_streak)
    share = (
        words("puzzle-share", date=str(date_of(puzzle.day))),
        f"{look.emoji} {mark}",
        f"🔥{answer.streak}" if answer.streak > 1 else "",
    )
    return board._replace(
        # A phone can copy a message's own text, but not an embed's.
        text=" ".join(filter(None, share)),
        body=paragraphs(
            lines(
                words("puzzle-right" if answer.is_right else "puzzle-wrong"),
                priced("✅", best, public, look, words),
                words("puzzle-next-best" if answer.is_right else "review-played"),
                priced("▫️" if answer.is_right else "❌", other, public, look, words),
            ),
            board.body,
            lines(
                streaks if answer.best_streak else "",
                _solvers(solvers, words),
                words("puzzle-next", time=from_now((puzzle.day + 1) * DAY)),
            ),
        ),
        footer=lines(words("hint-key"), words("puzzle-share-key")),
    )


def _board(puzzle: DailyPuzzle, look: AnyLook, words: Words, pictures: bool) -> Message:
    view = puzzle.position.view
    seats = put(("",) * view.public.players, view.seat, words("puzzle-you"))
    names = [bold(name) for name in seat_names(seats, words)]
    return board_at(puzzle.position, names, look, words, pictures)


def _solvers(solvers: Mapping[int, str] | None, words: Words) -> str:
    if not solvers:
        return "" if solvers is None else words("puzzle-no-solvers")
    # As at a table, a person whose name is a computer's is marked as a person.
    named = {
        person: seat_names([name], words)[0]
        for person, name in islice(solvers.items(), SOLVERS_NAMED)
    }
    more = f"+{len(solvers) - len(named)}" if len(solvers) > len(named) else ""
    names = map(bold, names_by_id(named).values())
    return words("puzzle-solvers", names=", ".join(filter(None, (*names, more))))


def _controls(puzzle: DailyPuzzle, look: AnyLook, words: Words) -> tuple[Row, ...]:
    """A control for each move, in the rules' order, since best first would give the answer away."""
    coaching, view = coaching_of(look), puzzle.position.view
    menus = defaultdict[str, list[Option]](list)
    for move in look.game.moves(view):
        option = Option(coaching.label(move, view.public, words), move_key(move))
        menus[coaching.menu(move, view.public, words)].append(option)

    def control(*words: str) -> Control:
        """The first word only tells the menus apart. The move follows it."""
        return Control("puzzle", decision=puzzle.day, args=words)

    buttons = [Button(each.label, control("", *each.value.split(":"))) for each in menus.pop("")]
    return (
        *(tuple(buttons[first : first + _IN_A_ROW]) for first in range(0, len(buttons), _IN_A_ROW)),
        *(
            Select(label, control(str(number)), tuple(options))
            for number, (label, options) in enumerate(menus.items())
        ),
    )
