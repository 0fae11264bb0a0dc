"""The pages of a review."""

from collections.abc import Iterator, Sequence

from bot.features.coach.boards import board_at, coaching_of, estimate, priced
from bot.ui.controls import Control
from bot.ui.drawing.chart import percent
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Picture, dotted, lines, paragraphs, signed
from bot.words import Words
from games.coach.review import Mistake, Review


def review(
    control: Control,
    found: Review,
    chart: bytes | None,
    names: Sequence[str],
    look: AnyLook,
    words: Words,
) -> Message:
    """The page that `control` asks for: the summary, or a mistake, worst first.

    Without a `chart`, no page has a picture.
    """
    mistakes = found.mistakes
    page = min(control.number(0), len(mistakes))
    if page:
        message = _mistake(mistakes[page - 1], names, look, words, pictures=bool(chart))
    else:
        message = _summary(found, chart, look, words)
    buttons = tuple(
        Button(
            words("button-review-mistake", number=each) if each else words("button-review-summary"),
            control._replace(args=(str(each),)),
        )
        for each in range(len(mistakes) + 1)
        if each != page
    )
    return message._replace(footer=words("review-key"), rows=(buttons,) if buttons else ())


def _summary(found: Review, chart: bytes | None, look: AnyLook, words: Words) -> Message:
    chances = found.chart.chances[:-1]
    swing = words("review-swing", lowest=estimate(min(chances)), highest=estimate(max(chances)))
    alt = dotted((words("review-chart-alt"), swing))
    message = Message(
        body=paragraphs(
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
    start, luck, skill, result = found.in_percent()
    return lines(
        words("review-result", start=start, result=result),
        words("review-luck", change=signed(luck)),
        words("review-skill", change=signed(skill)),
    )


def _mistake(
    mistake: Mistake, names: Sequence[str], look: AnyLook, words: Words, pictures: bool
) -> Message:
    board = board_at(mistake.position, names, look, words, pictures)
    public = mistake.position.view.public
    verdict = lines(
        words("review-played"),
        priced("❌", mistake.played, public, look, words),
        words("review-better"),
        priced("✅", mistake.better, public, look, words),
    )
    return board._replace(body=paragraphs(verdict, board.body))
