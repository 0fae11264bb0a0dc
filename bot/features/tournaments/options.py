"""The games' own options, as `/tournament start` offers them side by side."""

from typing import NamedTuple

from bot.tables.table import OptionValue
from bot.ui.look import AnyLook, GameOption, Looks
from bot.ui.message import dotted
from bot.words import Words

_SHARED = ("game", "rounds", "clock", "name", "when", "repeat", "final")
_LONGEST = 100


class StartOption(NamedTuple):
    look: AnyLook
    option: GameOption

    def description(self, words: Words) -> str:
        """As in the game's own `start`, after the game's name."""
        own = words(f"command-{self.look.game.name}-start-{self.option.name}")
        text = dotted((self.look.name(words), own))
        # If that is too long, the note on its default goes.
        return (text if len(text) <= _LONGEST else text.partition(" (")[0])[:_LONGEST]

    def labels(self, words: Words) -> dict[OptionValue, str]:
        """Nothing for a yes or no, which Discord labels itself."""
        values = (value for value in self.option.values if not isinstance(value, bool))
        return {value: words(f"choice-{self.option.name}-{value}") for value in values}


def start_options(looks: Looks) -> dict[str, StartOption]:
    """By name. One whose name is taken gets its game's name in front."""
    offered: dict[str, StartOption] = {}
    for game, look in looks.items():
        for option in look.options({}):
            is_taken = option.name in _SHARED or option.name in offered
            offered[f"{game}_{option.name}" if is_taken else option.name] = StartOption(
                look, option
            )
    return offered
