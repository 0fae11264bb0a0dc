"""The daily puzzle: the question, the answer, and the club channel's post."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from bot.features.coach.boards import board_at, key_of_move, move_rows, priced
from bot.ui.controls import Control
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Style, from_now, lines, paragraphs
from bot.ui.names import bold, names_by_id, seat_names
from bot.words import Words
from games.coach.advice import Advice
from games.coach.situation import Situation
from games.engine import put
from storage.puzzles import PuzzleAnswer, Solver
from storage.servers import date_of

SOLVERS_NAMED = 10


class DailyPuzzle(NamedTuple):
    day: int
    game: str
    position: Situation
    moves: list[Advice]
    """Best first."""
    ends_at: int = 0
    """The next midnight of the place where it is shown."""


def question(
    puzzle: DailyPuzzle,
    streak: int,
    solvers: Mapping[int, Solver] | None,
    look: AnyLook,
    words: Words,
    pictures: bool,
) -> Message:
    """The puzzle, for someone who has yet to answer it. In a DM there are no `solvers`."""
    board = _board(puzzle, look, words, pictures)
    return board._replace(
        body=paragraphs(
            lines(words("puzzle-question"), _deadline(puzzle.ends_at, words)),
            board.body,
            lines(words("puzzle-streak", days=streak) if streak else "", _solvers(solvers, words)),
        ),
        rows=move_rows(puzzle.position.view, Control("puzzle", decision=puzzle.day), look, words),
    )


def answered(
    puzzle: DailyPuzzle,
    answer: PuzzleAnswer,
    solvers: Mapping[int, Solver] | None,
    look: AnyLook,
    words: Words,
    pictures: bool,
) -> Message:
    board, public = _board(puzzle, look, words, pictures), puzzle.position.view.public
    best, *others = puzzle.moves
    other = next(
        (each for each in others if key_of_move(each.price.move) == answer.move), others[0]
    )
    streaks = words("puzzle-streaks", days=answer.streak, best=answer.best_streak)
    share = Button(words("button-puzzle-share"), Control("share", decision=puzzle.day), "📣")
    return board._replace(
        # A phone can copy a message's own text, but not an embed's.
        text=share_line(answer, look, words),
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
                words("puzzle-next", time=from_now(puzzle.ends_at)),
            ),
        ),
        footer=lines(words("hint-key"), words("puzzle-share-key")),
        rows=() if solvers is None else ((share,),),
    )


def share_line(answer: PuzzleAnswer, look: AnyLook, words: Words) -> str:
    """How someone did, without their move."""
    heading = words("puzzle-share", date=str(date_of(answer.day)))
    streak = f" 🔥{answer.streak}" if answer.streak > 1 else ""
    return f"{heading} {look.emoji} {'✅' if answer.is_right else '❌'}{streak}"


def answer_button(words: Words) -> Button:
    return Button(words("button-puzzle-answer"), Control("today"), "🧩", Style.PRIMARY)


def daily_post(
    puzzle: DailyPuzzle,
    solvers: Mapping[int, Solver],
    server_streak: int,
    look: AnyLook,
    words: Words,
) -> Message:
    """For everyone in the club channel. `solvers` are yesterday's."""
    board = _board(puzzle, look, words, pictures=True)
    named = _named(solvers, words, with_streaks=True)
    return board._replace(
        text=words("puzzle-share", date=str(date_of(puzzle.day))),
        body=paragraphs(
            lines(words("puzzle-question"), _deadline(puzzle.ends_at, words)),
            lines(
                words("puzzle-yesterday", names=named) if named else "",
                words("puzzle-server-streak", days=server_streak) if server_streak else "",
            ),
        ),
        rows=((answer_button(words),),),
    )


def _deadline(ends_at: int, words: Words) -> str:
    return words("puzzle-deadline", time=f"<t:{ends_at}:t>", left=from_now(ends_at))


def _board(puzzle: DailyPuzzle, look: AnyLook, words: Words, pictures: bool) -> Message:
    view = puzzle.position.view
    seats = put(("",) * view.public.players, view.seat, words("puzzle-you"))
    names = [bold(name) for name in seat_names(seats, words)]
    return board_at(puzzle.position, names, look, words, pictures)


def _solvers(solvers: Mapping[int, Solver] | None, words: Words) -> str:
    if not solvers:
        return "" if solvers is None else words("puzzle-no-solvers")
    return words("puzzle-solvers", names=_named(solvers, words, with_streaks=False))


def _named(solvers: Mapping[int, Solver], words: Words, with_streaks: bool) -> str:
    # As at a table, a person whose name is a computer's is marked as a person.
    first = islice(solvers.items(), SOLVERS_NAMED)
    names = names_by_id({person: seat_names([own.name], words)[0] for person, own in first})
    shown = (bold(name) + f" 🔥{solvers[p].streak}" * with_streaks for p, name in names.items())
    more = f"+{len(solvers) - len(names)}" if len(solvers) > len(names) else ""
    return ", ".join(filter(None, (*shown, more)))
