"""`paddock review`: how well each seat played a finished game, and how lucky it was."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from bot.cli.files import overview, player, record_in
from bot.cli.prices import DIGITS, advice_line, advice_table, english, terminal_coaching
from bot.features.coach.review_pages import habit_text
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.terminal import Output, columns
from games.coach.review import Review, SeatRecord, review
from games.coach.work import finish
from games.document import BadDocument
from games.record import PackedRecord, Record

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60


def answer(document: dict[str, Any], seat: int | None) -> Output:
    """Without a `seat`, reviews every one."""
    record = record_in(document)
    state, explain = record.last_state(), terminal_coaching(record).explain
    seats = range(len(record.players))
    if not state.public.finished:
        raise BadDocument("the game is not over; `paddock advise --all` prices its next move")
    if seat not in (None, *seats):
        raise BadDocument(f"there is no seat {seat}: this game has seats 0 to {seats[-1]}")
    packed = PackedRecord.of(record)
    reviews = {
        each: finish(review(SeatRecord(packed, each, state.public.win_share(each)), explain))
        for each in seats
        if seat in (None, each)
    }
    details = (part for each, found in reviews.items() for part in _details(record, each, found))
    return Output(
        {"seats": [_line(record, each, found) for each, found in reviews.items()]},
        [*overview(record, state), *details, _summary(record, reviews)],
    )


def _line(record: Record, seat: int, found: Review) -> dict[str, object]:
    shares = ("start", "luck", "skill", "result")
    return {
        "seat": seat,
        "player": record.players[seat],
        "accuracy": found.accuracy and round(found.accuracy, DIGITS),
        "decisions": len(found.decisions),
        **{name: round(getattr(found, name), DIGITS) for name in shares},
        "habit": habit_text(found.habit, record.game.name, english()) if found.habit else None,
        "chances": [round(chance, DIGITS) for chance in found.chart.chances],
        "mistakes": [
            {
                "index": mistake.step,
                "played": advice_line(mistake.played, record),
                "better": advice_line(mistake.better, record),
            }
            for mistake in found.mistakes
        ],
    }


def _summary(record: Record, reviews: Mapping[int, Review]) -> Table:
    table = columns("Player", ">Accuracy", ">Start", ">Luck", ">Skill", ">Result")
    for seat, found in reviews.items():
        start, *changes, result = found.in_percent()
        accuracy = "" if found.accuracy is None else f"{found.accuracy:.0%}"
        name = player(record.players, seat)
        table.add_row(name, accuracy, f"{start}%", *(f"{c:+}" for c in changes), f"{result}%")
    return table


def _details(record: Record, seat: int, found: Review) -> Iterator[RenderableType]:
    view, name = TERMINAL_VIEWS[record.game.name], player(record.players, seat)
    yield Group(Text(f"{name}: chance to win", "bold"), _chart(found.chart.chances))
    if found.habit:
        habit = habit_text(found.habit, record.game.name, english())
        yield Text.assemble((f"{name}: one habit to change\n", "bold"), habit)
    for number, mistake in enumerate(found.mistakes, 1):
        public = mistake.position.view.public
        heading = f"{name}: mistake {number}, at step {mistake.step} ({view.stage(public)})"
        moves = advice_table((mistake.better, mistake.played), public, record)
        yield Group(Text(heading, "bold"), *view.board(public), moves)


def _chart(chances: Sequence[float]) -> Text:
    """A bar for each few moves, and one for the result."""
    each = 1 + len(chances) // _CHART_WIDTH
    means = [fmean(chances[:-1][first:][:each]) for first in range(0, len(chances) - 1, each)]
    bars = "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in (*means, chances[-1]))
    return Text.assemble(f"{chances[0]:.0%} ", (bars, "cyan"), f" {chances[-1]:.0%}")
