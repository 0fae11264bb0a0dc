"""`paddock odds`: the chances of a record or a bare position, in a game that can give them."""

from importlib import import_module
from typing import Any

from bot.cli.files import is_position, record_in
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.console import Answer
from games.document import BadDocument
from games.record import Record


def answer(document: dict[str, Any]) -> Answer:
    """A bare position names no game, so it goes to the first game that has odds."""
    if is_position(document):
        return _answer(next(filter(has_odds, TERMINAL_VIEWS)), document)
    return of_record(record_in(document))


def of_record(record: Record) -> Answer:
    if not has_odds(record.game.name):
        titles = ", ".join(TERMINAL_VIEWS[name].TITLE for name in filter(has_odds, TERMINAL_VIEWS))
        raise BadDocument(f"odds are for {titles}, and this is a record of {record.game.name}")
    return _answer(record.game.name, record)


def has_odds(game: str) -> bool:
    return hasattr(TERMINAL_VIEWS[game], "ODDS")


def _answer(game: str, source: Record | dict[str, Any]) -> Answer:
    module = import_module(getattr(TERMINAL_VIEWS[game], "ODDS"))  # noqa: B009 - few views have it
    found: Answer = module.answer(source)
    return found
