"""Standings as a CSV file that Excel and Google Sheets open as it is."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from bot.ui.controls import Control
from bot.ui.message import Button, File, Message
from bot.words import Words

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def download_button(control: Control) -> Button:
    return Button("CSV", control, "📥")


def spreadsheet(
    name: str, headings: Sequence[str], rows: Iterable[Sequence[object]], words: Words
) -> Message:
    """A message with the file. Without its byte order mark, Excel would garble Korean."""
    text = StringIO()
    csv.writer(text).writerows([headings, *(map(_cell, row) for row in rows)])
    return Message(
        words("sheet-note"), file=File(f"{name}.csv", text.getvalue().encode("utf-8-sig"))
    )


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running someone's name as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return f"{value:g}" if isinstance(value, float) else value
