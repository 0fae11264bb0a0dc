"""A review, and how someone's accuracy has moved."""

from collections.abc import Sequence
from statistics import fmean

from bot.ui.coach.position import board_at, estimate, priced
from bot.ui.controls import Control
from bot.ui.drawing.chart import percent
from bot.ui.look import AnyLook
from bot.ui.message import Button, Message, Picture, dotted, lines, paragraphs, signed
from bot.words import Words
from games.coach.review import Mistake, Review
from storage.accuracies import Trend

_LATEST_LISTED = 5


def review_buttons(result: int, look: AnyLook, words: Words) -> tuple[Button, ...]:
    """The Review button, for a game that can be coached."""
    button = Button(words("button-review"), Control("review", result), "🔍")
    return (button,) if look.coaching else ()


def review(
    found: Review, chart: bytes | None, names: Sequence[str], look: AnyLook, words: Words
) -> list[Message]:
    """The summary, and then a message for each mistake. Without a `chart`, none has a picture."""
    chances = found.chart.chances[:-1]
    swing = words("review-swing", lowest=estimate(min(chances)), highest=estimate(max(chances)))
    summary = Message(
        body=paragraphs(_accuracy(found, words), _split(found, words), swing),
        footer=words("review-key"),
        picture=Picture("review.png", dotted((words("review-chart-alt"), swing)), lambda: chart)
        if chart
        else None,
    )
    messages = [look.framed(summary, words, words("button-review"))]
    for number, mistake in enumerate(found.mistakes, 1):
        footer = words("review-mistake", number=number, count=len(found.mistakes))
        messages.append(_mistake(mistake, names, look, words, bool(chart))._replace(footer=footer))
    return messages


def accuracy_lines(trend: Trend, words: Words) -> str:
    """For /stats: the latest games, and how the newer half of them compares with the older."""
    accuracies, unjudged = trend
    half = len(accuracies) // 2
    latest = " ".join(map(percent, accuracies[-_LATEST_LISTED:]))
    moved = ""
    if half:
        before, now = fmean(accuracies[:half]), fmean(accuracies[half:])
        moved = words("stats-accuracy-moved", before=percent(before), now=percent(now))
    return lines(
        moved or (latest and words("stats-accuracy", accuracy=latest)),
        words("stats-accuracy-latest", accuracies=latest) if len(accuracies) > 2 else "",
        words("stats-accuracy-unjudged", count=unjudged) if unjudged else "",
    )


def _accuracy(found: Review, words: Words) -> str:
    if found.accuracy is None:
        return words("review-no-choices")
    mistakes = sum(decision.loss > 0 for decision in found.decisions)
    return lines(
        words("review-accuracy", accuracy=percent(found.accuracy)),
        words("review-choices", choices=len(found.decisions), mistakes=mistakes),
    )


def _split(found: Review, words: Words) -> str:
    start, result, skill, luck, others = found.in_percent()
    return lines(
        words("review-result", start=start, result=result),
        words("review-skill", change=signed(skill)),
        words("review-luck", change=signed(luck)),
        words("review-others", change=signed(others)),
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
