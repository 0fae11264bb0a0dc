"""`paddock odds`: the chances of a record or a bare position, in a game that can give them."""

from importlib import import_module
from typing import Any

from bot.cli.files import is_position, record_in
from bot.games.registry import TERMINAL_VIEWS
from bot.ui.console import Answer
from games.document import BadDocument


def answer(document: dict[str, Any]) -> Answer:
    """A bare position names no game, so it goes to the first game that has odds."""
    views = {name: view for name, view in TERMINAL_VIEWS.items() if hasattr(view, "ODDS")}
    record = None if is_position(document) else record_in(document)
    name = record.game.name if record else next(iter(views))
    if name not in views:
        titles = ", ".join(view.TITLE for view in views.values())
        raise BadDocument(f"odds are for {titles}, and this is a record of {name}")
    found: Answer = import_module(getattr(views[name], "ODDS")).answer(record or document)  # noqa: B009
    return found
