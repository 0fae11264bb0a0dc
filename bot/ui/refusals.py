"""A refusal in words: why, and what would work."""

from enum import StrEnum

from bot.tables.table import Table
from bot.ui.scene import addressed, names_at
from bot.words import Words, key_of
from games.engine import Refusal


def explain(refusal: Refusal, table: Table | None, words: Words) -> str:
    def spoken(name: str, value: object) -> object:
        if name == "due" and table and isinstance(value, tuple):
            return addressed(table, value, words)
        if name == "seats" and table and isinstance(value, tuple):
            return ", ".join(names_at(table, words)[seat] for seat in value) or words("none")
        if isinstance(value, list | tuple):
            return ", ".join(str(spoken(name, item)) for item in value) or words("none")
        return words(f"piece-{value}") if isinstance(value, StrEnum) else value

    details = {name: spoken(name, value) for name, value in refusal.details.items()}
    game = table.game.name if table else ""
    return words(key_of("refusal", refusal.reason), **{"game": game, **details})
