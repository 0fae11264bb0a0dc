"""Priced moves in a terminal, for `advise --all` and `review`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from rich.table import Table
from rich.text import Text

from bot.games.registry import LOOKS, TERMINAL_VIEWS, locale_folders
from bot.ui.look import Coaching
from bot.ui.terminal import columns
from bot.words import ENGLISH, Catalogues, Words
from games.coach.advice import Advice
from games.document import BadDocument
from games.engine import Public
from games.record import Record

DIGITS = 4


def terminal_coaching(record: Record) -> Coaching[Any]:
    coaching = LOOKS[record.game.name].coaching
    if coaching is None:
        raise BadDocument(f"{record.game.name} has no coach")
    return coaching


def advice_line(advice: Advice, record: Record) -> dict[str, object]:
    figures = advice.price._asdict()
    step = figures.pop("move").model_dump()
    rounded = {name: round(figure, DIGITS) for name, figure in figures.items()}
    return {"step": step, **rounded, "why": _why(advice, record)}


def advice_table(moves: Sequence[Advice], public: Public, record: Record) -> Table:
    table = columns(">To win", ">Loses", "Move", "Why")
    for advice in moves:
        price = advice.price
        loss = f"{100 * price.loss:.1f} ±{100 * price.loss_margin:.1f}" if price.loss else ""
        table.add_row(
            f"{price.chance:.1%}",
            Text(loss, "" if price.is_clearly_worse else "dim"),
            TERMINAL_VIEWS[record.game.name].advice(price.move, public),
            _why(advice, record),
        )
    table.columns[0].no_wrap = table.columns[1].no_wrap = True
    return table


def _why(advice: Advice, record: Record) -> str:
    return terminal_coaching(record).why(advice.why, english())


@cache
def english() -> Words:
    return Catalogues(*locale_folders())[ENGLISH]
