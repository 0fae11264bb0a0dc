"""The pages of a review: the summary, and each mistake as a question and with its answer.

A control's first word is its page: 0 for the summary, or a mistake's number. Any more words are a
try at that mistake, or ask for its answer.
"""

from collections.abc import Iterator, Sequence

from bot.features.coach.boards import (
    board_at,
    coaching_of,
    estimate,
    key_of_move,
    move_rows,
    priced,
)
from bot.features.coach.stepper import steps_button
from bot.ui.controls import Control
from bot.ui.drawing.chart import percent
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Picture, dotted, lines, paragraphs
from bot.words import Words
from games.coach.advice import Advice
from games.coach.review import Habit, Mistake, Review


def review(
    control: Control,
    found: Review,
    chart: bytes | None,
    names: Sequence[str],
    look: AnyLook,
    words: Words,
) -> Message:
    """The page that `control` asks for. Without a `chart`, no page has a picture."""
    page = min(control.number(0), len(found.mistakes))

    def button(label: str, *args: object) -> Button:
        text = words(f"button-review-{label}", number=args[0])
        return Button(text, control._replace(args=tuple(map(str, args))))

    others = [button("mistake", n) for n in range(1, len(found.mistakes) + 1) if n != page]
    if not page:
        rows = ((*others, steps_button(control.table, words)),)
        return _summary(found, chart, look, words)._replace(footer=words("review-key"), rows=rows)

    mistake, summary = found.mistakes[page - 1], summary_button(control.table, words)
    view = mistake.position.view
    board = board_at(mistake.position, names, look, words, pictures=bool(chart))
    if not control.args[1:]:
        played = coaching_of(look).label(mistake.played.price.move, view.public, words)
        more = button("answer", page, "answer"), summary
        return board._replace(
            body=paragraphs(words("review-try", move=played), board.body),
            rows=move_rows(view, control._replace(args=(str(page),)), look, words, more),
        )
    key = ":".join(control.args[2:])
    tried = next((each for each in mistake.moves if key_of_move(each.price.move) == key), None)
    if tried and tried.price.is_clearly_worse:
        verdict = lines(words("review-tried-worse"), priced("❌", tried, view.public, look, words))
        buttons = [button("again", page), button("answer", page, "answer"), summary]
    else:
        verdict = _answer(mistake, tried, look, words)
        buttons = [summary, *others]
    body = paragraphs(verdict, board.body)
    return board._replace(body=body, footer=words("hint-key"), rows=(tuple(buttons),))


def summary_button(result: int, words: Words) -> Button:
    return Button(words("button-review-summary"), Control("review", result, args=("0",)))


def habit_text(habit: Habit, game: str, words: Words) -> str:
    return lines(
        f"{words(f'{game}-habit-{habit.name}')} {words('review-habit-times', times=habit.times)}",
        *(words(f"{game}-never-{kind}") for kind in habit.never_made),
    )


def _summary(found: Review, chart: bytes | None, look: AnyLook, words: Words) -> Message:
    chances = found.chart.chances[:-1]
    swing = words("review-swing", lowest=estimate(min(chances)), highest=estimate(max(chances)))
    alt = dotted((words("review-chart-alt"), swing))
    habit = habit_text(found.habit, look.game.name, words) if found.habit else ""
    message = Message(
        body=paragraphs(
            habit and lines(words("review-habit"), habit),
            lines(_accuracy(found, words), *_worst(found.mistakes, look, words)),
            lines(_split(found, words), "" if chart else swing),
        ),
        picture=Picture("review.png", alt, lambda: chart) if chart else None,
    )
    return look.framed(message, words, words("button-review"))


def _worst(mistakes: Sequence[Mistake], look: AnyLook, words: Words) -> Iterator[str]:
    for number, (_, position, played, _) in enumerate(mistakes, 1):
        move = coaching_of(look).label(played.price.move, position.view.public, words)
        yield words("review-worst", number=number, move=move, loss=round(100 * played.price.loss))


def _accuracy(found: Review, words: Words) -> str:
    if found.accuracy is None:
        return words("review-no-choices")
    mistakes = sum(decision.loss > 0 for decision in found.decisions)
    return lines(
        words("review-accuracy", accuracy=percent(found.accuracy)),
        words("review-choices", choices=len(found.decisions), mistakes=mistakes),
    )


def _split(found: Review, words: Words) -> str:
    def change(key: str, points: int) -> str:
        way = "up" if points > 0 else "down" if points < 0 else "level"
        return words(key, way=way, points=abs(points))

    start, luck, skill, result = found.in_percent()
    return lines(
        words("review-result", start=start, result=result),
        change("review-luck", luck),
        change("review-skill", skill),
    )


def _answer(mistake: Mistake, tried: Advice | None, look: AnyLook, words: Words) -> str:
    """The best move beside the one played. `tried` is a new try that was good enough."""
    public = mistake.position.view.public
    best = priced("✅", mistake.better, public, look, words)
    played = priced("❌", mistake.played, public, look, words)
    if tried is None:
        return lines(words("review-better"), best, words("review-played"), played)
    praise = "review-tried-best" if tried == mistake.better else "review-tried-level"
    return lines(words(praise), best, words("review-in-game"), played)
